"""A position in Code Breaker."""

from dataclasses import dataclass

from games.code_breaker.codes import contradiction
from games.code_breaker.levels import Code, Level, Pegs, Row


@dataclass(frozen=True)
class BreakerState:
    level: Level
    secret: Code | None
    rows: tuple[Row, ...] = ()
    waiting: Pegs | None = None
    """A row that has been laid, and has no hint yet."""
    turn: int = 0

    @property
    def rows_left(self) -> int:
        return self.level.rows - len(self.rows)

    @property
    def solved(self) -> bool:
        return bool(self.rows) and self.rows[-1].hint.black == self.level.places

    @property
    def over(self) -> bool:
        return self.solved or not self.rows_left

    @property
    def winners(self) -> tuple[int, ...]:
        return (0,) if self.solved else ()

    @property
    def contradiction(self) -> tuple[int, ...]:
        """Rows of which at least one has a wrong hint."""
        return () if self.secret else contradiction(self.level, self.rows)
