"""Da Vinci Code's play screen. This part is the same whoever holds the tiles."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import Generic, TypeVar

from display import secrets, theme
from display.box import Box
from display.canvas import Words
from display.da_vinci.rows import Rows
from display.da_vinci.tiles import EBONY, IVORY, TABLE, draw_mark, draw_pad, draw_tile, tile_box
from display.screens.play import PlayScreen
from display.ui import Ui
from games.da_vinci.moves import COLOURS
from games.da_vinci.state import ROUNDS, Phase, Tile, VinciState
from games.text import _, ngettext
from table.da_vinci.draft import Step
from table.da_vinci.host import VinciHost

HostT = TypeVar("HostT", bound=VinciHost)


class VinciScreen(PlayScreen[HostT], Generic[HostT]):
    @abstractmethod
    def draw_table(self, ui: Ui, rows: Box, strip: Box, footer: Box) -> None: ...

    def draw_game(self, ui: Ui, area: Box) -> None:
        host = self.host
        if host.step is Step.HAND_OVER:
            seat = host.view.turn
            name = host.players[seat]
            secrets.draw_hand_over(ui, area, seat, name, self.go)
            return
        footer, area = area.cut_bottom(68)
        strip, rows = area.cut_bottom(58, 6)
        self.draw_table(ui, rows, strip, footer)

    def prompted_seat(self) -> int | None:
        return self.host.asked

    def standings(self) -> Sequence[tuple[int, Words]]:
        scores = self.host.view.scores
        order = sorted(range(len(scores)), key=lambda seat: -scores[seat])
        return [(seat, ngettext("{n} point", "{n} points", scores[seat])) for seat in order]

    def draw_ending(self, ui: Ui, area: Box) -> None:
        view = self.host.view
        if view.options.tournament:
            super().draw_ending(ui, area)
        else:
            Rows(view).draw(ui, area, view.winners[0])

    def rows_to_choose_from(self, seen: VinciState) -> Rows:
        host = self.host
        step, turn = host.step, seen.turn
        rows = Rows(seen, on_tile=host.choose_tile, marked=host.draft.spot)
        if step is Step.ANSWER:
            rows.call = host.draft.value
        if host.bots.seat is not None:
            return rows
        if step in (Step.TARGET, Step.CALL):
            rows.tappable = seen.targets()
        elif step is Step.GAP:
            rows.on_gap = host.choose_gap
        elif seen.phase is Phase.FORFEIT:
            rows.tappable = [(turn, at) for at, tile in enumerate(seen.rows[turn]) if tile.hidden]
        return rows

    def draw_strip(self, ui: Ui, strip: Box, drawn: Tile | None, marked: bool = False) -> Box:
        """The pool and the drawn tile. Returns the room that is left."""
        view = self.host.view
        pool, strip = strip.cut_left(236)
        ui.box(pool, theme.DUSK, 12)
        label, counts = pool.inset(10, 4).cut_left(84, 2)
        if view.options.tournament:
            round_, label = label.rows(2, 0)
            words = _("Round {n}/{of}", n=view.rounds_played + 1, of=ROUNDS)
            ui.text(words, round_, 17, theme.BRASS, "left")
        ui.text(_("Pool"), label, 21, theme.MIST, "left")
        for colour, cell in zip(COLOURS, counts.columns(2, 4), strict=True):
            piece, number = cell.cut_left(24, 4)
            draw_tile(ui, tile_box(piece), colour)
            ui.heading(str(view.in_pool(colour)), number, 25, align="left")
        if drawn is None:
            return strip
        held, strip = strip.cut_left(166)
        ui.box(held, TABLE, 12)
        piece, label = held.inset(10, 5).cut_right(42)
        ui.text(_("Drawn"), label, 21, align="left")
        draw_tile(ui, tile_box(piece), drawn.colour, drawn.value, drawn.hidden)
        if marked:
            draw_mark(ui, tile_box(piece))
        return strip

    def draw_keys(self, ui: Ui, footer: Box) -> None:
        host = self.host
        view, draft = host.view, host.draft
        if host.step in (Step.DRAW, Step.COLOURS):
            keys = zip(
                COLOURS, (_("Black"), _("White")), (EBONY, IVORY), footer.columns(2), strict=True
            )
            for colour, label, shade, box in keys:
                there = host.step is Step.COLOURS or view.in_pool(colour)
                choose = partial(host.choose_colour, colour) if there else None
                ui.button(f"colour-{colour}", box, label, choose, shade, size=30)
                if there and colour == "b":
                    ui.box(box, None, outline=theme.MIST, width=2)
        elif host.step in (Step.CALL, Step.VALUE, Step.HAND):
            odds = host.notes.odds(draft.spot) if draft.spot and host.step is Step.CALL else None
            draw_pad(ui, footer, view.values, host.choose_value, draft.suggested, odds)
        elif host.step is Step.TARGET:
            may_stop = view.phase is Phase.GUESS_OR_STOP
            label = _("Stop and keep it hidden") if may_stop and view.drawn else _("Stop")
            ui.go_and_stop(
                footer, (_("Tap a hidden tile"), None), (label, self.stop if may_stop else None)
            )
