from dataclasses import replace

import cv2
import numpy as np
import pytest

from bench.drawn.cards import piles, teach
from kits.cracked import art, foreign_decks, places
from kits.cracked.booklet import card_names, print_kit
from kits.cracked.scene import Lying
from kits.mat.scene import printed_mat
from kits.printing import Booklet
from kits.tabletop import Tabletop
from table.sights.cards import CardSeen
from tableside.editions.cracked.cards_on_table import CardsOnTable
from tests.vision.pictures import strange_card
from vision.areas import part_of
from vision.cards.changes import is_stirred
from vision.cards.piles import Pile
from vision.cards.reader import CardReader
from vision.cards.taught import taught_faces


def test_the_top_card_of_a_messy_pile_is_read():
    reader = CardReader()
    for top, image in piles(art.face, art.WIDTH, 15, np.random.default_rng(5)):
        assert [(found.card, found.sure) for found in reader.read(image)] == [(top, True)]


def test_a_pile_that_looks_as_it_did_has_lost_its_top_card():
    table, pile, reader = Tabletop(), Pile("numbers"), CardReader()
    cards, changes = CardsOnTable(table), []
    for card in ("blue-7", "blue-7", None):
        cards.lay(card) if card else cards.take("numbers")
        reading = reader.examine(part_of(table.frame(0), places.NUMBERS), 128, 266)
        changes.append(pile.at_rest(reading, lambda found: CardSeen(found.card, found.sure)))
    assert [(each.top.card, each.restored) for each in changes[1:]] == [
        ("blue-7", False),
        ("blue-7", True),
    ]


def change_between(name, before, after, **deck):
    table, pile, reader = Tabletop(), Pile(name), CardReader()
    x, y = places.PILES[name].middle
    for cards in (before, after):
        lying = [Lying(card, x + across, y, angle) for card, across, angle in cards]
        CardsOnTable(table, **deck).put(lying)
        reading = reader.examine(part_of(table.frame(0), places.PILES[name]), 128, 266)
        change = pile.at_rest(reading, lambda found: CardSeen(found.card, found.sure))
    return change


@pytest.mark.parametrize(("angle", "on_old"), [(9, None), (70, True)])
def test_a_twin_is_sure_only_where_no_nudge_could_have_put_the_old_card(angle, on_old):
    old = ("red-2", 0, 0)
    assert change_between("numbers", [old], [old, ("red-2", 7, angle)]).on_old is on_old


def test_another_outline_in_the_same_picture_is_no_twin():
    table, pile = Tabletop(), Pile("actions")
    CardsOnTable(table).lay("swap")
    reading = CardReader().examine(part_of(table.frame(0), places.ACTIONS), 128, 266)
    (found,) = reading.cards
    askew = replace(found, piece=replace(found.piece, turn=found.piece.turn + 1.2))
    changes = [
        pile.at_rest(replace(reading, cards=[each]), lambda card: CardSeen(card.card, True))
        for each in (found, askew)
    ]
    assert changes[1] is None


@pytest.mark.parametrize("under", [[], [("skip", 0, 60)]])
def test_the_edges_of_a_covered_action_card_show_on_a_pile_of_its_like(under):
    pile = [("gift", 0, angle) for angle in (0, 35, 85, 120)]
    deck = {"faces": foreign_decks.ForeignDeck("bordered"), "width": foreign_decks.WIDTH}
    change = change_between("actions", pile, [*pile, *under, ("reverse", 0, 150)], **deck)
    assert change.crowded is bool(under)


def test_a_white_draw_pile_shows_a_draw_but_not_a_change_of_light():
    table, stocks = Tabletop(cloth=printed_mat()), []
    cards = CardsOnTable(table, foreign_decks.ForeignDeck("white"), foreign_decks.WIDTH)
    for _draw in range(2):
        cards.square_stock()
        stocks.append(part_of(table.frame(0), places.DRAW))
    dimmer = cv2.convertScaleAbs(part_of(table.frame(0), places.DRAW), alpha=0.8)
    assert (is_stirred(*stocks), is_stirred(stocks[1], dimmer)) == (True, False)


