"""The story of past games: who played, who won, and who is on a run."""

import json
from collections.abc import Iterable
from dataclasses import dataclass

from table.store import Store

_PAST_GAMES = """
    SELECT id, game, started, finished,
        (SELECT body FROM entries WHERE game_id = id AND number = 0),
        (SELECT body FROM entries WHERE game_id = id AND json_valid(body)
            AND (json_type(body, '$.winners') NOTNULL OR json_type(body, '$.abandon') NOTNULL)
            ORDER BY number DESC LIMIT 1)
    FROM games
    WHERE NOT finished OR EXISTS (
        SELECT 1 FROM entries WHERE game_id = id AND (body GLOB '{"play"*' OR NOT json_valid(body))
    )
    ORDER BY id DESC
"""


@dataclass(frozen=True)
class PastGame:
    id: int
    game: str
    started: str
    players: tuple[str, ...]
    finished: bool
    winners: tuple[str, ...] | None
    """None unless it was played to its end."""


@dataclass
class Standing:
    name: str
    games: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0


def past_games(store: Store) -> list[PastGame]:
    """The newest first, less any that were ended before their first move.

    A damaged game is listed without players, so that it can be deleted.
    """
    games = []
    for game_id, game, started, finished, opening, ending in store.database.read(_PAST_GAMES):
        try:
            players = tuple(map(str, json.loads(opening)["setup"]["players"]))
            seats = json.loads(ending).get("winners") if finished and ending else None
            winners = None if seats is None else tuple(players[seat] for seat in seats)
        except (ValueError, LookupError, TypeError):
            players, winners = (), None
        games.append(PastGame(game_id, game, started, players, bool(finished), winners))
    return games


def standings(newest_first: Iterable[PastGame]) -> list[Standing]:
    """Most wins first. Only games against others that were played to their end count."""
    table: dict[str, Standing] = {}
    for game in reversed(list(newest_first)):
        if game.winners is None or len(game.players) < 2:
            continue
        for name in game.players:
            standing = table.setdefault(name.casefold(), Standing(name))
            won = name in game.winners
            standing.games += 1
            standing.wins += won
            standing.streak = standing.streak + 1 if won else 0
            standing.best_streak = max(standing.best_streak, standing.streak)
    return sorted(table.values(), key=lambda standing: (-standing.wins, standing.games))
