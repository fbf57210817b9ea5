"""Release 0.1.0 taught these sets. They are frozen: never teach them again."""

from pathlib import Path

from games.cracked.cards import SPECIALS
from tests.vision.pictures import lettered_tile, strange_card
from vision.cards.reader import CardReader
from vision.cards.taught import taught_faces
from vision.tiles.reader import TileReader
from vision.tiles.taught import open_set

DATA = Path(__file__).with_name("data")


def test_its_tiles_are_still_read():
    runes = open_set("Runes", DATA)
    for letter, value in (("K", "4"), ("R", "5"), ("F", "dash")):
        for colour, angle in (("w", 77), ("b", 310)):
            (tile,) = TileReader().read(lettered_tile(letter, colour, angle), runes)
            assert (tile.colour, tile.value, tile.sure) == (colour, value, True)


def test_its_cards_are_still_read():
    reader = CardReader(taught_faces(DATA))
    seen = [reader.read(strange_card(card, angle=140)) for card in SPECIALS]
    assert [(found.card, found.sure) for (found,) in seen] == [(card, True) for card in SPECIALS]
