"""One subpackage per game, each with an EDITION. Being here is what registers a game."""

import pkgutil
from functools import cache
from importlib import import_module

from tableside.edition import Edition


@cache
def all_editions() -> dict[str, Edition]:
    """By the game's name, in the order of the home screen."""
    packages = pkgutil.iter_modules(__path__, f"{__name__}.")
    editions: list[Edition] = [import_module(package.name).EDITION for package in packages]
    editions.sort(key=lambda edition: edition.shelf_place)
    return {edition.entry.rules.name: edition for edition in editions}
