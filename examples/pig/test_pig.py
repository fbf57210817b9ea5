import pytest

from conformance.suite import *


@pytest.fixture
def game():
    return "pig"
