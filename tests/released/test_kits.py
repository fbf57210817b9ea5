"""Somebody has cut these out. The pictures show release 0.1.0's art on its printed mat.

They are frozen: never draw them again. When the art changes, add pictures of the new.
"""

import json
from pathlib import Path

import pytest

from table.sights.boards import Scan
from vision.boards.cards import find_card, read_card
from vision.dice.calibration import calibrate
from vision.dice.reader import DiceReader
from vision.photos import load_photo
from vision.safes.reader import SafeReader

KITS = Path(__file__).with_name("kits")
TRUTH = json.loads((KITS / "truth.json").read_text())


def named(start):
    return [name for name in TRUTH if name.startswith(start)]


@pytest.fixture
def scan(cli):
    """Also holds each reading to being sure, and to its released --json keys."""

    def read(kind, name, keys, keys_of_each=""):
        result = cli("scan", kind, KITS / f"{name}.webp", "--json")
        [seen] = result.objects
        assert seen.keys() >= {"file", "sure", *keys.split()}
        assert (result.exit_code, seen["sure"]) == (0, True)
        pieces = seen[keys.split()[0]]
        for piece in pieces if keys_of_each else ():
            assert piece.keys() >= {*keys_of_each.split(), "x", "y", "size", "confidence", "sure"}
        return pieces

    return read


@pytest.mark.parametrize("name", named("board"))
def test_the_board(scan, name):
    assert scan("board", name, "rows doubtful") == TRUTH[name]["rows"]


@pytest.mark.parametrize("name", named("cards"))
def test_every_card_of_cracked(scan, name):
    cards = scan("cards", name, "cards ms", "card")
    cards.sort(key=lambda card: (card["y"] // 216, card["x"]))
    assert [card["card"] for card in cards] == TRUTH[name]


@pytest.mark.parametrize("name", named("tiles"))
def test_every_tile(scan, name):
    tiles = [[each["colour"], each["value"]] for each in scan("tiles", name, "tiles ms", "value")]
    assert sorted(tiles, key=str) == sorted(TRUTH[name], key=str)


@pytest.mark.parametrize("name", named("strip"))
def test_the_strip_with_every_colour(scan, name):
    assert scan("pegs", name, "pegs ms") == TRUTH[name]


def test_dice_on_the_mat(scan):
    dice = scan("dice", "mat-with-dice", "dice ms", "face")
    assert sorted(die["face"] for die in dice) == TRUTH["mat-with-dice"]


def test_none_of_the_mats_marks_is_a_die(cli):
    """Finding nothing among so much print is not sure."""
    assert cli("scan", "dice", KITS / "mat.webp", "--json").objects[0]["dice"] == TRUTH["mat"]


# No command reads the rest. The calls may follow the readers, but not the pictures or the answers.


def test_the_mats_tray_is_found():
    tray, walls = calibrate(DiceReader(), load_photo(KITS / "mat-with-dice.webp"))
    across, down = ([520 * share for share in side] for side in zip(*tray.outline, strict=True))
    assert walls
    assert [min(across), min(down), max(across), max(down)] == pytest.approx(
        [22, 36, 172, 256], abs=4
    )


@pytest.mark.parametrize("name", named("board"))
def test_a_code_card(name):
    symbols = find_card(load_photo(KITS / f"{name}.webp"), [])
    board = tuple(map(tuple, TRUTH[name]["rows"]))
    assert list(read_card(symbols, Scan(board))) == TRUTH[name]["card"]


def test_the_safes():
    seen = SafeReader().read(load_photo(KITS / "safes.webp"))
    assert sorted([each.code, each.value] for each in seen) == sorted(TRUTH["safes"])
