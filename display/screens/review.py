"""After a game: the few decisions that mattered most."""

from collections.abc import Sequence

from coach.advice import MOMENTS_REVIEWED, Moment
from display import coaching, icons, theme
from display.box import Box
from display.screen import Screen, Stage
from display.ui import Ui
from games.text import _
from table.thinking import Thought


class ReviewScreen(Screen):
    def __init__(self, stage: Stage, players: Sequence[str], review: Thought[list[Moment]]) -> None:
        super().__init__(stage)
        self._players, self._review = players, review

    def tick(self) -> bool:
        return self._review.tick()

    def draw(self, ui: Ui) -> None:
        body = self.titled(ui, _("The decisions that mattered most"))
        if self._review.answer is None:
            ui.text(_("Looking back over the game..."), body, 28, theme.MIST)
        elif not self._review.answer:
            ui.text(_("No decision in this game made much difference."), body, 28, theme.MIST)
        for moment, card in zip(
            self._review.answer or (), body.rows(MOMENTS_REVIEWED), strict=False
        ):
            self._draw_moment(ui, card, moment)

    def go(self) -> None:
        self.back()

    def stop(self) -> None:
        self.back()

    def _draw_moment(self, ui: Ui, card: Box, moment: Moment) -> None:
        good = moment.judgement.good
        colour = theme.GLOW if good else theme.BRASS
        ui.box(card, theme.PANEL, 14)
        mark, rest = card.inset(14, 8).cut_left(52, 14)
        ui.icon(icons.check if good else coaching.bulb, mark.centred(48), colour)
        title, words = rest.cut_top(32, 2)
        verdict, title = title.cut_right(280)
        badge, name = title.cut_left(30)
        ui.seat_badge(moment.seat, badge.centred(30))
        ui.heading(self._players[moment.seat], name, 26, align="left")
        ui.heading(_("Well played") if good else _("One to remember"), verdict, 22, colour, "right")
        ui.text(moment.judgement.words, words, 23, align="left")
