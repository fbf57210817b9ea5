"""Which dice of a roll the player keeps, before Go or Stop makes it a move."""

from collections import Counter

from coach.code_cracker.thumb import fullest_keep
from games.code_cracker.moves import CHIP, Keep, Place
from games.code_cracker.state import CrackerState
from games.errors import Refused
from games.text import _


class Choice:
    """It opens with every match kept, so the usual choice needs no tap."""

    def __init__(self, state: CrackerState) -> None:
        self._rolled = state.rolled
        self._free = state.free_digits()
        self.set_to(fullest_keep(state))

    def set_to(self, keep: Keep) -> None:
        self.cover = list(keep.cover)
        self.chips = keep.chips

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
