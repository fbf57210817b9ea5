"""How unlike two pictures of a face are, once they have been turned and moved onto each other."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from kits.image import Image

PATCH = 40
FACE = 28
"""A patch shows a die's top or a board's cell squarely, in the middle FACE of its PATCH pixels."""
_MIDDLE = (PATCH - 1) / 2
_ON_THE_FACE = np.flatnonzero(np.hypot(*(np.indices((PATCH, PATCH)) - _MIDDLE)) < 0.38 * FACE)
_BLANK = 0.03
"""The contrast of a blank face, which would otherwise be compared by its noise."""
_STARTS = 2
_STEPS = 3
_MOVING, _SQUASHING = 0.0005, 0.15
_SAMPLED, _UNLIKE, _GRAIN = 5, 1.55, 0.01
_STIFFNESS = np.diag([6, 6, 0.01, 6, 6, 0.01]).astype(np.float32) * 0.02


@dataclass(frozen=True, eq=False)
class Inked:
    """Patches reduced to their ink, which does not change with the light as their colours do."""

    planes: Image
    """One above the other."""
    hues: Image
    """For each patch, the direction in colour space along which its ink differs from its body."""
    tints: Image
    """The mean colour of each face, at an even brightness."""

    @classmethod
    def of(cls, patches: Sequence[Image]) -> "Inked":
        pixels = np.array(patches, np.float32).reshape(len(patches), -1, 3)
        face = pixels[:, _ON_THE_FACE]
        mean = face.mean(1, keepdims=True)
        level = 0.5 * (mean + mean.mean(2, keepdims=True)) + 8
        varying = (face - mean) / level
        hues = np.linalg.eigh(varying.transpose(0, 2, 1) @ varying)[1][:, :, -1]
        planes = pixels @ (hues[:, :, None] / level.transpose(0, 2, 1))
        return cls(planes.reshape(-1, PATCH), hues, (mean / level)[:, 0])


class _Grid:
    """Points on a face, and the pattern that a picture shows there."""

    def __init__(self, across: int, blur: float) -> None:
        steps = np.linspace(-0.43, 0.43, across)
        inside = np.array([(x, y) for y in steps for x in steps if np.hypot(x, y) < 0.45])
        self._points = np.column_stack([inside * FACE, np.ones(len(inside))]).astype(np.float32)
        # The rim counts less: it holds the shine of a rounded edge, or some of the table.
        weights = np.clip((0.5 - np.hypot(*inside.T)) / 0.2, 0, 1)
        self._weights = (weights / np.linalg.norm(weights)).astype(np.float32)
        self._light = np.linalg.qr(self._points * self._weights[:, None])[0]
        self._blur = blur

    def soften(self, inked: Inked) -> Image:
        return cv2.GaussianBlur(inked.planes, (0, 0), self._blur)

    def patterns(self, softened: Image, views: Image) -> Image:
        """A pattern for each patch and view. `views` are affine maps, for each patch or for all."""
        count, points = len(softened) // PATCH, len(self._points)
        places = np.clip(views.reshape(-1, 3) @ self._points.T + _MIDDLE, 0, PATCH - 1)
        places = places.reshape(len(views), -1, 2, points)
        y = places[:, :, 1] + np.arange(count, dtype=np.float32)[:, None, None] * PATCH
        x = np.ascontiguousarray(np.broadcast_to(places[:, :, 0], y.shape))
        samples = cv2.remap(
            softened, x.reshape(-1, points), y.reshape(-1, points), cv2.INTER_LINEAR
        )
        samples *= self._weights
        samples -= samples @ self._light @ self._light.T
        return samples.reshape(y.shape)


def _view(angle: float = 0, zoom: float = 1, x: float = 0, y: float = 0) -> Image:
    cos, sin = np.cos(angle) * zoom, np.sin(angle) * zoom
    return np.array([[cos, -sin, x], [sin, cos, y], [0, 0, 1]], np.float32)


_COARSE, _FINE = _Grid(9, 1.6), _Grid(19, 0.7)
_ANGLES = 24
_TURNS = np.array([_view(step * 2 * np.pi / _ANGLES) for step in range(_ANGLES)])
_MOVES = np.array(
    [
        _view(0, zoom, x, y)
        for x in range(-4, 5, 2)
        for y in range(-4, 5, 2)
        for zoom in ((0.88, 1, 1.13) if np.hypot(x, y) < 2.1 else (1,))
        if np.hypot(x, y) < 4.1
    ]
)


def _unit(patterns: Image) -> tuple[Image, Image]:
    """Patterns at unit length, and the share of that length which a blank face makes up."""
    length = np.sqrt(np.einsum("...i,...i", patterns, patterns) + np.float32(_BLANK**2))
    return patterns / length[..., None], np.float32(_BLANK) / length


def _strain(views: Image) -> Image:
    """What it costs to move, squash or zoom a face so far that it fits."""
    a, b, x, c, d, y = np.moveaxis(views.reshape(*views.shape[:-2], 9)[..., :6], -1, 0)
    squashed = (a - d) ** 2 + (b + c) ** 2 + 0.5 * (a * d - b * c - 1) ** 2
    strain: Image = _MOVING * (x * x + y * y) + _SQUASHING * squashed
    return strain


class Examples:
    """A rough search over turns and moves, then Lucas-Kanade steps from the best of them."""

    def __init__(self, patches: Sequence[Image]) -> None:
        inked = Inked.of(patches)
        self._inked = inked
        turned = _COARSE.patterns(_COARSE.soften(inked), _TURNS[None, :, :2])
        self._turned = _unit(turned)[0].reshape(len(patches) * _ANGLES, -1).T.copy()
        soft, still = _FINE.soften(inked), _view()[None, None, :2]
        self._fine, self._blank = (part[:, 0] for part in _unit(_FINE.patterns(soft, still)))
        # A faint mark is not blank, and must not attract every face that glare has bleached.
        self._blank[self._blank < 0.6] = 0
        sizes = np.array([0.04, 0.04, 0.5] * 2, np.float32)
        nudges = np.diag(sizes).reshape(1, 6, 2, 3)
        ahead, behind = (_unit(_FINE.patterns(soft, still + way * nudges))[0] for way in (1, -1))
        slopes = (ahead - behind) / (2 * sizes[:, None])
        steepness = slopes @ slopes.transpose(0, 2, 1) + _STIFFNESS
        self._solvers = np.linalg.solve(steepness, slopes).transpose(0, 2, 1).copy()

    def distances(self, patches: Sequence[Image], by_colour: bool = False) -> Image:
        """A row per patch and a column per example: 0 for equal patterns, 1 for unrelated ones."""
        inked = Inked.of(patches)
        agreement = inked.hues @ self._inked.hues.T
        signs = np.where(agreement < 0, np.float32(-1), np.float32(1))
        views = self._starts(inked, signs)
        soft, shape = _FINE.soften(inked), views.shape[:3]
        best = np.zeros(shape, np.float32)
        for steps_left in reversed(range(_STEPS)):
            seen, blank = _unit(_FINE.patterns(soft, views[..., :2, :]))
            seen = seen.reshape(*shape, -1) * signs[..., None, None]
            likeness = (seen @ self._fine[:, :, None])[..., 0]
            likeness += blank.reshape(shape) * self._blank[:, None]
            best = np.maximum(best, likeness - _strain(views))
            if steps_left:
                step = ((seen - self._fine[:, None]) @ self._solvers).reshape(*shape, 2, 3)
                views[..., :2, :] -= views[..., :2, :2] @ step
        distances: Image = np.maximum(1 - best.max(2), 0)
        if by_colour:
            both_inked = (1 - blank[:, :1]) * (1 - self._blank)
            distances += np.maximum(0.96 - np.abs(agreement), 0) * both_inked
            distances += 0.25 * ((inked.tints[:, None] - self._inked.tints) ** 2).sum(2)
        return distances

    def _starts(self, inked: Inked, signs: Image) -> Image:
        """Views of each patch that look like each example, at turns well apart."""
        moved = _unit(_COARSE.patterns(_COARSE.soften(inked), _MOVES[None, :, :2]))[0]
        scores = (moved @ self._turned).reshape(len(signs), len(_MOVES), -1, _ANGLES)
        scores *= signs[:, None, :, None]
        moves, by_turn = scores.argmax(1), scores.max(1)
        peaks = (by_turn >= np.roll(by_turn, 1, 2)) & (by_turn >= np.roll(by_turn, -1, 2))
        turns = np.argsort(-(by_turn + peaks), 2)[..., :_STARTS]
        views: Image = _MOVES[np.take_along_axis(moves, turns, 2)] @ _TURNS[-turns]
        return views


def gap_between(one: Image, other: Image) -> float:
    """The usual distance between two lots of cells, or 0 if it is much like that within either."""
    lots = [lot[:: -(-len(lot) // _SAMPLED)] for lot in (one, other)]
    small = (cv2.resize(cell, (32, 32), interpolation=cv2.INTER_AREA) for cell in np.vstack(lots))
    faces = [np.pad(cell, ((4, 4), (4, 4), (0, 0)), "edge") for cell in small]
    gaps, first = Examples(faces).distances(faces), len(lots[0])
    within = (g[np.triu_indices(len(g), 1)] for g in (gaps[:first, :first], gaps[first:, first:]))
    between = float(np.median(gaps[:first, first:]))
    return between if between + _GRAIN > _UNLIKE * (max(map(np.median, within)) + _GRAIN) else 0
