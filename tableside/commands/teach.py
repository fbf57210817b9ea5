"""One command that teaches any kind of piece, and saves all or nothing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import click

from games.code_breaker.levels import COLOURS, LEVELS
from games.cracked.cards import SPECIALS
from games.da_vinci.moves import as_value
from games.errors import DataError
from table.sights import CARDS, DICE, PEGS, TILES
from table.taught import LONGEST_NAME, MOST_LABELS
from tableside.commands.output import complain, json_option, report
from tableside.settings import data_folder


@dataclass(frozen=True)
class _Form:
    """How a kind's labels are typed and reported."""

    key: str
    help: str
    as_label: Callable[[str], str | None]
    """None for a wrong one."""
    labels: str
    counted: bool = False
    needed: Sequence[str] = ()
    fewest: int = 1


def _as_value(typed: str) -> str | None:
    try:
        return str(as_value(typed))
    except ValueError:
        return None


def _one_of(labels: Sequence[str]) -> Callable[[str], str | None]:
    return lambda typed: typed.lower() if typed.lower() in labels else None


_FORMS = {
    DICE: _Form(
        "face",
        "Learn a set from photos in which every die shows that face. A face may be given twice.",
        lambda typed: typed if len(typed) <= LONGEST_NAME else None,
        f"any name of up to {LONGEST_NAME} characters",
        counted=True,
        fewest=2,
    ),
    PEGS: _Form(
        "colour",
        "Learn a set from photos in which every piece on the guess strip stands for that colour.",
        _one_of(COLOURS),
        ", ".join(COLOURS),
        counted=True,
        needed=LEVELS["easy"].colours,
    ),
    TILES: _Form(
        "value", "Learn a box's typeface from photos of one tile each.", _as_value, "0 to 11, dash"
    ),
    CARDS: _Form(
        "card",
        "Learn a deck's action cards and its joker from photos of one card each.",
        _one_of(SPECIALS),
        ", ".join(SPECIALS),
    ),
}


@click.group("teach")
@json_option
def command() -> None:
    """Learn your own pieces from photos."""


def _parse_name(_context: click.Context, _argument: click.Parameter, name: str) -> str:
    if not 0 < len(name.strip()) <= LONGEST_NAME:
        raise click.BadParameter(f"a name has 1 to {LONGEST_NAME} characters")
    return name.strip()


def _labelled(form: _Form, arguments: Sequence[str]) -> list[tuple[str, str]]:
    """Each label with its file."""
    pairs = []
    for argument in arguments:
        typed, _equals, file = argument.partition("=")
        if not (file and (label := form.as_label(typed.strip()))):
            raise click.UsageError(
                f"Write each photo as {form.key.upper()}=IMAGE, not {argument[:60]!r}. "
                f"A {form.key} is: {form.labels}."
            )
        pairs.append((label, file))
    if missing := [label for label in form.needed if label not in dict(pairs)]:
        raise click.UsageError(f"Even the easy level needs these too: {', '.join(missing)}.")
    if not form.fewest <= len(dict(pairs)) <= MOST_LABELS:
        raise click.UsageError(f"A set has {form.fewest} to {MOST_LABELS} different {form.key}s.")
    return pairs


def _add_kind(kind: str, form: _Form) -> None:
    @command.command(kind, help=f"{form.help} A {form.key} is: {form.labels}.")
    @click.argument("name", callback=_parse_name)
    @click.argument("shown", metavar=f"{form.key.upper()}=IMAGE...", nargs=-1, required=True)
    @json_option
    def teach(name: str, shown: tuple[str, ...]) -> None:
        from vision.photos import load_reduced
        from vision.teaching import KINDS, SetBuilder

        pairs, failed = _labelled(form, shown), False
        builder = SetBuilder(KINDS[kind], name, data_folder())
        for label, file in pairs:
            fields: dict[str, object]
            try:
                count = builder.show(label, load_reduced(Path(file).expanduser())[0])
                fields, words = {kind: count} if form.counted else {}, f"{count} showing {label}"
            except DataError as refusal:
                fields, words, failed = {"error": str(refusal.reason)}, str(refusal.reason), True
            report({"file": file, form.key: label, **fields}, f"{file}: {words}")
        if failed:
            complain("Nothing was saved.")
            raise SystemExit(1)
        builder.save()
        complain(f"Learned {name}: {', '.join(dict(pairs))}.")


for _kind, _form in _FORMS.items():
    _add_kind(_kind, _form)
