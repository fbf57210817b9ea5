import click

from games.errors import DataError
from table.history import past_games
from tableside.commands.output import json_option, report
from tableside.stored_games import stored_games


@click.command("games")
@json_option
def command() -> None:
    """List the stored games, the newest last."""
    store = stored_games()
    for past in reversed(past_games(store)):
        outcome = "ended early" if past.finished else "unfinished"
        if past.winners is not None:
            outcome = f"won by {' and '.join(past.winners) or 'nobody'}"
        fields = {name: getattr(past, name) for name in ("id", "game", "started", "players")}
        report(
            {**fields, "finished": past.finished, "winners": past.winners},
            f"{past.id:4}  {past.started[:10]}  {past.game}: {', '.join(past.players)}; {outcome}",
        )
    if store.database.trouble and not store.database.damaged:
        raise DataError(store.database.trouble)
