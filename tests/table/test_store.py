import sqlite3

import pytest

from games.code_cracker.moves import CrackerSetup, Reveal, Roll
from games.errors import Refused
from table.database import FILE_NAME, Database
from table.memory import Key, Memory
from table.sitting import Sitting, UnreadableGame
from table.store import Store

SAFE = Reveal(code="123", value=2)
BUST = Roll(faces=("5",) * 5)
NAMES = Key("names", tuple[str, ...], ())


def begin(store, players=("Ann", "Ben")):
    sitting = Sitting.begin(store, CrackerSetup(players=players), {"dice": "tap"}, seed=1)
    sitting.commit(sitting.match.play(SAFE).play(SAFE).play(SAFE), undoable=False)
    return sitting


def play(sitting, move=BUST, **options):
    before = sitting.before_last_step if options else sitting.match
    sitting.commit(before.play(move), **options)


def reopened(data):
    store = Store(Database(data))
    return Sitting(store, store.load(store.last_id()))


def test_moves_corrections_take_backs_and_notes_all_come_back(data):
    sitting = begin(Store(Database(data)))
    play(sitting)
    play(sitting)
    play(sitting, Roll(faces=("1",) * 5), correcting=True)
    sitting.note(sand=12.5)
    again = reopened(data)
    assert again.match.lines() == sitting.match.lines()
    assert (again.notes, again.choices) == ({"sand": 12.5}, {"dice": "tap"})

    again.take_back()
    assert reopened(data).match.state.turns_played == 1


def test_the_opening_deal_cannot_be_taken_back(data):
    begin(Store(Database(data)))
    with pytest.raises(Refused, match="no move to take back"):
        reopened(data).take_back()


def test_writes_are_synced_in_full(data):
    database = Database(data)
    assert database.read("PRAGMA synchronous") == [(2,)]
    assert database.read("PRAGMA journal_mode") == [("wal",)]


def test_names_stay_text(data):
    players = ("'); DROP TABLE games; --", "{0} %s ../Zoë 🎲")
    begin(Store(Database(data)), players)
    Memory(Database(data)).set(NAMES, players)
    assert reopened(data).match.setup.players == players
    assert Memory(Database(data)).get(NAMES) == players


def test_on_a_full_disk_play_goes_on_and_the_store_catches_up_later(data):
    database = Database(data)
    sitting = begin(Store(database))
    database.read("PRAGMA max_page_count = 1")
    while database.trouble is None:
        play(sitting)
    assert "full" in str(database.trouble)
    assert reopened(data).match.length == sitting.match.length - 1

    play(sitting)
    assert database.trouble is None
    assert reopened(data).match.lines() == sitting.match.lines()


def test_on_a_read_only_disk_the_stored_game_opens_and_play_goes_on(data, monkeypatch):
    first = Database(data)
    play(begin(Store(first)))
    first.close()
    connect = sqlite3.connect

    def read_only(address, timeout, uri=False):
        return connect(address if uri else f"{address.as_uri()}?mode=ro", timeout, uri=True)

    monkeypatch.setattr(sqlite3, "connect", read_only)
    database = Database(data)
    store = Store(database)
    sitting = Sitting(store, store.last_unfinished())
    play(sitting)
    assert "readonly" in str(database.trouble)
    assert Sitting(store, store.last_unfinished()).match.state.turns_played == 2


def test_a_data_folder_that_cannot_be_made_is_a_warning(tmp_path):
    (tmp_path / "file").touch()
    database = Database(tmp_path / "file" / "data")
    sitting = begin(Store(database))
    play(sitting)
    assert sitting.match.state.turns_played == 1
    assert "not being saved" in str(database.trouble)


def test_each_damaged_store_is_set_aside_whole(data):
    data.mkdir()
    for number in (1, 2):
        rubbish = b"not a database %d" % number * 100
        (data / FILE_NAME).write_bytes(rubbish)
        database = Database(data)
        play(begin(Store(database)))
        database.close()
        assert database.set_aside.read_bytes() == rubbish
    assert sorted(path.name for path in data.glob("damaged-*")) == ["damaged-1.db", "damaged-2.db"]
    assert reopened(data).match.state.turns_played == 1


def test_damage_in_mid_game_moves_the_whole_game_to_a_new_store(data):
    database = Database(data)
    sitting = begin(Store(database))
    play(sitting)
    database.close()
    content = (data / FILE_NAME).read_bytes()
    (data / FILE_NAME).write_bytes(content[:4096] + b"\xff" * (len(content) - 4096))
    play(sitting)
    assert database.set_aside is not None
    assert sitting.log.id == 1
    assert reopened(data).match.lines() == sitting.match.lines()


def test_only_reading_never_touches_a_damaged_store(data):
    data.mkdir()
    (data / FILE_NAME).write_bytes(b"rubbish" * 100)
    database = Database(data, repair=False)
    assert Store(database).last_id() is None
    assert "damaged" in str(database.trouble)
    assert [path.name for path in data.iterdir()] == [FILE_NAME]


def test_a_store_from_a_newer_release_is_left_alone(data):
    database = Database(data)
    database.read("PRAGMA user_version = 999")
    database.close()
    before = (data / FILE_NAME).read_bytes()
    database = Database(data)
    play(begin(Store(database)))
    assert "newer" in str(database.trouble)
    assert (data / FILE_NAME).read_bytes() == before


@pytest.mark.parametrize("entry", [{"play": [{"do": "stop"}]}, {"play": 3}, [], {"back": 1}])
def test_a_log_that_makes_no_sense_is_unreadable(data, entry):
    store = Store(Database(data))
    log = begin(store).log
    log.entries += [entry] * 3
    with pytest.raises(UnreadableGame):
        Sitting(store, log)
