"""The tests that every game must pass, ours and those that are added. They need pytest.

from conformance.suite import *

@pytest.fixture
def game():
    return "pig"
"""

import os

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
pytest.register_assert_rewrite(
    *(f"{__name__}.{name}" for name in ("checked_rig", "coaching", "rules", "secrecy", "table"))
)
