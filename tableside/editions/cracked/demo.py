"""Players for the demo. They hold cards that the device never learns of."""

import random

from coach.cracked.coach import ranked
from display.cracked.hands import ShowScreen
from display.cracked.real import RealScreen
from games.cracked.cards import NUMBERS, SWAP
from games.cracked.moves import (
    ACTION_PILE,
    NUMBER_PILE,
    Action,
    CrackedSetup,
    Draw,
    Options,
    Pass,
    Play,
    Reveal,
    Show,
)
from games.cracked.rules import RULES
from games.cracked.state import CrackedState
from games.match import Match
from games.rules import Move
from table.cracked.dealer import deal
from table.cracked.real import RealHost
from table.inputs import PLAYER_BUTTONS, Button
from tableside.editions.cracked.cards_on_table import CardsOnTable

from tableside.driver import Driver

_PLAYERS = ("Fox", "Owl", "Cat")


def play(rig: Driver, luck: random.Random) -> None:
    top = luck.choice(NUMBERS)
    steps = [
        step
        for step in _whole_game(top, luck).history()
        if step[1].private is None and step[1].do not in ("ask", "offer")
    ]
    rig.start_game("cracked", _PLAYERS, {"cards": "camera"})
    table = CardsOnTable(rig.tabletop)
    rig.settle()
    rig.shot("first-card")
    table.lay(top)
    _look(rig)
    rig.settle()
    rig.insist_on_read("the first card", seen=isinstance(rig.stage.top, RealScreen))
    players = _Players(rig, table, rig.screen(RealScreen).host)
    for index, (before, move, after) in enumerate(steps):
        keeps = index + 1 < len(steps) and isinstance(steps[index + 1][1], Pass)
        players.make(before, move, keeps)
        if after.reshuffles > before.reshuffles:
            for pile in (NUMBER_PILE, ACTION_PILE):
                table.keep_only(pile, 1)
            _look(rig)
    rig.shot("ending")


def _whole_game(top: str, luck: random.Random) -> Match[CrackedState]:
    match = Match.start(
        RULES, CrackedSetup(players=_PLAYERS, options=Options(offers=True), top=top)
    )
    while not match.state.over:
        seat = match.state.to_act
        match = match.play(
            deal(match, lambda _purpose: luck) or ranked(match.view(seat), seat)[0][0]
        )
    return match


def _look(rig: Driver) -> None:
    rig.wait(0.45, frames=3)


class _Players:
    def __init__(self, rig: Driver, table: CardsOnTable, host: RealHost) -> None:
        self._rig, self._table, self._host = rig, table, host

    def make(self, before: CrackedState, move: Move, keeps: bool) -> None:
        rig = self._rig
        match move:
            case Draw():
                rig.press(Button.STOP if keeps or before.penalty else Button.GO)
            case Play(cards=cards):
                self._lay(move, cards)
            case Reveal(card=str() as card):
                self._lay(move, (card,))
            case Action():
                if isinstance(move.source, str) and move.card == SWAP:
                    self._table.take(move.source)
                    _look(rig)
                self._lay(move, (move.card,))
            case Show():
                self._show(move)

    def _lay(self, move: Move, cards: tuple[str, ...]) -> None:
        rig, host = self._rig, self._host
        length = host.sitting.match.length
        self._table.lay(*cards)
        _look(rig)
        seen = bool(host.doubt or host.answers) or host.sitting.match.length > length
        if host.doubt:
            rig.shot("doubt")
            rig.press(Button.GO if host.doubt.yes == cards else Button.BACK)
        self._answer(move)
        made = [made for _before, made, _after in host.sitting.match.history(since=length)]
        rig.count_read(seen=seen, wrong=made not in ([], [move]))
        if made != [move]:
            if made or host.answers:
                rig.press(Button.BACK)
            rig.tap("tap-in")
            for key in ("pair", *cards) if len(cards) > 1 else cards:
                rig.tap(key)
            self._answer(move)
        rig.shot("pair" if len(cards) > 1 else move.do)

    def _answer(self, move: Move) -> None:
        if isinstance(move, Action) and move in self._host.answers:
            self._rig.shot(move.card)
            whom = move.source if move.target is None else move.target
            self._rig.tap("stop" if whom is None else f"answer-{whom}")

    def _show(self, move: Show) -> None:
        rig = self._rig
        rig.press(PLAYER_BUTTONS[move.player])
        screen = rig.screen(ShowScreen)
        rig.shot("show")
        self._table.show(move.cards, move.code)
        rig.settle()
        wrong = sorted(screen.cards) != sorted(move.cards) or screen.code != move.code
        rig.insist_on_read("the winning hand", seen=rig.stage.top is not screen, wrong=wrong)
