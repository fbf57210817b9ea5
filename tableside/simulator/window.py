"""The simulator's window. Clicks and keys drive mock pins and drawn pieces, never the game."""

from collections.abc import Sequence

import cv2
import pygame

from display import theme
from display.box import Box
from display.canvas import as_surface
from display.screens.keyboard import Keyboard
from display.ui import Ui
from display.window import Glass, Rotation
from firmware.mock import MockBoard
from kits import mat
from kits.sheet import Point
from kits.tabletop import Tabletop
from table.inputs import PLAYER_BUTTONS, Button, Finger, Touch
from tableside.app import App
from tableside.edition import Drop, Prop
from tableside.simulator import panel
from tableside.simulator.props import available_props, pick_up
from vision.cameras import Frame

_MARGIN, _PANEL_HEIGHT, _TABLE_WIDTH = 12, 124, 440
_KEYS = {
    **dict(zip((pygame.K_1, pygame.K_2, pygame.K_3, pygame.K_4), PLAYER_BUTTONS, strict=True)),
    **dict.fromkeys((pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE, pygame.K_g), Button.GO),
    pygame.K_s: Button.STOP,
    pygame.K_BACKSPACE: Button.BACK,
    pygame.K_ESCAPE: Button.BACK,
}


class Simulator:
    def __init__(
        self, size: tuple[int, int], rotation: Rotation, board: MockBoard, tabletop: Tabletop
    ) -> None:
        width, height = size[:: -1 if rotation % 180 else 1]
        left = max(width, 800)
        window = pygame.display.set_mode(
            (left + _TABLE_WIDTH + 3 * _MARGIN, height + _PANEL_HEIGHT + 3 * _MARGIN)
        )
        pygame.display.set_caption("Tableside")
        self.glass = Glass(window, pygame.Rect(_MARGIN, _MARGIN, width, height), rotation)
        self._canvas = Ui(window, scale=1)
        self._panel = Box(_MARGIN, height + 2 * _MARGIN, left, _PANEL_HEIGHT)
        side = self._canvas.area.inset(_MARGIN).cut_right(_TABLE_WIDTH)[0]
        self._caption, side = side.cut_top(26, 4)
        self._view, self._actions = side.cut_top(_TABLE_WIDTH * 0.7, _MARGIN)
        self._board = board
        self._tabletop = tabletop
        self._props: Sequence[Prop] = ()
        self._clicked: Button | None = None
        self._picture = self._view.centred(
            _TABLE_WIDTH, _TABLE_WIDTH * mat.VIEW.height / mat.VIEW.width
        )
        self._drop: Drop | None = None
        self._shown: tuple[object, ...] = ()

    def handle(self, event: pygame.event.Event, app: App) -> None:
        if touch := self.glass.touch_from(event):
            app.inbox.put(touch)
        if event.type == pygame.KEYDOWN and not self._typed(event, app):
            self._key_down(event.key)
        elif event.type == pygame.KEYUP and event.key in _KEYS:
            self._board.set_contact(_KEYS[event.key], closed=False)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == 1:
            self._click(*event.pos)
            if self._picture.holds(*event.pos):
                self._drop = pick_up(app, self._tabletop, self._reach(event.pos))
        elif event.type == pygame.MOUSEMOTION and self._drop:
            self._reach(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP and self._drop:
            drop, self._drop = self._drop, None
            drop(self._reach(event.pos))
            self._tabletop.change(hand=None)
        elif event.type == pygame.MOUSEBUTTONUP and self._clicked:
            self._board.set_contact(self._clicked, closed=False)
            self._clicked = None
        elif event.type == pygame.WINDOWEXPOSED:
            self._shown = ()

    def present(self, app: App, screen_changed: bool) -> None:
        self._props = available_props(app, self._tabletop)
        frame = app.camera_worker.latest if app.camera_worker else None
        showing = (frame, [prop.label for prop in self._props], panel.appearance(self._board))
        if not screen_changed and showing == self._shown:
            return
        self._shown = showing
        self._canvas.box(self._canvas.area, (8, 10, 16), 0)
        self.glass.show()
        panel.draw_panel(self._canvas, self._panel, self._board)
        self._draw_table(frame)
        self._canvas.written.clear()
        pygame.display.flip()

    def _typed(self, event: pygame.event.Event, app: App) -> bool:
        """While the on-screen keyboard is up, the real one taps its keys."""
        if not isinstance(app.stage.top, Keyboard):
            return False
        key = "erase" if event.key == pygame.K_BACKSPACE else f"key-{event.unicode.lower()}"
        ui = app.stage.ui
        for target in ui.targets:
            if target.key == key:
                x, y = target.box.middle
                for finger in (Finger.DOWN, Finger.UP):
                    app.inbox.put(Touch(finger, x / ui.area.w, y / ui.area.h))
                return True
        return False

    def _key_down(self, key: int) -> None:
        if key in _KEYS:
            self._board.set_contact(_KEYS[key], closed=True)
        for prop in self._props:
            if key == ord(prop.key):
                prop.action()

    def _click(self, x: int, y: int) -> None:
        for button, box in panel.button_boxes(self._panel).items():
            if box.holds(x, y):
                self._clicked = button
                self._board.set_contact(button, closed=True)
        for prop, box in self._prop_boxes():
            if box.holds(x, y):
                prop.action()

    def _reach(self, pointer: tuple[int, int]) -> Point:
        """Moves the drawn hand to the pointer, and returns that place on the mat."""
        per_pixel = mat.VIEW.width / self._picture.w
        at = (
            (pointer[0] - self._picture.x) * per_pixel,
            (pointer[1] - self._picture.y) * per_pixel,
        )
        self._tabletop.change(hand=at)
        return at

    def _prop_boxes(self) -> list[tuple[Prop, Box]]:
        rows = max(4, -(-len(self._props) // 2))
        cells = self._actions._replace(h=min(self._actions.h, rows * 66)).grid(rows, 2)
        return list(zip(self._props, cells, strict=False))

    def _draw_table(self, frame: Frame | None) -> None:
        canvas = self._canvas
        canvas.text(
            "What the camera sees. Drag the pieces." if frame else "No camera",
            self._caption,
            20,
            theme.MIST,
        )
        canvas.box(self._view, theme.NIGHT)
        if frame:
            height, width = frame.image.shape[:2]
            area = pygame.Rect(0, 0, width, height).fit(canvas.pixels(self._view))
            small = cv2.resize(frame.image, (max(area.w, 1), max(area.h, 1)))
            canvas.surface.blit(as_surface(small), area)
        if frame and not self._props:
            note = "When the camera waits for dice, cards or pieces, buttons to lay them show here."
            canvas.text(note, self._actions.cut_top(80)[0].inset(20, 0), 20, theme.MIST)
        for prop, box in self._prop_boxes():
            canvas.box(box, theme.STEEL)
            key, label = box.inset(8, 4).cut_left(32)
            canvas.box(key.centred(32), theme.NIGHT, 6)
            canvas.heading(prop.key.upper(), key, 22, theme.BRASS)
            canvas.text(prop.label, label, 22, align="left")
