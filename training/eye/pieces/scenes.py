"""One training scene: cards, tiles or safes as people leave them, among other things."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

import cv2
import numpy as np

from kits.image import Image, Random
from kits.scenery.hands import draw_hand
from kits.scenery.lookalikes import add_solids
from kits.scenery.optics import photograph
from kits.scenery.tables import add_clutter
from training.eye.pieces import cards, props, tiles
from training.eye.pieces.sheet import Art
from training.eye.pieces.table import SIDE, Table
from training.fonts import print_fonts
from vision.eye.layout import BEYOND, KINDS

Place = tuple[Image, float]
"""From the table's middle, and the turn."""
_WORDS = ("Score", "menu", "table", "e", "K", "Art", "Max", "N", "x")


def lay_pieces(table: Table, rng: Random) -> None:
    themes = (_cards, _close_cards, _tiles, _safes)
    themes[rng.choice(4, p=(0.36, 0.09, 0.36, 0.19))](table, rng)


def draw_scene(
    rng: Random, lay: Callable[[Table, Random], None] = lay_pieces, kinds: Sequence[str] = KINDS
) -> dict[str, Image]:
    table = Table(rng)
    if rng.random() < 0.35:
        table.canvas = add_clutter(table.canvas, rng, rng.uniform(20, 60), print_fonts(), _WORDS)
        if rng.random() < 0.4:
            add_solids(table.canvas, rng, rng.uniform(20, 60), print_fonts())
    for _prop in range(rng.choice([0, 0, 0, 1, 2, 5])):
        is_cube = rng.random() < 0.5
        art, size = props.cube(rng) if is_cube else props.token(rng), between(rng, 16, 44)
        table.lay(art, rng.uniform(-120, 120, 2), size, rng.uniform(0, 7), size * 0.1)
    if rng.random() < 0.94:
        lay(table, rng)
    if rng.random() < 0.1:
        tip, finger = rng.uniform(30, SIDE - 30, 2), rng.uniform(10, 30)
        table.owners[draw_hand(table.canvas, rng, tuple(tip), rng.uniform(0, 7), finger) > 0] = 0
    frame = photograph(table.canvas, rng, blur=1.4, harshness=rng.uniform(0.5, 1))
    in_view = _framing(table, rng)
    left, top, right, bottom = in_view
    inner, borders = frame[top:bottom, left:right], (top, SIDE - bottom, left, SIDE - right)
    frame = cv2.copyMakeBorder(inner, *borders, cv2.BORDER_CONSTANT, value=BEYOND)
    return {"frame": frame, "truth": table.truth(in_view, kinds)}


def between(rng: Random, low: float, high: float) -> float:
    return float(np.exp(rng.uniform(np.log(low), np.log(high))))


def _framing(table: Table, rng: Random) -> Image:
    """The whole scene, or as much as a photo shows that was cut close round a piece."""
    if rng.random() < 0.14 and (top := table.owners.max()):
        x, y, width, height = cv2.boundingRect((table.owners == top).astype(np.uint8))
        slack = rng.uniform(-0.1, rng.choice([0.1, 1]), 4) * max(width, height)
        sides = np.array([x, y, x + width, y + height]) + slack * (-1, -1, 1, 1)
        view: Image = np.clip(sides, 0, SIDE).astype(int)
        if (view[2:] - view[:2]).min() > 20:
            return view
    return np.array([0, 0, SIDE, SIDE])


def _deck(rng: Random, length: float) -> tuple[Callable[[], Art], float]:
    if rng.random() < 0.27:
        return partial(cards.our_card, rng), 48 / 76
    pixels = int(np.clip(length * 1.5, 100, 300))
    deck = cards.Deck(rng, pixels)
    return lambda: deck.card() if rng.random() < 0.95 else cards.busy_card(rng, pixels), deck.aspect


def _cards(table: Table, rng: Random) -> None:
    length = between(rng, 36, 106)
    card, aspect = _deck(rng, length)
    if rng.random() < 0.45:
        heaps = apart(rng, length * 1.3, 0.9, int(rng.integers(1, 4)), 90)
        places = [place for at, _turn in heaps for place in _pile(rng, at, length)]
    else:
        shrunk = length * rng.choice([1, 1, 0.8])
        places = apart(rng, shrunk, aspect, int(rng.integers(1, 11)), rng.uniform(40, 115))
    for at, turn in places:
        table.lay(card(), at, length, turn)


