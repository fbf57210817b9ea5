"""What commands print: a line for people, or with --json an object, for each input."""

import json
import sys
from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

import click

from games.errors import Refused
from games.records import BadRecord

T = TypeVar("T")
Result = tuple[Mapping[str, object], str]
"""The keys for --json, and the words for people."""


def _remember_json(context: click.Context, _option: click.Parameter, given: bool) -> None:
    if given:
        context.meta["json"] = True


json_option = click.option(
    "--json",
    is_flag=True,
    expose_value=False,
    callback=_remember_json,
    help="Print one JSON object a line.",
)


def wants_json() -> bool:
    return bool(click.get_current_context().meta.get("json"))


def one_line(words: str) -> str:
    """Users' text must not start new lines, or steer the terminal."""
    return "".join(letter if letter.isprintable() else repr(letter)[1:-1] for letter in words)


def report(fields: Mapping[str, object], words: str) -> None:
    click.echo(json.dumps(fields) if wants_json() else one_line(words))


def complain(words: str) -> None:
    click.echo(one_line(words), err=True)


def report_each(
    files: Sequence[str],
    examine: Callable[[str], Result],
    if_refused: Callable[[str], Mapping[str, object]] = lambda _reason: {},
) -> None:
    """A file that is refused gets `error` and the keys of `if_refused`, and the status is 1."""
    failed = False
    counting = len(files) > 1 and sys.stderr.isatty()
    for done, file in enumerate(files):
        if counting:
            click.echo(f"{done + 1} of {len(files)}\r", nl=False, err=True)
        try:
            fields, words = examine(file)
        except (BadRecord, Refused) as refusal:
            words = str(refusal.reason)
            fields = {**if_refused(words), "error": words}
            if isinstance(refusal, BadRecord):
                fields, words = {**fields, "line": refusal.line}, f"line {refusal.line}: {words}"
        if counting:
            click.echo("\x1b[K", nl=False, err=True)
        failed |= "error" in fields
        report({"file": file, **fields}, f"{file}: {words}")
    if failed:
        raise SystemExit(1)
