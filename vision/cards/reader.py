"""Finds and names the whole cards in a picture."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from games.cracked import cards
from kits.image import Image
from vision.cards import colours, digits, gallery, outlines
from vision.cards.emblems import Emblem, TaughtEmblems, find_emblems
from vision.cards.gallery import Gallery, Likeness
from vision.cards.outlines import Quad
from vision.glyphs.reader import GlyphReader

SHORTEST = 56
"""The length in pixels below which a card is not looked for."""
_RESEMBLES, _MATCHES, _CLEAR_LEAD = 0.7, 0.8, 0.3
_TAUGHT_RESEMBLES, _TAUGHT_MATCHES = 0.62, 0.75
_CLEAR_COLOUR, _ONE_COLOUR, _CLEAR_DIGIT = 0.7, 0.97, 0.95
_WITH_BORDER = 0.05
_LEAST_EMBLEM = 0.17
"""Its radius, as a share of the shortest card."""
_EMBLEM_RESEMBLES, _EMBLEM_MATCHES = 0.2, 0.1


@dataclass(frozen=True, eq=False)
class Found:
    card: str | None
    """A card's name, art.BACK, a code card's name, or None if it cannot be named."""
    quad: Quad
    confidence: float = 0
    sure: bool = False
    known_face: bool = False
    ours: bool = False
    outlined: bool = True
    """If not, `quad` is a guess from the mark in its middle."""


class CardReader:
    """Not for several threads at once."""

    def __init__(self, taught: Mapping[str, Sequence[Image]] | None = None) -> None:
        self._taught = Gallery(taught) if taught else None
        self._emblems = TaughtEmblems(taught or {})

    @cached_property
    def glyphs(self) -> GlyphReader:
        return GlyphReader()

    def read(self, image: Image, shortest: float = SHORTEST) -> list[Found]:
        """The surest first. Only a picture with none of our own cards is searched for others."""
        lines = list(outlines.level_lines(outlines.darkest_channel(image)))
        whole = outlines.whole_cards(image, lines, shortest)
        found = [card for quads in whole if (card := one_of_ours(image, quads))]
        if not any(card.sure for card in found):
            lines += outlines.faint_lines(image)
            whole = outlines.whole_cards(image, lines, shortest)
            found = [one_of_ours(image, quads) or self._stranger(image, quads) for quads in whole]
        if not any(card.card for card in found):
            found += self._by_emblems(image, find_emblems(image, lines, _LEAST_EMBLEM * shortest))
        found.sort(
            key=lambda card: (card.sure, card.card is not None, card.confidence), reverse=True
        )
        apart: list[Found] = []
        for card in found:
            if not any(outlines.overlap(card.quad, other.quad) for other in apart):
                apart.append(card)
        return apart

    def _stranger(self, image: Image, quads: Sequence[Quad]) -> Found:
        if self._taught:
            like, quad = _likest(self._taught, image, quads)
            if like.score > _TAUGHT_RESEMBLES and like.lead > _CLEAR_LEAD:
                return Found(like.name, quad, like.score, like.score > _TAUGHT_MATCHES, True)
        quad = quads[-1]
        card = outlines.straightened(image, quad, digits.WIDTH, digits.HEIGHT)
        digit, probability = digits.big_digit(card, self.glyphs)
        colour, share = _colour(image, quad)
        if digit is None or colour is None:
            return Found(None, quad)
        sure = probability > _CLEAR_DIGIT and share > _CLEAR_COLOUR
        return Found(f"{colour}-{digit}", quad, probability * share, sure)

    def _by_emblems(self, image: Image, emblems: Sequence[Emblem]) -> list[Found]:
        named = [card for emblem in emblems if (card := self._by_emblem(image, emblem))]
        # Smaller marks are corner indices, or parts of the emblem.
        least = 0.7 * max((outlines.length(card.quad) for card in named if card.sure), default=0)
        named = [card for card in named if outlines.length(card.quad) > least]
        if sum(card.confidence > 0.8 for card in named) > 1:
            # With no edges to go by, nothing says which of two cards lies on top.
            return [replace(card, sure=False) for card in named]
        return [card for card in named if card.confidence > 0.8]

    def _by_emblem(self, image: Image, emblem: Emblem) -> Found | None:
        (glyph,) = self.glyphs.read(image, [(emblem.x, emblem.y, emblem.radius * 1.8)])
        glyph = glyph.standing_along(glyph.pointing)
        (distance, name), (next_distance, _name), *_rest = [
            *self._emblems.nearest(image, emblem),
            *[(1.0, "")] * 2,
        ]
        inks = np.array([emblem.ink, emblem.paper])
        colour, share = colours.colour_of(inks, colours.lamp_colour(inks))
        is_digit = glyph.label in digits.DIGITS and colour is not None
        if distance < (_EMBLEM_MATCHES if is_digit else _EMBLEM_RESEMBLES):
            sure = distance < min(_EMBLEM_MATCHES, next_distance / 2) and not is_digit
            return Found(name, emblem.card(), 1 - distance, sure, known_face=True, outlined=False)
        if not is_digit:
            return None
        sure = glyph.confidence > _CLEAR_DIGIT and share > _CLEAR_COLOUR
        quad = emblem.card(glyph.angle)
        return Found(f"{colour}-{glyph.label}", quad, glyph.confidence, sure, outlined=False)


def one_of_ours(image: Image, quads: Sequence[Quad]) -> Found | None:
    like, quad = _likest(gallery.own_gallery(), image, quads)
    if like.score < _RESEMBLES:
        return None
    name, sure = like.name, like.score > _MATCHES and like.lead > _CLEAR_LEAD
    if cards.is_number(name):
        # The hue decides. Unless it is beyond doubt, the colour's shape must agree.
        colour, share = _colour(image, quad)
        sure &= share > (_CLEAR_COLOUR if colour == cards.colour_of(name) else _ONE_COLOUR)
        name = f"{colour}-{cards.digit_of(name)}" if share > 0.5 else name
    return Found(name, quad, like.score, sure, known_face=True, ours=True)


def _likest(faces: Gallery, image: Image, quads: Sequence[Quad]) -> tuple[Likeness, Quad]:
    pictures = (outlines.straightened(image, quad, gallery.WIDTH, gallery.HEIGHT) for quad in quads)
    return max(zip(map(faces.compare, pictures), quads, strict=True), key=lambda p: p[0].score)


def lamp_on(image: Image, quad: Quad) -> Image:
    return colours.lamp_colour(
        outlines.straightened(image, outlines.grown(quad, _WITH_BORDER), 40, 64)
    )


def _colour(image: Image, quad: Quad) -> tuple[str | None, float]:
    inner = outlines.straightened(image, outlines.grown(quad, -0.02), 40, 64)
    return colours.colour_of(inner, lamp_on(image, quad))
