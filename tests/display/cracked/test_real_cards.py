"""Cracked with real cards, through the screens, the pins and the camera."""

from dataclasses import replace

import pytest

from display.cracked.entry import ENTRY
from display.cracked.real import RealCardsScreen
from display.cracked.setting_up import FirstCardScreen
from games.cracked.cards import SPECIALS
from games.cracked.moves import CrackedSetup
from games.text import _
from kits.cracked import foreign_decks, places
from kits.cracked.scene import Lying
from table.cracked.laying import CardDoubt
from table.inputs import Button, Part, PartStatus
from table.modes.common import HandOver
from table.sitting import Sitting
from tableside.editions.cracked.cards_on_table import CardsOnTable
from tableside.editions.cracked.props import props


def look(rig):
    rig.wait(0.45, frames=3)
    rig.step()


class Evening(CardsOnTable):
    def __init__(self, rig, players=("A", "B", "C"), **deck):
        super().__init__(rig.tabletop, **deck)
        self.rig = rig
        rig.start_game("cracked", players, {"cards": "camera"})
        look(rig)
        self.lay("blue-5")
        look(rig)
        self.host = rig.screen(RealCardsScreen).host
        self.host.tutor.switch_off()

    def put(self, lying):
        super().put(lying)
        look(self.rig)

    @property
    def state(self):
        view = self.host.view
        return view.top, view.sizes, view.turn


@pytest.fixture
def table(rig):
    return Evening(rig)


def by_touch(rig, players=("A", "B", "C")):
    rig.start_game("cracked", players, {"cards": "tap"})
    rig.tap("blue-5")
    host = rig.screen(RealCardsScreen).host
    host.tutor.switch_off()
    return host


def taps(rig, keys):
    for key in keys.split():
        rig.tap(key)


def test_plays_need_no_input_and_a_draw_one_press(rig, table):
    table.lay("blue-8")
    table.lay("red-2", "blue-6")
    assert (table.state, rig.presses) == (("blue-6", (6, 5, 7), 2), 0)
    assert table.host.view.numbers[-2] == "red-2"
    rig.press(Button.STOP)
    rig.press(Button.GO)
    table.lay("yellow-6")
    assert (table.state, rig.presses) == (("yellow-6", (6, 5, 8), 1), 2)


def test_waiting_for_the_first_card_leaves_no_game_of_its_own_in_the_store(rig, table):
    assert rig.store.database.read("SELECT finished FROM games") == [(0,)]


def test_a_wrong_card_gets_the_rule_and_may_be_taken_back_or_made_a_pair(rig, table):
    table.lay("red-1", "blue-3")
    assert "two cards that add up to 5" in rig.words()
    table.put(table.lying[:1])
    table.lay("red-1")
    assert table.state == ("blue-5", (7, 7, 7), 0)
    table.lay("yellow-4")
    assert table.state == ("yellow-4", (5, 7, 7), 1)


def test_a_twin_counts_and_a_hand_or_a_nudge_does_not(rig, table):
    x, y = places.ACTIONS.middle
    table.put([*table.lying, Lying("plus2", x, y, 10)])
    for hand in ((x, y), None):
        rig.tabletop.change(hand=hand)
        look(rig)
    table.put([*table.lying[:-1], replace(table.lying[-1], x=x + 12, angle=25)])
    assert (table.host.view.penalty, table.host.find(CardDoubt)) == (2, None)
    table.put([*table.lying, Lying("plus2", x - 5, y + 4, 170)])
    assert table.host.view.penalty == 4


def test_a_swap_is_seen_and_a_gift_asks_once_while_later_cards_wait(rig, table):
    table.lay("blue-8")
    table.take("numbers")
    table.lay("swap")
    assert (table.state, rig.presses) == (("blue-5", (6, 7, 7), 2), 0)
    table.lay("gift")
    table.lay("red-5")
    assert table.state == ("blue-5", (6, 7, 7), 2)
    rig.press(Button.STOP)
    assert table.state == ("red-5", (5, 7, 6), 1)


def test_a_reading_is_corrected_in_two_taps_and_the_game_resumes(rig, table, new_rig):
    table.lay("blue-8")
    taps(rig, "number-pile blue-3")
    assert table.state == ("blue-3", (6, 7, 7), 1)
    assert new_rig().screen(RealCardsScreen).host.view == table.host.view


def test_catching_up_and_a_win_that_the_camera_checks(rig, table):
    rig.tap("catch-up")
    table.lay("red-9")
    taps(rig, "size-1-less size-1-less size-1-less size-0-more turn-2 go")
    look(rig)
    assert table.state == ("red-9", (8, 4, 7), 2)
    rig.press(Button.PLAYER_2)
    table.show(["red-0", "red-1", "joker", "red-7"], "0158")
    assert "must be the digits 0, 1, 5, 8" in rig.words()
    table.show(["red-0", "red-1", "joker", "red-8"], "0158")
    assert table.host.view.winners == (1,)


def test_play_goes_on_by_touch_when_the_camera_dies(rig, table):

    rig.app.inbox.put(PartStatus(Part.CAMERA, _("OK")))
    rig.step()
    rig.tap("red-5")
    assert table.state == ("red-5", (6, 7, 7), 1)


