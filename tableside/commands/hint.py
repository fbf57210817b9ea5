import json

import click

from coach.advice import hint_for
from games.errors import Refused
from games.records import BadRecord, as_fields
from tableside.commands.inputs import load_record
from tableside.commands.output import Result, json_option, report_each


@click.command("hint")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@json_option
def command(files: tuple[str, ...]) -> None:
    """Suggest the best next move in game records."""
    report_each(files, _advise)


def _advise(file: str) -> Result:
    try:
        hint = hint_for(load_record(file))
    except BadRecord as bad:
        return {**_no_hint(bad.reason), "line": bad.line}, f"line {bad.line}: {bad.reason}"
    except Refused as refusal:
        return _no_hint(refusal.reason), str(refusal.reason)
    why = str(hint.why)
    if hint.move is None:
        return {"move": None, "why": why}, why
    move = as_fields(hint.move)
    decided = {key: value for key, value in move.items() if key not in hint.open_keys}
    return {"move": move, "why": why, "open": hint.open_keys}, f"{why} {json.dumps(decided)}"


def _no_hint(reason: object) -> dict[str, object]:
    return {"move": None, "why": str(reason), "error": str(reason)}
