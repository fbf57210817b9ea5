"""The stack of screens: hands each input to the top one, and draws when something has changed."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import pygame

from display.banner import Banner
from display.entry import GameEntry
from display.language import LANGUAGES, translations
from display.screen import Screen
from display.touches import Touches
from display.ui import Ui
from games.errors import Refused
from games.text import Text
from table.cues import Cue, Sound
from table.inputs import Input, PartStatus, Press, Sighting, Touch
from table.preferences import LANGUAGE, LARGE_TEXT
from table.room import Room

_LARGE_TEXT_ZOOM = 1.35


class Stage:
    def __init__(
        self,
        surface: pygame.Surface,
        room: Room,
        games: Sequence[GameEntry],
        home: Callable[["Stage"], Screen],
        language: str = "en",
    ) -> None:
        self.ui = Ui(surface)
        self.room = room
        self.games = games
        self._default_language = language
        self._touches = Touches(self.ui)
        self._banner = Banner()
        self._warnings: list[Text] = []
        self._dirty = True
        self.screens = [home(self)]

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def language(self) -> str:
        chosen = self.room.memory.get(LANGUAGE)
        return chosen if chosen in LANGUAGES else self._default_language

    def open(self, screen: Screen) -> None:
        self.top.on_covered(True)
        self.screens.append(screen)
        self._screen_changed()

    def close(self, screen: Screen) -> None:
        """Close `screen` and all above it. The home screen stays."""
        if screen in self.screens[1:]:
            del self.screens[self.screens.index(screen) :]
            self._screen_changed()
            self.top.on_covered(False)

    def remove(self, screen: Screen) -> None:
        """Close `screen` alone, leaving any that it has opened."""
        if screen is self.top:
            self.close(screen)
        elif screen in self.screens[1:]:
            self.screens.remove(screen)

    def go_home(self) -> None:
        del self.screens[1:]
        self._screen_changed()
        self.top.on_covered(False)

    def attempt(self, action: Callable[[], object]) -> None:
        with self._showing_refusals():
            action()

    def handle(self, happening: Input) -> None:
        with self._showing_refusals():
            match happening:
                case Touch():
                    # Targets come from the last frame, which must be of the present state.
                    self.draw(only_if_changed=True)
                    self._dirty = True
                    self._touches.handle(happening)
                case Press():
                    self._dirty = True
                    self.top.on_press(happening)
                case Sighting(watch, sight) if watch in self.top.watches():
                    self._dirty = True
                    self.top.on_sight(sight)
                case PartStatus(part, trouble):
                    self._dirty = True
                    self.room.troubles.pop(part, None)
                    if trouble:
                        self.room.troubles[part] = trouble

    def tick(self) -> list[Cue]:
        """Let time pass. Returns the cues since the last call, whose words are now on screen."""
        with self._showing_refusals():
            self._dirty |= self.top.tick()
        warnings = self.room.warnings()
        for warning in warnings:
            if warning not in self._warnings:
                self.room.cue(Sound.REFUSED, warning)
        self._dirty |= warnings != self._warnings or bool(self.room.cues)
        self._warnings = warnings
        cues, self.room.cues = self.room.cues, []
        self._banner.show(cues, self.room.clock.now())
        return cues

    def draw(self, only_if_changed: bool = False) -> bool:
        """Draw a frame if one is due, and say whether one was."""
        ui, now = self.ui, self.room.clock.now()
        if not self._dirty and (only_if_changed or now < ui.redraw_at):
            return False
        self._dirty = False
        ui.translations = translations(self.language)
        ui.text_zoom = _LARGE_TEXT_ZOOM if self.room.memory.get(LARGE_TEXT) else 1
        ui.begin_frame(now)
        ui.backdrop()
        if self.top.is_overlay:
            next(screen for screen in reversed(self.screens) if not screen.is_overlay).draw(ui)
            ui.dim()
            ui.targets.clear()
        self.top.draw(ui)
        self._banner.draw(ui)
        return True

    def _screen_changed(self) -> None:
        self._touches.cancel()
        self._banner.clear()
        self._dirty = True

    @contextmanager
    def _showing_refusals(self) -> Iterator[None]:
        try:
            yield
        except Refused as refusal:
            self.room.cue(Sound.REFUSED, refusal.reason)
