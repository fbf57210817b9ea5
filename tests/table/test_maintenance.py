import resource
import signal
import threading
from contextlib import closing, contextmanager

import pytest

from display.screens.play import PlayScreen
from table import maintenance
from table.archives import automatic_backups
from table.backup import restore
from table.clock import ManualClock
from table.database import Database
from table.inputs import Button
from table.maintenance import (
    BACKUP_GAP_IN_PLAY_S,
    BACKUP_GAP_S,
    RETRY_S,
    Maintenance,
    back_up_automatically,
)
from table.memory import Memory
from table.preferences import LARGE_TEXT
from table.store import Store
from table.taught import SetFolder
from tests.table.test_store import NAMES, begin, reopened
from tests.table.test_taught import EXAMPLES, NAME, cut


@contextmanager
def full_disk():
    """No file may grow, and nothing may be written beyond a file's first byte."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


def save_for_later(rig):
    rig.tap("menu")
    rig.tap("home")


def warns(rig):
    return any("not being saved" in str(warning) for warning in rig.health.warnings())


@pytest.fixture
def playing(new_rig):
    rig = new_rig(camera=False)
    rig.start_game("code-cracker", ["Ann", "Ben"], {"dice": "device"})
    return rig


@pytest.mark.parametrize(
    "then",
    [lambda rig: rig.wait(RETRY_S, frames=1), save_for_later, lambda rig: rig.close()],
    ids=["waiting", "save for later", "exit"],
)
def test_what_a_full_disk_missed_is_written_with_no_further_move(playing, data, then):
    rig, sitting = playing, playing.screen(PlayScreen).host.sitting
    before = sitting.match.length
    with full_disk():
        for _move in range(4):
            rig.press(Button.GO)
        rig.memory.set(LARGE_TEXT, True)
        rig.wait(3 * RETRY_S, frames=3)
        assert warns(rig)
    then(rig)
    assert not warns(rig)
    assert before < sitting.match.length == reopened(data).match.length
    assert Memory(Database(data)).get(LARGE_TEXT)
    assert not list(data.glob("damaged*"))


def test_another_write_does_not_take_the_warning_away(playing):
    rig = playing
    with full_disk():
        rig.press(Button.GO)
    rig.memory.set(LARGE_TEXT, True)
    assert warns(rig)


def test_save_for_later_says_when_it_could_not(playing):
    with full_disk():
        playing.press(Button.GO)
        save_for_later(playing)
        assert "not saved yet" in playing.words()
        assert "go" in playing.tappable()


def test_a_start_on_a_full_disk_after_a_power_cut_resumes(playing, new_rig):
    playing.press(Button.GO)
    with full_disk():
        rig = new_rig(camera=False)
    lengths = {each.screen(PlayScreen).host.sitting.match.length for each in (playing, rig)}
    assert len(lengths) == 1


def test_a_game_that_is_ended_on_a_full_disk_does_not_come_back(data):
    store = Store(Database(data))
    sitting = begin(store)
    with full_disk():
        sitting.abandon()
        assert store.last_unfinished() is None
    store.database.catch_up()
    assert Store(Database(data)).last_unfinished() is None


def numbers(data):
    return [int(path.stem) for path in automatic_backups(data)]


def test_backups_follow_changes_and_three_are_kept(playing, data, tmp_path):
    rig = playing
    rig.wait(BACKUP_GAP_S, frames=2)
    assert numbers(data) == []
    rig.wait(BACKUP_GAP_IN_PLAY_S, frames=1)
    assert numbers(data) == [1]
    save_for_later(rig)
    for number in range(11):
        rig.memory.set(NAMES, (str(number),))
        rig.wait(4 * BACKUP_GAP_S, frames=3)
    assert numbers(data) == [12, 11, 10]
    restore(tmp_path / "card", data / "backups" / "12.zip")
    assert Memory(Database(tmp_path / "card")).get(NAMES) == ("10",)


def test_a_backup_does_not_hold_up_the_loop_or_the_exit(data, monkeypatch):
    manual, started, released = ManualClock(), threading.Semaphore(0), threading.Event()
    monkeypatch.setattr(
        maintenance, "back_up_automatically", lambda _data: (started.release(), released.wait(30))
    )
    keeper = Maintenance(Database(data), manual)
    for _tick in range(2):
        manual.advance(BACKUP_GAP_S)
        keeper.tick(playing=False)
    assert started.acquire(timeout=30)
    keeper.close()
    assert [thread.name for thread in threading.enumerate()].count("maintenance") == 1
    released.set()


@pytest.fixture
def taught(data):
    SetFolder(data, "dice").save(NAME, EXAMPLES)
    Database(data).close()
    return next(data.glob("taught/dice/*.json"))


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_cut_off_set_is_named_on_screen_until_that_is_read(taught, new_rig, language):
    cut(taught)
    new_rig(camera=False).close()
    rig = new_rig(camera=False, language=language)
    assert NAME in rig.words()
    rig.tap("warnings")
    rig.tap("ok")
    assert new_rig(camera=False).health.warnings() == []
    assert [each.name for each in SetFolder(taught.parents[2], "dice").unreadable()] == [NAME]


def test_it_comes_back_from_the_last_backup_that_has_it_whole(taught, data, new_rig):
    back_up_automatically(data)
    cut(taught, 0)
    for number in range(4):
        with closing(Database(data)) as database:
            Memory(database).set(NAMES, (str(number),))
        back_up_automatically(data)
    assert numbers(data) == [5, 4, 3, 1]
    assert f'"{NAME}" was damaged, and is rescued' in new_rig(camera=False).words()
    assert SetFolder(data, "dice").load(NAME) == EXAMPLES


def test_a_set_that_is_cut_off_while_the_device_runs_is_named_too(taught, new_rig):
    rig = new_rig(camera=False)
    cut(taught)
    rig.tap("dice-reader")
    assert NAME in str(rig.health.warnings()[0])
