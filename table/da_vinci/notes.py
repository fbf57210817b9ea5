"""The odds that are shown while the coach is on. Without it, the rules forbid notes."""

from concurrent.futures import Future
from functools import partial
from typing import TYPE_CHECKING

from coach.da_vinci.odds import Odds, odds_for
from games.da_vinci.moves import Value
from games.da_vinci.state import Spot, VinciState
from table.thinking import think

if TYPE_CHECKING:
    from table.da_vinci.host import VinciHost


class Notes:
    def __init__(self, host: "VinciHost") -> None:
        self._host = host
        self._about: VinciState | None = None
        self._thought: Future[Odds] | None = None
        self._odds: Odds = {}

    def odds(self, spot: Spot) -> dict[Value, float] | None:
        return self._odds.get(spot) if self._about is self._wanted() else None

    def tick(self) -> bool:
        """True if the screen must be drawn again."""
        if (wanted := self._wanted()) is not self._about:
            self._about, self._odds = wanted, {}
            clock = self._host.room.clock
            self._thought = think(clock, partial(odds_for, wanted)) if wanted else None
        if self._thought is None or not self._thought.done():
            return False
        self._odds, self._thought = self._thought.result(), None
        return True

    def _wanted(self) -> VinciState | None:
        host = self._host
        if not host.coaching.on or host.bots.seat is not None:
            return None
        return host.sitting.match.view(host.view.turn if host.screen_is_private() else None)
