"""python.json is what `surface.describe` gave at each release. Add to it; never change a line."""

import json
from pathlib import Path

import pytest

from tableside import addon
from tests.released.surface import accepts, describe
from vision.cards.reader import CardReader
from vision.dice.library import open_set
from vision.dice.reader import DiceReader
from vision.photos import load_photo
from vision.tiles.reader import TileReader

HERE = Path(__file__).parent
RELEASED = json.loads((HERE / "python.json").read_text())


def breaches(path, released):
    try:
        now = describe(path)
    except (ImportError, AttributeError):
        return [f"{path} is gone"]
    if not isinstance(released, dict):
        now, released = {"()": now}, {"()": released}
    now = now if isinstance(now, dict) else {}
    return [
        f"{path} {name}: {was} is now {now.get(name, 'gone')}"
        for name, was in released.items()
        if name not in now or (was is not None and not _still_fits(now[name], was))
    ]


def _still_fits(now, was):
    return isinstance(now, list) and accepts(now, was)


def test_every_released_name_keeps_its_path_arguments_and_attributes():
    assert len(RELEASED) >= 354
    assert [line for path, was in RELEASED.items() for line in breaches(path, was)] == []


@pytest.mark.parametrize(
    ("now", "fits"),
    [
        ("a b=1 * c=2", True),
        ("a=0 b=1 d=0 * e=0 c=2", True),
        ("a b=1 c=2", True),
        ("a b=1 d * c=2", False),
        ("a b=1 * c=2 e", False),
        ("a b=1", False),
        ("x b=1 * c=2", False),
        ("a b=5 * c=2", False),
        ("a b * c=2", False),
        ("a * b=1 c=2", False),
    ],
)
def test_only_additions_pass_the_comparison(now, fits):
    assert accepts(now.split(), ["a", "b=1", "*", "c=2"]) == fits


def test_all_that_an_added_game_builds_on_is_held():
    assert [name for name in addon.__all__ if f"tableside.addon:{name}" not in RELEASED] == []


def test_a_name_or_member_that_is_gone_is_noticed():
    assert breaches("table.clock:Sundial", None)
    assert breaches("table.clock:ManualClock", {"rewind": None})
    assert breaches("table.clock:ManualClock", {"advance": ["self", "minutes"]})


def lacking(thing, names):
    return [name for name in names.split() if not hasattr(thing, name)]


def test_what_the_readers_return(data):
    def photo(name):
        return load_photo(HERE / "kits" / f"{name}.webp")

    pips = open_set("pips", data)
    assert pips.faces == tuple("123456")
    reading = DiceReader().read(photo("mat-with-dice"), pips)
    assert lacking(reading, "dice sure hand") == []
    assert lacking(reading.dice[0], "face x y size confidence sure likeliest") == []
    card = CardReader().read(photo("cards-4"))[0]
    assert lacking(card, "card quad confidence sure known_face ours outlined") == []
    assert card.quad.shape == (4, 2)
    tile = TileReader().read(photo("tiles-w"))[0]
    assert lacking(tile, "colour value x y size confidence sure") == []
    assert (tile.colour, type(tile.value), type(reading.dice[0].face)) == ("w", str, str)


def test_the_manual_lists_each_released_module():
    manual = (HERE.parents[1] / "docs" / "python.md").read_text(encoding="utf-8")
    others = [path for path in RELEASED if not path.startswith(("games", "coach"))]
    assert [part for path in others for part in path.split(":") if f"`{part}" not in manual] == []
