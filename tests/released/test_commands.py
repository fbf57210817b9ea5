"""commands.json lists release 0.1.0's commands. Add to it; never change a line.

A flag has its number of values and its default. The keys of `scan` are in test_kits.py.
"""

import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import click
import pytest

from tableside.cli import main, tableside

HERE = Path(__file__).parent
RELEASED = json.loads((HERE / "commands.json").read_text())
STORED = HERE.parent / "formats" / "v1"


@pytest.mark.parametrize("name", RELEASED)
def test_each_command_keeps_its_arguments_flags_defaults_and_choices(name):
    command, was = tableside, RELEASED[name]
    for word in name.split():
        command = command.get_command(click.Context(command), word)
    arguments = [each for each in command.params if isinstance(each, click.Argument)]
    flags = {flag: each for each in command.params if each not in arguments for flag in each.opts}
    count = len(was["arguments"])
    assert [each.nargs for each in arguments[:count]] == was["arguments"]
    newly_required = [each.name for each in arguments[count:] if each.required]
    newly_required += [flag for flag in flags.keys() - was["flags"].keys() if flags[flag].required]
    assert newly_required == []
    for flag, (values, default) in was["flags"].items():
        assert (0 if flags[flag].is_flag else flags[flag].nargs) == values, flag
        assert default in (None, flags[flag].default), flag
    for key, choices in was["choices"].items():
        parameter = arguments[int(key)] if key.isdigit() else flags[key]
        assert set(parameter.type.choices) >= set(choices)


@pytest.fixture
def stored(data):
    data.mkdir()
    with closing(sqlite3.connect(data / "tableside.db")) as store:
        store.executescript((STORED / "store.sql").read_text(encoding="utf-8"))


@pytest.fixture
def answer(cli):
    """The last object of a command, which must have these keys and this exit status."""

    def run(*arguments, keys, status=0):
        result = cli(*arguments, "--json")
        assert result.exit_code == status, result.output
        assert result.objects[-1].keys() >= set(keys.split())
        return result.objects[-1]

    return run


def test_games_backup_and_restore(stored, answer, tmp_path):
    game = answer("games", keys="id game started players finished winners")
    assert (game["id"], game["finished"], game["winners"]) == (6, False, None)
    assert answer("backup", tmp_path / "b.zip", keys="file files")["files"] == 1
    assert Path(answer("restore", tmp_path / "b.zip", keys="file set_aside")["set_aside"]).is_dir()


@pytest.mark.parametrize("game", "123456")
def test_export_and_each_games_state(stored, cli, answer, tmp_path, game):
    record = tmp_path / "record.jsonl"
    record.write_text(cli("export", game, "--secrets").stdout, encoding="utf-8")
    state = answer("referee", record, keys="file ok state")["state"]
    assert state.items() >= json.loads((STORED / "states.json").read_text())[game].items()


def test_hint_and_a_bad_record(answer, tmp_path):
    record = tmp_path / "record.jsonl"
    record.write_text('{"game": "code-breaker", "players": ["A"], "level": "easy"}\n')
    assert answer("hint", record, keys="file move why open")["move"]["do"] == "guess"
    record.write_text(record.read_text() + '{"do": "juggle"}\n')
    assert answer("hint", record, keys="file error line", status=1)["line"] == 2
    assert answer("referee", record, keys="file ok line error", status=1)["ok"] is False


def test_demo(answer):
    last = answer("demo", "code-breaker", keys="over winners camera_reads camera_wrong presses")
    assert last["over"] is True


def test_print(answer, tmp_path):
    answer("print", "da-vinci", "--out", tmp_path / "kit.pdf", keys="file")
    assert (tmp_path / "kit.pdf").read_bytes().startswith(b"%PDF")


def test_doctor(cli):
    findings = cli("--camera", "none", "doctor", "--json").objects
    assert all(each.keys() >= {"check", "ok", "detail", "remedy"} for each in findings)
    checks = {each["check"] for each in findings}
    assert checks >= {"settings", "storage", "screen", "camera", "pins"}


@pytest.mark.parametrize(
    ("kind", "labels", "keys"),
    [
        ("dice", "1 6", "file face dice"),
        ("pegs", "red yellow blue orange violet", "file colour pegs"),
        ("tiles", "7", "file value"),
    ],
)
def test_teach(answer, kind, labels, keys):
    shown = [f"{label}={HERE / 'kits' / f'lesson-{label}.webp'}" for label in labels.split()]
    answer("teach", kind, "Mine", *shown, keys=keys)


@pytest.mark.parametrize(
    ("words", "status"),
    [
        ("--version", 0),
        ("games", 0),
        ("export last", 1),
        ("restore missing.zip", 1),
        ("scan dice missing.jpg", 1),
        ("juggle", 2),
        ("games --juggle", 2),
        ("demo chess", 2),
        ("scan dice a.jpg --set unknown", 2),
    ],
)
def test_exit_statuses(monkeypatch, tmp_path, words, status):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", ["tableside", *words.split()])
    with pytest.raises(SystemExit) as stopped:
        main()
    assert stopped.value.code == status
