"""How a table plays Die Codeknacker."""

from typing import Literal

from games.text import _
from table.choices import Choices

BLIND_BOT = _("A bot must know the board. Let me scan it, or play on screen.")


class KnackerChoices(Choices):
    board: Literal["kit", "box", "unscanned", "screen"] = "unscanned"
    cards: Literal["real", "symbols", "numbers"] = "real"
    lines: Literal["any", "straight"] = "any"
    lead: Literal["usual"] | int = "usual"

    @property
    def deals(self) -> bool:
        return self.board == "screen" or self.cards != "real"

    @property
    def side(self) -> str:
        """The side of our kit that is dealt on screen."""
        return "symbols" if self.cards == "real" else self.cards
