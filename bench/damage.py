"""Damages stores and backups at random, and counts failed starts and silent losses.

What was stored is known from the script that stored it, and what is left is read with plain SQL.
Every difference between the two must be named in a notice that is still on screen after a restart.
"""

import json
import os
import random
import shutil
import sqlite3
import sys
import tempfile
import zipfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from logging import CRITICAL, disable
from pathlib import Path
from typing import Any
from unittest.mock import patch

import click
from click.testing import CliRunner

from bench.command import COUNT, benchmark, print_counts
from games.errors import DeviceError, Refused
from table.backup import back_up, restore
from table.database import FILE_NAME, QUICK_TO_CHECK, Database
from table.maintenance import CHECK_AFTER_S, back_up_automatically
from table.memory import Key, Memory
from table.store import Log, Store
from table.taught import SetFolder
from tableside.cli import tableside
from tableside.doctor.storage import check_storage
from tableside.rig import Rig

_RELEASED = Path(__file__).parents[1] / "tests" / "formats" / "v1" / "store.sql"
_PAGE = 4096
Game = tuple[str, bool, list[Any]]
"""Its name, whether it is finished, and its entries."""


class Failure(Exception):
    """Its first argument is the kind."""


@dataclass
class Contents:
    games: dict[int, Game] = field(default_factory=dict)
    memory: dict[str, Any] = field(default_factory=dict)


@dataclass
class Original:
    name: str
    folder: Path
    contents: Contents
    version: int = 2


def contents_of(store: Path) -> Contents:
    with closing(sqlite3.connect(store)) as connection:
        games = connection.execute("SELECT id, game, finished FROM games")
        found: dict[int, Game] = {n: (game, bool(finished), []) for n, game, finished in games}
        query = "SELECT game_id, body FROM entries ORDER BY game_id, number"
        for game_id, body in connection.execute(query):
            found[game_id][2].append(json.loads(body))
        memory = connection.execute("SELECT key, value FROM memory")
        return Contents(found, {key: json.loads(value) for key, value in memory})


def make_originals(folder: Path) -> list[Original]:
    """Data folders as they lie after a clean exit, and after the plug was pulled."""
    old = folder / "version 1"
    old.mkdir(parents=True)
    with closing(sqlite3.connect(old / FILE_NAME)) as connection:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.executescript(_RELEASED.read_text(encoding="utf-8"))
    released = contents_of(old / FILE_NAME)
    originals = [Original(old.name, old, released, version=1)]
    for name, backups in (("no backups", False), ("with backups", True)):
        data, unplugged = folder / name, folder / f"{name}, unplugged"
        with closing(Database(data)) as database:
            contents = _play_evenings(database, released, backups)
            shutil.copytree(data, unplugged)
        originals += [Original(each.name, each, contents) for each in (data, unplugged)]
    return originals


def _play_evenings(database: Database, released: Contents, backups: bool) -> Contents:
    assert database.path
    data, store, memory = database.path.parent, Store(database), Memory(database)
    stored = Contents()
    # The same bytes in every run, so that a seed always strikes the same place.
    database.write(lambda _connection, ledger: setattr(ledger, "store", "0" * 32))
    SetFolder(data, "dice").save("Würfel", {"a": [b"one"], "b": [b"two"]})

    def remember(key: str, value: object) -> None:
        memory.set(Key[object](key, Any, None), value)
        stored.memory[key] = value

    for key, value in released.memory.items():
        remember(key, value)
    for number, (game, finished, entries) in enumerate([*released.games.values()] * 2, 1):
        if backups and number in (4, 7, 10):
            back_up_automatically(data)
        # The long list of names spills over into further pages.
        remember("names", [f"Zoë {n}" for n in range(number * 40)])
        remember("timer.seconds", 10 * number)
        log = Log(game, started="2025-01-01T00:00:00+00:00")
        for entry in entries:
            store.append(log, entry, finished and len(log.entries) == len(entries) - 1)
        stored.games[number] = (game, finished, entries)
        if number in (5, 11):
            store.delete(number - 3)
            del stored.games[number - 3]
    return stored


def _flip(content: bytearray, luck: random.Random, start: int, end: int) -> None:
    content[luck.randrange(start, min(end, len(content)))] ^= 1 << luck.randrange(8)


def _fill(content: bytearray, luck: random.Random, size: int, junk: bytes) -> None:
    start = luck.randrange(0, len(content), size)
    content[start : start + size] = junk[: len(content) - start]


