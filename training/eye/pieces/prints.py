"""The ways in which our own kit is printed."""

from dataclasses import replace

from kits.image import Random
from kits.style import ENGLISH, WORDLESS, Style

_PRINTS = (ENGLISH, ENGLISH, WORDLESS, WORDLESS, replace(ENGLISH, saves_ink=True))


def any_print(rng: Random) -> Style:
    return _PRINTS[rng.integers(len(_PRINTS))]
