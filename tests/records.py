"""Helpers for writing game records in tests."""

import json

import pytest

from games.records import BadRecord, replay


def as_record(*lines):
    return "".join(json.dumps(line) + "\n" for line in lines)


def state_after(*lines):
    return replay(as_record(*lines)).summary()


def refusal_of_last(*lines):
    """The reason, having checked that every line but the last is accepted."""
    with pytest.raises(BadRecord) as caught:
        replay(as_record(*lines))
    assert caught.value.line == len(lines)
    return str(caught.value.reason)
