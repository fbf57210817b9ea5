"""Where the cards lie on the mat."""

from kits import mat

_DIVIDE = mat.PLAY.middle[0]
NUMBERS = mat.PLAY._replace(right=_DIVIDE)
ACTIONS = mat.PLAY._replace(left=_DIVIDE)
SPREAD = mat.Area(0, 0, mat.PLAY.left, mat.VIEW.bottom)
"""The tray's side of the mat, on which the winner lays out hand and code."""
PILES = {"numbers": NUMBERS, "actions": ACTIONS}
"""By the names under which the camera reports them."""
DRAW = mat.Area(45, 81, 149, 211)
"""The middle of the tray, where the draw pile lies."""
MIDDLES = {"draw": DRAW} | {
    name: mat.Area(place.left + 31, DRAW.top, place.right - 31, DRAW.bottom)
    for name, place in PILES.items()
}
"""A hand that is here is at that pile."""
