"""One module per command, named for it, whose `command` is loaded only when it is needed."""

import pkgutil
from importlib import import_module
from typing import Any

import click

_NOT_COMMANDS = ("options", "output", "pictures")


class LazyGroup(click.Group):
    def __init__(self, *args: Any, package: str, **options: Any) -> None:
        super().__init__(*args, **options)
        self._package = package

    def list_commands(self, ctx: click.Context) -> list[str]:
        modules = pkgutil.iter_modules(import_module(self._package).__path__)
        return sorted(module.name for module in modules if module.name not in _NOT_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"{self._package}.{cmd_name}").command
        return command
