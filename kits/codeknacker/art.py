"""The pieces of our kit as pictures, for the printer and for drawn scenes alike."""

from collections.abc import Sequence

import cv2
import numpy as np

from kits.codeknacker import geometry
from kits.codeknacker.geometry import BOARD, BORDER, CELL
from kits.codeknacker.pieces import NUMBERS
from kits.codeknacker.symbols import BRASS, INK, NIGHT, PAPER, colour_of, shape
from kits.image import Image
from kits.sheet import Sheet

PRINT = 10.0
"""Pixels per millimetre."""
SEATS = ((88, 98, 240), (250, 168, 88), (74, 206, 250), (132, 208, 98))
BURT = (225, 120, 190)
_SYMBOL_DECK, _NUMBER_DECK = (190, 110, 40), (56, 56, 196)
WHITE, _RULE = (255, 255, 255), (190, 204, 212)
_SYMBOL = 0.74 * CELL
# The 16 modules of each marker, row by row. OpenCV's call for them differs between versions.
_MARKER_BITS = (0x11A7, 0xDD82, 0x04FF, 0x328C)


def cells(rows: Sequence[Sequence[str]], scale: float = PRINT) -> Image:
    """One tile, or a whole grid."""
    drawn = {name: _cell(name, scale) for name in {name for row in rows for name in row}}
    return np.vstack([np.hstack([drawn[name] for name in row]) for row in rows])


def _cell(name: str, scale: float) -> Image:
    sheet, middle = Sheet(CELL, CELL, _RULE, scale), (CELL / 2, CELL / 2)
    sheet.box(middle, (CELL - 0.5, CELL - 0.5), PAPER, 1.2)
    sheet.stamp(shape(name), middle, _SYMBOL, colour_of(name))
    return sheet.picture()


def board(layout: Sequence[Sequence[str]], scale: float = PRINT) -> Image:
    """`scale` must be a whole number."""
    sheet = Sheet(BOARD, BOARD, NIGHT, scale)
    for step in range(geometry.TRACK):
        middle = geometry.track_middle(step)
        sheet.box(middle, (14.5, 14.5), BRASS if step == 0 else (226, 208, 196), 4)
        if step:
            sheet.write(str(step), middle, 4.6, NIGHT)
        else:
            sheet.stamp(shape("torch"), middle, 12, INK)
    for bits, middle in zip(_MARKER_BITS, geometry.MARKER_MIDDLES, strict=True):
        modules = np.array([int(bit) for bit in f"{bits:016b}"], np.uint8).reshape(4, 4)
        black = np.kron(255 - 255 * np.pad(modules, 1), np.ones((40, 40), np.uint8))
        sheet.box(middle, (BORDER, BORDER), WHITE)
        sheet.stamp(black, middle, geometry.MARKER, (0, 0, 0))
    picture, grid, edge = sheet.picture(), cells(layout, scale), round(BORDER * scale)
    picture[edge : edge + len(grid), edge : edge + len(grid)] = grid
    return picture


def card(code: Sequence[str], scale: float = PRINT) -> Image:
    """A band in the deck's colour numbers the symbols, so the code's start is plain to see."""
    width, height = geometry.CARD_WIDTH, geometry.CARD_HEIGHT
    sheet = Sheet(width, height, PAPER, scale)
    deck = _NUMBER_DECK if code[0] in NUMBERS else _SYMBOL_DECK
    places = [width / 2 + (index - 2) * 17.5 for index in range(len(code))]
    sheet.box((width / 2, height - 5), (places[-1] - places[0], 0.4), deck)
    for index, (name, x) in enumerate(zip(code, places, strict=True)):
        sheet.stamp(shape(name), (x, 14), _SYMBOL, colour_of(name))
        if index >= 2:
            sheet.disc((x, height - 5), 4.6, deck)
            sheet.write(str(index + 1), (x, height - 5), 2.8, WHITE)
    arrow = np.zeros((100, 100), np.uint8)
    cv2.fillPoly(arrow, [np.array([(0, 0), (99, 50), (0, 99)], np.int32)], 255)
    sheet.stamp(arrow, (places[0], height - 5), 4.6, deck)
    return sheet.picture()


def safe_card(length: int, scale: float = PRINT) -> Image:
    sheet, middle = Sheet(46, 46, NIGHT, scale), (23.0, 23.0)
    sheet.box(middle, (39, 39), (226, 208, 196), 4)
    for y in (12, 34):
        sheet.box((4, y), (4, 7), BRASS, 1)
    sheet.disc(middle, 31, NIGHT)
    for angle in np.linspace(0, 2 * np.pi, 12, endpoint=False):
        sheet.disc((23 + 13.2 * np.cos(angle), 23 + 13.2 * np.sin(angle)), 1.4, WHITE)
    sheet.disc(middle, 22, BRASS)
    sheet.write(str(length), middle, 13, INK)
    return sheet.picture()


def detective_card(scale: float = PRINT) -> Image:
    sheet = Sheet(46, 46, NIGHT, scale)
    sheet.disc((23, 23), 39, BRASS)
    sheet.stamp(shape("detective"), (23, 21), 27, INK)
    return sheet.picture()


def chip(seat: int, scale: float = PRINT) -> Image:
    """B, G, R, A. The rest of the square is white, for the printer."""
    side, middle = geometry.CHIP, (geometry.CHIP / 2, geometry.CHIP / 2)
    sheet, cover = Sheet(side, side, WHITE, scale), Sheet(side, side, (0, 0, 0), scale)
    cover.disc(middle, side, WHITE)
    sheet.disc(middle, side, INK)
    sheet.disc(middle, side - 1, SEATS[seat])
    sheet.write(str(seat + 1), middle, 5, INK)
    return np.dstack([sheet.picture(), cover.picture()[..., 0]])


def pawn(seat: int | None, scale: float = PRINT) -> Image:
    """To fold into a tent: a foot, two faces that meet at the top, a foot. None is Burt."""
    half = Sheet(15, 34, WHITE, scale)
    half.box((7.5, 12), (15, 24), BURT if seat is None else SEATS[seat])
    half.stamp(shape("burt" if seat is None else "detective"), (7.5, 9), 13, INK)
    half.write("Burt" if seat is None else str(seat + 1), (7.5, 20), 3.6, INK)
    half.box((7.5, 0.1), (15, 0.2), INK)
    return np.vstack([half.picture()[::-1, ::-1], half.picture()])
