import json

import click

from coach.advice import hint_for
from games.records import as_fields
from tableside.commands.output import Result, json_option, report_each
from tableside.commands.referee import load_record


@click.command("hint")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@json_option
def command(files: tuple[str, ...]) -> None:
    """Suggest the best next move in game records."""
    report_each(files, _advise, lambda reason: {"move": None, "why": reason})


def _advise(file: str) -> Result:
    hint = hint_for(load_record(file))
    why = str(hint.why)
    if hint.move is None:
        return {"move": None, "why": why}, why
    move = as_fields(hint.move)
    decided = {key: value for key, value in move.items() if key not in hint.open_keys}
    return {"move": move, "why": why, "open": hint.open_keys}, f"{why} {json.dumps(decided)}"
