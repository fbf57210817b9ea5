import os
import shutil
import sqlite3
from collections import Counter
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest

from bench import damage
from display.screens.play import PlayScreen
from table import database as databases
from table import integrity, losses, store_file
from table.backup import back_up, restore
from table.database import FILE_NAME, Database
from table.losses import GameLoss, StoreLoss, in_words
from table.maintenance import CHECK_AFTER_S, back_up_automatically
from table.memory import Key, Memory
from table.notices import Notices
from table.preferences import LANGUAGE
from table.schema import MIGRATIONS
from table.sitting import Sitting, UnreadableGame
from table.store import Store
from tableside.single_instance import single_instance
from tests.table.test_store import NAMES, begin, play, reopened

CID = b'"Cid"', b'"Cie"'
"""One bit, and the entry still parses and replays."""


@pytest.fixture
def three_games(data):
    """Three games, of which the second is Cid's. The store is closed."""
    with closing(Database(data)) as database:
        store, memory = Store(database), Memory(database)
        for players in (("Ann", "Ben"), ("Cid", "Dot"), ("Eve", "Fay")):
            play(begin(store, players))
        memory.set(NAMES, ("Zoë", "Ann"))
        memory.set(LANGUAGE, "en")
    return data


def change(data, old, new, suffix=""):
    path = data / f"{FILE_NAME}{suffix}"
    content = path.read_bytes()
    assert old in content
    path.write_bytes(content.replace(old, new))
    return path.read_bytes()


def after_a_start(data):
    """The games' numbers, and the unread notices."""
    with closing(Database(data)) as database:
        assert database.trouble is None
        games = [game for (game,) in database.read("SELECT id FROM games")]
        return games, Notices(Memory(database)).unread()


def test_seeded_damage_gives_no_failed_start_and_no_silent_loss(tmp_path):
    results = list(damage.run(tmp_path, cases=30))
    assert [failure for _outcome, failure in results if failure] == []
    outcomes = Counter(outcome for outcome, _failure in results)
    assert min(outcomes[each] for each in ("all rescued", "some lost, and said")) >= 3
    assert outcomes["backup refused"] >= 3


def test_the_oracle_notices_a_loss_that_is_not_named(tmp_path, monkeypatch):
    monkeypatch.setattr("table.rescue.StoreLoss", lambda mark, file, *_: StoreLoss(mark, file))
    assert any(outcome == "silent loss" for outcome, _failure in damage.run(tmp_path, cases=40))


def test_a_change_that_sqlite_cannot_notice_costs_one_game_and_is_named(three_games):
    damaged = change(three_games, *CID)
    games, [loss] = after_a_start(three_games)
    assert (games, loss.lost, loss.cut, loss.keys) == ([1, 3], (GameLoss(2),), (), ())
    assert (three_games / loss.file).read_bytes() == damaged
    assert Memory(Database(three_games)).get(NAMES) == ("Zoë", "Ann")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"CREATE TABLE games", b"CREATE TABLE g\xe1mes"),
        (b"NOT finished", b"NOT finishee"),
        (b"SQLite format", b"SQLite formaT"),
        (b"\x10\x00\x02\x02", b"\x10\x00\x03\x02"),
        (b"\x10\x00\x02\x02", b"\x30\x00\x02\x02"),
    ],
)
def test_damage_to_the_schema_or_the_header_loses_nothing(three_games, old, new):
    change(three_games, old, new)
    games, [loss] = after_a_start(three_games)
    assert games == [1, 2, 3]
    assert "nothing is lost" in in_words(loss)


@pytest.mark.parametrize("version", [0, 1, 3, 6, 2 + 2**16, 2 - 2**31])
def test_a_flipped_version_is_not_taken_for_a_newer_release(three_games, version):
    with closing(sqlite3.connect(three_games / FILE_NAME)) as store:
        store.execute(f"PRAGMA user_version = {version}")
    assert after_a_start(three_games)[0] == [1, 2, 3]


def test_the_next_version_is_not_taken_for_a_flipped_bit(three_games):
    with closing(sqlite3.connect(three_games / FILE_NAME)) as store:
        store.executescript("CREATE TABLE more (x); PRAGMA user_version = 3")
    assert "newer" in str(Database(three_games).trouble)
    assert not list(three_games.glob("damaged*"))


