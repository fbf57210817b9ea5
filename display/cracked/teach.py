"""Teaching the action cards of a box, by showing each once."""

from display import icons, theme
from display.box import Box
from display.cracked.cards import draw_card
from display.screens.teaching import TeachingScreen
from display.stage import Stage
from display.ui import Ui
from games.cracked.cards import SPECIALS, Card, name_of
from games.text import _
from table.cues import Sound
from table.sights import Watch
from table.sights.cards import WatchCardLesson


class TeachCardsScreen(TeachingScreen):
    """Each card is saved as it is learned, so the lesson can be left at any point."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._step = 0
        self._learned: set[int] = set()

    @property
    def card(self) -> Card:
        """The one that is asked for."""
        return SPECIALS[self._step]

    def draw(self, ui: Ui) -> None:
        footer, body = self.titled(ui, _("Teach me your cards")).cut_bottom(64)
        row, body = body.cut_top(100)
        for step, cell in enumerate(row.centred(540, row.h).columns(len(SPECIALS))):
            box = draw_card(ui, cell, SPECIALS[step], faded=step != self._step)
            if step in self._learned:
                ui.tick_mark(Box(box.right - 16, box.y - 4, 24, 24))
        picture, words = body.inset(70, 4).cut_left(140, 24)
        draw_card(ui, picture, self.card)
        task = _(
            "Lay your {card} card where the action cards go, take your hand away, and press Go.",
            card=name_of(self.card),
        )
        self.draw_task(ui, words, task)
        label = _("Looking") if self.asking else _("The card is there")
        skip, go = footer.columns(2)
        ui.button("stop", skip, _("Leave this one out"), self.stop, theme.STOP, icons.stop)
        ui.button("go", go, label, self.go, theme.GO, icons.go)

    def question(self) -> Watch:
        return WatchCardLesson(self.card, self.room.next_serial())

    def stop(self) -> None:
        self.drop_question()
        if self._step < len(SPECIALS) - 1:
            self._step += 1
            return
        self.stage.close(self)
        if self._learned:
            self.room.cue(Sound.SUCCESS, _("Now I know your cards. Take them off the mat."))

    def on_learned(self) -> None:
        self.room.cue(Sound.READ)
        self._learned.add(self._step)
        self.stop()
