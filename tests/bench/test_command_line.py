import re
import shlex
import subprocess
import sys
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from bench.__main__ import main

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / ".ci" / "run", *(ROOT / "docs").rglob("*.md")]
TEXT = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)
CALLS = sorted({call.strip() for call in re.findall(r"-m bench ([a-z][^`#\n]*)", TEXT)})


def test_with_no_name_it_lists_the_benchmarks_and_not_their_helpers():
    command = [sys.executable, "-m", "bench"]
    listed = subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stdout
    names = set(re.findall(r"^  (\w+)  ", listed, re.MULTILINE))
    assert names >= {call.split()[0] for call in CALLS} >= {"damage", "drawn", "photos"}
    assert not names & {"command", "pretend_pi", "timing"}


def test_no_page_runs_a_benchmark_as_a_module():
    """That would measure nothing, and succeed."""
    assert "-m bench." not in TEXT


@pytest.mark.parametrize("call", CALLS)
def test_each_documented_call_names_a_benchmark_and_its_options(call):
    words, command = shlex.split(call), main
    while isinstance(command, click.Group) and words:
        command = command.get_command(click.Context(command), words.pop(0))
    options = {name for parameter in command.params for name in parameter.opts}
    assert {word for word in words if word.startswith("--")} <= options


def test_the_shared_options_reach_a_benchmark():
    result = CliRunner().invoke(main, ["da_vinci", "records", "--games", "2"])
    assert (result.exit_code, result.stdout.split(",")[0]) == (0, "2 dealt games")


@pytest.mark.parametrize("call", ["timing", "nothing", "da_vinci records --games 0"])
def test_a_wrong_call_measures_nothing(call):
    assert CliRunner().invoke(main, call).exit_code == 2
