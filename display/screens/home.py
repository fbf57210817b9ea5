"""The shelf of games."""

from functools import partial

from display import hourglass, icons, theme
from display.box import Box
from display.entry import GameEntry
from display.screen import Screen
from display.screens.dice_reader import DiceReaderScreen
from display.screens.notices import show_notices
from display.screens.players import PlayersScreen
from display.screens.settings import SettingsScreen
from display.screens.timer import TimerScreen
from display.stage import Stage
from display.story.screen import StoryScreen
from display.ui import Ui
from games.text import _
from table.sitting import Sitting
from table.store import Log


class HomeScreen(Screen):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._unfinished = self.room.store.last_unfinished()

    def draw(self, ui: Ui) -> None:
        bar, shelf = ui.area.inset(12).cut_top(60, 12)
        footer, shelf = shelf.cut_bottom(60, 12)
        self._draw_bar(ui, bar)
        games = self.stage.games
        row = shelf.centred(min(shelf.w, len(games) * 260), shelf.h)
        for game, card in zip(games, row.columns(len(games)), strict=True):
            self._draw_game(ui, game, card)
        carry_on, tools = footer.cut_right(380)
        self._draw_tools(ui, tools)
        if self._unfinished and (saved := self._game_of(self._unfinished)):
            label = _("Carry on with {game}", game=saved.rules.title)
            ui.button("go", carry_on, label, self.go, theme.GO, icons.go)

    def go(self) -> None:
        """Carry on with the game that was left unfinished."""
        log, self._unfinished = self._unfinished, None
        if log is None or (game := self._game_of(log)) is None:
            return
        self.stage.open(game.open_screen(self.stage, Sitting(self.room.store, log)))

    def resume_if_interrupted(self) -> None:
        """After a power cut the newest game is back on screen without a tap."""
        if self._unfinished and self._unfinished.id == self.room.store.last_id():
            self.go()

    def on_covered(self, covered: bool) -> None:
        if not covered:
            self._unfinished = self.room.store.last_unfinished()

    def _game_of(self, log: Log) -> GameEntry | None:
        return next((game for game in self.stage.games if game.rules.name == log.game), None)

    def _draw_bar(self, ui: Ui, bar: Box) -> None:
        mark, rest = bar.cut_left(54)
        ui.icon(icons.dial, mark.centred(52), theme.BRASS)
        settings, rest = rest.cut_right(64)
        open_settings = partial(self._open, SettingsScreen)
        ui.button("settings", settings, None, open_settings, theme.PANEL, icons.gear)
        story, rest = rest.cut_right(64)
        ui.button("story", story, None, partial(self._open, StoryScreen), theme.PANEL, icons.crown)
        name, rest = rest.cut_left(220)
        ui.heading("Tableside", name, 44, theme.BRASS, "left")
        if warnings := self.room.warnings():
            show = partial(show_notices, self.stage)
            face = ui.plate("warnings", rest, show, theme.STOP)
            mark, words = face.inset(8, 2).cut_left(28)
            ui.icon(icons.warning, mark.centred(28))
            ui.text(ui.say(warnings[0]), words, 19, align="left")

    def _draw_tools(self, ui: Ui, area: Box) -> None:
        timer, dice = area.columns(2)
        for key, box, label, screen, icon in (
            ("timer", timer, _("Timer"), TimerScreen, hourglass.icon),
            ("dice-reader", dice, _("Dice reader"), DiceReaderScreen, icons.die),
        ):
            ui.button(key, box, label, partial(self._open, screen), theme.PANEL, icon, 22)

    def _draw_game(self, ui: Ui, game: GameEntry, card: Box) -> None:
        def pick() -> None:
            self.stage.open(PlayersScreen(self.stage, game))

        face = ui.plate(game.rules.name, card, pick, theme.PANEL)
        art, rest = face.inset(6).cut_top(122, 4)
        ui.box(art, game.colour, 9)
        game.draw_emblem(ui, art.centred(112))
        title, rest = rest.cut_top(56, 0)
        seats, blurb = rest.cut_bottom(24, 0)
        ui.heading(game.rules.title, title, 23)
        blurb = blurb.inset(4, 0)
        size = ui.common_size((each.blurb for each in self.stage.games), blurb, 19)
        ui.text(game.blurb, blurb, size, theme.MIST)
        fewest, most = game.rules.seats[0], game.rules.seats[-1]
        count = _("1 player") if most == 1 else _("{a}-{b} players", a=fewest, b=most)
        ui.text(count, seats, 18, theme.BRASS)

    def _open(self, screen: type[Screen]) -> None:
        self.stage.open(screen(self.stage))
