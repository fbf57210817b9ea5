from typing import Any

import click

from games.records import as_text
from games.rules import Refused
from games.text import _
from table.database import Database
from table.sitting import Sitting, UnreadableGame
from table.store import Store
from tableside.commands.output import json_option
from tableside.settings import data_folder


@click.command("export")
@click.argument("game_id", metavar="ID")
@click.option("--secrets", is_flag=True, help="Include what an unfinished game still hides.")
@json_option
def command(game_id: str, secrets: bool) -> None:
    """Print a stored game as a record. ID is its number, or "last"."""
    match = _load(Store(Database(data_folder(), repair=False)), game_id.strip().lower()).match
    lines = match.lines() if secrets or match.state.over else match.lines_seen_by(None)
    # Bytes, because a record is UTF-8 whatever the terminal is.
    click.echo(as_text(lines).encode(), nl=False)


def _load(store: Store, name: str) -> Sitting[Any]:
    if name != "last" and not (name.isascii() and name.isdecimal() and len(name) < 18):
        raise Refused(_('There is no game {id}. An ID is a number, or "last".', id=name[:40]))
    game_id = store.last_id() if name == "last" else int(name)
    try:
        if game_id is not None and (log := store.load(game_id)):
            return Sitting(store, log)
    except (UnreadableGame, ValueError) as error:
        raise Refused(_("That game cannot be opened: {cause}", cause=str(error))) from None
    if store.database.trouble:
        raise Refused(store.database.trouble)
    if (last := store.last_id()) is None:
        raise Refused(_("No game is stored yet."))
    raise Refused(_("There is no game {id}. The last one is {last}.", id=name, last=last))
