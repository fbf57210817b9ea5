"""Code Cracker's play screen."""

from collections.abc import Mapping, Sequence
from functools import partial

from coach.code_cracker.odds import bust_chance, in_words
from display import dice, icons, theme
from display.box import Box
from display.canvas import Words
from display.code_cracker.safe_entry import SafeEntry
from display.code_cracker.safes import draw_safe
from display.scoreboard import draw_scoreboard
from display.screens.play import PlayScreen
from display.screens.teaching import DrawPiece
from display.stage import Stage
from display.ui import Action, Ui
from games.code_cracker.moves import CHIP, FACES
from games.code_cracker.state import SLOTS, CrackerState, Phase
from games.errors import Refused
from games.text import Text, _, ngettext
from table.code_cracker.choice import Choice
from table.code_cracker.host import CrackerHost
from table.sights import DICE, SAFES, Sight
from table.sitting import Sitting

OPEN_TOTALS = "open"


class CrackerScreen(PlayScreen[CrackerHost]):
    def __init__(self, stage: Stage, sitting: Sitting[CrackerState]) -> None:
        super().__init__(stage, CrackerHost(stage.room, sitting))
        self._entry = SafeEntry(self.host)
        self._picked: tuple[int, int] | None = None
        """The die being corrected, and the length of the log when it was tapped."""

    @property
    def _correcting(self) -> int | None:
        if self._picked and self._picked[1] == len(self.host.sitting.log.entries):
            return self._picked[0]
        return None

    @property
    def _bot_decides(self) -> bool:
        return self.host.bots.seat is not None

    def draw_game(self, ui: Ui, area: Box) -> None:
        if self.host.view.phase is Phase.REVEAL:
            self._entry.draw(ui, area)
            return
        footer, area = area.cut_bottom(66)
        tray, area = area.cut_bottom(92)
        side, safes = area.cut_right(226)
        self._draw_safes(ui, safes)
        self._draw_side(ui, side)
        self._draw_tray(ui, tray)
        if (index := self._correcting) is not None:
            dice.draw_face_picker(ui, footer, FACES, partial(self.host.correct_die, index))
        elif not dice.draw_open_question(ui, footer, self.host.rolls):
            ui.go_and_stop(footer, self._go_button(), self._stop_button())

    def prompt(self) -> Text:
        return super().prompt() if self._correcting is None else _("What does the marked die show?")

    def prompted_seat(self) -> int | None:
        return None if self.host.view.phase is Phase.REVEAL else self.host.view.turn

    def go(self) -> None:
        if self._entry.typed:
            raise Refused(_("Tap its value."))
        super().go()

    def on_sight(self, sight: Sight) -> None:
        before = self.host.sitting.match
        super().on_sight(sight)
        if self.host.sitting.match is not before:
            self._entry.typed = ""

    def back(self) -> None:
        if self._correcting is not None:
            self._picked = None
        elif self._entry.typed:
            self._entry.erase()
        else:
            super().back()

    def verdict(self) -> Text:
        if len(self.host.players) == 1:
            return _("You made {n} million!", n=self.host.view.scores[0])
        return super().verdict()

    def piece_looks(self) -> Mapping[str, DrawPiece]:
        return {DICE: dice.draw_fitted_die, SAFES: dice.draw_fitted_die}

    def standings(self) -> Sequence[tuple[int, Words]]:
        loot = self.host.view.loot
        order = sorted(range(len(loot)), key=lambda seat: (-sum(loot[seat]), -len(loot[seat])))
        return [
            (seat, _("{n} million in {safes}", n=sum(loot[seat]), safes=_safes(len(loot[seat]))))
            for seat in order
        ]

    def _draw_safes(self, ui: Ui, area: Box) -> None:
        choice = self.host.choice
        for slot, (safe, card) in enumerate(
            zip(self.host.view.safes, area.rows(SLOTS, 6), strict=True)
        ):
            if safe and choice:
                coverable = [position for at, position in choice.coverable() if at == slot]
                chosen = [position for at, position in choice.cover if at == slot]
                toggle = None if self._bot_decides else partial(_toggle, choice, slot)
                draw_safe(ui, card, safe, slot, coverable, chosen, toggle)
            elif safe:
                draw_safe(ui, card, safe)

    def _draw_side(self, ui: Ui, area: Box) -> None:
        view = self.host.view
        pile, players = area.cut_bottom(28, 2)
        shown = self.host.sitting.choices.get("totals") == OPEN_TOTALS or len(view.loot) == 1
        scores = [_("{n} M", n=sum(won)) if shown else _safes(len(won)) for won in view.loot]
        draw_scoreboard(ui, players, self.host.players, scores, view.turn)
        mark, words = pile.inset(4, 0).cut_left(24)
        ui.icon(icons.cards, mark.centred(24), theme.MIST)
        ui.text(_("{n} in the pile", n=view.pile), words, 21, theme.MIST, "left")

    def _draw_tray(self, ui: Ui, tray: Box) -> None:
        host = self.host
        ui.box(tray, theme.FELT, 16, theme.blend(theme.FELT, theme.NIGHT, 0.5))
        strip = tray.inset(14, 8)
        if len(host.rolls.slots) <= host.rolls.count:
            aside, strip = strip.cut_right(190)
            self._draw_aside(ui, aside)
        if host.rolls.slots:
            dice.draw_open_roll(ui, strip, host.rolls)
        elif host.choice:
            chips, strip = strip.cut_right(140)
            self._draw_roll(ui, strip, host.view.rolled, host.choice.kept_dice())
            self._draw_chips(ui, chips, host.choice)
        elif host.last_roll:
            self._draw_bust(ui, strip)
        else:
            dice.draw_waiting(ui, strip, host.rolls)

    def _draw_bust(self, ui: Ui, strip: Box) -> None:
        """The roll that ended the last turn stays in sight, in case it was misread."""
        faces = self.host.last_roll
        rolled, rest = strip.cut_left(len(faces) * 56 - 6, 14)
        self._draw_roll(ui, rolled, faces, [False] * len(faces))
        if not self.host.rolls.by_device:
            button, rest = rest.cut_right(116)
            ui.button(
                "tap-in", button.centred(button.w, 56), _("Tap in"), self.host.rolls.tap_in, size=22
            )
        ui.heading(_("Bust"), rest, 26, align="left")

    def _draw_roll(self, ui: Ui, strip: Box, faces: Sequence[str], kept: Sequence[bool]) -> None:
        for index, box in enumerate(dice.die_boxes(strip, len(faces))):
            drop = 1 - ui.progress(self.host.changed_at + index * 0.03, 0.16)
            dice.draw_die(ui, box.moved(0, -14 * drop), faces[index], faded=not kept[index])
            if index == self._correcting:
                dice.mark_die(ui, box)
            elif kept[index]:
                ui.tick_mark(Box(box.right - 18, box.y - 6, 24, 24))
            if self.host.last_roll and not self.host.rolls.by_device:
                ui.target(f"die-{index}", box, partial(self._pick, index))

    def _draw_chips(self, ui: Ui, box: Box, choice: Choice) -> None:
        if (rolled := self.host.view.rolled.count(CHIP)) and not self._bot_decides:
            one_fewer = partial(choice.keep_chips, (choice.chips - 1) % (rolled + 1))
            label = _("Keep {n}", n=choice.chips)
            ui.button(
                "chips", box.centred(box.w, 60), label, one_fewer, theme.BRASS, icons.chip, 22
            )

    def _draw_aside(self, ui: Ui, box: Box) -> None:
        caption, row = box.cut_top(26, 6)
        ahead = self.host.after_choice() if self.host.choice else self.host.view
        if self.host.coaching.on and ahead and ahead.phase is Phase.ROLL_OR_STOP:
            risk = _("Bust: {risk}", risk=in_words(bust_chance(ahead)))
            ui.text(risk, caption, 20, theme.GLOW)
        else:
            ui.text(_("Set aside"), caption, 19, theme.blend(theme.PAPER, theme.FELT, 0.25))
        aside = self.host.view.aside
        for index, cell in enumerate(dice.die_boxes(row, 5)):
            if index < len(aside):
                dice.draw_die(ui, cell, aside[index])
            else:
                ui.box(cell, theme.blend(theme.FELT, theme.NIGHT, 0.35), 7)

    def _go_button(self) -> tuple[Words, Action | None]:
        host, rolls = self.host, self.host.rolls
        if host.bots.busy:
            return _("Play on"), self.go
        if host.choice and self._bot_decides:
            return _("Done for the bot"), self.go
        if host.choice:
            after = host.after_choice()
            if after is None:
                return _("Keep at least one die"), None
            if after.phase is not Phase.ROLL_OR_STOP:
                return _("Keep all and end the turn"), self.go
            return ngettext("Keep and roll {n} die", "Keep and roll {n} dice", after.dice), self.go
        if rolls.slots:
            return _("That is the roll"), self.go if len(rolls.slots) == rolls.count else None
        return rolls.go_label(), self.go

    def _stop_button(self) -> tuple[Words, Action | None]:
        host = self.host
        keeps_nothing = host.choice and host.after_choice() is None
        if host.view.phase is Phase.ROLL or keeps_nothing or self._bot_decides:
            return _("Stop"), None
        millions = host.millions_at_stake()
        return (_("Stop and take {n} million", n=millions) if millions else _("Stop")), self.stop

    def _pick(self, index: int) -> None:
        again = self._correcting == index
        self._picked = None if again else (index, len(self.host.sitting.log.entries))


def _toggle(choice: Choice, slot: int, position: int) -> None:
    choice.toggle((slot, position))


def _safes(count: int) -> Text:
    return ngettext("{n} safe", "{n} safes", count)
