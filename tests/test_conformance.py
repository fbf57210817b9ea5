import pytest

from conformance.suite import *
from games.registry import game_names


@pytest.fixture(params=game_names())
def game(request):
    return request.param
