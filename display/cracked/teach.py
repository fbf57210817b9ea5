"""The course in a box's action cards."""

from display.cracked.cards import draw_card
from display.screen import Stage
from display.screens.teaching import Course, TeachingScreen
from games.cracked.cards import SPECIALS, name_of
from games.text import Text, _
from table.camera import CameraState
from table.sights import CARDS
from table.sights.cards import OWN_DECK


def teach_cards(stage: Stage, camera: CameraState) -> None:
    title, done = _("Teach me your cards"), _("Now I know your cards. Take them off the mat.")
    course = Course(CARDS, OWN_DECK, SPECIALS, title, draw_card, _task, done, optional=True)
    stage.open(TeachingScreen(stage, camera, course))


def _task(card: str) -> Text:
    return _(
        "Lay your {card} card where the action cards go, take your hand away, and press Go.",
        card=name_of(card),
    )
