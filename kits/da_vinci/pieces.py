"""What a tile can show."""

from typing import Final, Literal

Colour = Literal["b", "w"]
Value = int | Literal["dash"]
DASH: Final = "dash"