def _where(content: bytearray, luck: random.Random, words: bytes) -> int:
    """Near the end as often as anywhere, since a log's last pages are the ones that count."""
    start = luck.choice((luck.randrange(len(content)), max(0, len(content) - 5 * _PAGE)))
    return max(content.find(words, start), content.find(words), 0)


def flipped_bit(content: bytearray, luck: random.Random) -> None:
    _flip(content, luck, 0, len(content))


def bit_in_header(content: bytearray, luck: random.Random) -> None:
    _flip(content, luck, *luck.choice(((0, 108), (16, 32), (60, 64))))


def bit_in_schema(content: bytearray, luck: random.Random) -> None:
    start = _where(content, luck, b"CREATE")
    _flip(content, luck, max(0, start - 30), start + 200)


def bit_in_page_header(content: bytearray, luck: random.Random) -> None:
    start = luck.randrange(0, len(content), _PAGE)
    _flip(content, luck, start, start + 16)


def bit_in_value(content: bytearray, luck: random.Random) -> None:
    start = _where(content, luck, luck.choice((b'"play"', b'"setup"', b"Zo", b"timer", b"store")))
    _flip(content, luck, max(0, start - 12), start + 40)


def changed_digit(content: bytearray, luck: random.Random) -> None:
    start = _where(content, luck, b'"faces"')
    content[next((n for n in range(start, len(content)) if content[n] in b"2345"), 0)] ^= 1


def bit_near_end(content: bytearray, luck: random.Random) -> None:
    _flip(content, luck, max(0, len(content) - 300), len(content))


def zeroed_page(content: bytearray, luck: random.Random) -> None:
    size = _PAGE * luck.choice((1, 1, 4))
    _fill(content, luck, size, bytes(size))


def garbled_sector(content: bytearray, luck: random.Random) -> None:
    _fill(content, luck, 512, luck.randbytes(512))


def cut_off(content: bytearray, luck: random.Random) -> None:
    keep = luck.randrange(len(content))
    del content[luck.choice((keep, keep, keep - keep % _PAGE, 0)) :]


Harm = Callable[[bytearray, random.Random], None]
_BITS: list[Harm] = [flipped_bit, bit_in_page_header, bit_in_value, changed_digit, bit_near_end]
_OF_STRUCTURE: list[Harm] = [bit_in_header, bit_in_schema, zeroed_page, cut_off]
_OF_ZIPS: list[Harm] = [flipped_bit, bit_near_end, bit_near_end, garbled_sector, cut_off]


def _harm(path: Path, harm: Harm, luck: random.Random) -> str:
    content = bytearray(path.read_bytes())
    if content:
        harm(content, luck)
    path.write_bytes(content)
    return f"{harm.__name__} in {path.name}"


def try_store(original: Original, data: Path, luck: random.Random, story: list[str]) -> str:
    shutil.copytree(original.folder, data)
    files = [path for path in (data / FILE_NAME, data / f"{FILE_NAME}-wal") if path.exists()]
    # Version 1 has no checksums, so a changed value that still parses cannot be noticed there.
    harms = _OF_STRUCTURE if original.version == 1 else [*_OF_STRUCTURE, *_BITS, garbled_sector]
    harm = luck.choice(harms)
    story.append(_harm(luck.choice(files), harm, luck))
    backups = sorted(data.glob("backups/*.zip"))
    if luck.random() < 0.25:
        story.append(_harm(luck.choice(files + backups[-1:]), luck.choice(harms), luck))
    command = luck.choice((None, None, None, ["games"], ["export", "last"]))
    # A large store is checked only once the program runs, so some cases pretend to be one.
    with patch("table.database.QUICK_TO_CHECK", luck.choice((0, QUICK_TO_CHECK, QUICK_TO_CHECK))):
        left, on_screen = _start(data, command)
    notices = left.memory.pop("losses", [])
    if bool(notices) != on_screen:
        raise Failure("silent loss", "the notice is not on screen after a restart")
    lost = _compare(original, left, notices)
    if len(story) == 2 and harm in (*_BITS, bit_in_header, bit_in_schema) and lost > 1:
        raise Failure("needless loss", f"one bit cost {lost} games or keys")
    return "some lost, and said" if lost else "all rescued" if notices else "harmless"


