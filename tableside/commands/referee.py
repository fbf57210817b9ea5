from pathlib import Path
from typing import Any

import click

from games.errors import DataError
from games.match import Match
from games.records import BadRecord, replay
from tableside.commands.output import Result, json_option, report_each
from tableside.textfiles import NotText, read_text

_MOST_RECORD_BYTES = 4_000_000


@click.command("referee")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@json_option
def command(files: tuple[str, ...]) -> None:
    """Check game records against the rules."""
    report_each(files, _judge, lambda _reason: {"ok": False})


def load_record(file: str) -> Match[Any]:
    """Raises BadRecord."""
    try:
        return replay(read_text(Path(file), _MOST_RECORD_BYTES))
    except DataError as error:
        raise BadRecord(error.line if isinstance(error, NotText) else 1, error.reason) from None


def _judge(file: str) -> Result:
    match = load_record(file)
    return {"ok": True, "state": match.summary()}, f"ok. {describe(match)}"


def describe(match: Match[Any]) -> str:
    state, players = match.state, match.setup.players
    if not state.over:
        return f"{match.rules.title} after {match.length} moves: {players[state.turn]} is to play."
    winners = " and ".join(players[seat] for seat in state.winners) or "nobody"
    return f"{match.rules.title} is over after {match.length} moves, won by {winners}."