def test_the_empty_tray_casts_no_doubt_on_the_cards_beside_it():
    table = Tabletop()
    for card in ("blue-7", "swap"):
        CardsOnTable(table).lay(card)
    reading = CardReader().examine(table.frame(0))
    assert ({found.card for found in reading.cards}, reading.sure) == ({"blue-7", "swap"}, True)


@pytest.mark.parametrize("style", ["white", "full"])
def test_a_card_with_no_border_is_read_by_its_middle(tmp_path, style):
    deck, rng = foreign_decks.ForeignDeck(style), np.random.default_rng(2)
    teach(deck, "Box", tmp_path, rng)
    reader = CardReader(taught_faces(tmp_path))
    for top, image in piles(deck, foreign_decks.WIDTH, 8, rng):
        assert [found.card for found in reader.read(image, 110)][:1] == [top]


def test_scan_cards_reads_on_past_a_bad_file(cli, tmp_path):
    top, image = next(piles(art.face, art.WIDTH, 1, np.random.default_rng(6)))
    files = [tmp_path / name for name in ("large.jpg", "bad.png", "dot.png")]
    cv2.imwrite(str(files[0]), cv2.resize(image, None, fx=4, fy=4))
    files[1].write_text("no picture")
    cv2.imwrite(str(files[2]), np.zeros((1, 1, 3), np.uint8))
    result = cli("scan", "cards", *files, "--json")
    large, bad, dot = result.objects
    assert [card["card"] for card in large["cards"]] == [top]
    assert (result.exit_code, "error" in bad, dot["cards"]) == (1, True, [])


def test_the_kit_has_every_card_at_its_true_size():
    booklet = Booklet("Cracked", "letter")
    print_kit(booklet)
    cards = [each for each in booklet.placed if (each.piece.width, each.piece.height) == (48, 76)]
    faces = [each.piece.name for each in cards if each.page % 2 == 0]
    assert (faces, len(faces)) == (card_names(), 120)


def test_a_deck_is_taught_from_photos_and_a_card_shown_twice_is_refused(cli, tmp_path):
    def photo(card, angle):
        cv2.imwrite(str(path := tmp_path / f"{card}{angle}.png"), strange_card(card, angle=angle))
        return path

    def read(*options):
        seen = cli("scan", "cards", photo("gift", 250), photo("swap", 250), "--json", *options)
        return [(card["card"], card["sure"]) for each in seen.objects for card in each["cards"]]

    assert read() == [(None, False)] * 2
    again = cli("teach", "cards", "Box", f"skip={photo('gift', 5)}", f"gift={photo('gift', 99)}")
    assert (again.exit_code, "Skip turn card again" in again.stdout) == (1, True)
    assert cli("teach", "cards", "Box", f"Gift={photo('gift', 5)}").exit_code == 0
    assert read() == read("--set", "box") == [("gift", True), (None, False)]
    assert cli("teach", "cards", "Box", "red-5=x.png").exit_code == 2
    assert cli("scan", "cards", "x.png", "--set", "Other").exit_code == 2


def test_a_green_card_gets_no_sure_name():
    green = strange_card("red-5")[..., [0, 2, 1]]
    assert [(found.card, found.sure) for found in CardReader().read(green)] == [(None, False)]


def test_a_card_that_runs_out_of_a_photo_is_offered_and_not_sure():
    photo = strange_card("blue-7")
    (whole,) = CardReader().read(photo)
    (cut,) = CardReader().read(photo[: round(whole.piece.y + 0.33 * whole.piece.length)])
    assert [(each.card, each.sure) for each in (whole, cut)] == [
        ("blue-7", True),
        ("blue-7", False),
    ]
