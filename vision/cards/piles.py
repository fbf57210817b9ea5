"""Follows one discard pile from rest to rest, and says how it has changed."""

from dataclasses import dataclass

import cv2
import numpy as np

from kits.image import Image
from table.sights.cards import CardSeen, PileChange
from vision.cards import outlines
from vision.cards.corners import fanned_cards
from vision.cards.reader import CardReader, Found

_SAME_PLACE = 0.016
_BORDER = 0.075
"""Shares of a card's length. The border includes the card's shadow."""
_SLIVER, _CROWDED = 0.012, 0.13
"""Shares of a card's area."""
_OTHER_HUE, _OTHER_DETAIL = 0.3, 0.28
_LOG = np.log(np.arange(256, dtype=np.float32) + 24)


@dataclass(frozen=True, eq=False)
class _Rest:
    image: Image
    top: Found | None


class Pile:
    def __init__(self, name: str, shortest: float) -> None:
        self._name = name
        self._shortest = shortest
        self._last: _Rest | None = None
        self.hidden = False

    def at_rest(self, image: Image, reader: CardReader) -> PileChange | None:
        """A rest with no whole card, as under a hand, is passed over."""
        found, last = reader.read(image, self._shortest), self._last
        self.hidden = not found and bool(last and last.top)
        if last is None or last.image.shape != image.shape:
            self._last = _Rest(image.copy(), found[0] if found else None)
            return PileChange(self._name, _seen(found[0]), first=True) if found else None
        if not found:
            return None
        changed = differences(last.image, image)
        shares = [changed[outlines.covered(card.quad, image.shape)].mean() for card in found]
        # Of cards that lie side by side, the one that is new.
        new = [card for card, share in zip(found, shares, strict=True) if share > 0.04]
        old = last.top
        top = (new or found)[0]
        if not top.outlined and _reaches_in(changed, top):
            self.hidden = True
        elif old and old.card == top.card and not (old.outlined and top.outlined):
            # Such a card's place is only a guess, so its pixels say whether it has moved.
            if _middle_has_changed(changed, top):
                self._last = _Rest(image.copy(), top)
                return self._change(image, reader, old, top, changed)
        elif old is None or new or self._gone(old, found):
            self._last = _Rest(image.copy(), top)
            if not (old and _same(old, top)):
                return self._change(image, reader, old, top, changed)
        return None

    @staticmethod
    def _gone(old: Found, found: list[Found]) -> bool:
        return not any(_same(old, card) for card in found)

    def _change(
        self, image: Image, reader: CardReader, old: Found | None, top: Found, changed: Image
    ) -> PileChange:
        area = cv2.contourArea(top.quad)
        beside = ~outlines.covered(outlines.grown(top.quad, _BORDER), image.shape)
        on_old = None
        if old and old.outlined and top.outlined:
            sliver = outlines.covered(outlines.grown(old.quad, 0.015), image.shape) & beside
            if sliver.sum() > _SLIVER * area:
                on_old = bool(changed[sliver].mean() < 0.1)
        changed = changed & beside
        stirred = changed.sum() / area
        fanned = fanned_cards(reader, image, top, changed) if stirred > 0.02 else ()
        crowded = bool(stirred > _CROWDED)
        return PileChange(
            self._name, _seen(top), old.card if old else None, on_old, fanned, crowded
        )


def differences(before: Image, after: Image) -> Image:
    """Where hue or detail has changed. A change of light, or a soft shadow, changes neither."""
    one, other = (cv2.LUT(cv2.GaussianBlur(image, (0, 0), 1.1), _LOG) for image in (before, after))
    blue, green, red = (plane - np.median(plane[::4, ::4]) for plane in cv2.split(other - one))
    light = (blue + green + red) / 3
    hue = np.maximum(np.maximum(np.abs(blue - light), np.abs(green - light)), np.abs(red - light))
    detail = np.abs(light - cv2.blur(light, (25, 25)))
    changed: Image = (hue > _OTHER_HUE) | (detail > _OTHER_DETAIL)
    return changed


def _reaches_in(changed: Image, card: Found) -> bool:
    """Whether something new, such as a hand, stretches from the picture's edge to the card."""
    blobs = cv2.connectedComponents(changed.astype(np.uint8))[1]
    rim = np.concatenate([blobs[0], blobs[-1], blobs[:, 0], blobs[:, -1]])
    return bool(np.isin(blobs[outlines.covered(card.quad, blobs.shape)], rim[rim > 0]).any())


def _middle_has_changed(changed: Image, card: Found) -> bool:
    middle = outlines.covered(outlines.grown(card.quad, -0.12), changed.shape)
    return bool(changed[middle].mean() > 0.04)


def _same(old: Found, new: Found) -> bool:
    """The same card in the same place, even if another of its outlines was found."""
    limit = _SAME_PLACE * outlines.length(old.quad)
    sides = [complex(*(quad[2] + quad[3] - quad[0] - quad[1])) for quad in (old.quad, new.quad)]
    turned = abs(np.sin(np.angle(sides[0] / sides[1]))) * outlines.length(old.quad) / 2
    shifted = np.linalg.norm(old.quad.mean(0) - new.quad.mean(0))
    return old.card == new.card and bool(max(turned, shifted) < limit)


def _seen(found: Found) -> CardSeen:
    return CardSeen(found.card, found.sure, found.known_face)
