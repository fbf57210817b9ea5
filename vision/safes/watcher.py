"""Watches for a new safe, and for the markers on those that are known."""

import cmath
from collections import deque
from dataclasses import replace
from functools import partial

import numpy as np

from kits import mat
from kits.code_cracker.pieces import PILE
from kits.image import Image
from table.sights import SAFES, Evidence, Ring
from table.sights.safes import MarkersSeen, SafeSeen, SafesSeen, WatchMarkers, WatchSafes
from vision.activity import Activity
from vision.areas import per_mm
from vision.cameras import Frame
from vision.dice.reader import DiceReader
from vision.examples import ringed, to_png
from vision.safes.markers import TrackedSafe
from vision.safes.reader import SafeReader
from vision.safes.search import SafeSearch
from vision.stillness import Motion, Stillness
from vision.worker import WatcherContext

_FINGERS_MM = 60
"""How far from a digit a hand may end that lays its marker."""


class SafeWatcher:
    def __init__(self, _context: WatcherContext) -> None:
        self._reader = SafeReader()
        self._stillness = Stillness()
        self._reported = False

    def see(self, frame: Frame, watch: WatchSafes) -> SafesSeen | None:
        motion = self._stillness.update(frame.image, frame.at, (watch, frame.photo))
        if motion is Motion.SETTLED:
            self._reported = True
            codes = self._reader.read(frame.image)
            picture = partial(to_png, frame.image)
            return SafesSeen(codes, Evidence(SAFES, "any", picture, (), tuple("12345")))
        if motion is Motion.MOVING and self._reported:
            self._reported = False
            return SafesSeen(())
        return None


class MarkerWatcher:
    """Reads each safe, and the dice that are set aside, whenever a hand has left that place."""

    def __init__(self, _context: WatcherContext) -> None:
        self._dice = DiceReader()
        self._watch: WatchMarkers | None = None
        self._forget()

    def _forget(self) -> None:
        self._activity, self._seen, self._at_pile = Activity(), MarkersSeen(), False
        self._search = SafeSearch()
        self._tracked = self._search.tracked
        self._arms: deque[tuple[float, complex, complex]] = deque(maxlen=300)
        """When each was seen, with its shoulder and its tip."""

    def see(self, frame: Frame, watch: WatchMarkers) -> MarkersSeen | None:
        before, self._watch, image = self._watch, watch, frame.image
        if before is None or before.game != watch.game:
            self._forget()
        if watch != before:
            self._activity.read_at.pop(mat.PLAY, None)
        if frame.photo is not None or not (
            self._activity.update(image, frame.at) or watch != before
        ):
            return None
        safes = self._search_for(watch, frame)
        for shoulder, tip in self._activity.arms_over(mat.PLAY):
            self._arms.append((frame.at, complex(*shoulder), complex(*tip)))
        for code, safe in self._tracked.items():
            since = self._activity.read_at[safe]
            if self._activity.take(_around(safe, image), safe):
                now = _safe_seen(safe, len(code), image)
                safes[code] = self._with_hands(safe, image, safes.get(code), now, since)
        at_pile = self._activity.is_touched(PILE)
        touched, self._at_pile = self._seen.pile_touched + (at_pile > self._at_pile), at_pile
        handled = frozenset(
            code
            for code, safe in self._tracked.items()
            if self._activity.is_stale(_around(safe, image), safe)
        )
        aside = self._aside(frame, watch)
        seen = MarkersSeen(safes, aside, touched, partial(ringed, image), handled)
        news, self._seen = seen != self._seen or watch != before, seen
        return seen if news else None

    def _search_for(self, watch: WatchMarkers, frame: Frame) -> dict[str, SafeSeen]:
        """Returns what was last seen of the safes that are still in play."""
        codes, before = [code for code, _value, _covered in watch.safes], self._seen.safes
        lying = {code for code, seen in before.items() if seen.covered is not None}
        found = self._search.keep_only(codes, lying, frame)
        missing = [
            safe for safe in watch.safes if codes.count(safe[0]) == 1 and safe[0] not in lying
        ]
        if missing and self._activity.take(mat.PLAY):
            found += self._search.find(frame.image, missing, lying)
        for code in found:
            self._activity.read_at.pop(self._tracked[code], None)
        return {code: seen for code, seen in before.items() if code in codes}

    def _with_hands(
        self, safe: TrackedSafe, image: Image, before: SafeSeen | None, now: SafeSeen, since: float
    ) -> SafeSeen:
        """A hand's end tells which safe it has been to, but not which digit."""
        earlier = before.covered or () if before else ()
        marks = zip(earlier, now.covered or [True] * len(earlier), strict=False)
        laid = tuple(n for n, (was, covered) in enumerate(marks) if covered and not was)
        scale, sides = per_mm(image), []
        for at, shoulder, tip in self._arms if laid else ():
            apart = {each: abs(each.middle - tip * scale) for each in self._tracked.values()}
            digits = np.array([safe.place_of(position) for position in laid]) / scale
            digit = digits[np.abs(digits - tip).argmin()]
            if at > since and apart[safe] == min(apart.values()) and abs(digit - tip) < _FINGERS_MM:
                sides.append(round(cmath.phase(shoulder - digit), 1))
        return replace(now, laid=laid, laid_from=tuple(dict.fromkeys(sides)))

    def _aside(self, frame: Frame, watch: WatchMarkers) -> int | None:
        left, top, right, bottom = (side / mat.VIEW.width for side in mat.ASIDE)
        if watch.tray is None or max(x for x, _y in watch.tray.outline) > left:
            return None
        if not self._activity.take(mat.ASIDE):
            return None if self._activity.is_stale(mat.ASIDE) else self._seen.aside
        outline = ((left, top), (right, top), (right, bottom), (left, bottom))
        place = replace(watch.tray, outline=outline)
        return len(self._dice.survey(frame.image, place).dice)


def _around(safe: TrackedSafe, image: Image) -> mat.Area:
    corners = np.array(safe.corners) / per_mm(image)
    return mat.Area(corners.real.min(), corners.imag.min(), corners.real.max(), corners.imag.max())


def _safe_seen(safe: TrackedSafe, length: int, image: Image) -> SafeSeen:
    covered, width = safe.read(image), image.shape[1]
    places = [(safe.place_of(n), 1.1) for n in range(length)] + [(sum(safe.corners) / 4, 5)]
    rings = (Ring(at.real / width, at.imag / width, r * safe.height / width) for at, r in places)
    return SafeSeen(None if covered is None else tuple(covered), tuple(rings))
