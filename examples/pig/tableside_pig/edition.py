from collections.abc import Iterator, Sequence
from functools import partial

from games.rules import Move
from games.text import Text, _
from tableside import addon
from tableside_pig.rules import GOAL, RULES, Hold, PigState


class RollOrHold(addon.Throw):
    def stop(self) -> addon.Command:
        points, hold = self.dice.host.view.at_stake, partial(self.dice.host.play, Hold())
        return addon.Command(_("Hold {n}", n=points), hold if points else None)

    def advice(self) -> Sequence[Text]:
        return [
            _("Each roll adds to your points, but a 1 loses those of this turn."),
            _("Stop keeps them. The first to reach {n} wins.", n=GOAL),
        ]


class PigHost(addon.PlainHost[PigState]):
    def mode_now(self) -> addon.Mode:
        assert self.dice
        return RollOrHold(self.dice, count=1)

    def describe(self, before: PigState, move: Move, after: PigState) -> Iterator[addon.Cue]:
        name, points = self.players[before.turn], before.at_stake
        if isinstance(move, Hold):
            yield addon.Cue(addon.Sound.SUCCESS, _("{name} holds {n}.", name=name, n=points))
        elif after.turn != before.turn:
            yield addon.Cue(addon.Sound.FAILURE, _("A 1! Nothing for {name}.", name=name))
        else:
            yield from super().describe(before, move, after)


class PigScreen(addon.PlainScreen):
    def draw_table(self, ui: addon.Ui, area: addon.Box) -> None:
        ui.box(area, addon.theme.PANEL, 14)
        caption, number = area.inset(12).cut_top(40)
        ui.text(_("Points at stake"), caption, 26, addon.theme.MIST)
        ui.heading(str(self.host.view.at_stake), number, 130, addon.theme.BRASS)


EDITION = addon.Edition(
    addon.GameEntry(RULES, _("Roll on, or hold?"), (176, 84, 112), host=PigHost, screen=PigScreen)
)
