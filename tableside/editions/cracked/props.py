"""Cards to lay in the simulator, where nobody holds a real hand."""

from collections.abc import Sequence
from functools import partial

from display.cracked.real import RealCardsScreen
from display.cracked.setting_up import FirstCardScreen
from display.screen import Stage
from display.screens.teaching import TeachingScreen
from games.cracked.cards import ACTIONS, COLOURS, NUMBERS, PLUS2, STAND_IN_CODES, Card, fits
from games.cracked.moves import ACTION_PILE, NUMBER_PILE
from games.cracked.options import plays
from games.cracked.state import CrackedState
from kits.cracked import places
from kits.tabletop import Tabletop
from table.cracked.hands import ShowingWin
from table.sights import CARDS
from tableside.edition import Prop
from tableside.editions.cracked.cards_on_table import CardsOnTable


def props(stage: Stage, tabletop: Tabletop) -> Sequence[Prop]:
    table, screen = CardsOnTable(tabletop), stage.top

    def lay_any(choices: Sequence[tuple[Card, ...]]) -> None:
        if choices:
            table.lay(*choices[int(tabletop.rng.integers(len(choices)))])

    clear = Prop("c", "Clear the mat", partial(table.put, []))
    if isinstance(screen, TeachingScreen) and screen.course.kind == CARDS:
        lay = partial(_lay_alone, table, screen.label, on=ACTION_PILE)
        return [Prop("t", "Lay the card", lay), clear]
    if isinstance(screen, FirstCardScreen) and screen.watches():
        return [Prop("t", "Turn over a card", lambda: lay_any([(n,) for n in NUMBERS])), clear]
    if (
        not isinstance(screen, RealCardsScreen)
        or not screen.host.by_camera
        or screen.host.view.over
    ):
        return []
    view = screen.host.view
    win = Prop("c", "Lay out a winning hand", partial(_win, table, view))
    if screen.host.find(ShowingWin):
        return [win]
    actions = [(card,) for card in ((PLUS2,) if view.penalty else ACTIONS) if card in view.unseen()]
    misfits = [(card,) for card in NUMBERS if not fits((card,), view.top)]
    left_over = screen.host.sitting.match.length == 0 and len(table.lying) > 3
    if view.top and (left_over or not table.lying):
        return [Prop("t", "Set the table", partial(_lay_alone, table, view.top, view.top_action))]
    hand = None if tabletop.layout.hand else places.NUMBERS.middle
    return [
        Prop("t", "Lay a card", lambda: lay_any([p for p in plays(view) if len(p) == 1])),
        Prop("p", "Lay a pair", lambda: lay_any([p for p in plays(view) if len(p) == 2])),
        Prop("a", "Lay an action card", partial(lay_any, actions)),
        Prop("w", "Lay a wrong card", partial(lay_any, misfits)),
        Prop("n", "Take a number card", partial(table.take, NUMBER_PILE)),
        Prop("m", "Take an action card", partial(table.take, ACTION_PILE)),
        Prop("h", "Hand in or out", partial(tabletop.change, hand=hand)),
        win,
    ]


def _lay_alone(table: CardsOnTable, *cards: Card | None, on: str | None = None) -> None:
    table.put([])
    for card in filter(None, cards):
        table.lay(card, on=on)


def _win(table: CardsOnTable, view: CrackedState) -> None:
    unseen, code = view.unseen(), STAND_IN_CODES[0]
    ways = ([f"{colour}-{digit}" for colour in COLOURS] for digit in code)
    table.show([next((card for card in way if card in unseen), "joker") for way in ways], code)
