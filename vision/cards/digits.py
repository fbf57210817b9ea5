"""Reads the big digit on a card whose face we have never seen."""

from collections import Counter

import cv2
import numpy as np

from kits.image import Image
from vision.cards.outlines import brightest_channel, darkest_channel
from vision.glyphs.reader import Glyph, GlyphReader, Place

WIDTH, HEIGHT = 100, 156
"""Of the straightened card."""
DIGITS = tuple("0123456789")
_HEIGHTS = (0.17, 0.8)
"""Of the digit, as shares of the card's."""
_MOST_PLACES = 4


def big_digit(card: Image, glyphs: GlyphReader) -> tuple[str | None, float]:
    """The digit and its probability. Marks that disagree make it low."""
    middle = (WIDTH / 2, HEIGHT / 2)
    places = _marks(card) or [(*middle, HEIGHT * share) for share in (0.3, 0.42, 0.58)]
    upright = [glyph.standing_along(0) for glyph in glyphs.read(card, places)]
    votes: Counter[str] = Counter()
    for glyph in filter(_stands_upright, upright):
        votes.update({digit: glyph.probabilities[digit] for digit in DIGITS})
    if not votes or max(votes.values()) < 0.3:
        return None, 0
    digit = max(votes, key=votes.__getitem__)
    best = max(glyph.probabilities[digit] for glyph in upright)
    return digit, min(best, votes[digit] / sum(votes.values()))


def _stands_upright(glyph: Glyph) -> bool:
    return glyph.label in DIGITS and abs(np.cos(glyph.angle)) > 0.8


def _marks(card: Image) -> list[Place]:
    """Blots of ink, light or dark, that are tall and near the middle."""
    places: list[Place] = []
    for plane in (darkest_channel(card), brightest_channel(card)):
        centre = plane[HEIGHT // 4 : -HEIGHT // 4, WIDTH // 5 : -WIDTH // 5]
        level = cv2.threshold(centre, 0, 255, cv2.THRESH_OTSU)[0]
        for ink in (plane > level, plane <= level):
            # Closing joins the bars of a segment digit.
            joined = cv2.morphologyEx(ink.astype(np.uint8), cv2.MORPH_CLOSE, np.ones((5, 3)))
            for x, y, w, h, _area in cv2.connectedComponentsWithStats(joined)[2][1:].tolist():
                place = (x + w / 2, y + h / 2, float(h))
                central = abs(place[0] / WIDTH - 0.5) < 0.15 and abs(place[1] / HEIGHT - 0.5) < 0.1
                tall = _HEIGHTS[0] < h / HEIGHT < _HEIGHTS[1] and w < min(0.97 * h, 0.85 * WIDTH)
                if central and tall and all(abs(h - other[2]) > 0.1 * h for other in places):
                    places.append(place)
    places.sort(key=lambda place: -place[2])
    return [place for place in places if place[2] > 0.55 * places[0][2]][:_MOST_PLACES]
