"""Finds and reads a card with a row of five symbols, in any art."""

import math
from collections.abc import Iterator, Sequence

import cv2
import numpy as np

from games.errors import DataError
from kits.codeknacker.geometry import BOARD, BORDER
from kits.codeknacker.pieces import CODE_LENGTH, CODES
from kits.image import Image
from table.sights.boards import Scan
from vision.boards.cells import SIZE
from vision.boards.markers import find_grid
from vision.boards.naming import gallery_of, name_cells
from vision.eye import finder, layout
from vision.eye.layout import CODE
from vision.pyramid import Pyramid

_LENGTHS = (0.09, 0.3)
"""Of a row of symbols, in shares of the frame's width."""
_PITCH, _BAND, _MARGIN = 44, (308, 96), 24
"""Pixels from one symbol to the next, and of the picture around the row."""
_READING_WAY = 0.6
"""Radians. A row is read the way that is nearer to this: to the right, and a little down."""
_LIKELY, _OTHER_GROUND, _ROOM = 0.2, 0.15, 7
_FILL = 0.74
"""How much of its cell's picture the largest symbol takes."""


def find_card(image: Image, elsewhere: Sequence[Image]) -> Image | None:
    return next(find_cards(image, [*elsewhere, *our_board(image)]), None)


def our_board(image: Image) -> list[Image]:
    """Its outline with the track, if it is there."""
    try:
        grid = find_grid(image)
    except DataError:
        return []
    return [(grid - grid.mean(0)) * BOARD / (BOARD - 2 * BORDER) + grid.mean(0)]


def find_cards(image: Image, elsewhere: Sequence[Image]) -> Iterator[Image]:
    """Pictures of each one's symbols, from left to right, or downwards if it lies that way.

    No card is looked for within the outlines of `elsewhere`.
    """
    pyramid, (shortest, longest) = Pyramid(image), np.multiply(_LENGTHS, image.shape[1])
    for x, y, length, _w, turn, _heat in finder.find(pyramid, [CODE], shortest, longest, _LIKELY):
        outlines = (outline.astype(np.float32) for outline in elsewhere)
        if all(cv2.pointPolygonTest(outline, (x, y), False) < 0 for outline in outlines):
            level, *at, pitch = pyramid.around(x, y, length / CODE_LENGTH, _PITCH * 1.5)
            along = math.remainder(turn + math.pi / 2 - _READING_WAY, math.pi) + _READING_WAY
            band = layout.cut(level, at[0], at[1], pitch / _PITCH, along, _BAND)
            if (symbols := _symbols_in(band)) is not None:
                yield symbols


def read_card(symbols: Image, scan: Scan) -> tuple[str | None, ...]:
    """The board's name for each symbol, or None where it is in doubt."""
    gallery = gallery_of(scan.pictures)
    numbers, doubtful = name_cells(likeness := gallery.likeness(symbols))
    if doubtful.any():  # The board may leave more room round its symbols.
        smaller = np.pad(symbols, ((0, 0), (_ROOM, _ROOM), (_ROOM, _ROOM), (0, 0)), "edge")
        numbers, doubtful = name_cells(np.maximum(likeness, gallery.likeness(smaller)))
    names = tuple(gallery.labels[number] for number in numbers)
    if not scan.pictures:
        # Our own decks tell which end is the start, and show up a misread symbol.
        known = next((code for code in (names, names[::-1]) if code in CODES), None)
        return known if known and doubtful.sum() <= 1 else (None,) * len(names)
    return tuple(None if doubt else name for name, doubt in zip(names, doubtful, strict=True))


def is_fingered(symbols: Image) -> bool:
    """Whether something other than the card's paper shows at the edge of a symbol."""
    edges = np.concatenate([symbols[:, [0, -1]], symbols[:, :, [0, -1]].swapaxes(1, 2)], 1)
    grounds = np.log(np.median(edges, 2) + 24)
    return bool(np.abs(grounds - np.median(grounds, (0, 1))).max() > _OTHER_GROUND)


def _symbols_in(band: Image) -> Image | None:
    """The finder's pose is rough, so each symbol is cut out by its own ink."""
    if (line := _line_in(_ink(band))) is None:
        return None
    spans, slope = line
    # One symbol may be in several pieces, so the widest gaps part them.
    spans = spans[spans[:, 0].argsort()]
    gaps = spans[1:, 0] - np.maximum.accumulate(spans[:-1, 2])
    symbols = np.split(spans, np.sort(gaps.argsort()[1 - CODE_LENGTH :]) + 1)
    spans = np.array([[*pieces[:, :2].min(0), *pieces[:, 2:].max(0)] for pieces in symbols])
    middles, sizes = (spans[:, :2] + spans[:, 2:] - 1) / 2, spans[:, 2:] - spans[:, :2]
    steps = np.diff(middles[:, 0])
    if steps.min() < 0.7 * max(steps.max(), _PITCH):
        return None
    step = min(sizes.max() / _FILL, 1.3 * steps.min()) / SIZE
    return np.array([layout.cut(band, at[0], at[1], step, slope, (SIZE, SIZE)) for at in middles])


def _ink(band: Image) -> Image:
    row = band[_MARGIN:-_MARGIN, _PITCH:-_PITCH]
    shades = np.median(row[::2, ::2].reshape(-1, CODE_LENGTH, _PITCH // 2, 3), (0, 2))
    # The light varies along the card, but less than a bold symbol would make it seem to.
    shades = shades.clip(*np.outer((0.75, 1.33), np.median(shades, 0)))
    paper = cv2.resize(np.pad(shades[None], ((0, 0), (1, 1), (0, 0)), "edge"), _BAND)
    contrast = np.abs(band - paper).max(2) / (paper.mean(2) + 30)
    usual = np.percentile(contrast[_MARGIN:-_MARGIN, _PITCH:-_PITCH], 96)
    ink: Image = (contrast > max(0.12, 0.4 * float(usual))).astype(np.uint8)
    return ink


def _line_in(ink: Image) -> tuple[Image, float] | None:
    """Left, top, right and bottom of each blot of the code, and the slope of their line."""
    boxes = cv2.connectedComponentsWithStats(ink)[2][1:]
    spans = np.hstack([boxes[:, :2], boxes[:, :2] + boxes[:, 2:4]])
    # The card's edge, and what lies beyond it, run out of the band.
    inside = (spans[:, :2] > 0).all(1) & (spans[:, 2:] < _BAND).all(1) & (boxes[:, 4] > 10)
    x, y = (spans[:, :2] + spans[:, 2:] - _BAND).T / 2 / _PITCH
    inside &= (np.abs(x) < 2.75) & (np.abs(y) < 0.7) & (boxes[:, 2:4].max(1) < 1.25 * _PITCH)
    if inside.sum() < CODE_LENGTH or np.ptp(x[inside]) < 2:
        return None
    # Specks of the cloth, or of the card's rim, lie beyond its ends.
    inside &= (np.abs(x) < 2.2) | (boxes[:, 4] > 0.3 * np.sort(boxes[inside, 4])[-3])
    # The code is the heaviest line. Arrows and small print lie above or below it.
    slope, offset = np.polyfit(x[inside], y[inside], 1, w=boxes[inside, 4])
    spans = spans[inside & (np.abs(y - slope * x - offset) < 0.42)]
    return (spans, slope) if len(spans) >= CODE_LENGTH else None
