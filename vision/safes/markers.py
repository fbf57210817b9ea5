"""Follows a safe whose code is known: where it lies, and which digits are under markers.

A marker may be something that the finder does not know, so each digit is also compared with how it
looked bare. Points and directions are complex numbers, in the frame's pixels.
"""

import cmath
from collections.abc import Collection, Sequence

import cv2
import numpy as np

from kits.image import Image
from vision.eye.finder import tokens_at
from vision.pyramid import Pyramid
from vision.safes.digits import digits_in
from vision.safes.rows import Row

_UNIT = 16
"""Pixels to a digit's height, in the upright pictures that are compared."""
_REACH = 2.0
"""How far a card is looked for, in digit heights."""
_TURNS = np.radians([0, *(way * turn for turn in range(3, 22, 3) for way in (1, -1))])
_UNMOVED, _PRESENT = 0.93, 0.62
_UNTOUCHED, _BARE, _COVERED, _UNLIKE = 0.88, 0.82, 0.7, 0.4
_PART_IS_WORSE = 0.1
_SURE, _OTHER_HUE = 0.9, 0.35
_FAINT, _MARKER = 0.12, 1.25
"""The finder's heat, and a marker's width in digit heights."""


class TrackedSafe:
    def __init__(
        self, image: Image, code: str, row: Row, covered: Collection[int], unclear: Collection[int]
    ) -> None:
        """What lies at the `unclear` positions may be a digit or a marker."""
        self._code, self.middle, self.height, self.value = code, row.middle, row.height, row.value
        self._across, self._unclear = row.pitch / abs(row.pitch), set(unclear)
        # From here on, lengths are digit heights from the middle of the code, on the card.
        pitch = abs(row.pitch) / row.height
        self._cells = [(n - (len(code) - 1) / 2) * pitch for n in range(len(code))]
        wide = max(self._cells[-1] + 0.3, 2.5)
        badges = [
            (min(-wide, at.real - 1), top, max(wide, at.real + 1), bottom)
            for at in ([row.value] if row.value else [2.2j, -2.2j])
            for top, bottom in [sorted(np.sign(at.imag) * np.array([1.1, abs(at.imag) + 0.8]))]
        ]
        # Only upright strokes count: along the card's plain edge, a match would slide.
        strokes = [cv2.Sobel(self._upright(image, box), cv2.CV_32F, 1, 0) for box in badges]
        self._badge = badges[np.argmax([np.abs(each).mean() for each in strokes])]
        """The part that no marker covers, by which the card is known."""
        self._looks = self._upright(image, self._badge)
        showing = (n for n in range(len(code)) if n not in covered)
        self._bare = {n: self._upright(image, self._cell(n)) for n in showing}
        self._gone = False

    @property
    def corners(self) -> list[complex]:
        left, top, right, bottom = self._badge
        top, bottom = min(top, -0.8), max(bottom, 0.8)
        return [self._in_frame(complex(x, y)) for x in (left, right) for y in (top, bottom)]

    def holds(self, point: complex) -> bool:
        """Whether it is in the row of the code, or by the value."""
        at = (point - self.middle) / self._across / self.height
        left, top, right, bottom = self._badge
        in_row = abs(at.imag) < 0.5 and abs(at.real) < self._cells[-1] + 0.5
        return in_row or (left < at.real < right and top < at.imag < bottom)

    def place_of(self, position: int) -> complex:
        return self._in_frame(self._cells[position])

    def moves_to(self, image: Image, row: Row) -> bool:
        """Only if the card there is this one: two or three digits fit too many places."""
        before, read = (self.middle, self._across, self._gone), len(self._code) - len(row.unread)
        for way in (1, -1):
            self.middle, self._across = row.middle, way * row.pitch / abs(row.pitch)
            if (self.read(image) or []).count(False) >= read:
                return True
        self.middle, self._across, self._gone = before
        return False

    def read(self, image: Image) -> list[bool | None] | None:
        """For each digit, whether it is covered, or None if that is unclear. None if it is gone."""
        before = self.middle, self._across
        covered = self._read_row(image) if self._locate(image) else None
        self._gone = covered is None
        if self._gone:
            self.middle, self._across = before
        return covered

    def _read_row(self, image: Image) -> list[bool | None] | None:
        likeness = [self._likeness(image, n) for n in range(len(self._code))]
        if min(likeness) > _UNTOUCHED and not self._unclear:
            return [False] * len(likeness)
        half, unit = self._cells[-1] + 2.2, _UNIT * 1.5
        strip = self._upright(image, (-half, -1.4, half, 1.4), unit=unit)
        points = np.array([(cell + half, 1.4) for cell in self._cells]) * unit
        heat = tokens_at(Pyramid(strip), points, _MARKER * unit)
        marked = {n for n in self._bare if _is_marked(likeness[n], heat[n])}
        read, others = set(), set()
        for digit in digits_in(strip, _UNIT * 1.2, _UNIT * 1.9):
            at = digit.at / unit - complex(half, 1.4)
            n = int(np.argmin(np.abs(np.subtract(self._cells, at.real))))
            if n in marked:
                continue
            if abs(at - self._cells[n]) < 0.35 and digit.label == self._code[n]:
                if not self._is_disguised(image, n, at, likeness[n]):
                    read.add(n)
                elif likeness[n] < _BARE:
                    marked.add(n)
            elif abs(at.imag) < 0.4 and likeness[n] < _BARE and digit.confidence > _SURE:
                others.add(n)
        changed = {n for n, like in enumerate(likeness) if like < _COVERED} - read | marked
        # The rest of a half-covered digit may pass for another. A new card has no markers at all.
        if len(others) > max(1, len(read) if self._gone else len(changed) / 2):
            return None
        alike = {n for n, like in enumerate(likeness) if like > _BARE}
        bare = read | alike - self._unclear - marked
        return [False if n in bare else n in changed or None for n in range(len(likeness))]

    def _likeness(self, image: Image, position: int) -> float:
        """To the bare digit. A neighbour's marker may hide one side of it."""
        if (bare := self._bare.get(position)) is None:
            return 0
        now, third = self._upright(image, self._cell(position), 0.25), bare.shape[1] // 3
        parts = (bare[:, third:], bare[:, :-third], bare[:, third // 2 : -third // 2])
        in_part = max(_best_match(now, part)[0] for part in parts) - _PART_IS_WORSE
        return max(_best_match(now, bare)[0], in_part)

    def _is_disguised(self, image: Image, position: int, at: complex, likeness: float) -> bool:
        """A digit shows through a clear marker, and a marker's tilted cross reads as a 4."""
        if (bare := self._bare.get(position)) is None or position in self._unclear:
            return False
        third, step = bare.shape[1] // 3, at - self._cells[position]
        box = np.add(self._cell(position), [step.real, step.imag] * 2).tolist()
        before, now = (
            np.log(cell[:, third:-third].mean((0, 1)) + 24)
            for cell in (bare, self._upright(image, box))
        )
        return likeness < _UNLIKE or bool(np.ptp(now - before) > _OTHER_HUE)

    def _locate(self, image: Image) -> bool:
        across, best = self._across, (0.0, self.middle, self._across)
        for turn in _TURNS:
            self._across = across * cmath.rect(1, turn)
            likeness, step = _best_match(self._upright(image, self._badge, _REACH), self._looks)
            if likeness > best[0]:
                best = (likeness, self._in_frame(step / _UNIT - _REACH * (1 + 1j)), self._across)
            if turn == 0 and likeness > _UNMOVED:
                break
        likeness, self.middle, self._across = best
        return likeness > _PRESENT

    def _cell(self, position: int) -> tuple[float, float, float, float]:
        return self._cells[position] - 0.38, -0.58, self._cells[position] + 0.38, 0.58

    def _in_frame(self, point: complex) -> complex:
        return self.middle + point * self._across * self.height

    def _upright(
        self,
        image: Image,
        box: Sequence[float],
        margin: float = 0,
        unit: float = _UNIT,
    ) -> Image:
        left, top, right, bottom = np.add(box, [-margin, -margin, margin, margin])
        corner, step = self._in_frame(complex(left, top)), self._across * self.height / unit
        to_frame = np.array(
            [[step.real, -step.imag, corner.real], [step.imag, step.real, corner.imag]]
        )
        size = (round((right - left) * unit), round((bottom - top) * unit))
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return cv2.warpAffine(image, to_frame, size, flags=flags, borderMode=cv2.BORDER_REPLICATE)


def _is_marked(likeness: float, heat: float) -> bool:
    """The more a digit has changed, the less sure the finder needs to be of a marker on it."""
    return likeness < _UNTOUCHED and heat > max(2 * likeness - 1.05, _FAINT)


def _best_match(picture: Image, template: Image) -> tuple[float, complex]:
    _low, high, _where, at = cv2.minMaxLoc(
        cv2.matchTemplate(picture, template, cv2.TM_CCOEFF_NORMED)
    )
    return high, complex(*at)
