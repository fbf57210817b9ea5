"""Nothing that is printed on the mat passes for a piece, and white pieces are read on it."""

import cv2
import numpy as np
import pytest

from display.language import translations
from games.errors import DataError
from kits import mat
from kits.code_breaker import strip
from kits.codeknacker import geometry
from kits.cracked import places
from kits.cracked.pieces import PLAYING_CARDS
from kits.cracked.scene import Cards, toss
from kits.da_vinci.scene import laid
from kits.dice.tray import scatter
from kits.mat import marks
from kits.mat.scene import printed_mat
from kits.tabletop import Tabletop
from table.clock import ManualClock
from vision.boards.cards import find_card
from vision.boards.markers import find_grid
from vision.cameras.drawn import DrawnCamera, tray_on_mat
from vision.cards.reader import CardReader
from vision.dice.reader import DiceReader
from vision.dice.sets import BUILT_IN
from vision.eye import layout
from vision.eye.pieces import survey
from vision.mat.steady import SteadyCamera
from vision.pyramid import Pyramid
from vision.safes.reader import SafeReader
from vision.tiles.reader import TileReader

CARD, TILE, SMALL = np.array([(58, 120), (22, 60), (5, 30)]) * mat.PIXELS_PER_MM


def steadied(table):
    return SteadyCamera(DrawnCamera(table, ManualClock())).read().image


def test_its_markers_are_nobody_elses():
    assert not marks.MIDDLES.keys() & {*geometry.MARKER_IDS, *strip.MARKERS}
    with pytest.raises(DataError, match="no board"):
        find_grid(Tabletop(cloth=printed_mat()).frame(0))


@pytest.mark.parametrize("language", ["en", "de"])
def test_no_reader_finds_a_piece_on_the_bare_mat(language):
    cloth = printed_mat(lambda text: text.render(translations(language)))
    image, reader = steadied(Tabletop(cloth=cloth)), DiceReader()
    for dice_set in BUILT_IN.values():
        assert reader.read(image, dice_set).dice == ()
        assert reader.read(image, dice_set, tray_on_mat()).dice == ()
    assert CardReader().examine(image, *CARD).cards == []
    assert TileReader().examine(image, None, tuple(TILE)).tiles == []
    assert SafeReader().read(image) == ()
    assert find_card(image, []) is None
    for kind in layout.KINDS:
        assert survey(Pyramid(image), kind, *SMALL).pieces == []


def test_white_dice_cards_and_tiles_are_read_on_it():
    table, rng = Tabletop(cloth=printed_mat()), np.random.default_rng(0)
    table.change(
        dice=scatter(range(5), rng), pieces=Cards(toss([PLAYING_CARDS[7]], places.NUMBERS, rng))
    )
    dice = DiceReader().read(steadied(table), BUILT_IN["pips"], tray_on_mat())
    assert (sorted(die.face for die in dice.dice), dice.sure) == ([*"12345"], True)
    [card] = CardReader().examine(steadied(table), *CARD).cards
    assert (card.card, card.sure) == (PLAYING_CARDS[7], True)
    row = [(270 + 25 * n, 268, 0) for n in range(6)]
    table.change(dice=(), pieces=laid([("w", n) for n in range(6)], row))
    tiles = TileReader().examine(steadied(table), None, tuple(TILE)).tiles
    assert [(tile.colour, tile.value, tile.sure) for tile in tiles] == [
        ("w", value, True) for value in "012345"
    ]


@pytest.mark.parametrize("zoom", [1, 1.7, 2.6])
def test_its_markers_are_no_dice_in_a_photo(cli, tmp_path, zoom):
    table = Tabletop(cloth=printed_mat())
    table.change(dice=scatter(range(5), table.rng))
    cv2.imwrite(str(tmp_path / "mat.jpg"), cv2.resize(table.frame(0), None, fx=zoom, fy=zoom))
    [seen] = cli("scan", "dice", tmp_path / "mat.jpg", "--json").objects
    assert (sorted(die["face"] for die in seen["dice"]), seen["sure"]) == ([*"12345"], True)
