"""A position in Die Codeknacker."""

from dataclasses import dataclass
from enum import Enum, auto

from games.codeknacker.moves import SAFE_CARDS, Board, Cell, Code
from games.codeknacker.runs import Run, all_runs


class Phase(Enum):
    ROLL = auto()
    CARD = auto()
    SEARCH = auto()


@dataclass(frozen=True)
class Verdict:
    player: int
    length: int
    cell: Cell | None
    right: bool
    run: Run = ()
    """As much of the run as was claimed. More would give a longer one away."""


@dataclass(frozen=True)
class Search:
    code: Code | None
    verdicts: tuple[Verdict, ...] = ()

    @property
    def leader(self) -> Verdict | None:
        """The claim that holds the highest safe card."""
        return next((verdict for verdict in reversed(self.verdicts) if verdict.right), None)

    @property
    def cards_left(self) -> tuple[int, ...]:
        held = self.leader.length if self.leader else 0
        return tuple(length for length in SAFE_CARDS if length > held)

    def verdict_on(self, player: int) -> Verdict | None:
        return next((verdict for verdict in self.verdicts if verdict.player == player), None)


@dataclass(frozen=True)
class KnackerState:
    board: Board | None
    diagonals: bool
    detectives: tuple[int, ...]
    burt: int
    phase: Phase = Phase.ROLL
    turn: int = 0
    search: Search | None = None
    """The search under way. A finished one stays until the next roll."""
    glasses: int = 0
    """How many magnifying glasses have been rolled, which numbers the searches."""

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, square in enumerate(self.detectives) if square >= self.burt)

    @property
    def over(self) -> bool:
        return bool(self.winners)

    def runs(self) -> list[Run] | None:
        """All that the search had to offer, or None if the device cannot know."""
        if self.board is None or self.search is None or self.search.code is None:
            return None
        return all_runs(self.board, self.search.code, self.diagonals)
