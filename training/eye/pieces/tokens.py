"""The finder's further scenes: markers on safes, chips on boards, and code cards beside them."""

from functools import lru_cache

import cv2
import numpy as np

from kits.codeknacker import art, geometry
from kits.codeknacker.pieces import CODE_LENGTH, CODES, SIDES
from kits.image import Image, Random, random_colour
from training.eye.likeness.boards import contrasting
from training.eye.pieces import props, scenes
from training.eye.pieces.scenes import apart, between
from training.eye.pieces.sheet import Art, Lettering, Sheet, off_white
from training.eye.pieces.table import Table, turning
from training.eye.symbols import family, pictogram
from vision.eye.layout import CARD, CODE, DIGIT, FOUND, TILE, TOKEN

_CELLS, _CELL_PIXELS = 7, 44
_OUR_CODE = ((0, 13.6 / geometry.CARD_HEIGHT - 0.5), 87.5 / geometry.CARD_HEIGHT)


def draw_scene(rng: Random) -> dict[str, Image]:
    """Half are of the first kind, so that the finder keeps what it has learnt."""
    # With each, the kinds that it may show without a label.
    themes = (
        (scenes.lay_pieces, ()),
        (_marked_safes, (CODE,)),
        (_board_with_chips, (DIGIT, TILE)),
        (_code_cards, (DIGIT, TILE, CARD)),
    )
    lay, unlabelled = themes[rng.choice(4, p=(0.54, 0.2, 0.12, 0.14))]
    return scenes.draw_scene(rng, lay, FOUND) | {"labelled": ~np.isin(FOUND, unlabelled)}


def _token(rng: Random) -> Art:
    """Also a coin, a glass bead, a button, or a chip that the print shows through."""
    if rng.random() < 0.45:
        return props.token(rng)
    body = random_colour(rng)
    sheet, make = Sheet(56, 1, body), rng.integers(4)
    if make == 0:
        sheet.oval((0, 0), (0.88, 0.88), np.minimum(body * 1.3, 1), line=0.05)
        sheet.stamp(pictogram(rng), (0, 0), 0.6, body * 0.75)
    elif make == 1:
        sheet.oval(tuple(rng.normal(0, 0.05, 2)), (0.7, 0.7), body * rng.uniform(0.6, 0.9))
        sheet.oval(tuple(rng.normal(0, 0.12, 2)), tuple(rng.uniform(0.1, 0.3, 2)), off_white(rng))
    elif make == 2:
        for x, y in np.ndindex(2, rng.integers(1, 3)):
            sheet.oval((x * 0.24 - 0.12, y * 0.24 - 0.12), (0.12, 0.12), body * 0.4)
    picture = sheet.finish(0.5 if rng.random() < 0.8 else 0.08)
    if make == 3 and np.ptp(body) > 0.35:
        picture[..., 3] = picture[..., 3] * rng.uniform(0.55, 0.9)
    return Art(picture, TOKEN)


def _marked_safes(table: Table, rng: Random) -> None:
    length, ours = between(rng, 80, 160), rng.random() < 0.3
    for at, turn in apart(rng, length, 1.7, int(rng.integers(1, 4)), 70):
        safe = props.our_safe(rng) if ours else props.other_safe(rng)
        table.lay(safe, at, length, turn)
        marker, covered, size = _token(rng), rng.choice([0.3, 0.6, 0.9]), rng.uniform(0.8, 1.5)
        for digit in (each for each in safe.printed if rng.random() < covered):
            place = at + turning(turn) @ rng.normal(digit.at, digit.height * 0.13) * length
            table.lay(
                marker,
                place,
                length * digit.height * size,
                rng.uniform(0, 7),
                rng.choice([0.3, 1, 2]),
            )


