"""Watches the board, the card and the chips frame by frame."""

import math
from contextlib import suppress
from functools import lru_cache, partial

import cv2
import numpy as np

from games.errors import DataError
from kits import mat
from kits.codeknacker import art
from kits.codeknacker.pieces import CODE_LENGTH, CODES
from kits.codeknacker.symbols import PAPER
from kits.image import Image
from table.sights import BOARD, Ring
from table.sights.boards import (
    BoardSeen,
    BoardUnseen,
    Cell,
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
from vision.activity import Activity
from vision.areas import per_mm
from vision.boards import cells
from vision.boards.board import KIT_GRID, read_any_board, read_kit_board
from vision.boards.cards import find_cards, is_fingered, our_board
from vision.boards.markers import find_grid
from vision.boards.naming import kit_gallery, name_cells
from vision.boards.pawns import find_pawns, on_track
from vision.boards.remembered import corrected_board
from vision.cameras import Frame
from vision.eye.layout import SAME
from vision.eye.likeness import QUARTERS, Gallery
from vision.stillness import Motion, Stillness
from vision.worker import WatcherContext

_PHOTO, _ROOM = 560, 7
_MOST_CHIPS, _MOST_SUSPECTS = 4, 20
_UNHURRIED_S, _RETOLD_S = 0.5, 1.0
_COVERED = 0.25
"""How much less like its symbol a cell with a chip is than the others."""


class _AtRest:
    """Says when to read a frame: once the picture has settled, or the watch has changed."""

    def __init__(self, context: WatcherContext) -> None:
        self._camera, self._data = context.camera, context.data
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
                read_any_board(
                    image, *_locate(image, outline), watch.symbols, corrected_board(self._data)
                )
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
        self._board: tuple[int | None, list[Image]] = (None, [])
        """The search in which our board was last looked for, and its outline."""

    def see(self, frame: Frame, watch: WatchCard) -> CodeCardSeen | None:
        # Hands are busy over the board during a search, so this cannot wait for stillness.
        motion = self.motion(frame, watch)
        if motion is Motion.STILL:
            return None
        if (symbols := self._newest(frame.image, watch)) is None:
            return None
        self._last = (watch.search, Gallery({str(n): [s] for n, s in enumerate(symbols)}, (0, 180)))
        if not watch.begun or watch.scan is None:
            return CodeCardSeen(frame.at)
        names = read_card(symbols, watch.scan)
        return CodeCardSeen(frame.at, names) if all(names) or motion is Motion.SETTLED else None

    def _newest(self, image: Image, watch: WatchCard) -> Image | None:
        """Old cards may lie beside it. With sand running, the only one in sight will do."""
        seen_before = self._last is not None and self._last[0] == watch.search
        codes = [c[::way] for c in (watch.previous, *watch.earlier) if c for way in (1, -1)]
        unclear = old = None
        for card in find_cards(image, self._occupied(image, watch)):
            names = read_card(card, watch.scan) if watch.scan else ()
            misfits = ([a not in (b, None) for a, b in zip(names, c, strict=True)] for c in codes)
            unlike = min(map(sum, misfits if names else ()), default=CODE_LENGTH)
            if names.count(None) > 1:
                unclear = card
            elif unlike == 0 or (not seen_before and self._looks_like_last(card)):
                old = card
            elif unlike < 3 and is_fingered(card):
                unclear = card  # Half of a symbol may look like another.
            else:
                return card
        if not watch.begun:
            return None
        return old if unclear is None and not seen_before else unclear

    def _occupied(self, image: Image, watch: WatchCard) -> list[Image]:
        """Five dice, or a row of tiles, must not pass for a card."""
        tray = [np.array(watch.tray.outline) * image.shape[1]] if watch.tray else []
        if watch.scan and watch.scan.outline:
            return [*tray, _locate(image, watch.scan.outline)[0]]
        if self._board[0] != watch.search:
            self._board = (watch.search, our_board(image) or self._board[1])
        return tray + self._board[1]

    def _looks_like_last(self, symbols: Image) -> bool:
        likeness = self._last[1].likeness(symbols) if self._last else np.zeros((1, 1))
        return bool(max(np.diag(likeness).min(), np.diag(likeness[::-1]).min()) > SAME)


class ChipWatcher:
    """Reads the cells that no arm hides, since other players still point and hover."""

    def __init__(self, _context: WatcherContext) -> None:
        self._activity = Activity()
        self._next_look_at = float("-inf")
        self._watch: WatchChips | None = None
        self._corners: Image | None = None
        self._areas: dict[Cell, mat.Area] = {}
        self._board = mat.VIEW
        self._unread: set[Cell] = set()
        self._touches: dict[tuple[Cell, float], float] = {}
        """With its time. Each is told for a while, as a slap may void the sight that had it."""

    def see(self, frame: Frame, watch: WatchChips) -> ChipsSeen | None:
        before, self._watch, image, activity = self._watch, watch, frame.image, self._activity
        if before is None or before.scan != watch.scan:
            self._corners, self._board = None, mat.VIEW
            activity.read_at.clear()
        if not activity.update(image, frame.at) and watch == before:
            return None
        if clear := activity.take(self._board, BOARD):
            self._locate(image, watch.scan)
        if self._corners is None:
            return None
        for (x, y), tip in activity.arms_over(self._board):
            cell, area = min(self._areas.items(), key=lambda each: math.dist(each[1].middle, tip))
            if activity.changed_at(area) < frame.at:
                self._touches[cell, math.atan2(y - tip[1], x - tip[0])] = frame.at
        hidden = frozenset(c for c, area in self._areas.items() if not activity.is_clear(area))
        self._unread |= hidden
        due = self._unread - hidden and (watch.urgent or frame.at >= self._next_look_at)
        if not (clear or due or (watch.urgent and watch != before)):
            return None
        self._unread, self._next_look_at = set(hidden), frame.at + _UNHURRIED_S
        pictures = cells.cut(image, self._corners, _grid(watch.scan))
        if (chips := _chips_in(pictures, watch.scan, hidden)) is None:
            return None
        touches = tuple(self._touches)
        self._touches = {t: at for t, at in self._touches.items() if frame.at - at < _RETOLD_S}
        if watch.scan.outline or not clear:
            return ChipsSeen(chips, hidden, touches=touches)
        to_picture = cells.to_picture(self._corners, KIT_GRID)
        middles = on_track(to_picture, np.zeros((1, 2)))[:, 0] / image.shape[1]
        squares = tuple(Ring(x, y, 0.03) for x, y in middles.tolist())
        pawns = find_pawns(image, to_picture, _paper(pictures))
        return ChipsSeen(chips, hidden, pawns, squares, partial(examples.ringed, image), touches)

    def _locate(self, image: Image, scan: Scan) -> None:
        """A board whose markers are covered is taken to lie where it lay."""
        with suppress(DataError):
            self._corners, grid = _locate(image, scan.outline)
            per_pixel, places = 1 / per_mm(image), list(np.ndindex(grid))
            to_picture = cells.to_picture(self._corners, grid)
            middles = cv2.perspectiveTransform(np.array([places])[..., ::-1] + 0.5, to_picture)[0]
            half = cells.cell_sides(self._corners, grid).mean() * per_pixel / 2
            self._areas = {
                (row, column): mat.Area(*(middle - half), *(middle + half))
                for (row, column), middle in zip(places, middles * per_pixel, strict=True)
            }
            corners = self._corners * per_pixel
            self._board = mat.Area(*(corners.min(0) - 2 * half), *(corners.max(0) + 2 * half))


def read_card(symbols: Image, scan: Scan) -> tuple[str | None, ...]:
    """The board's name for each symbol, or None where it is in doubt."""
    gallery = _gallery(scan.pictures)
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


def find_chips(image: Image, scan: Scan) -> tuple[Chip, ...]:
    """A chip is a cell that no longer shows its symbol. Raises DataError if the board is hidden."""
    return _chips_in(cells.cut(image, *_locate(image, scan.outline)), scan, frozenset()) or ()


def _chips_in(pictures: Image, scan: Scan, hidden: frozenset[Cell]) -> tuple[Chip, ...] | None:
    """None if this does not look like the board."""
    gallery, grid = _gallery(scan.pictures), _grid(scan)
    shown = np.flatnonzero([cell not in hidden for cell in np.ndindex(grid)])
    if len(shown) < len(pictures) / 3:
        return None
    expected = np.array([gallery.labels.index(name) for row in scan.rows for name in row])
    suspects = np.sort(
        shown[np.argsort(-_oddness(pictures[shown], expected[shown]))[:_MOST_SUSPECTS]]
    )
    likeness = gallery.likeness(pictures[suspects])[np.arange(len(suspects)), expected[suspects]]
    covered = suspects[likeness < np.median(likeness) - _COVERED]
    if len(covered) > _MOST_CHIPS or np.median(likeness) < SAME:
        return None
    gain, edge = PAPER / (_paper(pictures[shown]) + 1), cells.SIZE // 5
    colours = [np.median(each[edge:-edge, edge:-edge], (0, 1)) * gain for each in pictures[covered]]
    return tuple(
        Chip(divmod(index, grid[1]), None if scan.outline else _seat(seen), tuple(map(int, seen)))
        for index, seen in zip(covered.tolist(), colours, strict=True)
    )


def _grid(scan: Scan) -> cells.Grid:
    return len(scan.rows), len(scan.rows[0])


def _paper(pictures: Image) -> Image:
    paper: Image = np.median(pictures[:, 3:6, 3:6], (0, 1, 2))
    return paper


def _oddness(pictures: Image, symbols: Image) -> Image:
    """How far each cell's shades are from its twins'. It spares the likeness most of the board."""
    pixels = pictures[:, 4:-4:3, 4:-4:3].reshape(len(pictures), -1, 3).astype(np.float32)
    shades = np.sort(pixels, 1) / (pixels.max((1, 2), keepdims=True) + 8)
    usual = {symbol: np.median(shades[symbols == symbol], 0) for symbol in set(symbols.tolist())}
    odd: Image = np.abs(shades - [usual[symbol] for symbol in symbols.tolist()]).mean((1, 2))
    return odd


def _seat(seen: Image) -> int | None:
    """Whose chip of our kit this is. None if it is printed in grey."""
    colours = np.array([seen, *art.SEATS])
    hues = colours / (colours.mean(1, keepdims=True) + 1)
    apart = np.linalg.norm(hues[1:] - hues[0], axis=1)
    return int(apart.argmin()) if apart.min() < 0.22 else None


def _locate(image: Image, outline: Outline | None) -> tuple[Image, cells.Grid]:
    if outline is None:
        return find_grid(image), KIT_GRID
    return np.array(outline.corners) * image.shape[1::-1], (outline.rows, outline.columns)


@lru_cache(maxsize=2)
def _gallery(pictures: tuple[tuple[str, bytes], ...]) -> Gallery:
    if not pictures:
        return kit_gallery()
    decoded = examples.decode({name: [png] for name, png in pictures}, cells.SIZE, cells.SIZE)
    return Gallery(decoded, QUARTERS)
