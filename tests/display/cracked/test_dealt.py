"""Cracked without a box."""

import random
import re

from coach.cracked.coach import ranked
from display.cracked.dealt import DealtCardsScreen
from display.cracked.entry import ENTRY
from games.cracked.cards import fits, is_number, name_of
from games.cracked.moves import Ask, Pass
from table.cracked.host import ActionQuestion
from table.inputs import Button, Finger
from table.modes.common import BotTurn, HandOver


def begin(rig, players, seed=3, **choices):
    rig.launcher.seeds = random.Random(seed)
    rig.launcher.start(ENTRY, tuple(players), {"cards": "device", **choices})
    rig.step()
    return rig.screen(DealtCardsScreen).host


def begin_holding(rig, card):
    hosts = (begin(rig, "ABC", seed) for seed in range(40))
    return next(each for each in hosts if card in each.sitting.match.state.hands[0].cards)


def listen(rig):
    heard, tick = [], rig.stage.tick

    def noting():
        heard.extend(cues := tick())
        return cues

    rig.stage.tick = noting
    return heard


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
    host = begin_holding(rig, "gift")
    kinds = set()
    while not host.view.over:
        view, seat = host.view, host.view.to_act
        public = {*view.numbers, *view.actions, *dict(view.offers).values()}
        if isinstance(host.mode, HandOver):
            assert cards_on_screen(rig) <= public
            rig.press(Button.GO)
        assert cards_on_screen(rig) <= {*public, *host.sitting.match.state.hands[seat].cards}
        move = ranked(host.own_view, seat)[0][0] if kinds else Ask()
        kinds.add(move.do)
        if not host.find(ActionQuestion):
            host.mode.propose(move)
            rig.press(Button.STOP if isinstance(move, Pass) else Button.GO)
        if (question := host.find(ActionQuestion)) and move in question.answers:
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


def test_a_double_tap_on_lay_does_not_open_the_next_hand(new_rig):
    rig = new_rig(camera=False)
    host = begin(rig, "AB")
    rig.tap("go")
    hand = host.mode.hand
    card = next(card for card in hand if is_number(card) and fits((card,), host.view.top))
    rig.tap(f"card-{hand.index(card)}")
    rig.tap_again(rig.tap("go", across=0.2))
    rig.press(Button.GO, hasty=True)
    assert isinstance(host.mode, HandOver)
    assert cards_on_screen(rig) == {card}
    assert f"A lays {name_of(card)}." in rig.words()


def test_hurrying_a_bot_draws_no_card(new_rig):
    rig = new_rig(camera=False)
    host = begin(rig, "AB", **{"bot-0": "easy"})
    for _press in range(12):
        rig.press(Button.GO, hasty=True)
        rig.clock.advance(0.2)
    assert not isinstance(host.mode, BotTurn)
    assert (host.view.turn, host.view.sizes[1]) == (1, 7)


def test_tapping_a_joker_is_shown_and_not_heard(new_rig):
    rig = new_rig(camera=False)
    host = begin_holding(rig, "joker")
    rig.tap("go")
    heard = listen(rig)
    rig.tap(f"card-{host.mode.hand.index('joker')}")
    assert "A joker is never played" in rig.words()
    assert heard == []


def test_a_gifts_offers_reach_everybody(new_rig):
    rig = new_rig(camera=False)
    host = begin_holding(rig, "gift")
    rig.tap("go")
    heard = listen(rig)
    for key in (f"card-{host.mode.hand.index('gift')}", "go", *("go", "card-0", "go") * 2):
        rig.tap(key)
    one, other = (name_of(card) for _seat, card in host.view.offers)
    told = [f"B offers {one}.", f"C offers {other}."]
    assert not rig.stage.private
    assert all(line in rig.words() for line in told)
    rig.tap("go")
    rig.tap("answer-2")
    told.append(f"Gift: A takes {other}, and C draws.")
    assert [str(cue.words) for cue in heard if cue.words][-3:] == told


def test_a_hint_waits_for_the_hand_over(new_rig):
    rig = new_rig(camera=False)
    host = begin(rig, "AB")
    host.coaching.switch(True)
    rig.press(Button.STOP)
    assert "hint" not in rig.tappable()
    rig.tap("help")
    assert "hint" not in rig.tappable()
    rig.tap("ok")
    assert host.hint is None
    rig.press(Button.GO)
    rig.tap("hint")
    assert host.hint
