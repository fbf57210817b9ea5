"""A position in Da Vinci Code."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from games.da_vinci.moves import COLOURS, DASH, NUMBERS, VALUES, Colour, Options, Value

ROUNDS = 3


@dataclass(frozen=True)
class Tile:
    colour: Colour
    may_be_dash: bool = False
    shown: Value | None = None
    """Its value, once it lies face up."""
    denied: tuple[Value, ...] = ()
    """The calls to which its owner said no."""
    secret: Value | None = None
    """Its value according to a private line."""

    @property
    def hidden(self) -> bool:
        return self.shown is None

    @property
    def value(self) -> Value | None:
        return self.secret if self.shown is None else self.shown

    def __str__(self) -> str:
        return f"{self.colour}{'?' if self.hidden else '-' if self.shown == DASH else self.shown}"


Row = tuple[Tile, ...]
Spot = tuple[int, int]
"""A seat, and a position in its row."""


class Phase(Enum):
    DEAL = auto()
    DRAW = auto()
    GUESS = auto()
    """The guess that every turn must have."""
    GUESS_OR_STOP = auto()
    PLACE = auto()
    """After a miss, the drawn tile goes into the row face up."""
    FORFEIT = auto()
    SHOW = auto()
    OVER = auto()


@dataclass(frozen=True)
class VinciState:
    players: tuple[str, ...]
    options: Options
    rows: tuple[Row, ...]
    scores: tuple[int, ...]
    drawn: Tile | None = None
    phase: Phase = Phase.DEAL
    turn: int = 0
    rounds_played: int = 0

    @property
    def over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def winners(self) -> tuple[int, ...]:
        if not self.over:
            return ()
        if not self.options.tournament:
            return self.still_in
        return tuple(seat for seat, score in enumerate(self.scores) if score == max(self.scores))

    @property
    def still_in(self) -> tuple[int, ...]:
        return tuple(seat for seat, row in enumerate(self.rows) if any(t.hidden for t in row))

    @property
    def values(self) -> tuple[Value, ...]:
        """What the tiles of one colour show in this game."""
        return VALUES if self.options.dashes else NUMBERS

    @property
    def tiles_dealt(self) -> int:
        return 3 if len(self.rows) == 4 else 4

    @property
    def pool(self) -> int:
        return sum(self.in_pool(colour) for colour in COLOURS)

    def in_pool(self, colour: Colour) -> int:
        out = (tile for row in self.all_rows for tile in row)
        return len(self.values) - sum(tile.colour == colour for tile in out)

    @property
    def all_rows(self) -> tuple[Row, ...]:
        """The players' rows, and then the drawn tile as a row of its own."""
        return (*self.rows, (self.drawn,)) if self.drawn else self.rows

    @property
    def unshown(self) -> Row:
        """The hidden tiles of the player to act, and then the drawn one."""
        hidden = tuple(tile for tile in self.rows[self.turn] if tile.hidden)
        return (*hidden, self.drawn) if self.drawn else hidden

    def targets(self) -> list[Spot]:
        """The tiles that the player to act may point at."""
        return [
            (seat, index)
            for seat, row in enumerate(self.rows)
            for index, tile in enumerate(row)
            if tile.hidden and seat != self.turn
        ]

    def with_row(self, seat: int, row: Row) -> "VinciState":
        return replace(self, rows=(*self.rows[:seat], row, *self.rows[seat + 1 :]))

    def with_tile(self, seat: int, index: int, tile: Tile) -> "VinciState":
        row = self.rows[seat]
        return self.with_row(seat, (*row[:index], tile, *row[index + 1 :]))

    def with_points(self, points: int) -> "VinciState":
        scores = list(self.scores)
        scores[self.turn] += points
        return replace(self, scores=tuple(scores))
