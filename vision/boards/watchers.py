"""Watches the board, the card and the chips frame by frame."""

from contextlib import suppress
from functools import lru_cache

import cv2
import numpy as np

from games.errors import DataError
from kits.codeknacker import art
from kits.codeknacker.pieces import CODES
from kits.codeknacker.symbols import PAPER
from kits.image import Image
from table.sights.boards import (
    BoardSeen,
    BoardUnseen,
    Chip,
    ChipsSeen,
    CodeCardSeen,
    Outline,
    Scan,
    ViewSeen,
    WatchBoard,
    WatchCard,
    WatchChips,
    WatchView,
)
from vision import examples
from vision.boards import cells
from vision.boards.board import KIT_GRID, read_any_board, read_kit_board
from vision.boards.cards import find_card
from vision.boards.markers import find_grid
from vision.boards.naming import kit_gallery, name_cells
from vision.cameras import Frame
from vision.eye.layout import SAME
from vision.eye.likeness import QUARTERS, Gallery
from vision.stillness import Motion, Stillness
from vision.worker import WatcherContext

_PHOTO = 560
_MOST_CHIPS, _MOST_SUSPECTS = 4, 20
_COVERED = 0.25
"""How much less like its symbol a cell with a chip is than the others."""


class _AtRest:
    """Says when to read a frame: once the picture has settled, or the watch has changed."""

    def __init__(self, context: WatcherContext) -> None:
        self._camera = context.camera
        self._stillness = Stillness()

    def motion(self, frame: Frame, watch: object) -> Motion:
        return self._stillness.update(frame.image, frame.at, watch)


