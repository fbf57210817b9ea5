"""The frame around every game: the top bar, the menu, help, and the ending."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from display import coaching, icons, theme
from display.box import Box
from display.canvas import Words
from display.screen import Screen
from display.screens.choices import start_game
from display.screens.dialog import Answer, Dialog
from display.screens.ending import draw_confetti, draw_standings
from display.screens.misread import ask_what_was_misread
from display.screens.notices import show_notices
from display.screens.review import ReviewScreen
from display.screens.teaching import DrawPiece
from display.stage import Stage
from display.ui import Ui
from games.match import Match
from games.text import Text, _
from table.cues import Lights, Sound
from table.host import Host
from table.inputs import PLAYER_BUTTONS, Press
from table.sights import Sight, Watch

HostT = TypeVar("HostT", bound=Host[Any])


class PlayScreen(Screen, Generic[HostT]):
    """A game's screen draws `host.view` and calls the host. It changes no state of the game."""

    usable_while_a_bot_plays: tuple[str, ...] = ("go", "stop", "peek")
    """The keys of the game's targets that stay; with the others, people could move for the bot."""

    def __init__(self, stage: Stage, host: HostT) -> None:
        super().__init__(stage)
        self.host = host
        host.open()

    @abstractmethod
    def draw_game(self, ui: Ui, area: Box) -> None: ...

    @abstractmethod
    def standings(self) -> Sequence[tuple[int, Words]]:
        """Each seat with its result, the best first."""

    def draw_ending(self, ui: Ui, area: Box) -> None:
        draw_standings(ui, area, self.host.players, self.standings(), self.host.view.winners)

    def verdict(self) -> Text:
        winners = [self.host.players[seat] for seat in self.host.view.winners]
        if len(winners) > 1:
            return _("A shared win: {names}!", names=winners)
        return _("{name} wins!", name=winners[0]) if winners else _("The game is over.")

    def prompt(self) -> Text:
        return self.host.bots.prompt() or self.host.prompt()

    def prompted_seat(self) -> int | None:
        """Whose name stands before the prompt."""
        seat: int = self.host.view.turn
        return seat

    def piece_looks(self) -> Mapping[str, DrawPiece]:
        """How to draw each kind of piece that the camera reads in this game."""
        return {}

    def menu_answers(self) -> list[Answer]:
        """The game's own entries in the menu."""
        return []

    def skip_hand_over(self) -> None:
        """For a replay, which shows the table instead of asking for the screen to be turned."""

    def draw(self, ui: Ui) -> None:
        bar, area = ui.area.inset(theme.GAP).cut_top(theme.BAR - 4)
        if not self.host.view.over:
            self._draw_prompt(ui, self._draw_bar_buttons(ui, bar))
            first = len(ui.targets)
            self.draw_game(ui, area)
            if self.host.bots.busy:
                usable = self.usable_while_a_bot_plays
                ui.targets[first:] = [each for each in ui.targets[first:] if each.key in usable]
            return
        ui.heading(self.verdict(), self._draw_bar_buttons(ui, bar), 36, theme.BRASS)
        footer, area = area.cut_bottom(64)
        self.draw_ending(ui, area)
        ui.go_and_stop(footer, (_("Play again"), self.go), (_("Finish"), self.stop))
        if self.host.view.winners:
            draw_confetti(ui, self.host.changed_at)

    def on_press(self, press: Press) -> None:
        if press.button not in PLAYER_BUTTONS:
            super().on_press(press)
        elif not self.host.view.over:
            self.host.on_player_button(PLAYER_BUTTONS.index(press.button), press.at)

    def go(self) -> None:
        if not self.host.view.over:
            if not self.host.bots.go():
                self.host.go()
            return
        sitting = self.host.sitting
        game = next(game for game in self.stage.games if game.rules is sitting.match.rules)
        start_game(self.stage, game, self.host.players, sitting.choices)

    def stop(self) -> None:
        if self.host.view.over:
            self.stage.go_home()
        elif self.host.bots.errand:
            self.host.decline_errand()
        else:
            self.host.bots.refuse_meddling()
            self.host.stop()

    def back(self) -> None:
        self.host.back()

    def watches(self) -> Sequence[Watch]:
        return () if self.host.view.over else self.host.watches()

    def on_sight(self, sight: Sight) -> None:
        self.host.on_sight(sight)

    def lights(self) -> Lights:
        return self.host.lights()

    def tick(self) -> bool:
        host = self.host
        changed = host.tick() | host.bots.tick() | host.coaching.tick()
        return changed | (not host.view.over and host.tutor.tick(self.prompt()))

    def _draw_bar_buttons(self, ui: Ui, bar: Box) -> Box:
        back, bar = bar.cut_left(64)
        ui.button("back", back, None, self.back, theme.PANEL, icons.undo)
        if not self.host.view.over:
            menu, bar = bar.cut_right(54, 6)
            ui.button("menu", menu, None, self._open_menu, theme.PANEL, icons.menu)
            advice, bar = bar.cut_right(54, 6)
            ui.button("help", advice, None, self._open_help, theme.PANEL, icons.question)
            if self.host.coaching.on:
                hint, bar = bar.cut_right(54, 6)
                toggle = self._toggle_hint if self.host.bots.seat is None else None
                ui.button("hint", hint, None, toggle, theme.BRASS, coaching.bulb)
        elif self.host.coaching.available:
            review, bar = bar.cut_right(170, 6)
            ui.button("review", review, _("Review"), self._review, icon=coaching.bulb, size=22)
        if self.room.warnings():
            warn, bar = bar.cut_right(54, 6)
            ui.button(
                "warnings",
                warn,
                None,
                partial(show_notices, self.stage),
                theme.STOP,
                icons.warning,
            )
        return bar

    def _draw_prompt(self, ui: Ui, box: Box) -> None:
        seat = self.prompted_seat()
        if hint := self.host.coaching.hint:
            coaching.draw_note(ui, box, coaching.bulb, hint.why, theme.GLOW)
            return
        if lesson := self.host.tutor.lesson:
            coaching.draw_note(ui, box, coaching.book, lesson.words, theme.PAPER)
            ui.target("lesson", box, self.host.tutor.understood)
            return
        if seat is not None:
            name = self.host.players[seat]
            tag, box = box.cut_left(min(190, 50 + 15 * len(name)), 12)
            ui.box(tag.inset(0, 3), theme.SEATS[seat], 24)
            ui.heading(name, tag.inset(10, 8), 28, theme.INK)
        ui.text(self.prompt(), box, 28, align="left")

    def _open_help(self) -> None:
        host = self.host
        answers = [Answer("ok", _("OK"), colour=theme.GO)]
        if host.coaching.available and host.bots.seat is None:
            answers.insert(0, Answer("hint", _("Give me a hint"), host.coaching.ask))
        self.stage.open(Dialog(self.stage, _("What can I do now?"), host.advice(), answers))

    def _toggle_hint(self) -> None:
        if self.host.coaching.hint:
            self.host.coaching.put_away()
        else:
            self.host.coaching.ask()

    def _review(self) -> None:
        self.stage.open(ReviewScreen(self.stage, self.host))

    def _learning_answers(self) -> Iterator[Answer]:
        host = self.host
        if host.coaching.available:
            label = _("Switch the coach off") if host.coaching.on else _("Switch the coach on")
            yield Answer("coaching", label, partial(host.coaching.switch, not host.coaching.on))
        if type(host).lessons is not Host.lessons:
            yield Answer("lessons", _("Explain the rules"), self._ask_about_lessons)

    def _report_answers(self) -> Iterator[Answer]:
        if (looks := self.piece_looks()).keys() & self.room.readings.keys():
            ask = partial(ask_what_was_misread, self.stage, looks)
            yield Answer("misread", _("Report a misread"), ask)

    def _ask_about_lessons(self) -> None:
        answers = [
            Answer("lessons-off", _("We know the rules"), self.host.tutor.switch_off, theme.STOP),
            Answer("lessons-on", _("Explain them all"), self.host.tutor.start_over, theme.GO),
        ]
        lines = [_("I can explain each rule as you play, when it first matters.")]
        self.stage.open(Dialog(self.stage, _("Explain the rules"), lines, answers))

    def _open_menu(self) -> None:
        answers = [
            *self.menu_answers(),
            *self._learning_answers(),
            *self._report_answers(),
            Answer("end", _("End the game"), self._confirm_end),
            Answer("home", _("Save for later"), self._save_for_later),
            Answer("resume", _("Play on"), colour=theme.GO),
        ]
        self.stage.open(Dialog(self.stage, self.host.sitting.match.rules.title, [], answers))

    def _save_for_later(self) -> None:
        self.stage.go_home()
        database = self.room.store.database
        database.catch_up()
        if database.trouble:
            words = _("The game is not saved yet. Leave the device on, and I will keep trying.")
            self.room.cue(Sound.REFUSED, words)

    def _confirm_end(self) -> None:
        answers = [
            Answer("end", _("End the game"), self._end, theme.STOP),
            Answer("resume", _("Play on"), colour=theme.GO),
        ]
        lines = [_("Nobody wins, and it cannot be carried on.")]
        self.stage.open(Dialog(self.stage, _("End this game?"), lines, answers))

    def _end(self) -> None:
        self.host.sitting.abandon()
        self.stage.go_home()


def match_in_play(stage: Stage) -> Match[Any] | None:
    """Also while a menu or another screen covers it."""
    playing = (screen for screen in stage.screens if isinstance(screen, PlayScreen))
    return next((screen.host.sitting.match for screen in playing), None)
