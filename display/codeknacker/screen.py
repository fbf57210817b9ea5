"""Die Codeknacker's play screen."""

from collections.abc import Mapping, Sequence
from functools import partial

from display import dice, icons, theme
from display.box import Box
from display.canvas import Words
from display.codeknacker import controls
from display.codeknacker.board import BoardView, draw_figure, draw_palette, draw_symbol
from display.codeknacker.timing import TimingScreen
from display.codeknacker.track import draw_track
from display.hourglass import draw_hourglass
from display.screens.dialog import Answer
from display.screens.play import PlayScreen
from display.screens.teaching import DrawPiece
from display.screen import Stage
from display.ui import Ui
from games.codeknacker.moves import FACES, Board, Claim, Roll
from games.codeknacker.state import KnackerState, Phase
from games.text import Text, _, ngettext
from table.codeknacker.host import KnackerHost
from table.memory import Key
from table.sights import BOARD, DICE
from table.sitting import Sitting

TURNS: Key[dict[str, int]] = Key("codeknacker.turns", dict[str, int], {})
"""By name: the quarter turns that show a player the board as it lies before them."""
_MOST_DICE_SHOWN = 5


class KnackerScreen(PlayScreen[KnackerHost]):
    def __init__(self, stage: Stage, sitting: Sitting[KnackerState]) -> None:
        super().__init__(stage, KnackerHost(stage.room, sitting))
        self._pictures = dict(self.host.scan.pictures) if self.host.scan else {}
        self._picked: tuple[int, int] | None = None
        """The die or the card's symbol being corrected, and the match's length at that tap."""
        self._ran_when_covered = False
        self.board: BoardView | None = None

    @property
    def _correcting(self) -> int | None:
        current = self._picked and self._picked[1] == self.host.sitting.match.length
        return self._picked[0] if self._picked and current and not self.host.race.queue else None

    def draw_game(self, ui: Ui, area: Box) -> None:
        host = self.host
        left, side = area.cut_left(area.h if host.view.board else area.w * 0.36)
        if host.view.board:
            self._draw_board(ui, left, host.view.board)
        elif host.hourglass:
            draw_hourglass(ui, left, host.hourglass)
        else:
            draw_figure(ui, left.centred(min(left.w, 250)), "burt", theme.BRASS)
        footer, side = side.cut_bottom(62)
        if host.view.board and (host.hourglass or host.search.code):
            card, side = side.cut_top(64)
            self._draw_card(ui, card)
        if host.hourglass and self._correcting is not None:
            self._draw_card_editor(ui, side, footer)
        elif host.hourglass:
            self._draw_search(ui, side, footer)
        else:
            self._draw_roll(ui, side, footer)

    def prompt(self) -> Text:
        if self._correcting is None:
            return super().prompt()
        if self.host.hourglass:
            return _("What does the card show there?")
        return _("What does the marked die show?")

    def prompted_seat(self) -> int | None:
        return self.host.race.finder if self.host.hourglass else self.host.view.turn

    def back(self) -> None:
        if self._correcting is None:
            super().back()
        self._picked = None

    def on_covered(self, covered: bool) -> None:
        """Nobody can claim behind a menu, so the sand waits."""
        glass = self.host.hourglass
        if covered:
            self._ran_when_covered = bool(glass and glass.running)
            self.host.sand.pause()
        elif self._ran_when_covered:
            self.host.go()

    def menu_answers(self) -> list[Answer]:
        timing = TimingScreen(self.stage, self.host.players)
        answers = [Answer("timing", _("Time and handicaps"), partial(self.stage.open, timing))]
        if isinstance(self.host.last_move, Claim):
            answers.append(Answer("overrule", _("Reverse the last verdict"), self.host.overrule))
        return answers

    def verdict(self) -> Text:
        return _("{name} catches Burt!", name=self.host.players[self.host.view.winners[0]])

    def piece_looks(self) -> Mapping[str, DrawPiece]:
        return {DICE: dice.draw_fitted_die, BOARD: dice.draw_fitted_die}

    def standings(self) -> Sequence[tuple[int, Words]]:
        gaps = [self.host.view.burt - square for square in self.host.view.detectives]
        return [
            (
                seat,
                ngettext("{n} square behind", "{n} squares behind", gaps[seat])
                if gaps[seat] > 0
                else _("Caught him!"),
            )
            for seat in sorted(range(len(gaps)), key=gaps.__getitem__)
        ]

    def _draw_board(self, ui: Ui, area: Box, board: Board) -> None:
        host, finder, leader = self.host, self.host.race.finder, self.host.search.leader
        self.board = view = BoardView(board, area, 0 if finder is None else self._turns(finder))
        if host.view.phase is Phase.ROLL:
            # Of equally long runs the one that was found comes first. The coach shows them all.
            found = leader.run if leader else ()
            runs = sorted(host.view.runs() or [], key=lambda run: (-len(run), run != found))
            runs = runs if host.coaching.on else runs[:1]
            colour = theme.BRASS
        else:
            runs = [leader.run] if leader else []
            colour = theme.SEATS[leader.player if leader else 0]
        view.draw(ui, self._pictures, {cell: colour for run in runs for cell in run})
        for run in reversed(runs):
            view.mark_run(ui, run)
        for verdict in host.search.verdicts:
            if verdict.cell and not verdict.right:
                view.mark_chip(ui, verdict.cell, verdict.player, wrong=True)
        if finder is not None:
            view.on_tap(ui, host.pick_cell)
            if host.race.cell:
                view.mark_chip(ui, host.race.cell, finder)

    def _draw_card(self, ui: Ui, area: Box) -> None:
        host = self.host
        card = area.centred(min(area.w, 380), area.h)
        ui.box(card, theme.PAPER, outline=theme.SEATS[1])
        for index, (name, cell) in enumerate(
            zip(host.code, card.inset(8, 0).columns(5, 0), strict=True)
        ):
            draw_symbol(ui, cell.centred(54), name, self._pictures)
            if index == self._correcting and host.hourglass:
                ui.box(cell, None, outline=theme.STOP, width=4)
            if host.hourglass and not host.deals:
                ui.target(f"code-{index}", cell, partial(self._pick, index))

    def _draw_card_editor(self, ui: Ui, area: Box, footer: Box) -> None:
        names = sorted({name for row in self.host.view.board or () for name in row})
        draw_palette(ui, area, names, self._pictures, self._correct_symbol)
        reverse = partial(self._correct_code, list(reversed(self.host.code)))
        ui.button("reverse", footer, _("Read it from the other end"), reverse, icon=icons.undo)

    def _draw_search(self, ui: Ui, area: Box, footer: Box) -> None:
        host, glass = self.host, self.host.hourglass
        buttons, track = area.cut_bottom(112)
        if host.view.board and glass:
            sand, track = track.cut_left(80)
            draw_hourglass(ui, sand, glass)
        self._draw_track(ui, track)
        if host.race.finder is None or not (glass and glass.running):
            controls.draw_player_buttons(ui, buttons, host)
            go = _("Pause") if glass and glass.running else _("Play on")
            ui.go_and_stop(footer, (go, self.go), (_("End the search"), self.stop))
            return
        controls.draw_safe_cards(ui, buttons, host)
        if host.table_judges:
            ready = host.race.length is not None
            right, wrong = (self.go, self.stop) if ready else (None, None)
            ui.go_and_stop(footer, (_("Right"), right), (_("Wrong"), wrong))
            return
        seconds, footer = footer.cut_left(80)
        if (left := host.time_for_cell()) is not None:
            controls.draw_time_for_cell(ui, seconds, left)
        if not host.on_screen:
            turn = partial(self._turn_board, host.race.finder)
            ui.button("turn", footer, _("Turn the picture"), turn, icon=icons.undo, size=22)

    def _draw_roll(self, ui: Ui, area: Box, footer: Box) -> None:
        host, rolls = self.host, self.host.rolls
        if (runs := host.view.runs()) is not None:
            caption, area = area.cut_top(26, 4)
            best = _("The best run had {n}.", n=len(runs[0])) if runs else _("There was no run.")
            ui.text(best, caption, 22, theme.BRASS)
        tray, track = area.cut_bottom(84)
        self._draw_track(ui, track)
        ui.box(tray, theme.FELT, 16)
        self._draw_tray(ui, tray.inset(14, 6))
        if self._correcting is not None:
            dice.draw_face_picker(ui, footer, FACES, self._correct_roll)
        elif not dice.draw_open_question(ui, footer, rolls):
            if host.view.phase is Phase.CARD:
                label = _("Show the card") if host.deals else _("Start the sand")
            else:
                label = _("That is the roll") if rolls.slots else rolls.go_label()
            ui.button("go", footer, label, self.go, theme.GO, icons.go)

    def _draw_tray(self, ui: Ui, strip: Box) -> None:
        """The last roll stays in sight, in case it was misread."""
        host, rolls = self.host, self.host.rolls
        if rolls.slots:
            if len(rolls.slots) <= _MOST_DICE_SHOWN:
                dice.draw_open_roll(ui, strip, rolls)
            return
        die, words = strip.cut_left(strip.h, 12)
        last = host.last_move
        dice.draw_die(ui, die, last.face if isinstance(last, Roll) else None)
        if isinstance(last, Roll) and not rolls.by_device:
            ui.target("die-0", die, partial(self._pick, 0))
            if self._correcting is not None:
                dice.mark_die(ui, die)
        if host.view.phase is Phase.CARD:
            ui.text(_("Burt runs on. Get ready to search!"), words, 23, align="left")
        elif rolls.by_device:
            ui.text(_("Three sides are a magnifying glass"), words, 23, align="left")
        else:
            ui.text(rolls.camera_status(), words, 23, align="left")

    def _draw_track(self, ui: Ui, area: Box) -> None:
        match = self.host.sitting.match
        before = (match.previous or match).view()
        draw_track(ui, area, self.host.players, before, self.host.view, self.host.changed_at)

    def _turns(self, seat: int) -> int:
        """Until they say otherwise, players sit clockwise from the foot of the board."""
        if self.host.on_screen:
            return 0
        usual = seat * 2 if len(self.host.players) == 2 else seat
        return self.stage.memory.get(TURNS).get(self.host.players[seat], usual)

    def _turn_board(self, seat: int) -> None:
        turns = {self.host.players[seat]: (self._turns(seat) + 1) % 4}
        self.stage.memory.set(TURNS, self.stage.memory.get(TURNS) | turns)

    def _pick(self, index: int) -> None:
        again = self._correcting == index
        self._picked = None if again else (index, self.host.sitting.match.length)

    def _correct_roll(self, face: str) -> None:
        self._picked = None
        self.host.correct_roll(face)

    def _correct_symbol(self, name: str | None) -> None:
        code = list(self.host.code)
        code[self._correcting or 0] = name
        self._correct_code(code)
        if None in code:
            self._pick(code.index(None))

    def _correct_code(self, code: list[str | None]) -> None:
        self._picked = None
        self.host.correct_code(code)
