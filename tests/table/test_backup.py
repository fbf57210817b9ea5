import zipfile

import pytest

from games.rules import Refused
from table.backup import back_up, restore
from table.database import Database
from table.memory import Memory
from table.store import Store
from table.taught import Shelf
from tests.table.test_store import NAMES, begin, play, reopened


@pytest.fixture
def backup(data, tmp_path):
    """Made while the store is open, with its newest moves only in the write-ahead log."""
    database = Database(data)
    play(begin(Store(database)))
    Memory(database).set(NAMES, ("Zoë",))
    Shelf(data, "dice").save("mine", {"a": [b"png"]})
    (data / "settings.toml").write_text("version = 1\n")
    back_up(data, tmp_path / "backup.zip")
    database.close()
    return tmp_path / "backup.zip"


def test_everything_moves_to_a_new_card(backup, tmp_path, cli, monkeypatch):
    card = tmp_path / "new card"
    monkeypatch.setenv("TABLESIDE_DATA", str(card))
    assert cli("restore", backup).exit_code == 0
    assert reopened(card).match.state.turns_played == 1
    assert Memory(Database(card)).get(NAMES) == ("Zoë",)
    assert Shelf(card, "dice").load("mine") == {"a": [b"png"]}
    assert (card / "settings.toml").read_text() == "version = 1\n"
    assert cli("games", "--json").objects[0]["players"] == ["Ann", "Ben"]


def test_what_was_there_is_set_aside(backup, data):
    sitting = reopened(data)
    play(sitting)
    aside = restore(data, backup)
    assert [reopened(at).match.state.turns_played for at in (data, aside)] == [1, 2]


@pytest.mark.parametrize("keep", [0, 30, -30])
def test_a_cut_off_backup_changes_nothing(backup, data, keep):
    backup.write_bytes(backup.read_bytes()[:keep])
    before = sorted(data.rglob("*"))
    with pytest.raises(Refused, match="cut off"):
        restore(data, backup)
    assert sorted(data.rglob("*")) == before


def test_only_our_own_files_are_unpacked(backup, tmp_path):
    with zipfile.ZipFile(backup, "a") as archive:
        for name in ("../stray", "taught/../../stray", "stray"):
            archive.writestr(name, "x")
    restore(tmp_path / "cards" / "new", backup)
    assert list(tmp_path.rglob("stray")) == []


def test_an_empty_data_folder_makes_no_backup(data, tmp_path):
    with pytest.raises(Refused, match="nothing to back up"):
        back_up(data, tmp_path / "backup.zip")