def _close_cards(table: Table, rng: Random) -> None:
    """So near that the digits in the corners can be read."""
    length = between(rng, 125, 290)
    card, _aspect = _deck(rng, length)
    for at, turn in _pile(rng, rng.normal(0, 30, 2), length):
        table.lay(card(), at, length, turn)


def _pile(rng: Random, middle: Image, length: float) -> Iterator[Place]:
    """Tossed or tidy, and at times with a fanned pair on top."""
    spread, turn = length * rng.uniform(0.04, 0.2), rng.uniform(0, 7)
    twist = rng.choice([0.15, 3, 3])
    for _card in range(rng.integers(1, 6)):
        turn += rng.normal(0, twist)
        yield middle + rng.uniform(-spread, spread, 2), turn
    if rng.random() < 0.3:
        aside = np.array([np.cos(turn), np.sin(turn)]) * length * rng.uniform(0.15, 0.4)
        yield middle + aside * rng.choice([-1, 1]), turn + rng.normal(0, 0.2)


def apart(rng: Random, length: float, aspect: float, count: int, reach: float) -> list[Place]:
    """None on another, though some may touch."""
    places: list[Place] = []
    boxes: list[cv2.typing.RotatedRect] = []
    common, twist = rng.uniform(0, 7), rng.choice([0.15, 3, 3])
    for _try in range(count * 14):
        at, turn = rng.uniform(-reach, reach, 2), rng.normal(common, twist)
        box = (tuple(at), (length * aspect * 0.98, length * 0.98), float(np.degrees(turn)))
        if len(places) < count and not any(
            cv2.rotatedRectangleIntersection(box, other)[0] for other in boxes
        ):
            places.append((at, turn))
            boxes.append(box)
    return places


def _tiles(table: Table, rng: Random) -> None:
    length = between(rng, 36, 106) if rng.random() < 0.94 else between(rng, 106, 220)
    box, ours = tiles.Box(rng, int(np.clip(length * 1.5, 90, 220))), rng.random() < 0.15
    aspect, thickness = 2 / 3 if ours else box.aspect, length * rng.uniform(0.01, 0.13)
    if rng.random() < 0.4:
        places = list(_rows(rng, length, aspect))
    else:
        places = apart(rng, length, aspect, rng.choice([1, 2, 6, 12]), rng.uniform(40, 115))
    for at, turn in places:
        table.lay(tiles.our_tile(rng) if ours else box.tile(), at, length, turn, thickness)


def _rows(rng: Random, length: float, aspect: float) -> Iterator[Place]:
    turn, loose = rng.uniform(0, 7), rng.choice([0.003, 0.02, 0.06])
    across, down = np.array([[np.cos(turn), np.sin(turn)], [-np.sin(turn), np.cos(turn)]]) * length
    rows, gap = rng.integers(1, 4), rng.choice([1, rng.uniform(1, 1.8)]) + loose
    for row in range(rows):
        count, start = rng.integers(2, 7), rng.normal(0, 0.3)
        for column in range(count):
            x = start + (column - (count - 1) / 2) * (aspect + loose)
            y = (row - (rows - 1) / 2) * gap + rng.normal(0, loose)
            yield across * x + down * y, turn + rng.normal(0, loose) + np.pi * (rng.random() < 0.04)


def _safes(table: Table, rng: Random) -> None:
    length, ours = between(rng, 74, 175), rng.random() < 0.3
    for at, turn in apart(rng, length, 1.7, int(rng.integers(1, 4)), 70):
        art = props.our_safe(rng) if ours else props.other_safe(rng)
        table.lay(art, at, length, turn)
        spin = np.array([[np.cos(turn), -np.sin(turn)], [np.sin(turn), np.cos(turn)]]) * length
        marker, covered = props.token(rng), rng.choice([0, 0.35])
        for digit in art.printed:
            if rng.random() < covered:
                place = at + spin @ rng.normal(digit.at, 0.02)
                size = length * digit.height * rng.uniform(1.1, 1.45)
                table.lay(marker, place, size, rng.uniform(0, 7), 1)
