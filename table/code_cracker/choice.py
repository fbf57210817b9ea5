"""Which dice of a roll the player keeps, before Go or Stop makes it a move."""

from collections import Counter

from games.code_cracker.moves import CHIP, Keep, Place
from games.code_cracker.rules import keeps
from games.code_cracker.state import CrackerState
from games.rules import Refused
from games.text import _


class Choice:
    """It opens with every match kept, so the usual choice needs no tap."""

    def __init__(self, state: CrackerState) -> None:
        self._rolled = state.rolled
        self._free = state.free_digits()
        fullest = max(keeps(state), key=lambda keep: _appeal(state, keep))
        self.cover = list(fullest.cover)
        self.chips = fullest.chips

    @property
    def move(self) -> Keep:
        return Keep(cover=tuple(sorted(self.cover)), chips=self.chips)

    def coverable(self) -> set[Place]:
        return {place for place, digit in self._free.items() if digit in self._rolled}

    def kept_dice(self) -> list[bool]:
        wanted = Counter([self._free[place] for place in self.cover] + [CHIP] * self.chips)
        kept = []
        for face in self._rolled:
            kept.append(wanted[face] > 0)
            wanted[face] -= 1
        return kept

    def toggle(self, place: Place) -> None:
        """With no die of that digit to spare, the marker that was placed first moves here."""
        if place in self.cover:
            self.cover.remove(place)
            return
        if place not in self.coverable():
            raise Refused(_("Only a free digit that was rolled can be covered."))
        digit = self._free[place]
        rivals = [other for other in self.cover if self._free[other] == digit]
        if len(rivals) == self._rolled.count(digit):
            self.cover.remove(rivals[0])
        self.cover.append(place)

    def keep_chips(self, count: int) -> None:
        self.chips = count


def _appeal(state: CrackerState, keep: Keep) -> tuple[int, int, float]:
    """Most dice, then most money, then the safes that are nearest to opening."""
    money, progress = 0, 0.0
    for slot, safe in enumerate(state.safes):
        if safe:
            left = len(safe.code) - len(safe.covered) - sum(at == slot for at, _p in keep.cover)
            money += safe.value * (left == 0)
            progress += safe.value / (1 + left)
    return len(keep.cover) + keep.chips, money, progress
