"""Names the colours of a row."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from kits.image import Image
from table.sights.pegs import OnStrip, Peg, PegsSeen
from vision.pegs.colours import as_example, distance
from vision.pegs.light import Light
from vision.pegs.locate import FoundStrip
from vision.pegs.survey import PlaceReading, survey

_FARTHEST = 0.35
"""Beyond this a piece is of no colour that we know."""
_LEAD = 1.8
"""How many times farther away the second best colour must be."""


@dataclass(frozen=True, eq=False)
class PegSet:
    taught: Mapping[str, Image] | None = None
    """A few samples of each colour. None for the printed tiles, which the strip's key shows."""


def read_row(found: FoundStrip | None, peg_set: PegSet) -> PegsSeen:
    return examine_row(found, peg_set)[0]


def examine_row(found: FoundStrip | None, peg_set: PegSet) -> tuple[PegsSeen, list[Image | None]]:
    """Also the piece on each place, as a taught set would keep it."""
    if found is None:
        return PegsSeen(OnStrip.MISSING), []
    if (light := Light(found.picture)).covered:
        return PegsSeen(OnStrip.COVERED), []
    seen = survey(light)
    taught = {colour: some @ seen.mixing for colour, some in (peg_set.taught or {}).items()}
    pegs = (
        _name(place, taught) if taught else _name_tile(place, seen.key) for place in seen.places
    )
    unmixing = np.linalg.pinv(seen.mixing)
    examples = [
        as_example(place.colour @ unmixing) if place.clear and place.colour is not None else None
        for place in seen.places
    ]
    return PegsSeen(OnStrip.ROW, tuple(pegs)), examples


def _name_tile(place: PlaceReading, key: Mapping[str, Image]) -> Peg:
    """Glare makes orange look yellow. Their symbols differ in ink, which settles it."""
    peg = _name(place, key)
    by_ink = "yellow" if place.dark_middle else "orange"
    return Peg(by_ink, False) if {peg.colour, by_ink} == {"yellow", "orange"} else peg


def _name(place: PlaceReading, known: Mapping[str, Image]) -> Peg:
    if place.colour is None:
        return Peg(None, place.clear)
    gaps = sorted(
        (float(distance(place.colour, np.minimum(some, place.ceiling)).min()), name)
        for name, some in known.items()
    )
    (nearest, colour), (second, _other) = gaps[:2]
    return Peg(colour, place.clear and nearest < _FARTHEST and second > nearest * _LEAD)
