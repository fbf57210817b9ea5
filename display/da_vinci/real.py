"""The screen beside real tiles."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from display import icons, theme
from display.box import Box
from display.da_vinci.clash import draw_repair
from display.da_vinci.rows import Rows
from display.da_vinci.screen import VinciScreen
from display.da_vinci.teach import draw_named_tile, teach_tiles
from display.da_vinci.tiles import draw_pad, draw_value
from display.screens.dialog import Answer
from display.screens.teaching import DrawPiece
from display.ui import Ui
from games.da_vinci.state import Phase, Tile
from games.da_vinci.turns import bonus
from games.text import Text, _
from table.da_vinci import hands
from table.da_vinci.draft import Step
from table.da_vinci.referee import Referee
from table.sights import TILES


class RealScreen(VinciScreen[Referee]):
    def draw_game(self, ui: Ui, area: Box) -> None:
        if self.host.repair:
            draw_repair(ui, area, self.host, self.host.repair)
        else:
            super().draw_game(ui, area)

    def draw_table(self, ui: Ui, rows: Box, strip: Box, footer: Box) -> None:
        host = self.host
        if host.step is Step.COLOURS:
            self._rows_being_dealt().draw(ui, rows._replace(h=strip.bottom - rows.y), host.asked)
        elif host.step is Step.HAND:
            self._draw_hand(ui, rows, strip)
        else:
            self.rows_to_choose_from(host.view).draw(ui, rows, host.view.turn)
            if host.step is Step.SHOW:
                self._draw_show(ui, strip, footer)
            else:
                self._draw_drawn(ui, strip)
        if host.step is Step.ANSWER:
            ui.go_and_stop(footer, (_("Yes"), self.go), (_("No"), self.stop))
        elif host.bots.errand:
            ui.go_and_stop(footer, (_("Done"), self.go), (_("Stop"), None))
        elif host.step is Step.GAP and host.draft.value is not None:
            # The reading stays marked, so that one tap corrects it.
            draw_pad(ui, footer, host.view.values, host.choose_value, host.draft.value)
        else:
            self.draw_keys(ui, footer)

    def prompt(self) -> Text:
        host = self.host
        if host.step is Step.HAND_OVER and host.bots.seat is not None:
            return _("Somebody who is not playing enters the bot's tiles.")
        return host.prompt() if host.repair else super().prompt()

    def prompted_seat(self) -> int | None:
        return None if self.host.repair else super().prompted_seat()

    def go(self) -> None:
        if self.host.repair:
            self.host.go()
        else:
            super().go()

    def stop(self) -> None:
        if self.host.repair:
            self.host.stop()
        else:
            super().stop()

    def piece_looks(self) -> Mapping[str, DrawPiece]:
        return {TILES: draw_named_tile}

    def menu_answers(self) -> list[Answer]:
        host, answers = self.host, []
        if host.step in (Step.TARGET, Step.CALL) and host.bots.seat is None:
            answers.append(Answer("private-hint", _("A hint from my tiles"), host.ask_private_hint))
        if host.reads_tiles and self.room.camera_works:
            teach = partial(teach_tiles, self.stage, host)
            answers.append(Answer("teach", _("Teach our tiles"), teach))
        return answers

    def _rows_being_dealt(self) -> Rows:
        view, typed = self.host.view, self.host.draft.colours
        size, seats = view.tiles_dealt, range(len(view.rows))
        tiles = [Tile("b" if letter == "b" else "w") for letter in typed]
        rows = tuple(tuple(tiles[seat * size : (seat + 1) * size]) for seat in seats)
        blanks = {seat: size - len(rows[seat]) for seat in seats}
        return Rows(replace(view, rows=rows), marked=divmod(len(typed), size), blanks=blanks)

    def _draw_drawn(self, ui: Ui, strip: Box) -> None:
        host = self.host
        drawn, missed = host.view.drawn, host.view.phase is Phase.PLACE
        if drawn and missed:
            drawn = replace(drawn, shown=host.draft.value)
        rest = self.draw_strip(ui, strip, drawn, marked=missed)
        if host.by_camera:
            mark, words = rest.inset(8, 0).cut_left(34)
            ui.icon(icons.camera, mark.centred(34), theme.GLOW)
            ui.text(_("Watching the tray. Or tap its number."), words, 21, theme.MIST, "left")

    def _draw_hand(self, ui: Ui, rows: Box, strip: Box) -> None:
        match, seat, typed = self.host.sitting.match, self.host.view.turn, self.host.draft.values
        seen, missing = match.view(seat), hands.missing(match, seat)
        for (_seat, index), value in zip(missing, typed, strict=False):
            seen = seen.with_tile(seat, index, replace(seen.rows[seat][index], secret=value))
        asking = missing[len(typed)]
        Rows(seen, marked=asking).draw(ui, rows, seat)
        self.draw_strip(ui, strip, seen.drawn, marked=asking[0] != seat)

    def _draw_show(self, ui: Ui, strip: Box, footer: Box) -> None:
        host = self.host
        values, wanted = host.draft.values, len(host.view.unshown)
        count = max(wanted, len(values))
        cells = strip.centred(min(strip.w, count * 64), strip.h).columns(count, 4)
        for index, cell in enumerate(cells):
            if index < len(values):
                face = ui.plate(
                    f"shown-{index}", cell, partial(host.drop_value, index), theme.BRASS
                )
                draw_value(ui, face.centred(44, face.h), values[index], theme.INK)
            else:
                ui.box(cell, theme.DUSK, outline=theme.STEEL, width=2)
        if len(values) == wanted:
            score = _("Score {n} more", n=bonus(values))
            ui.go_and_stop(footer, (score, self.go), (_("Tap a wrong one"), None))
        else:
            draw_pad(ui, footer, host.view.values, host.choose_value)