def _start(data: Path, command: list[str] | None) -> tuple[Contents, bool]:
    """What is left after a start, and whether a second one still warns of damage."""
    try:
        if command:
            check_storage(data)
            result = CliRunner().invoke(tableside, command, env={"TABLESIDE_DATA": str(data)})
            refused = command[0] == "export" and isinstance(result.exception, Refused)
            if result.exception and not (refused and not contents_of(data / FILE_NAME).games):
                raise result.exception
        # Resuming a game may add to it, so that is left to the second start.
        with closing(Rig(data, camera=False, resume=False)) as rig:
            rig.words()
            rig.wait(2 * CHECK_AFTER_S, frames=2)
        left = contents_of(data / FILE_NAME)
        with closing(Rig(data, camera=False)) as rig:
            if rig.store.database.trouble:
                raise DeviceError(rig.store.database.trouble)
            warned = any("damaged" in str(warning) for warning in rig.health.warnings())
            return left, "warnings" in rig.tappable() and warned
    except Exception as error:
        raise Failure("failed start", repr(error)) from error


def _compare(original: Original, left: Contents, notices: list[Any]) -> int:
    """How many games and keys are not as they were."""
    stored = original.contents
    lost, cut = ({g["id"] for each in notices for g in each[how]} for how in ("lost", "cut"))
    keys = {key for each in notices for key in each["keys"]}
    # Version 1 keeps no ledger, so its notice can only say that more may be missing.
    vague = original.version == 1 and any(not each["complete"] for each in notices)
    differing = 0
    for game_id, (game, finished, entries) in stored.games.items():
        now = left.games.get(game_id)
        if now == (game, finished, entries):
            if game_id in lost | cut and not vague:
                raise Failure("false alarm", f"game {game_id} is whole")
            continue
        differing += 1
        if now and now[2] != entries[: len(now[2])]:
            raise Failure("silent loss", f"game {game_id} has other entries")
        if game_id not in (cut if now else lost) and not vague:
            raise Failure("silent loss", f"game {game_id} is not named")
    for key, value in stored.memory.items():
        if left.memory.get(key) != value:
            differing += 1
            if key not in keys and not vague:
                raise Failure("silent loss", f"{key} is not named")
    return differing


def make_backups(folder: Path, originals: list[Original]) -> list[Path]:
    """One as the first release wrote them, and one of today's."""
    old, new = folder / "old.zip", folder / "new.zip"
    with zipfile.ZipFile(old, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("tableside-backup.json", '{"version": 1}')
        archive.writestr("settings.toml", "version = 1\n")
        archive.write(originals[0].folder / FILE_NAME, FILE_NAME)
    shutil.copytree(originals[1].folder, folder / "source")
    back_up(folder / "source", new)
    return [old, new]


def try_backup(backup: Path, data: Path, luck: random.Random, story: list[str]) -> str:
    with zipfile.ZipFile(backup) as archive:
        packed = {name: archive.read(name) for name in archive.namelist()[1:]}
    data.mkdir()
    (data / FILE_NAME).write_bytes(b"what was there")
    damaged = Path(shutil.copy(backup, data.parent))
    story.append(_harm(damaged, luck.choice(_OF_ZIPS), luck))
    try:
        restore(data, damaged)
    except Refused:
        if [path.read_bytes() for path in data.iterdir()] != [b"what was there"]:
            raise Failure("silent loss", "a refusal changed the folder") from None
        return "backup refused"
    except Exception as error:
        raise Failure("failed start", repr(error)) from error
    for name, content in packed.items():
        if not (data / name).is_file() or (data / name).read_bytes() != content:
            raise Failure("silent loss", f"{name} is not restored")
    return "backup restored whole"


def run(folder: Path, cases: int, seed: int = 1) -> Iterator[tuple[str, str | None]]:
    """Each case's outcome, and for a failure what happened."""
    originals = make_originals(folder)
    backups = make_backups(folder, originals)
    for case in range(cases):
        luck = random.Random(f"{seed}/{case}")
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            data = Path(scratch, "data")
            original, backup = luck.choice(originals), luck.choice(backups)
            story = [f"Case {case}, {original.name if case % 5 else backup.name}"]
            try:
                if case % 5:
                    yield try_store(original, data, luck, story), None
                else:
                    yield try_backup(backup, data, luck, story), None
            except Failure as failure:
                yield failure.args[0], f"{'; '.join(story)}: {': '.join(failure.args)}"


@benchmark(seed=1)
@click.option("--cases", default=1000, type=COUNT)
def main(seed: int, cases: int) -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    disable(CRITICAL)
    outcomes, failed = Counter({"failed start": 0, "silent loss": 0}), False
    with tempfile.TemporaryDirectory() as folder:
        for outcome, failure in run(Path(folder), cases, seed):
            outcomes[outcome] += 1
            if failure:
                failed = True
                print(failure)
    print_counts(outcomes)
    sys.exit(failed)
