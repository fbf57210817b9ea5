from pathlib import Path

import click

from tableside.cli import tableside

REFERENCE = (Path(__file__).parents[2] / "docs" / "commands.md").read_text(encoding="utf-8")


def commands(group, path=""):
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        if isinstance(command, click.Group):
            yield from commands(command, f"{name} ")
        else:
            yield path + name, command


def flags(command):
    return [flag for param in command.params for flag in param.opts if flag.startswith("--")]


def test_the_reference_names_every_command_and_flag():
    found = dict(commands(tableside))
    assert "scan dice" in found
    wanted = [f"`{name}" for name in found]
    wanted += [flag for command in (tableside, *found.values()) for flag in flags(command)]
    assert [words for words in wanted if words not in REFERENCE] == []


def test_every_command_takes_json():
    assert [name for name, command in commands(tableside) if "--json" not in flags(command)] == []
