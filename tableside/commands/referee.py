from typing import Any

import click

from games.match import Match
from games.records import BadRecord
from tableside.commands.inputs import load_record
from tableside.commands.output import Result, json_option, report_each


@click.command("referee")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@json_option
def command(files: tuple[str, ...]) -> None:
    """Check game records against the rules."""
    report_each(files, _judge)


def _judge(file: str) -> Result:
    try:
        match = load_record(file)
    except BadRecord as bad:
        fields = {"ok": False, "line": bad.line, "error": str(bad.reason)}
        return fields, f"line {bad.line}: {bad.reason}"
    return {"ok": True, "state": match.summary()}, f"ok. {describe(match)}"


def describe(match: Match[Any]) -> str:
    state, players = match.state, match.setup.players
    if not state.over:
        return f"{match.rules.title} after {match.length} moves: {players[state.turn]} is to play."
    winners = " and ".join(players[seat] for seat in state.winners) or "nobody"
    return f"{match.rules.title} is over after {match.length} moves, won by {winners}."
