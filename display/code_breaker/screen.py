"""Code Breaker's play screen."""

from collections.abc import Mapping, Sequence
from functools import partial

from display import icons, theme
from display.box import Box
from display.canvas import Words
from display.code_breaker import pegs
from display.code_breaker.bests import BestsScreen, draw_own_bests, in_rows
from display.code_breaker.board import Board
from display.code_breaker.teach import draw_named_peg, teach_pegs
from display.screens.dialog import Answer
from display.screens.play import PlayScreen
from display.screens.teaching import DrawPiece
from display.screen import Stage
from display.ui import Ui
from games.code_breaker.moves import Guess
from games.code_breaker.rules import clash_in_words, repeat_rule
from games.code_breaker.state import BreakerState
from games.text import Text, _, ngettext
from table.code_breaker.bests import bests_of
from table.code_breaker.host import BreakerHost, Marking
from table.sights import PEGS
from table.sights.pegs import PRINTED
from table.sitting import Sitting

_SIDE = 300


class BreakerScreen(PlayScreen[BreakerHost]):
    usable_while_a_bot_plays = ("go", "rows")

    def __init__(self, stage: Stage, sitting: Sitting[BreakerState]) -> None:
        super().__init__(stage, BreakerHost(stage.room, sitting))
        self._board = Board(self.host)

    def draw_game(self, ui: Ui, area: Box) -> None:
        side, board = area.cut_right(_SIDE)
        self._board.draw(ui, board)
        if self.host.person_keeps and not (self.host.bots.people or self.host.view.rows):
            self._draw_keepers_rules(ui, board.inset(24).cut_bottom(220)[0])
        footer, side = side.cut_bottom(64)
        if self.host.marking:
            self._draw_marking(ui, side, self.host.marking)
            ui.button("go", footer, _("That is the hint"), self.go, theme.GO, icons.go)
            return
        secret, side = side.cut_top(100)
        self._draw_secret(ui, secret)
        status, palette = side.cut_bottom(64)
        if self.host.laying:
            self._draw_palette(ui, palette)
            self._draw_status(ui, status)
            self._draw_go_and_stop(ui, footer)

    def draw_ending(self, ui: Ui, area: Box) -> None:
        host, view = self.host, self.host.view
        side, board = area.cut_right(_SIDE)
        self._board.draw(ui, board)
        secret, rest = side.cut_top(100)
        self._draw_secret(ui, secret)
        ui.box(rest, theme.PANEL, 14)
        if view.contradiction:
            ui.text(clash_in_words(view.contradiction), rest.inset(14), 26)
        elif host.person_keeps or not host.bots.people:
            fit = ngettext(
                "{n} code fits the hints.", "{n} codes fit the hints.", host.possible_codes
            )
            used = _("Rows played: {n} of {rows}", n=len(view.rows), rows=host.level.rows)
            ui.text(used if view.solved or view.secret else fit, rest.inset(14), 26)
        else:
            title, table = rest.inset(16, 10).cut_top(40, 4)
            words = _("A new best!") if host.new_best else _("Your best results")
            ui.heading(words, title, 26, theme.GLOW if host.new_best else theme.PAPER)
            draw_own_bests(ui, table, bests_of(self.stage.memory, host.players[0]), host.level.name)
            ui.target("bests", rest, self._show_bests)

    def verdict(self) -> Text:
        view = self.host.view
        if not view.solved:
            return _("The code held. No rows are left.")
        rows = len(view.rows)
        return ngettext("Broken in {n} row!", "Broken in {n} rows!", rows)

    def go(self) -> None:
        if self.host.needs_teaching and not any(self.host.draft.pegs):
            self._teach()
        else:
            super().go()

    def piece_looks(self) -> Mapping[str, DrawPiece]:
        return {PEGS: draw_named_peg}

    def standings(self) -> Sequence[tuple[int, Words]]:
        return [(0, in_rows(len(self.host.view.rows)))]

    def prompted_seat(self) -> int | None:
        return None if self.host.marking or self.host.view.contradiction else 0

    def menu_answers(self) -> list[Answer]:
        answers = [Answer("bests", _("Best results"), self._show_bests)]
        if self.host.eyes.peg_set not in (None, PRINTED) and self.room.camera_works:
            answers.append(Answer("teach", _("Teach my pegs"), self._teach))
        return answers

    def _teach(self) -> None:
        teach_pegs(self.stage, self.host.eyes)

    def _draw_secret(self, ui: Ui, box: Box) -> None:
        host, view = self.host, self.host.view
        ui.box(box, theme.PANEL, 14)
        caption, row = box.inset(8, 6).cut_top(32, 2)
        hint = host.coaching.hint
        title: Words = _("{level}: the secret code", level=host.level.title)
        if view.over and (code := view.rows[-1].pegs if view.solved else view.secret):
            pegs.draw_code(ui, row, code)
        elif hint and isinstance(hint.move, Guess):
            title = _("Try this row")
            pegs.draw_code(ui, row, hint.move.pegs)
        else:
            pegs.draw_hidden_code(ui, row, host.level.places)
            if host.coaching.on or not host.bots.people:
                count = host.possible_codes
                title = ngettext("{n} code is possible", "{n} codes are possible", count)
        ui.text(title, caption, 22, theme.MIST)

    def _draw_keepers_rules(self, ui: Ui, card: Box) -> None:
        level = self.host.level
        ui.box(card, theme.PANEL, 14, theme.STEEL, 2)
        task, colours, rule = card.inset(14, 10).rows(3, 0)
        ui.text(_("Your secret code has {n} pegs, in these colours:", n=level.places), task)
        pegs.draw_code(ui, colours, level.colours)
        ui.text(repeat_rule(level), rule, 22, theme.MIST)

    def _draw_palette(self, ui: Ui, area: Box) -> None:
        colours = [*self.host.level.colours, None]
        cells = area.grid(2, -(-len(colours) // 2), 6)
        for colour, cell in zip(colours, cells, strict=False):
            face = ui.plate(
                f"colour-{colour or 'none'}", cell, partial(self._put, colour), theme.PANEL
            )
            if colour:
                pegs.draw_peg(ui, face.centred(56), colour)
            else:
                ui.icon(icons.erase, face.centred(38), theme.MIST)

    def _draw_status(self, ui: Ui, box: Box) -> None:
        eyes = self.host.eyes
        if self.host.needs_teaching:
            ui.button("teach", box, _("Teach my pegs"), self._teach, theme.BRASS, icons.camera)
        elif eyes.peg_set:
            ui.box(box, theme.FELT, 14)
            mark, words = box.inset(10, 2).cut_left(34)
            ui.icon(icons.camera, mark.centred(34), theme.GLOW)
            ui.text(eyes.in_words(), words, 22, align="left")
        else:
            ui.text(repeat_rule(self.host.level), box.inset(4, 0), 20, theme.MIST)

    def _draw_go_and_stop(self, ui: Ui, footer: Box) -> None:
        draft = self.host.draft
        clear, go = footer.cut_left(72)
        ready = any(draft.pegs) or bool(draft.doubts)
        ui.button("stop", clear, None, self.stop if ready else None, theme.STOP, icons.cross)
        label = _("As shown") if draft.doubts else _("Play the row")
        ui.button("go", go, label, self.go if ready else None, theme.GO, icons.go)

    def _draw_marking(self, ui: Ui, area: Box, marking: Marking) -> None:
        host = self.host
        most = sum(peg is not None for peg in host.laid[marking.row])
        rows = 1 if host.level.places < 5 else 2
        if rows == 1:
            rule, area = area.cut_bottom(70)
            ui.text(repeat_rule(host.level), rule.inset(4, 0), 20, theme.MIST)
        kinds = (("black", _("Right place")), ("white", _("Right colour, wrong place")))
        for (kind, caption), part in zip(kinds, area.rows(2), strict=True):
            title, keys = part.cut_top(40, 4)
            mark, words = title.cut_left(40)
            ui.box(mark.centred(36), pegs.MARKS_PLATE, 9)
            pegs.draw_mark(ui, mark.centred(24), black=kind == "black")
            ui.text(caption, words, 23, align="left")
            cells = keys.grid(rows, -(-(host.level.places + 1) // rows), 6)
            for count, cell in enumerate(cells[: most + 1]):
                chosen = getattr(marking, kind) == count
                choose = partial(marking.choose, kind, count, most)
                face = ui.plate(
                    f"{kind}-{count}", cell, choose, theme.BRASS if chosen else theme.PANEL
                )
                ui.heading(str(count), face, 32, theme.INK if chosen else theme.PAPER)
                if chosen:
                    ui.tick_mark(Box(face.right - 17, face.y - 5, 22, 22))

    def _put(self, colour: str | None) -> None:
        self.host.by_touch().put(colour)

    def _show_bests(self) -> None:
        self.stage.open(BestsScreen(self.stage))
