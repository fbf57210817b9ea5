"""Which of the codes that the camera sees is the safe that was just turned over."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace

from games.code_cracker.state import CrackerState, Safe
from table.sights.safes import CodeSeen


def newcomer(
    codes: Sequence[CodeSeen], state: CrackerState, gone: Collection[Safe], known: Collection[Safe]
) -> CodeSeen | None:
    """It is sure only if it is one of the `known` cards: a missed digit leaves a legal code too.

    Safes that are `gone` from the display may still be lying about, bare.
    """
    fresh = list(codes)
    for safe in (*state.safes, *gone):
        for visible in _what_shows(safe) if safe else ():
            if old := next((seen for seen in fresh if seen.code == visible), None):
                fresh.remove(old)
    checked = [_checked(seen, known) for seen in fresh]
    return max(checked, key=lambda seen: seen.sure, default=None)


def _what_shows(safe: Safe) -> set[str]:
    """The runs between its markers, or all its free digits taken for one row."""
    shown = "".join("x" if at in safe.covered else digit for at, digit in enumerate(safe.code))
    return {*re.findall(r"\d+", shown), shown.replace("x", "")}


def _checked(seen: CodeSeen, known: Collection[Safe]) -> CodeSeen:
    values = {safe.value for safe in known if safe.code == seen.code}
    if seen.value in values:
        return seen
    return replace(seen, value=values.pop() if len(values) == 1 else seen.value, sure=False)
