"""Finds the games. Each is a package whose `rules` module has a RULES.

Ours are the subpackages of `games`. An installed one has an entry point in `tableside.games`.
"""

import pkgutil
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any, cast

import games
from games.errors import DataError, RuleError
from games.rules import Rules
from games.text import _


def _own_games() -> list[str]:
    packages = (found.name for found in pkgutil.iter_modules(games.__path__) if found.ispkg)
    return [package.replace("_", "-") for package in packages]


@cache
def installed_games() -> dict[str, str]:
    """The package of each game that was added, by the game's name. None may take one of ours."""
    from importlib.metadata import entry_points

    found = entry_points(group="tableside.games")
    return {each.name: each.module for each in found if each.name not in _own_games()}


def installed_part(game: str, module: str) -> Any:
    """RULES of an added game's `rules` module, and so on. None if there is no such module."""
    path = f"{installed_games()[game]}.{module}"
    try:
        return getattr(import_module(path), module.upper()) if find_spec(path) else None
    except Exception as error:  # It is somebody else's code, and must not stop the other games.
        cause = f"{type(error).__name__}: {error}"[:80]
        words = _("The game {name} cannot be loaded ({cause}).", name=game[:40], cause=cause)
        raise DataError(words) from error


def game_names() -> list[str]:
    return sorted([*_own_games(), *installed_games()])


def rules_for(name: str) -> Rules[Any, Any]:
    if name in _own_games():
        rules = import_module(f"games.{name.replace('-', '_')}.rules").RULES
    elif name in installed_games():
        rules = installed_part(name, "rules")
    else:
        words = _(
            'There is no game "{name}". The games are: {games}.', name=name[:40], games=game_names()
        )
        raise RuleError(words)
    if getattr(rules, "name", None) != name:
        raise DataError(_("The package of {name} has no rules of that name.", name=name[:40]))
    return cast("Rules[Any, Any]", rules)