def test_what_the_pages_lack_comes_from_the_backups_but_no_deleted_game(three_games):
    back_up_automatically(three_games)
    with closing(Database(three_games)) as database:
        store = Store(database)
        store.delete(1)
        play(Sitting.stored(store, 3))
        Memory(database).set(NAMES, ("Newer",))
    change(three_games, *CID)
    change(three_games, b"Newer", b"Nevir")
    games, [loss] = after_a_start(three_games)
    assert (games, loss.lost, loss.cut, loss.keys) == ([2, 3], (), (), ("names",))
    assert reopened(three_games).match.state.turns_played == 2
    assert Memory(Database(three_games)).get(NAMES) == ("Zoë", "Ann")


@pytest.mark.parametrize("harm", [Path.unlink, lambda path: path.write_bytes(b"")])
def test_a_store_that_is_gone_comes_back_from_a_backup(three_games, harm):
    back_up_automatically(three_games)
    with closing(Database(three_games)) as database:
        store = Store(database)
        play(Sitting.stored(store, 3))
        begin(store)
    harm(three_games / FILE_NAME)
    games, [loss] = after_a_start(three_games)
    assert games == [1, 2, 3]
    assert (loss.lost, loss.cut) == ((GameLoss(4),), (GameLoss(3, ("Eve", "Fay")),))
    assert begin(Store(Database(three_games))).log.id == 5


def test_the_backups_from_before_a_restore_are_not_mixed_in(three_games, tmp_path):
    back_up(three_games, tmp_path / "three.zip")
    with closing(Database(three_games)) as database:
        begin(Store(database))
    back_up_automatically(three_games)
    restore(three_games, tmp_path / "three.zip")
    assert after_a_start(three_games) == ([1, 2, 3], [])
    change(three_games, *CID)
    assert after_a_start(three_games)[0] == [1, 3]


def test_a_log_that_lacks_its_last_commit_is_noticed(three_games, tmp_path):
    with closing(Database(three_games)) as database:
        play(Sitting.stored(Store(database), 3))
        unplugged = shutil.copytree(three_games, tmp_path / "unplugged")
    (unplugged / f"{FILE_NAME}-wal").write_bytes(b"")
    assert after_a_start(unplugged)[1][0].cut == (GameLoss(3, ("Eve", "Fay")),)


@pytest.mark.parametrize(("place", "damaged"), [(None, False), (20, True), (3000, True)])
def test_commits_behind_a_flipped_bit_in_a_version_1_log_are_kept(data, tmp_path, place, damaged):
    with closing(sqlite3.connect(tmp_path / FILE_NAME, isolation_level=None)) as old:
        old.executescript(f"{MIGRATIONS[0]} PRAGMA user_version = 1; PRAGMA journal_mode = WAL")
        for number in range(4):
            old.execute("REPLACE INTO memory VALUES ('names', ?)", [f'["{number}"]'])
        shutil.copytree(tmp_path, data)
    log = bytearray((data / f"{FILE_NAME}-wal").read_bytes())
    if place:
        log[place] ^= 1
    (data / f"{FILE_NAME}-wal").write_bytes(log)
    assert bool(after_a_start(data)[1]) == damaged
    assert Memory(Database(data)).get(NAMES) == ("3",)


def test_a_power_cut_at_any_step_of_a_rescue_loses_nothing_more(three_games, tmp_path, monkeypatch):
    damaged = change(three_games, *CID)
    for last in count(1):
        data, steps = shutil.copytree(three_games, tmp_path / f"cut-{last}"), count(1)
        cut_off = tmp_path / f"left-{last}"

        def watched(move, data=data, steps=steps, last=last, cut_off=cut_off):
            def step(*paths):
                if next(steps) == last:
                    shutil.copytree(data, cut_off)
                move(*paths)

            return step

        with monkeypatch.context() as patch:
            patch.setattr(os, "rename", watched(os.rename))
            patch.setattr(os, "replace", watched(os.replace))
            Database(data).close()
        if not cut_off.exists():
            break
        games, [loss] = after_a_start(cut_off)
        assert (games, loss.lost) == ([1, 3], (GameLoss(2),))
        assert (cut_off / loss.file).read_bytes() == damaged
    assert last > 4


