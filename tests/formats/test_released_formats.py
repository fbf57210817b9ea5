"""Each folder here is data that a release wrote. Add one per new version; never edit one."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from display.screens.play import PlayScreen
from table.database import FILE_NAME, Database
from table.memory import Memory
from table.preferences import KNOWN_NAMES, TRAYS
from table.sitting import Sitting
from table.store import Store
from tableside.settings import load_settings
from vision.dice.library import open_set


@pytest.fixture(params=sorted(Path(__file__).parent.glob("v*")), ids=lambda path: path.name)
def released(request, data):
    shutil.copytree(request.param, data)
    with closing(sqlite3.connect(data / FILE_NAME)) as store:
        store.executescript((data / "store.sql").read_text(encoding="utf-8"))
    return data


def test_every_stored_game_replays_to_the_state_it_had(released):
    store = Store(Database(released))
    for game_id, state in json.loads((released / "states.json").read_text()).items():
        assert Sitting.stored(store, int(game_id)).match.summary().items() >= state.items()


def test_the_unfinished_game_resumes(released, new_rig):
    assert new_rig().screen(PlayScreen).host.sitting.match.length > 0


def test_names_the_tray_taught_dice_and_settings_open(released):
    memory = Memory(Database(released))
    assert "Zoé" in memory.get(KNOWN_NAMES)
    assert memory.get(TRAYS)["drawn"].die_size == pytest.approx(0.031, abs=0.004)
    assert open_set("Code Cracker", released).faces == (*"12345", "chip")
    settings, trouble = load_settings(released)
    assert (trouble, settings.screen.rotation, settings.pins.buzzer) == (None, 180, 12)
