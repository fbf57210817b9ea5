"""The chance of a bust."""

from fractions import Fraction

from games.code_cracker.moves import FACES
from games.code_cracker.state import CrackerState
from games.text import Text, _


def bust_chance(state: CrackerState) -> Fraction:
    """That the next roll shows neither a chip nor a free digit."""
    misses = sum(not state.matches(face) for face in FACES)
    return Fraction(misses, len(FACES)) ** state.dice


def in_words(chance: Fraction) -> Text:
    """Exact while the numbers stay small enough for a child."""
    if chance == 0:
        return _("zero")
    if chance.numerator == 1 or chance.denominator <= 36:
        return _("{a} in {b}", a=chance.numerator, b=chance.denominator)
    return _("about {n}%", n=round(100 * chance))
