"""Finds and names the cards that lie on top in a picture."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from kits.image import Image
from vision.cards.taught import as_gallery, cut_patch, views
from vision.eye import layout
from vision.eye.likeness import with_examples
from vision.eye.pieces import SURE, Piece, likeliest, survey
from vision.pyramid import Pyramid

SHORTEST = 56
"""The length in pixels below which a card is not looked for."""
SUITS = layout.COLOURS[:4]
DIGITS = layout.FACES[:10]
_OUR_OTHERS = layout.FACES[layout.FACES.index(layout.BACK) :]
_LIES_ON = 0.2
"""Of two cards that share this much of their area, one lies under the other."""
_MOST_FAINT = 3
_BORDER = 0.046
"""Of our own cards, as a share of their length."""


@dataclass(frozen=True, eq=False)
class Found:
    card: str | None
    """A card's name, art.BACK, a code card's name, or None if it cannot be named."""
    quad: Image
    """Its corners, inside the border."""
    confidence: float = 0
    sure: bool = False
    known_face: bool = False
    ours: bool = False
    outlined: bool = True
    """Always true: a card with no border has an outline too."""
    piece: Piece | None = field(default=None, repr=False)
    chance: float = 0
    """That `card` is its name, if it is a card at all."""


@dataclass(frozen=True, eq=False)
class CardReading:
    cards: list[Found]
    sure: bool
    pyramid: Pyramid

    def patch(self, found: Found) -> Image | None:
        return cut_patch(self.pyramid, found.piece) if found.piece else None


class CardReader:
    def __init__(self, taught: Mapping[str, Sequence[Image]] | None = None) -> None:
        specials = {card: some for card, some in (taught or {}).items() if card in layout.SPECIALS}
        self._taught = as_gallery(specials) if specials else None

    def read(self, image: Image, shortest: float = SHORTEST) -> list[Found]:
        """The surest first."""
        return self.examine(image, shortest).cards

    def examine(
        self, image: Image, shortest: float = SHORTEST, longest: float | None = None
    ) -> CardReading:
        pyramid = Pyramid(image)
        found = survey(pyramid, layout.CARD, shortest, longest)
        on_top: list[Piece] = []
        for piece in sorted(found.pieces, key=lambda piece: piece.covered - piece.belief):
            if all(piece.overlap(other) < _LIES_ON for other in on_top):
                on_top.append(piece)
        cards = [self._named(pyramid, piece) for piece in on_top]
        if self._taught and not any(card.card for card in cards):
            # A plain card on its like has hardly an edge, but its sign is known.
            faint = (self._named(pyramid, piece) for piece in found.refused[:_MOST_FAINT])
            cards = [card for card in faint if card.card in layout.SPECIALS][:1] or cards
        cards.sort(key=lambda card: (card.sure, bool(card.card), card.confidence), reverse=True)
        return CardReading(cards, found.complete and all(card.sure for card in cards), pyramid)

    def _named(self, pyramid: Pyramid, piece: Piece) -> Found:
        names = numbers(piece) | {name: piece.faces[name] * piece.ours for name in _OUR_OTHERS}
        if self._taught and piece.ours < 0.5:
            names = with_examples(names, self._taught.best(views(pyramid, piece)))
        name, chance = likeliest(names)
        quad, ours = _inside_border(piece), piece.ours > 0.5
        if chance < 0.45:
            return Found(None, quad, piece=piece)
        known = ours or name in layout.SPECIALS
        # A pale tile with a coloured digit looks like a plain card, and so does a card's corner.
        confidence = chance * piece.belief * min(piece.of_kind * (2 if known else 1), 1)
        sure = confidence > SURE and not piece.cut_off
        return Found(name, quad, confidence, sure, known, ours, piece=piece, chance=chance)


def numbers(piece: Piece) -> dict[str, float]:
    """The chance of each number card, going by a whole card or by the digit in its corner."""
    total = sum(piece.colours[colour] for colour in (*SUITS, layout.OTHER))
    return {f"{s}-{d}": piece.colours[s] / total * piece.faces[d] for s in SUITS for d in DIGITS}


def _inside_border(piece: Piece) -> Image:
    outline = piece.outline
    sides = np.array([np.roll(outline, way, 0) - outline for way in (1, -1)])
    inwards = (sides / np.linalg.norm(sides, axis=2, keepdims=True)).sum(0)
    inner: Image = outline + inwards * np.float32(_BORDER * piece.length)
    return inner
