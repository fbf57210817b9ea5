import json
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from conformance.positions import random_play
from games.records import BadRecord, as_fields, replay
from games.registry import game_names, rules_for
from tests.records import as_record

HEADER = {"game": "code-cracker", "players": ["Zoë", "Ben"]}
MOVES = [{"do": "reveal", "code": "123", "value": 2}] * 3 + [
    {"do": "roll", "faces": ["1", "chip", "4", "4", "4"]},
    {"do": "keep", "cover": [[1, 0]], "chips": 1},
]
CLEAN = as_record(HEADER, *MOVES).replace("\\u00eb", "ë")


def judge(cli, tmp_path, content):
    path = tmp_path / "game.jsonl"
    path.write_bytes(content)
    return cli("referee", "--json", path).objects[0]


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        b"\xfe\xff" + CLEAN.encode("utf-16-be"),
        CLEAN.replace("\n", "\r").encode(),
        ("\n" + CLEAN.replace("\n", " \n\n")).encode(),
        CLEAN.rstrip().encode(),
        CLEAN.upper().encode(),
        CLEAN.replace('"4"', "4").replace('"123"', "123").encode(),
        CLEAN.replace('"players"', '"version": 1, "options": {}, "players"').encode(),
    ],
)
def test_a_record_as_people_save_it_gives_the_same_state(cli, tmp_path, content):
    assert judge(cli, tmp_path, content)["state"] == judge(cli, tmp_path, CLEAN.encode())["state"]


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        (b"", 1, "empty"),
        (CLEAN.encode()[:-9], 6, "cut off"),
        (CLEAN.encode("cp1252"), 1, "Save it as UTF-8"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 1, "not a text file"),
        (b"x" * 5_000_000, 1, "larger than 4 MB"),
        (b"[" * 9_000, 1, "nested"),
        (b'{"game": ' + b"[" * 20 + b"]" * 20 + b"}", 1, "nested"),
        (b'{"game": ' + b"9" * 9_000 + b"}", 1, "too long"),
        (b"[]", 1, "one JSON object"),
        (CLEAN.replace('"do"', "“do”").encode(), 2, "straight double quotes"),
        (b"\n\n" + CLEAN.replace("chips", "chops").encode(), 8, '"chops" is not a known key'),
        (CLEAN.replace('"chips": 1', '"chips": 1, "chips": 0').encode(), 6, "twice"),
        (CLEAN.replace('"chips": 1', '"chips": true').encode(), 6, '"chips" is wrong'),
        (as_record({**HEADER, "game": "chess"}).encode(), 1, "code-cracker"),
        (as_record({**HEADER, "players": []}).encode(), 1, "1 to 6"),
        (as_record({**HEADER, "version": 2}).encode(), 1, "newer"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_record_gets_its_line_and_the_cause(cli, tmp_path, content, line, cause):
    verdict = judge(cli, tmp_path, content)
    assert (verdict["ok"], verdict["line"]) == (False, line)
    assert cause in verdict["error"]


def test_a_bad_file_gets_one_line_and_the_next_is_still_read(cli, tmp_path):
    good = tmp_path / "good.jsonl"
    good.write_text(CLEAN.replace("Ben", "B\\n\\u001b[2J").replace("Zoë", "Z\\no"), "utf-8")
    result = cli("referee", tmp_path / "missing", tmp_path, good)
    assert result.exit_code == 1
    assert [": ok" in line for line in result.stdout.splitlines()] == [False, False, True]
    assert cli("referee", good).exit_code == 0
    assert cli("referee").exit_code == 2


def test_export_says_what_there_is(cli):
    def export(name):
        command = [sys.executable, "-m", "tableside", "export", name]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        return done.returncode, done.stderr

    assert export("last") == (1, "No game is stored yet.\n")
    assert export("1; --") == (1, 'There is no game 1; --. An ID is a number, or "last".\n')


junk = st.recursive(
    st.none() | st.booleans() | st.integers(-3, 300) | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=6,
)


@pytest.mark.parametrize("game", game_names())
@given(data=st.data())
def test_a_mangled_record_is_refused_at_or_after_the_mangled_line(game, data):
    match = random_play(game, data.draw(st.integers(0, 3)))[:25][-1]
    lines = [as_fields(line) for line in match.lines()]
    index = data.draw(st.integers(0, len(lines) - 1))
    lines[index][data.draw(st.sampled_from(sorted(lines[index])))] = data.draw(junk)
    try:
        outcome = replay(as_record(*lines))
    except BadRecord as bad:
        assert bad.line > index
        assert str(bad.reason)
    else:
        assert outcome.rules is rules_for(game)
        assert json.dumps(outcome.summary())
