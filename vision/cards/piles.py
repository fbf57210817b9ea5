"""Follows one discard pile from rest to rest, and says how it has changed."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import cv2
import numpy as np

from kits.image import Image
from table.sights.cards import CardSeen, PileChange
from vision.cards.reader import CardReading, Found, numbers
from vision.eye import layout
from vision.eye.pieces import Piece, likeliest, survey
from vision.pyramid import Pyramid

_SLIVER, _CROWDED, _MOVED, _STIRRED = 0.012, 0.13, 0.04, 0.02
"""Shares of a card's area."""
_SHADOW = 0.04
"""Of a card's length. It also takes up the error in its outline."""
_INDEX = (0.085, 0.17)
"""The height of the digit in a corner, as a share of the card's length."""
_OTHER_HUE, _OTHER_DETAIL = 0.3, 0.28
_LOG = np.log(np.arange(256, dtype=np.float32) + 24)


@dataclass(frozen=True, eq=False)
class _Rest:
    image: Image
    top: Piece | None = None
    card: str | None = None


class Pile:
    def __init__(self, name: str) -> None:
        self._name = name
        self._last: _Rest | None = None
        self.hidden = False

    @property
    def top(self) -> Piece | None:
        return self._last.top if self._last else None

    def at_rest(
        self, reading: CardReading, describe: Callable[[Found], CardSeen]
    ) -> PileChange | None:
        """A rest with no whole card, as under a hand, is passed over."""
        image, last = reading.pyramid.level(0), self._last
        found = {card.piece: card for card in reading.cards if card.piece}
        if last is None or last.image.shape != image.shape:
            top = next(iter(found), None)
            seen = describe(found[top]) if top else None
            self._last = _Rest(image.copy(), top, seen.card if seen else None)
            return PileChange(self._name, seen, first=True) if seen else None
        changed = differences(last.image, image) if found else np.zeros(image.shape[:2], bool)
        found = {
            top: card
            for top, card in found.items()
            if not _under_a_hand(changed, top, card.sure and card.card != last.card)
        }
        self.hidden = not found and last.top is not None
        # Of cards that lie side by side, the one that is new.
        new = [top for top in found if changed[_area(top, changed, -_SHADOW)].mean() > _MOVED]
        old_stays = last.top and any(top.overlap(last.top) > 0.8 for top in found)
        if not found or (old_stays and not new):
            return None
        top = (new or list(found))[0]
        seen = describe(found[top])
        self._last = _Rest(image.copy(), top, seen.card)
        change = PileChange(self._name, seen, last.card)
        return _with_surroundings(change, image, last.top, top, changed)


def _with_surroundings(
    change: PileChange, image: Image, old: Piece | None, top: Piece, changed: Image
) -> PileChange:
    area, beside = top.length * top.width, ~_area(top, changed, _SHADOW)
    on_old = None
    if old and (sliver := _area(old, changed, -_SHADOW) & beside).sum() > _SLIVER * area:
        on_old = bool(changed[sliver].mean() < 0.1)
    changed = changed & beside
    stirred = changed.sum() / area
    fanned = _fanned(image, top, changed) if stirred > _STIRRED else ()
    return replace(change, on_old=on_old, fanned=fanned, crowded=bool(stirred > _CROWDED))


def _fanned(image: Image, top: Piece, changed: Image) -> tuple[str, ...]:
    """The cards whose corner digits have newly appeared beside the top one."""
    x, y, width, height = cv2.boundingRect(changed.astype(np.uint8))
    rim = round(top.length * _INDEX[1])
    window = np.s_[max(y - rim, 0) : y + height + rim, max(x - rim, 0) : x + width + rim]
    shortest, longest = np.array(_INDEX) * top.length
    digits = survey(Pyramid(image[window]), layout.DIGIT, shortest, longest).pieces
    new = (
        each for each in digits if changed[window][_area(each, changed[window], 0.3)].mean() > 0.2
    )
    named = (likeliest(numbers(digit)) for digit in new)
    return tuple(dict.fromkeys(card for card, chance in named if chance > 0.6))


def differences(before: Image, after: Image) -> Image:
    """Where hue or detail has changed. A change of light, or a soft shadow, changes neither."""
    one, other = (cv2.LUT(cv2.GaussianBlur(image, (0, 0), 1.1), _LOG) for image in (before, after))
    blue, green, red = (plane - np.median(plane[::4, ::4]) for plane in cv2.split(other - one))
    light = (blue + green + red) / 3
    hue = np.maximum(np.maximum(np.abs(blue - light), np.abs(green - light)), np.abs(red - light))
    detail = np.abs(light - cv2.blur(light, (25, 25)))
    changed: Image = (hue > _OTHER_HUE) | (detail > _OTHER_DETAIL)
    return changed


def _under_a_hand(changed: Image, card: Piece, plainly_new: bool) -> bool:
    """Whether it is seen to be covered, or something new stretches onto it from the edge."""
    if plainly_new and card.covered < 0.5:
        return False
    if card.covered > 0.35:
        return True
    blobs = cv2.connectedComponents(changed.astype(np.uint8))[1]
    rim = np.concatenate([blobs[0], blobs[-1], blobs[:, 0], blobs[:, -1]])
    return bool(np.isin(blobs[_area(card, blobs, 0)], rim[rim > 0]).any())


def _area(piece: Piece, like: Image, margin: float) -> Image:
    """`margin` is a share of its length."""
    more = 2 * margin * piece.length
    outline = replace(piece, length=piece.length + more, width=piece.width + more).outline
    mask = cv2.fillConvexPoly(np.zeros(like.shape[:2], np.uint8), outline.astype(np.int32), 1)
    return mask > 0
