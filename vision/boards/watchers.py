"""Watches for the board, and for each code card."""

import cv2
import numpy as np

from games.errors import DataError
from kits.codeknacker.pieces import CODE_LENGTH
from kits.image import Image
from table.sights.boards import (
    BoardSeen,
    BoardUnseen,
    CodeCardSeen,
    ViewSeen,
    WatchBoard,
    WatchCard,
    WatchView,
)
from vision import examples
from vision.boards import cells
from vision.boards.board import read_any_board, read_kit_board
from vision.boards.cards import find_cards, is_fingered, our_board, read_card
from vision.boards.markers import locate
from vision.boards.remembered import corrected_board
from vision.cameras import Frame
from vision.eye.layout import SAME
from vision.eye.likeness import Gallery
from vision.stillness import Motion, Stillness
from vision.worker import WatcherContext

_PHOTO = 560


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
                    image, *locate(image, outline), watch.symbols, corrected_board(self._data)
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
            return [*tray, locate(image, watch.scan.outline)[0]]
        if self._board[0] != watch.search:
            self._board = (watch.search, our_board(image) or self._board[1])
        return tray + self._board[1]

    def _looks_like_last(self, symbols: Image) -> bool:
        likeness = self._last[1].likeness(symbols) if self._last else np.zeros((1, 1))
        return bool(max(np.diag(likeness).min(), np.diag(likeness[::-1]).min()) > SAME)
