"""The on-screen keyboard."""

from collections.abc import Callable
from functools import partial

from display import icons, theme
from display.box import Box
from display.screen import Screen, Stage
from display.ui import Ui
from games.text import Text, _

LONGEST = 16
_LETTERS = {
    "en": ("qwertyuiop", "asdfghjkl'", "zxcvbnm-."),
    "de": ("qwertzuiopü", "asdfghjklöä", "yxcvbnmß-"),
}
_OTHERS = ("1234567890", "äöüßéèêáàâç", "íîóôøåúñæ")


class Keyboard(Screen):
    def __init__(self, stage: Stage, title: Text, done: Callable[[str], object]) -> None:
        """`done` may raise RuleError, and the keyboard then stays open."""
        super().__init__(stage)
        self._title = title
        self._done = done
        self._typed = ""
        self._flipped = False
        self._others = False

    @property
    def _capital(self) -> bool:
        return (not self._typed or self._typed[-1] in " -") != self._flipped

    def draw(self, ui: Ui) -> None:
        field, keys = self.titled(ui, self._title).cut_top(72)
        ui.box(field, theme.NIGHT, outline=theme.STEEL, width=2)
        ui.heading(self._typed + "|", field.inset(20, 4), 42, align="left")
        *letter_rows, bottom = keys.rows(4)
        layout = _OTHERS if self._others else _LETTERS[self.stage.language]
        shift, letter_rows[2] = letter_rows[2].cut_left(76, 6)
        erase, letter_rows[2] = letter_rows[2].cut_right(76, 6)
        for letters, row in zip(layout, letter_rows, strict=True):
            self._draw_letters(ui, letters, row)
        ui.button("shift", shift, None, self._shift, theme.PANEL, icons.shift)
        ui.button("erase", erase, None, self._erase, theme.PANEL, icons.erase)
        switch, rest = bottom.cut_left(150)
        done, space = rest.cut_right(220)
        ui.button("others", switch, "abc" if self._others else "1 é ñ", self._switch, theme.PANEL)
        ui.button("key- ", space, _("Space"), partial(self._type, " "))
        ui.button(
            "go", done, _("Done"), self.go if self._typed.strip() else None, theme.GO, icons.go
        )

    def go(self) -> None:
        if self._typed.strip():
            self._done(self._typed.strip())
            self.stage.remove(self)

    def _draw_letters(self, ui: Ui, letters: str, row: Box) -> None:
        for letter, cell in zip(letters, row.columns(len(letters), 6), strict=True):
            shown = letter.upper() if self._capital and letter != "ß" else letter
            ui.button(f"key-{letter}", cell, shown, partial(self._type, shown), size=32)

    def _type(self, letter: str) -> None:
        self._typed = (self._typed + letter).lstrip()[:LONGEST]
        self._flipped = False

    def _erase(self) -> None:
        self._typed = self._typed[:-1]

    def _shift(self) -> None:
        self._flipped = not self._flipped

    def _switch(self) -> None:
        self._others = not self._others
