"""Cracked without a box."""

import random
import re

from coach.cracked.coach import ranked
from display.cracked.dealt import DealtScreen
from display.cracked.entry import ENTRY
from display.screens.choices import start_game
from games.cracked.moves import Action, Ask, Pass
from table.inputs import Button, Finger


def begin(rig, players, seed=3, **choices):
    rig.launcher.seeds = random.Random(seed)
    start_game(rig.stage, ENTRY, tuple(players), {"cards": "device", **choices})
    return rig.screen(DealtScreen).host


def cards_on_screen(rig):
    return set(re.findall(r"\[(.*)\]", rig.words())) - {"back"}


def test_a_hand_waits_behind_the_hand_over_and_the_code_behind_the_peek(new_rig):
    rig = new_rig(camera=False)
    host = begin(rig, "AB")
    hand, top = host.sitting.match.state.hands[0], host.view.top
    assert cards_on_screen(rig) == {top}
    rig.press(Button.GO)
    assert cards_on_screen(rig) == {top, *hand.cards}
    rig.touch(Finger.DOWN, "peek")
    assert f"code-{hand.code}" in cards_on_screen(rig)
    rig.touch(Finger.UP, "peek")
    rig.press(Button.GO)
    rig.press(Button.BACK)
    assert "cannot be taken back" in rig.words()
    assert cards_on_screen(new_rig(camera=False)) == {top}


def test_a_whole_game_shows_each_player_their_own_cards_only(new_rig):
    rig = new_rig(camera=False, language="de", save=False)
    hosts = (begin(rig, "ABC", seed) for seed in range(40))
    host = next(each for each in hosts if "gift" in each.sitting.match.state.hands[0].cards)
    kinds = set()
    while not host.view.over:
        view, seat = host.view, host.view.to_act
        public = {*view.numbers, *view.actions, *dict(view.offers).values()}
        if host.waiting_for is not None:
            assert cards_on_screen(rig) <= public
            rig.press(Button.GO)
        assert cards_on_screen(rig) <= {*public, *host.sitting.match.state.hands[seat].cards}
        move = ranked(host.own_view, seat)[0][0] if kinds else Ask()
        kinds.add(move.do)
        if not host.answers:
            host.propose(move)
            rig.press(Button.STOP if isinstance(move, Pass) else Button.GO)
        if isinstance(move, Action) and move in host.answers:
            whom = move.source if move.target is None else move.target
            rig.tap("stop" if whom is None else f"answer-{whom}")
    assert {"ask", "offer", "play", "draw"} <= kinds


def test_a_bots_hand_is_never_shown(new_rig):
    rig = new_rig(camera=False)
    host = begin(rig, "AB", **{"bot-0": "easy"})
    hand = host.sitting.match.state.hands[1]
    assert cards_on_screen(rig) == {host.view.top, *hand.cards, f"code-{hand.code}"}
    length = host.sitting.match.length
    rig.wait(2, frames=2)
    assert host.sitting.match.length > length
