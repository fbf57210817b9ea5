"""How this table plays a game, and starting it."""

import random
from collections.abc import Mapping

from coach.base import Strength
from display import icons, theme
from display.entry import GameEntry
from display.screen import Screen
from display.screens.questions import draw_questions
from display.stage import Stage
from display.ui import Ui
from games.text import _
from table.bots import bot_choices
from table.preferences import last_choices
from table.sitting import Sitting


def start_game(
    stage: Stage, game: GameEntry, players: tuple[str, ...], choices: Mapping[str, str]
) -> None:
    room = stage.room
    setup = game.make_setup(players, choices, random.Random(room.seeds.getrandbits(64)))
    sitting = Sitting.begin(room.store, setup, choices, room.seeds.getrandbits(64))
    stage.go_home()
    stage.open(game.open_screen(stage, sitting))


class ChoicesScreen(Screen):
    def __init__(
        self,
        stage: Stage,
        game: GameEntry,
        players: tuple[str, ...],
        bots: Mapping[int, Strength] | None = None,
    ) -> None:
        super().__init__(stage)
        self._bots = bot_choices(bots or {})
        self._game = game
        self._players = players
        self._questions = game.questions(self.room)
        self._wishes = dict(self.room.memory.get(last_choices(game.rules.name)))

    @property
    def _answers(self) -> dict[str, str]:
        """What was asked for, as far as it is on offer."""
        answers: dict[str, str] = {}
        for question in self._questions:
            offered, wish = question.given(answers).answers, self._wishes.get(question.key, "")
            answers[question.key] = wish if wish in offered else next(iter(offered))
        return answers

    def draw(self, ui: Ui) -> None:
        footer, body = self.titled(ui, _("How do you play?")).cut_bottom(64)
        answers = self._answers
        questions = [question.given(answers) for question in self._questions]
        draw_questions(ui, body, questions, answers, self._wishes.__setitem__)
        ui.button("go", footer.columns(2)[1], _("Start"), self.go, theme.GO, icons.go)

    def go(self) -> None:
        self.room.memory.set(last_choices(self._game.rules.name), self._answers)
        start_game(self.stage, self._game, self._players, self._answers | self._bots)
