"""Players for the demo. They hold cards that the device never learns of."""

import random

from coach.cracked.coach import ranked
from display.cracked.real import RealCardsScreen
from games.cracked import moves
from games.cracked.cards import NUMBERS
from games.cracked.moves import ACTION_PILE, NUMBER_PILE, Action, CrackedSetup, Options
from games.cracked.rules import RULES
from games.cracked.state import CrackedState
from games.match import Match
from games.rules import Move
from table.cracked.dealer import deal
from table.cracked.hands import ShowingWin
from table.cracked.host import ActionQuestion, named_by
from table.cracked.laying import CardDoubt
from table.inputs import PLAYER_BUTTONS, Button
from tableside.driver import Driver
from tableside.editions.cracked.cards_on_table import CardsOnTable

_PLAYERS = ("Fox", "Owl", "Cat")


def play(rig: Driver, luck: random.Random) -> None:
    top, table = luck.choice(NUMBERS), CardsOnTable(rig.tabletop)
    history = _whole_game(_PLAYERS, top, luck).history()
    steps = [step for step in history if not step[1].private and step[1].do not in ("ask", "offer")]
    rig.start_game("cracked", _PLAYERS, {"cards": "camera"})
    rig.settle()
    rig.shot("first-card")
    table.lay(top)
    _look(rig)
    rig.settle()
    rig.insist_on_read("the first card", seen=isinstance(rig.stage.top, RealCardsScreen))
    for index, (before, move, after) in enumerate(steps):
        match move:
            case moves.Draw():
                keeps = before.penalty or steps[index + 1][1].do == "pass"
                rig.press(Button.STOP if keeps else Button.GO)
            case moves.Play():
                _lay(rig, table, move, move.cards)
            case Action(card=card, source=str() as pile):
                table.take(pile)
                _look(rig)
                _lay(rig, table, move, (card,))
            case Action(card=card) | moves.Reveal(card=str() as card):
                _lay(rig, table, move, (card,))
            case moves.Show():
                _show(rig, table, move)
        if after.reshuffles > before.reshuffles:
            for pile in (NUMBER_PILE, ACTION_PILE):
                table.keep_only(pile, 1)
            _look(rig)
    rig.shot("ending")


def open_moves(players: tuple[str, ...], top: str, luck: random.Random) -> list[Move]:
    """Those of a whole game that the piles show."""
    made = (move for _before, move, _after in _whole_game(players, top, luck).history())
    return [move for move in made if not move.private and move.do not in ("ask", "offer")]


def _whole_game(players: tuple[str, ...], top: str, luck: random.Random) -> Match[CrackedState]:
    setup = CrackedSetup(players=players, options=Options(offers=True), top=top)
    match = Match.start(RULES, setup)
    while not match.state.over:
        seat = match.state.to_act
        move = deal(match, lambda _purpose: luck) or ranked(match.view(seat), seat)[0][0]
        match = match.play(move)
    return match


def _look(rig: Driver) -> None:
    rig.wait(0.45, frames=3)


def _lay(rig: Driver, table: CardsOnTable, move: Move, cards: tuple[str, ...]) -> None:
    host = rig.host
    length, turn = host.sitting.match.length, host.mode
    table.lay(*cards)
    _look(rig)
    seen = host.mode is not turn
    if question := host.find(CardDoubt):
        rig.shot("doubt")
        rig.press(Button.GO if question.doubt.yes == cards else Button.BACK)
    _answer(rig, move)
    made = [made for _before, made, _after in host.sitting.match.history(since=length)]
    rig.count_read(seen=seen, wrong=made not in ([], [move]))
    if made != [move]:
        if made or host.find(ActionQuestion):
            rig.press(Button.BACK)
        for key in ("tap-in", "pair", *cards) if len(cards) > 1 else ("tap-in", *cards):
            rig.tap(key)
        _answer(rig, move)
    rig.shot("pair" if len(cards) > 1 else move.do)


def _answer(rig: Driver, move: Move) -> None:
    question = rig.host.find(ActionQuestion)
    if question and isinstance(move, Action) and move in question.answers:
        rig.shot(move.card)
        rig.tap("stop" if named_by(move) is None else f"answer-{named_by(move)}")


def _show(rig: Driver, table: CardsOnTable, move: moves.Show) -> None:
    rig.press(PLAYER_BUTTONS[move.player])
    mode = rig.host.mode
    assert isinstance(mode, ShowingWin)
    rig.shot("show")
    table.show(move.cards, move.code)
    rig.settle()
    wrong = sorted(mode.cards) != sorted(move.cards) or mode.code != move.code
    rig.insist_on_read("the winning hand", seen=rig.host.view.over, wrong=wrong)
