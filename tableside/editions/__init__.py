"""One subpackage per game, each with an EDITION. An added game's is in its `edition` module."""

import pkgutil
from functools import cache
from importlib import import_module

from display.entry import GameEntry
from games.errors import DataError
from games.registry import installed_games, installed_part, rules_for
from games.text import Text
from tableside.edition import Edition


@cache
def load_editions() -> tuple[dict[str, Edition], list[Text]]:
    """By the game's name, in the order of the home screen; and why any could not be loaded."""
    packages = pkgutil.iter_modules(__path__, f"{__name__}.")
    editions: list[Edition] = [import_module(package.name).EDITION for package in packages]
    faults = []
    for name in sorted(installed_games()):
        try:
            plain = Edition(GameEntry(rules_for(name)))
            installed_part(name, "coach")
            editions.append(installed_part(name, "edition") or plain)
        except DataError as fault:
            faults.append(fault.reason)
    editions.sort(key=lambda edition: edition.shelf_place)
    return {edition.entry.rules.name: edition for edition in editions}, faults


def all_editions() -> dict[str, Edition]:
    return load_editions()[0]