def test_with_no_room_to_rescue_play_goes_on_and_the_rescue_follows(
    three_games, new_rig, monkeypatch
):
    damaged = change(three_games, *CID)
    with monkeypatch.context() as patch:
        patch.setattr(store_file.shutil, "disk_usage", lambda _: type("Usage", (), {"free": 0}))
        rig = new_rig(camera=False)
        play(rig.screen(PlayScreen).host.sitting)
        assert rig.memory.get(NAMES) == ("Zoë", "Ann")
        assert len(rig.health.warnings()) == 2
        assert (three_games / FILE_NAME).read_bytes() == damaged
    rig.wait(3, frames=1)
    assert rig.store.database.trouble is None
    games, [loss] = after_a_start(three_games)
    assert (games, loss.file) == ([1, 3], "damaged-1.db")
    assert reopened(three_games).match.state.turns_played == 2


def test_a_large_store_is_checked_after_the_start(three_games, new_rig, monkeypatch):
    monkeypatch.setattr(databases, "QUICK_TO_CHECK", 0)
    change(three_games, *CID)
    rig = new_rig(camera=False)
    assert rig.health.warnings() == []
    rig.wait(CHECK_AFTER_S + 2, frames=4)
    assert "some things are lost" in rig.words()
    play(rig.screen(PlayScreen).host.sitting)
    assert after_a_start(three_games)[0] == [1, 3]
    assert reopened(three_games).match.state.turns_played == 2


def test_a_changed_entry_is_never_replayed_even_before_that_check(three_games, monkeypatch):
    monkeypatch.setattr(databases, "QUICK_TO_CHECK", 0)
    change(three_games, *CID)
    database = Database(three_games)
    assert Store(database).load(2) is None
    assert integrity.is_sound(database.path)


def test_the_notice_outlasts_restarts_until_it_is_read(three_games, new_rig):
    change(three_games, *CID)
    new_rig(camera=False).close()
    rig = new_rig(camera=False)
    rig.tap("warnings")
    assert "Lost: game 2." in rig.words()
    rig.tap("ok")
    assert rig.health.warnings() == new_rig(camera=False).health.warnings() == []


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_longest_notice_fits(new_rig, language):
    rig = new_rig(camera=False, language=language)
    games = tuple(GameLoss(9000 + n, ("Maximiliane", "Wolfgang", "Ann")) for n in range(30))
    keys = ("names", "language", "trays", "code-breaker.bests", "losses", "volume")
    loss = StoreLoss("mark", "damaged-10.db", games, games, keys, complete=False)
    rig.memory.set(Key(losses.KEY, tuple[StoreLoss, ...], ()), (loss,))
    rig.step()
    rig.tap("warnings")
    assert "9029 (Maximiliane" in rig.words()
    rig.tap("ok")
    assert "damaged-10.db" in rig.words()
    rig.tap("ok")
    assert rig.health.warnings() == []


def test_commands_rescue_and_say_what_was_lost(three_games, cli):
    damaged = change(three_games, *CID)
    storage = next(each for each in cli("doctor", "--json").objects if each["check"] == "storage")
    assert (storage["ok"], "Lost: game 2." in storage["detail"]) == (False, True)
    with single_instance(three_games):
        assert [game["id"] for game in cli("games", "--json").objects] == [1, 3]
    assert (three_games / FILE_NAME).read_bytes() == damaged
    for command in (("games",), ("export", "3")):
        result = cli(*command)
        assert (result.exit_code, "Eve" in result.stdout) == (0, True)
        assert "Lost: game 2." in result.stderr
    assert (three_games / "damaged-1.db").read_bytes() == damaged
    assert len(after_a_start(three_games)[1]) == 1


def test_a_flipped_version_beside_a_damaged_schema_is_rescued_too(three_games):
    with closing(sqlite3.connect(three_games / FILE_NAME)) as store:
        store.execute("PRAGMA user_version = 3")
    change(three_games, b"started TEXT", b"starteD TEXT")
    assert after_a_start(three_games)[0] == [1, 2, 3]


def test_export_checks_its_own_game_in_a_large_store(three_games, cli, monkeypatch):
    monkeypatch.setattr(databases, "QUICK_TO_CHECK", 0)
    change(three_games, *CID)
    assert cli("export", "3").stderr == ""
    with pytest.raises(UnreadableGame, match="no game 2"):
        cli("export", "2")
    assert (three_games / "damaged-1.db").exists()


def test_a_long_rescue_keeps_the_watchdog_fed(three_games, monkeypatch):
    monkeypatch.setattr(integrity, "_STEPS_PER_PULSE", 50)
    change(three_games, b"SQLite format", b"SQLite formaT")
    pulses = []
    assert Database(three_games, pulse=lambda: pulses.append(1)).set_aside
    assert len(pulses) > 10