class ViewWatcher(_AtRest):
    def see(self, frame: Frame, watch: WatchView) -> ViewSeen | None:
        if self.motion(frame, watch) is not Motion.SETTLED:
            return None
        zoom = min(1, 960 / frame.image.shape[1])
        small = cv2.resize(frame.image, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
        return ViewSeen(examples.to_png(small))


class BoardWatcher(_AtRest):
    def see(self, frame: Frame, watch: WatchBoard) -> BoardSeen | BoardUnseen | None:
        if self.motion(frame, watch) is not Motion.SETTLED:
            return None
        image, outline = frame.image, watch.outline
        if outline:
            # Somebody else's cells may be small. The corners hold only if the view is the same.
            fine = self._camera.read_fine().image
            shapes = [picture.shape[1] / len(picture) for picture in (fine, image)]
            image = fine if abs(shapes[0] - shapes[1]) < 0.02 else image
        try:
            reading = (
                read_any_board(image, *_locate(image, outline), watch.symbols)
                if outline
                else read_kit_board(image)
            )
        except DataError as refusal:
            return BoardUnseen(refusal.reason)
        grid = (len(reading.rows), len(reading.rows[0]))
        photo = cells.flatten(image, reading.corners, grid, _PHOTO // max(grid))
        pictures = tuple(map(examples.to_png, cells.cut(image, reading.corners, grid)))
        png = examples.to_png(photo)
        return BoardSeen(reading.rows, reading.doubtful, png, pictures, reading.count_in_doubt)


class CardWatcher(_AtRest):
    """A card is reported the moment it is found, and read on the frames that follow."""

    def __init__(self, context: WatcherContext) -> None:
        super().__init__(context)
        self._last: tuple[int, Gallery] | None = None
        """The search that was last given a card, and that card's five symbols."""

    def see(self, frame: Frame, watch: WatchCard) -> CodeCardSeen | None:
        # Hands are busy over the board during a search, so this cannot wait for stillness.
        motion = self.motion(frame, watch)
        if motion is Motion.STILL:
            return None
        symbols = find_card(frame.image, _occupied(frame.image, watch))
        if symbols is None or (not watch.begun and self._is_old(symbols, watch)):
            return None
        self._last = (watch.search, Gallery({str(n): [s] for n, s in enumerate(symbols)}, (0, 180)))
        if not watch.begun or watch.scan is None:
            return CodeCardSeen(frame.at)
        names = read_card(symbols, watch.scan)
        return CodeCardSeen(frame.at, names) if all(names) or motion is Motion.SETTLED else None

    def _is_old(self, symbols: Image, watch: WatchCard) -> bool:
        if self._last and self._last[0] == watch.search - 1:
            likeness = self._last[1].likeness(symbols)
            return bool(max(np.diag(likeness).min(), np.diag(likeness[::-1]).min()) > SAME)
        if watch.scan is None or watch.previous is None:
            return False
        return read_card(symbols, watch.scan) in (watch.previous, watch.previous[::-1])


class ChipWatcher(_AtRest):
    def see(self, frame: Frame, watch: WatchChips) -> ChipsSeen | None:
        # Other players still point and hover, so every frame that may have changed is tried.
        if self.motion(frame, watch) is Motion.STILL:
            return None
        with suppress(DataError):
            return ChipsSeen(find_chips(frame.image, watch.scan))
        return None


def read_card(symbols: Image, scan: Scan) -> tuple[str | None, ...]:
    """The board's name for each symbol, or None where it is in doubt."""
    gallery = _gallery(scan.pictures)
    numbers, doubtful = name_cells(gallery.likeness(symbols))
    names = tuple(gallery.labels[number] for number in numbers)
    if not scan.pictures:
        # Our own decks tell which end is the start, and show up a misread symbol.
        known = next((code for code in (names, names[::-1]) if code in CODES), None)
        return known if known and doubtful.sum() <= 1 else (None,) * len(names)
    return tuple(None if doubt else name for name, doubt in zip(names, doubtful, strict=True))


def find_chips(image: Image, scan: Scan) -> tuple[Chip, ...]:
    """A chip is a cell that no longer shows its symbol. Raises DataError if the board is hidden."""
    corners, grid = _locate(image, scan.outline)
    gallery, pictures = _gallery(scan.pictures), cells.cut(image, corners, grid)
    expected = np.array([gallery.labels.index(name) for row in scan.rows for name in row])
    suspects = np.sort(np.argsort(-_oddness(pictures, expected))[:_MOST_SUSPECTS])
    likeness = gallery.likeness(pictures[suspects])[np.arange(len(suspects)), expected[suspects]]
    covered = suspects[likeness < np.median(likeness) - _COVERED]
    if len(covered) > _MOST_CHIPS or np.median(likeness) < SAME:
        return ()
    paper = np.median(pictures[:, 3:6, 3:6], (0, 1, 2))
    return tuple(
        Chip(divmod(int(index), grid[1]), None if scan.outline else _seat(pictures[index], paper))
        for index in covered
    )


def _oddness(pictures: Image, symbols: Image) -> Image:
    """How far each cell's shades are from its twins'. It spares the likeness most of the board."""
    pixels = pictures[:, 4:-4:3, 4:-4:3].reshape(len(pictures), -1, 3).astype(np.float32)
    shades = np.sort(pixels, 1) / (pixels.max((1, 2), keepdims=True) + 8)
    usual = {symbol: np.median(shades[symbols == symbol], 0) for symbol in set(symbols.tolist())}
    odd: Image = np.abs(shades - [usual[symbol] for symbol in symbols.tolist()]).mean((1, 2))
    return odd


def _seat(picture: Image, paper: Image) -> int | None:
    """Whose chip of our kit this is. None if it is printed in grey."""
    edge = cells.SIZE // 5
    seen = np.median(picture[edge:-edge, edge:-edge], (0, 1)) / (paper + 1) * PAPER
    colours = np.array([seen, *art.SEATS])
    hues = colours / (colours.mean(1, keepdims=True) + 1)
    apart = np.linalg.norm(hues[1:] - hues[0], axis=1)
    return int(apart.argmin()) if apart.min() < 0.22 else None


def _locate(image: Image, outline: Outline | None) -> tuple[Image, cells.Grid]:
    if outline is None:
        return find_grid(image), KIT_GRID
    return np.array(outline.corners) * image.shape[1::-1], (outline.rows, outline.columns)


def _occupied(image: Image, watch: WatchCard) -> list[Image]:
    """Five dice, or a row of tiles, must not pass for a card."""
    outlines = [np.array(watch.tray.outline) * image.shape[1]] if watch.tray else []
    if watch.scan and watch.scan.outline:
        outlines.append(_locate(image, watch.scan.outline)[0])
    return outlines


@lru_cache(maxsize=2)
def _gallery(pictures: tuple[tuple[str, bytes], ...]) -> Gallery:
    if not pictures:
        return kit_gallery()
    decoded = examples.decode({name: [png] for name, png in pictures}, cells.SIZE, cells.SIZE)
    return Gallery(decoded, QUARTERS)
