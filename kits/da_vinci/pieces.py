"""What a tile can show, and where tiles belong on the mat."""

from typing import Final, Literal

from kits.mat import VIEW, Area

Colour = Literal["b", "w"]
Value = int | Literal["dash"]
DASH: Final = "dash"

LANES = (
    Area(68, VIEW.height - 66, 452, VIEW.height),
    Area(0, 6, 66, 286),
    Area(68, 0, 452, 66),
    Area(VIEW.width - 66, 6, VIEW.width, 286),
)
"""Where rows stand, by edge: clockwise from the mat's foot."""
POOL = Area(72, 68, 448, 224)


def on_mat(edge: int, along: float, inwards: float) -> tuple[float, float]:
    """`along` counts from the edge's middle, to the right of whoever sits there."""
    out = (VIEW.width if edge % 2 else VIEW.height) / 2 - inwards
    place = complex(*VIEW.middle) + complex(along, out) * 1j**edge
    return place.real, place.imag
