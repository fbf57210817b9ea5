"""A data folder, the device and the command line, for any test."""

import json

import pytest
from click.testing import CliRunner

from conformance.checked_rig import CheckedRig
from tableside.cli import tableside


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    folder = tmp_path / "data"
    monkeypatch.setenv("TABLESIDE_DATA", str(folder))
    return folder


@pytest.fixture
def new_rig(data):
    """Switches the device on. A second call is a restart on the same data."""
    rigs = []

    def switch_on(**options):
        rigs.append(CheckedRig(data, **options))
        return rigs[-1]

    yield switch_on
    for rig in rigs:
        rig.close()


@pytest.fixture
def rig(new_rig):
    return new_rig()


@pytest.fixture
def cli():
    """Runs a command in this process. With --json, the result's `objects` are its lines."""

    def run(*arguments):
        result = CliRunner().invoke(tableside, list(map(str, arguments)), catch_exceptions=False)
        if "--json" in arguments:
            result.objects = [json.loads(line) for line in result.stdout.splitlines()]
        return result

    return run
