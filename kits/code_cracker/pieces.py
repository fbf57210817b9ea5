"""What a safe card can show, and where the pile lies."""

from kits.mat import Area

PILE = Area(420, 95, 514, 197)
"""On the mat, right of the three safes."""
CODE_LENGTHS = range(3, 7)
VALUES = range(2, 6)
"""In millions."""
