"""The second stage: a close look at each place that the finder proposes."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from kits.image import Image
from vision.dice import layout
from vision.dice.layout import ANY_FACE, CLASSES, HAZARD, LOG_SIZE, SHIFT_X, SHIFT_Y, TILT_X, TILT_Y
from vision.networks import Network

_LARGEST_BATCH = 6
_HOPELESS = 0.1
_CLOSER = 0.62
_WORTH_A_CLOSER_LOOK = 0.45
_FINDER_WEIGHT = 0.7
_PLAIN = 0.998
_CLEAR = 0.99
_SECOND_OPINIONS = ((0.16, 0.94), (-0.16, 1.07))
"""Turn and zoom of the further looks that a doubtful die gets."""


class Pyramid:
    """A picture and its halvings, made as they are needed."""

    def __init__(self, image: Image) -> None:
        self._levels = [image]

    def level(self, index: int) -> Image:
        while len(self._levels) <= index:
            last = self._levels[-1]
            height, width = (max(1, side // 2) for side in last.shape[:2])
            even = last[: height * 2, : width * 2]
            self._levels.append(cv2.resize(even, (width, height), interpolation=cv2.INTER_AREA))
        return self._levels[index]

    def around(self, x: float, y: float, size: float) -> tuple[Image, float, float, float]:
        """The level at which a die is under 52 pixels wide, and the die's place and size there."""
        index = max(0, int(np.ceil(np.log2(size / 52))))
        step = 2**index
        return self.level(index), (x + 0.5) / step - 0.5, (y + 0.5) / step - 0.5, size / step

    def scaled(self, scale: float) -> Image:
        index = max(0, int(np.floor(np.log2(1 / scale) + 1e-6)))
        level, rest = self.level(index), scale * 2**index
        if abs(rest - 1) < 1e-6:
            return level
        size = (max(1, round(level.shape[1] * rest)), max(1, round(level.shape[0] * rest)))
        return cv2.resize(level, size, interpolation=cv2.INTER_LINEAR)


@dataclass(eq=False)
class Candidate:
    x: float
    y: float
    size: float
    heat: float
    odds: Image
    """The probability of each of CLASSES."""
    tilt: Image
    hazard: float
    belief: float = 0
    """That this is a die of the set in use, going by both networks."""
    slant: Image | None = None
    face_size: float | None = None
    """The camera's own tilt and the top face's width, where a tray has made them known."""

    @property
    def middle(self) -> Image:
        """Of the whole cube, which is the same whichever of its faces was taken for the top."""
        point: Image = np.array([self.x, self.y]) - self.tilt * self.size / 2
        return point


class Examiner:
    def __init__(self) -> None:
        self._network = Network("dice-reader.onnx")

    def examine(self, pyramid: Pyramid, places: Image, classes: Sequence[str]) -> list[Candidate]:
        """Look once at each place, again when centred, and twice more while it stays unclear."""
        own = [CLASSES.index(name) for name in classes]
        first = self._look(pyramid, [(*place, 0.0) for place in places.tolist()])
        # The finder may have taken a dish or a shadow around a die for the die's outline.
        oversized = [
            (x, y, size * _CLOSER, heat, 0.0)
            for (x, y, size, heat), seen in zip(places.tolist(), first, strict=True)
            if heat > _WORTH_A_CLOSER_LOOK and seen.odds[1:].max() < 0.9 and size > layout.LARGEST
        ]
        first += [seen for seen in self._look(pyramid, oversized) if seen.odds[own].sum() > 0.5]
        for seen in first:
            seen.belief = _belief(seen, own)
        plain = [seen for seen in first if seen.odds[own].max() > _PLAIN and classes != ANY_FACE]
        first = [seen for seen in first if seen.belief > _HOPELESS and seen not in plain]
        second = self._look(pyramid, [(c.x, c.y, c.size, c.heat, 0.0) for c in first])
        for earlier, later in zip(first, second, strict=True):
            self._settle(pyramid, earlier, later, own)
        return plain + second

    def _settle(
        self, pyramid: Pyramid, first: Candidate, second: Candidate, own: list[int]
    ) -> None:
        """Leave the verdict of all looks in `second`."""
        looks = [first, second]
        # A taught set names its faces itself, and only needs to know that this is a die.
        clarity = 1 - second.odds[0] if len(own) == len(ANY_FACE) else second.odds.max()
        if clarity < _CLEAR and _belief(second, own) > _HOPELESS:
            x, y, size, heat = second.x, second.y, second.size, second.heat
            more = [(x, y, size * zoom, heat, angle) for angle, zoom in _SECOND_OPINIONS]
            # The first look was off centre, so it gives way to these.
            looks = [second, *self._look(pyramid, more)]
        second.odds = np.mean([look.odds for look in looks], 0)
        second.tilt = np.mean([look.tilt for look in looks], 0)
        second.hazard = float(np.mean([look.hazard for look in looks]))
        second.belief = _belief(second, own)

    def _look(self, pyramid: Pyramid, views: Sequence[tuple[float, ...]]) -> list[Candidate]:
        """`views` are x, y, size, heat and angle."""
        seen = []
        for start in range(0, len(views), _LARGEST_BATCH):
            batch = views[start : start + _LARGEST_BATCH]
            crops = [layout.cut_crop(*pyramid.around(*view[:3]), view[4]) for view in batch]
            outputs = self._network.run(layout.reader_input(np.stack(crops)))
            seen += [_candidate(view, out) for view, out in zip(batch, outputs, strict=True)]
        return seen


def _belief(candidate: Candidate, own: list[int]) -> float:
    # On clutter the reader spreads its odds thinly. A real die of another set is one clear class.
    odds = candidate.odds
    reader = max(np.sqrt(odds[own].sum() * odds[own].max()), odds[1:].max() ** 4)
    reader, finder = np.clip([reader, candidate.heat], 1e-4, 1 - 1e-4)
    evidence = np.log(reader / (1 - reader)) + _FINDER_WEIGHT * np.log(finder / (1 - finder))
    return float(1 / (1 + np.exp(-evidence)))


def _candidate(view: tuple[float, ...], output: Image) -> Candidate:
    x, y, size, heat, angle = view
    logits = output[: len(CLASSES)].astype(float)
    odds = np.exp(logits - logits.max())
    turn = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
    dx, dy = turn @ np.clip(output[[SHIFT_X, SHIFT_Y]], -0.3, 0.3) * size
    return Candidate(
        x=float(x + dx),
        y=float(y + dy),
        size=float(size * np.exp(np.clip(output[LOG_SIZE], -0.35, 0.35))),
        heat=heat,
        odds=odds / odds.sum(),
        tilt=turn @ output[[TILT_X, TILT_Y]],
        hazard=float(1 / (1 + np.exp(-np.clip(output[HAZARD], -30, 30)))),
    )
