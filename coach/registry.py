"""Finds the coaches: each is a subpackage, named for its game, whose `coach` module has a COACH."""

import pkgutil
from functools import cache
from importlib import import_module
from typing import Any

import coach
from coach.base import Coach
from games.errors import RuleError
from games.text import _


@cache
def coached_games() -> tuple[str, ...]:
    packages = (found.name for found in pkgutil.iter_modules(coach.__path__) if found.ispkg)
    return tuple(sorted(package.replace("_", "-") for package in packages))


def coach_for(game: str) -> Coach[Any]:
    if game not in coached_games():
        raise RuleError(_("This game has no coach."))
    found: Coach[Any] = import_module(f"coach.{game.replace('-', '_')}.coach").COACH
    return found
