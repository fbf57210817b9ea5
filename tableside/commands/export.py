from functools import partial
from typing import Any

import click

from games.errors import DataError
from games.records import as_text
from games.text import _
from table.exports import public_record
from table.sitting import Sitting
from table.store import Store
from tableside.commands.output import json_option
from tableside.stored_games import stored_games


@click.command("export")
@click.argument("game_id", metavar="ID")
@click.option("--secrets", is_flag=True, help="Include what an unfinished game still hides.")
@json_option
def command(game_id: str, secrets: bool) -> None:
    """Print a stored game as a record. ID is its number, or "last"."""
    load = partial(_load, name=game_id.strip().lower())
    match = load(stored_games(load)).match
    record = as_text(match.lines()) if secrets else public_record(match)
    # Bytes, because a record is UTF-8 whatever the terminal is.
    click.echo(record.encode(), nl=False)


def _load(store: Store, name: str) -> Sitting[Any]:
    if name != "last" and not (name.isascii() and name.isdecimal() and len(name) < 18):
        raise DataError(_('There is no game {id}. An ID is a number, or "last".', id=name[:40]))
    game_id = store.last_id() if name == "last" else int(name)
    if game_id is None:
        raise DataError(store.database.trouble or _("No game is stored yet."))
    return Sitting.stored(store, game_id)
