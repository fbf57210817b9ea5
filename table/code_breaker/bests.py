"""The fewest rows in which each player has broken a code, per level."""

from games.code_breaker.state import BreakerState
from table.memory import Key, Memory

BESTS: Key[dict[str, dict[str, int]]] = Key("code-breaker.bests", dict[str, dict[str, int]], {})
"""By player, and then by level."""


def bests_of(memory: Memory, player: str) -> dict[str, int]:
    return memory.get(BESTS).get(_as_listed(memory, player), {})


def note_win(memory: Memory, player: str, won: BreakerState) -> bool:
    """Whether it is a new best."""
    bests, level, rows = bests_of(memory, player), won.level.name, len(won.rows)
    if level in bests and bests[level] <= rows:
        return False
    memory.set(BESTS, {**memory.get(BESTS), _as_listed(memory, player): {**bests, level: rows}})
    return True


def _as_listed(memory: Memory, player: str) -> str:
    return next((n for n in memory.get(BESTS) if n.casefold() == player.casefold()), player)
