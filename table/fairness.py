"""How each set of real dice has fallen, and whether chance explains it."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from games.rules import Rules
from games.text import Text, _
from table.choices import BY_DEVICE
from table.history import PastGame
from table.sitting import Sitting, UnreadableGame
from table.store import Store

MOST_GAMES = 40
_FEWEST_DICE = 60
_SUSPICIOUS = 0.01


@dataclass
class Tally:
    game: str
    source: str
    sides: Sequence[str]
    counts: Counter[str] = field(default_factory=Counter)

    def expected(self) -> dict[str, float]:
        share = self.counts.total() / len(self.sides)
        return {face: sides * share for face, sides in Counter(self.sides).items()}

    def chance_if_fair(self) -> float:
        """That fair dice would fall at least this unevenly: Pearson's chi-squared test."""
        expected = self.expected()
        spread = sum((self.counts[face] - due) ** 2 / due for face, due in expected.items())
        return chi_squared_tail(spread, len(expected) - 1)

    def verdict(self) -> Text:
        if self.counts.total() < _FEWEST_DICE:
            return _("Too few throws to tell. Ask again after {n} dice.", n=_FEWEST_DICE)
        if self.chance_if_fair() < _SUSPICIOUS:
            return _(
                "Fair dice fall this unevenly less than once in 100. They may be off, or misread."
            )
        return _(
            "Fair dice often fall like this. A slight bias would take thousands of throws to show."
        )


def chi_squared_tail(value: float, freedom: int) -> float:
    half = value / 2
    if freedom % 2:
        tail, powers = math.erfc(math.sqrt(half)), [k + 0.5 for k in range(freedom // 2)]
    else:
        tail, powers = 0.0, [float(k) for k in range(freedom // 2)]
    return tail + sum(half**power * math.exp(-half) / math.gamma(power + 1) for power in powers)


def tallies(
    store: Store, newest_first: Iterable[PastGame], games: Iterable[Rules[Any, Any]]
) -> list[Tally]:
    """Per game and source of dice, over the last MOST_GAMES with dice. Take-backs do not count."""
    with_dice = [each.name for each in games if each.die_sides]
    found: dict[tuple[str, str], Tally] = {}
    for past in [game for game in newest_first if game.game in with_dice][:MOST_GAMES]:
        try:
            sitting = Sitting.stored(store, past.id)
        except UnreadableGame:
            continue
        source, rules = sitting.choices.get("dice", BY_DEVICE), sitting.match.rules
        if source != BY_DEVICE:
            tally = found.setdefault((past.game, source), Tally(past.game, source, rules.die_sides))
            for _before, move, _after in sitting.match.history():
                tally.counts.update(rules.faces_rolled(move))
    return [tally for tally in found.values() if tally.counts]