def test_another_box_is_read_and_its_action_cards_are_taught(rig):
    table = Evening(rig, faces=foreign_decks.ForeignDeck(), width=foreign_decks.WIDTH)
    first = table.lying
    table.lay("skip")
    assert "Which card is that?" in rig.words()
    rig.tap("teach")
    for card in SPECIALS:
        table.put([*first, Lying(card, *places.ACTIONS.middle, 20)])
        rig.press(Button.GO)
        look(rig)
    assert rig.camera.taught("cards") == {"Cracked": SPECIALS}
    rig.press(Button.STOP)
    table.put(first)
    table.lay("reverse")
    assert (table.host.view.direction, table.host.view.turn) == (-1, 2)


def test_a_deck_with_no_border_is_followed_and_a_hand_on_it_is_no_play(rig):
    table = Evening(rig, faces=foreign_decks.ForeignDeck("white"), width=foreign_decks.WIDTH)
    for card in ("blue-8", "red-8", "red-3"):
        table.lay(card)
    top = table.lying[-1]
    for hand in ((top.x, top.y + 22), None):
        rig.tabletop.change(hand=hand)
        look(rig)
    assert (table.state, table.host.find(CardDoubt)) == (("red-3", (6, 6, 6), 0), None)
    table.lay("red-3")
    assert (table.state, table.host.find(CardDoubt)) == (("red-3", (5, 6, 6), 1), None)


def test_the_simulator_has_cards_to_lay(rig, table):
    next(prop for prop in props(rig.stage, rig.tabletop) if prop.key == "p").action()
    look(rig)
    assert table.host.view.sizes == (5, 7, 7)


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_game_by_touch(new_rig, language):
    rig = new_rig(camera=False, language=language)
    host = by_touch(rig, "ABCDEFGH")
    taps(rig, "red-1 red-4 gift answer-0 reset")
    rig.press(Button.PLAYER_3)
    assert (host.view.sizes[:3], host.view.turn) == ((5, 7, 6), 3)
    taps(rig, "menu actions more ok menu catch-up size-0-less go claim")
    taps(rig, "digit-1 digit-1 digit-2 digit-3 joker blue-1 red-2 red-3")
    assert host.view.winners == (0,)
    assert "[code-1123]" in rig.words()


def test_a_hand_entered_for_a_hint_stays_private_and_never_blocks_the_table(rig):
    host = by_touch(rig)
    taps(rig, "menu my-hand go digit-1 digit-2 digit-3 digit-4")
    taps(rig, "red-1 red-2 red-3 red-4 red-0 yellow-5 joker")
    assert "two spare cards" in rig.words()
    assert host.view.hands[0].cards == ()
    rig.press(Button.GO)
    rig.tap("blue-9")
    assert host.view.top == "blue-9"


def test_a_person_handles_real_cards_for_a_bot(rig):

    rig.launcher.start(ENTRY, ("Bot", "B"), {"cards": "tap", "bot-0": "strong"})
    taps(rig, "blue-5 go digit-1 digit-2 digit-3 digit-4")
    taps(rig, "red-1 red-2 red-3 red-4 red-8 red-9 blue-7")
    assert "Lay blue 7 for the bot." in rig.words()
    rig.press(Button.GO)
    assert rig.screen(RealCardsScreen).host.view.top == "blue-7"


def test_a_refused_correction_leaves_both_cards_where_they_were(rig, table, new_rig):
    x, y = places.ACTIONS.middle
    table.put([*table.lying, Lying("plus2", x, y, 10)])
    table.put([*table.lying, Lying("plus2", x - 5, y + 4, 170)])
    taps(rig, "action-pile skip")
    assert "Only a +2 answers a +2" in rig.words()
    for host in (table.host, new_rig().host):
        assert (host.view.actions, host.view.penalty) == (("plus2", "plus2"), 4)


def test_an_action_card_is_corrected_by_touch(rig):
    host = by_touch(rig)
    taps(rig, "plus2 action-pile skip")
    assert (host.view.actions, host.view.penalty, host.view.turn) == (("skip",), 0, 2)


def test_nothing_is_stored_until_the_first_card_is_known(rig):
    rig.start_game("cracked", "AB", {"cards": "tap"})
    rig.press(Button.BACK)
    assert rig.store.database.read("SELECT finished FROM games") == []


def test_a_game_that_a_release_stored_before_its_first_card_resumes_there(rig, new_rig):
    Sitting.begin(rig.store, CrackedSetup(players=("A", "B"), top=None), {"cards": "tap"}, 1)
    rig = new_rig()
    rig.screen(FirstCardScreen)
    rig.tap("red-4")
    assert (rig.host.players, rig.host.view.top) == (("A", "B"), "red-4")
    assert new_rig().host.view.top == "red-4"


def test_a_hint_asks_for_the_hand_in_private_and_gives_way_to_a_card(rig, table):
    taps(rig, "help hint")
    assert isinstance(table.host.mode, HandOver)
    taps(rig, "go digit-1 digit-2 digit-3 digit-4 red-1 red-2 red-3 red-4 red-0 blue-9 joker")
    assert rig.stage.private
    assert "Lay blue 9" in rig.words()
    table.lay("blue-9")
    assert (table.state, rig.stage.private) == (("blue-9", (6, 7, 7), 1), False)


def test_two_hands_of_four_are_asked_who_has_won(rig):
    host = by_touch(rig)
    taps(rig, "menu catch-up" + " size-0-less size-2-less" * 3 + " go claim seat-2")
    taps(rig, "digit-1 digit-1 digit-2 digit-3 joker blue-1 red-2 red-3")
    assert host.view.winners == (2,)
