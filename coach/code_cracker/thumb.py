"""The rule of thumb: keep every match, and stop once a safe is cracked."""

from games.code_cracker.moves import FACES, Keep, Roll, Stop
from games.code_cracker.rules import keeps
from games.code_cracker.state import CrackerState, Phase
from games.rules import Move


def by_thumb(state: CrackerState) -> Move:
    if state.phase is Phase.KEEP:
        return fullest_keep(state)
    return Stop() if state.cracked else any_roll(state)


def any_roll(state: CrackerState) -> Roll:
    """Stands for the decision to roll, whose faces luck has yet to fill in."""
    return Roll(faces=FACES[: state.dice])


def fullest_keep(state: CrackerState) -> Keep:
    return max(keeps(state), key=lambda keep: _appeal(state, keep))


def _appeal(state: CrackerState, keep: Keep) -> tuple[int, int, float]:
    """Most dice, then most money, then the safes that are nearest to opening."""
    money, progress = 0, 0.0
    for slot, safe in enumerate(state.safes):
        if safe:
            left = len(safe.code) - len(safe.covered) - sum(at == slot for at, _p in keep.cover)
            money += safe.value * (left == 0)
            progress += safe.value / (1 + left)
    return len(keep.cover) + keep.chips, money, progress
