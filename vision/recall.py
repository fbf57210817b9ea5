"""Holds each reading against what players have said of pieces that looked the same."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

import numpy as np

from games.errors import Refused
from kits.image import Image
from table.corrections import Corrections
from table.sights import Evidence
from vision import examples
from vision.kinds import Distances, Kind

_FURTHER = 1.5
"""An example of another label is a rival unless it is this many times as far away."""


class Recall:
    def __init__(self, kind: Kind, data: Path) -> None:
        self._kind, self._stored = kind, Corrections(data, kind.name)
        self._state: object = None
        self._labels = np.array([], str)
        self._distances: Distances | None = None

    def amended(
        self, set_name: str, label: str | None, sure: bool, patch: Callable[[], Image | None]
    ) -> tuple[str | None, bool]:
        """One correction makes its label the offer, and a second word for it makes it sure.

        So a slip of the finger costs a question, and cannot make a clear reading wrong unasked.
        """
        self._refresh(set_name)
        if self._distances is None or (seen := patch()) is None:
            return label, sure
        (away,) = self._distances([seen])
        if away.min() >= 1:
            return label, sure
        recalled = str(self._labels[away.argmin()])
        own = self._labels == recalled
        rivalled = away[~own].min(initial=np.inf) < min(1, away.min() * _FURTHER)
        agreed = (away[own] < 1).sum() + (recalled == label) > 1
        return recalled, bool((agreed and not rivalled) or (sure and recalled == label))

    def evidence(
        self,
        set_name: str,
        image: Image,
        read: Sequence[str],
        labels: tuple[str, ...],
        patch: Callable[[int], Image | None] | None,
    ) -> Evidence:
        """What a correction of this reading would be stored from."""

        def example(piece: int) -> bytes | None:
            return None if not patch or (cut := patch(piece)) is None else examples.to_png(cut)

        picture = partial(examples.to_png, image)
        return Evidence(self._kind.name, set_name, picture, tuple(read), labels, example)

    def _refresh(self, set_name: str) -> None:
        state = (set_name, self._stored.sets.saved_at())
        if state == self._state:
            return
        self._state, self._distances = state, None
        with suppress(Refused):
            known = examples.decode(self._stored.load(set_name), *self._kind.size)
            self._labels = np.array([label for label, some in known.items() for _each in some])
            patches = [patch for some in known.values() for patch in some]
            self._distances = self._kind.compare(patches) if patches else None
