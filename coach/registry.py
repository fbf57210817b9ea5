"""Finds the coaches: each is the COACH of a `coach` module, in a package named for its game."""

import pkgutil
from contextlib import suppress
from functools import cache
from importlib import import_module
from typing import Any, cast

import coach
from coach.base import Coach
from games.errors import DataError, RuleError
from games.registry import installed_games, installed_part
from games.text import _


@cache
def coached_games() -> tuple[str, ...]:
    names = [m.name.replace("_", "-") for m in pkgutil.iter_modules(coach.__path__) if m.ispkg]
    for name in installed_games():
        with suppress(DataError):
            names += [name] if installed_part(name, "coach") else []
    return tuple(sorted(names))


def coach_for(game: str) -> Coach[Any]:
    if game not in coached_games():
        raise RuleError(_("This game has no coach."))
    if game in installed_games():
        return cast("Coach[Any]", installed_part(game, "coach"))
    return cast("Coach[Any]", import_module(f"coach.{game.replace('-', '_')}.coach").COACH)
