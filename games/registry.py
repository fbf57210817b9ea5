"""Finds the games: each is a subpackage whose `rules` module has a RULES."""

import pkgutil
from importlib import import_module
from typing import Any

import games
from games.errors import RuleError
from games.rules import Rules
from games.text import _


def game_names() -> list[str]:
    packages = (found.name for found in pkgutil.iter_modules(games.__path__) if found.ispkg)
    return sorted(package.replace("_", "-") for package in packages)


def rules_for(name: str) -> Rules[Any, Any]:
    if name not in game_names():
        raise RuleError(
            _(
                'There is no game "{name}". The games are: {games}.',
                name=name[:40],
                games=game_names(),
            )
        )
    rules: Rules[Any, Any] = import_module(f"games.{name.replace('-', '_')}.rules").RULES
    return rules
