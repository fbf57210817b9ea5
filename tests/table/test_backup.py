import os
import zipfile
from pathlib import Path

import pytest

from games.errors import DataError
from table import backup as backups
from table.backup import back_up, restore
from table.database import FILE_NAME, Database
from table.memory import Memory
from table.store import Store
from table.taught import SetFolder
from tests.table.test_store import NAMES, begin, play, reopened


@pytest.fixture
def backup(data, tmp_path):
    """Made while the store is open, with its newest moves only in the write-ahead log."""
    database = Database(data)
    play(begin(Store(database)))
    Memory(database).set(NAMES, ("Zoë",))
    SetFolder(data, "dice").save("mine", {"a": [b"png"]})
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
    assert SetFolder(card, "dice").load("mine") == {"a": [b"png"]}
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
    with pytest.raises(DataError, match="cut off"):
        restore(data, backup)
    assert sorted(data.rglob("*")) == before


def test_only_our_own_files_are_unpacked(backup, tmp_path):
    with zipfile.ZipFile(backup, "a") as archive:
        for name in ("../stray", "taught/../../stray", "stray"):
            archive.writestr(name, "x")
    restore(tmp_path / "cards" / "new", backup)
    assert list(tmp_path.rglob("stray")) == []


def test_an_empty_data_folder_makes_no_backup(data, tmp_path):
    with pytest.raises(DataError, match="nothing to back up"):
        back_up(data, tmp_path / "backup.zip")


def snapshot(folder):
    """SQLite's helper files come and go when it only reads."""
    paths = (path for path in folder.rglob("*") if not path.name.endswith(("-wal", "-shm")))
    return {path: path.is_file() and path.read_bytes() for path in paths}


def test_files_keep_their_names_whatever_they_hold(backup, data, tmp_path):
    names = ["reports/Küche am Abend/wurf 1.png", "exports/a/b/c/d/🎲 (2).jsonl", "exports/.x"]
    for name in names:
        (data / name).parent.mkdir(parents=True, exist_ok=True)
        (data / name).write_text(name)
    assert back_up(data, backup) == 6
    restore(tmp_path / "new", backup)
    assert [(tmp_path / "new" / name).read_text() for name in names] == names


def test_a_name_that_a_zip_cannot_hold_is_refused_and_not_left_out(backup, data):
    (data / "reports").mkdir()
    (data / "reports" / os.fsdecode(b"K\xfcche.png")).touch()
    with pytest.raises(DataError, match="Rename it"):
        back_up(data, backup)


@pytest.mark.parametrize(
    "name",
    [
        *(f"data/{FILE_NAME}{suffix}" for suffix in ("", "-wal", "-shm", "-ledger")),
        *("data/settings.toml", "data/taught/dice/new.json", "data/reports/labels.jsonl"),
        *("data/backups/1.zip", "data/damaged-1.db", "link-to-store", "link/settings.toml"),
        f"data/reports/../{FILE_NAME}",
    ],
)
def test_live_data_is_never_the_target(backup, data, tmp_path, name):
    (data / "reports").mkdir()
    for file in ("reports/labels.jsonl", "damaged-1.db"):
        (data / file).write_text("precious")
    (tmp_path / "link-to-store").symlink_to(data / FILE_NAME)
    (tmp_path / "link").symlink_to(data)
    before = snapshot(data)
    with pytest.raises(DataError, match="own data"):
        back_up(data, tmp_path / name)
    assert snapshot(data) == before


def test_a_backup_may_lie_among_the_exports_and_does_not_hold_itself(backup, data):
    assert [back_up(data, data / "exports" / "all.zip") for _time in range(2)] == [3, 3]


@pytest.mark.parametrize("old, new", [(b'"5", "5"', b'"5", "4"'), (b"CREATE", b"CREATF")])
def test_a_damaged_store_does_not_replace_a_good_backup(backup, data, old, new):
    good = backup.read_bytes()
    (data / FILE_NAME).write_bytes((data / FILE_NAME).read_bytes().replace(old, new))
    with pytest.raises(DataError, match="damaged"):
        back_up(data, backup)
    assert backup.read_bytes() == good


def test_a_damaged_set_does_not_replace_its_good_copy(backup, data, cli):
    next(data.glob("taught/dice/*")).write_text('{"version":1,"name":"mine","exa')
    with pytest.raises(DataError, match="has a good copy"):
        back_up(data, backup)
    assert '"mine" is damaged' in cli("backup", backup.with_name("other.zip")).stderr


def test_a_zip_that_was_written_wrongly_replaces_nothing(backup, data, monkeypatch):
    good, pack = backup.read_bytes(), backups._pack

    def pack_badly(draft, *contents):
        pack(draft, *contents)
        draft.write_bytes(draft.read_bytes().replace(b"settings", b"settingz", 1))

    monkeypatch.setattr(backups, "_pack", pack_badly)
    with pytest.raises(DataError, match="damaged"):
        back_up(data, backup)
    assert backup.read_bytes() == good


def test_no_bit_in_a_released_backups_directory_loses_a_file(tmp_path):
    released = Path(__file__).parents[1] / "formats" / "backups" / "v1.zip"
    content, damaged, refused = released.read_bytes(), tmp_path / "damaged.zip", 0
    places = range(content.index(b"PK\1\2"), len(content))
    for place in places:
        flipped = bytes([content[place] ^ 1 << place % 8])
        damaged.write_bytes(content[:place] + flipped + content[place + 1 :])
        data = tmp_path / str(place)
        try:
            restore(data, damaged)
        except DataError:
            refused += 1
            assert list(data.iterdir()) == []
        else:
            assert sorted(path.name for path in data.iterdir()) == ["settings.toml", FILE_NAME]
    assert len(places) / 2 < refused < len(places)


def test_a_restore_that_fails_half_way_puts_everything_back(backup, data, monkeypatch):
    before, rename = snapshot(data), Path.rename

    def failing(path, target):
        if target == data / "taught" and "before-restore" not in str(path):
            raise OSError("no")
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", failing)
    with pytest.raises(OSError, match="no"):
        restore(data, backup)
    assert snapshot(data).items() >= before.items()