def _board_with_chips(table: Table, rng: Random) -> None:
    cell, turn = between(rng, 19, 40), rng.uniform(0, 7)
    table.lay(_board(rng), np.zeros(2), cell * _CELLS, turn)
    for index in rng.permutation(_CELLS**2)[: rng.integers(9)]:
        at = np.array(divmod(index, _CELLS)) - _CELLS // 2 + rng.uniform(-0.18, 0.18, 2)
        size, thickness = cell * rng.uniform(0.75, 1.05), rng.uniform(0.3, 2)
        table.lay(_token(rng), turning(turn) @ at * cell, size, rng.uniform(0, 7), thickness)


def _code_cards(table: Table, rng: Random) -> None:
    row, ours = between(rng, 46, 124), rng.random() < 0.25
    if rng.random() < 0.5:
        size = row * _CELLS / CODE_LENGTH * rng.uniform(0.85, 1.2)
        table.lay(_board(rng), rng.uniform(-130, 130, 2), size, rng.uniform(0, 7))
    for at, turn in apart(rng, row * 0.5, 2.3, int(rng.integers(1, 6)), 90):
        card = _our_card(int(rng.integers(len(CODES)))) if ours else _other_card(rng)
        assert card.code
        table.lay(card, at, row / card.code[1], turn)


@lru_cache(maxsize=len(CODES))
def _our_card(number: int) -> Art:
    return Art(cv2.cvtColor(art.card(CODES[number], 2), cv2.COLOR_BGR2BGRA), None, code=_OUR_CODE)


def _other_card(rng: Random) -> Art:
    """Lengths are in steps from one symbol to the next."""
    height, width = between(rng, 1.3, 4.2), CODE_LENGTH + rng.uniform(0.2, 1.2)
    paper = off_white(rng) if rng.random() < 0.7 else random_colour(rng)
    sheet = Sheet(round(30 * height), width / height, random_colour(rng))
    rim, y = (
        rng.choice([-0.1, rng.uniform(0.05, 0.25)]),
        rng.uniform(-0.3, 0.3) * (1 - 1.3 / height),
    )
    sheet.box((0, 0), ((width - rim) / height, 1 - rim / height), paper, 0.03)
    if height > 2.2 and rng.random() < 0.6:
        small_print = pictogram(rng) if rng.random() < 0.5 else Lettering(rng).mask("Code")[0]
        at = (rng.uniform(-1, 1) / height, y - np.copysign(0.9 / height, y))
        sheet.stamp(small_print, at, 0.6 / height, contrasting(rng, paper))
    symbols, size = family(rng, 6), rng.uniform(0.5, 0.9) / height
    inks = [contrasting(rng, paper) for _symbol in symbols[: rng.choice([1, 6])]]
    for place, n in enumerate(rng.integers(6, size=CODE_LENGTH)):
        sheet.stamp(symbols[n], ((place - 2) / height, y), size, inks[n % len(inks)])
    return Art(sheet.finish(0.04), None, code=((0, y), CODE_LENGTH / height))


def _board(rng: Random) -> Art:
    if rng.random() < 0.25:
        names = rng.choice(SIDES[rng.integers(2)], (_CELLS, _CELLS)).tolist()
        return Art(cv2.cvtColor(art.cells(names, 2.5), cv2.COLOR_BGR2BGRA), None)
    paper = off_white(rng) if rng.random() < 0.75 else random_colour(rng)
    gaps = random_colour(rng) if rng.random() < 0.5 else paper * rng.uniform(0.6, 1)
    sheet, symbols = Sheet(_CELLS * _CELL_PIXELS, 1, gaps), family(rng, 9)
    inks = [contrasting(rng, paper) for _symbol in symbols]
    size, tile = rng.uniform(0.5, 0.82) / _CELLS, rng.uniform(0.92, 1) / _CELLS
    for y, x in np.ndindex(_CELLS, _CELLS):
        at, n = ((x + 0.5) / _CELLS - 0.5, (y + 0.5) / _CELLS - 0.5), rng.integers(len(symbols))
        sheet.box(at, (tile, tile), paper)
        sheet.stamp(symbols[n], at, size, inks[n])
    return Art(sheet.finish(0.005), None)
