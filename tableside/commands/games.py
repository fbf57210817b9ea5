import click

from games.rules import Refused
from table.database import Database
from table.history import past_games
from table.store import Store
from tableside.commands.output import json_option, report
from tableside.settings import data_folder


@click.command("games")
@json_option
def command() -> None:
    """List the stored games, the newest last."""
    database = Database(data_folder(), repair=False)
    for past in reversed(past_games(Store(database))):
        outcome = "ended early" if past.finished else "unfinished"
        if past.winners is not None:
            outcome = f"won by {' and '.join(past.winners) or 'nobody'}"
        fields = {name: getattr(past, name) for name in ("id", "game", "started", "players")}
        report(
            {**fields, "finished": past.finished, "winners": past.winners},
            f"{past.id:4}  {past.started[:10]}  {past.game}: {', '.join(past.players)}; {outcome}",
        )
    if database.trouble:
        raise Refused(database.trouble)
