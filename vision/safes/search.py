"""Finds the safes whose codes the game knows, at first and whenever one has been lost."""

from collections.abc import Collection, Sequence

import numpy as np

from kits.image import Image
from vision.cameras import Frame
from vision.safes.digits import Digit, looks_for_digits
from vision.safes.markers import TrackedSafe
from vision.safes.rows import Row, find_row

Safe = tuple[str, int, frozenset[int]]
"""Its code, its value and its covered places."""
_SECOND_THOUGHTS_S = 10.0
"""For how long the game may find that a safe was not taken after all."""


class SafeSearch:
    """`lying` are the codes that were in their places when they were last read."""

    def __init__(self) -> None:
        self.tracked: dict[str, TrackedSafe] = {}
        self._not_found: set[str] = set()
        self._let_go: dict[str, tuple[TrackedSafe, float]] = {}
        """Those that still lay there when the game was done with them, and when that was."""

    def keep_only(self, codes: Sequence[str], lying: Collection[str], frame: Frame) -> list[str]:
        """Returns those that are taken up again."""
        for code in self.tracked.keys() - codes:
            safe = self.tracked.pop(code)
            self._let_go |= {code: (safe, frame.at)} if code in lying else {}
        back = []
        for code in codes:
            again, since = self._let_go.pop(code, (None, 0.0))
            if again and frame.at - since < _SECOND_THOUGHTS_S and again.read(frame.image):
                self.tracked[code] = again
                back.append(code)
        return back

    def find(self, image: Image, wanted: Sequence[Safe], lying: Collection[str]) -> list[str]:
        """Returns those that are found."""
        missing = list(wanted)
        for digits in looks_for_digits(image):
            taken = [safe for code, safe in self.tracked.items() if code in lying]
            free = [d for d in digits if not any(safe.holds(d.at) for safe in taken)]
            for each in list(missing):
                if safe := self._found(image, free, *each):
                    self.tracked[each[0]] = safe
                    missing.remove(each)
            if not missing:
                break
        self._not_found = {code for code, _value, _covered in missing}
        return [code for code, _value, _covered in wanted if code not in self._not_found]

    def _found(
        self, image: Image, digits: list[Digit], code: str, value: int, covered: frozenset[int]
    ) -> TrackedSafe | None:
        if earlier := self.tracked.get(code):
            row = find_row(digits, code, value)
            if row and earlier.moves_to(image, row):
                return earlier
            # A whole code is proof enough, if the card has come to look different.
            return TrackedSafe(image, code, row, (), ()) if row and not row.unread else None
        for hidden in dict.fromkeys([covered, frozenset[int]()]):
            if row := find_row(digits, code, value, hidden):
                if code == code[::-1] and not hidden and self._is_unlike_the_others(row):
                    row = row.upside_down(len(code))
                # Since it was looked for in vain, markers may have come.
                unclear = row.unread if code in self._not_found else ()
                return TrackedSafe(image, code, row, hidden, unclear)
        return None

    def _is_unlike_the_others(self, row: Row) -> bool:
        """A box's safes all have their value on the same side of the code."""
        sides = sum(np.sign(safe.value.imag) for safe in self.tracked.values() if safe.value)
        return bool(row.value and row.value.imag * sides < 0)
