"""A drawn table under a drawn camera, for the simulator, the demo, tests and benchmarks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

import cv2
import numpy as np

from kits import mat
from kits.dice.render import Lamp
from kits.dice.style import DieStyle, plain_style
from kits.dice.tray import TUMBLE_S, LyingDie, draw_dice, scatter
from kits.image import Image, bgr, filled, smooth_noise, to_colour, to_frame
from kits.mat.pose import CameraPose
from kits.scenery.hands import draw_hand

Painter = Callable[[Image], None]
"""Draws pieces onto a canvas of the camera's whole view."""

_NOISE_FRAMES = 4
_HAND_SIZE, _FINGERTIP = (480, 1400), (1340, 240)
_DICE_COLUMNS = int((mat.PLAY.left + 8) * mat.PIXELS_PER_MM)


@dataclass(frozen=True, eq=False)
class Layout:
    """All that lies on the table. It is replaced whole, so another thread may draw it."""

    dice: Sequence[LyingDie] = ()
    thrown: Sequence[LyingDie] = ()
    thrown_at: float = float("-inf")
    aside: Sequence[int] = ()
    style: DieStyle = field(default_factory=plain_style)
    pieces: Painter | None = None
    hand: tuple[float, float] | None = None
    """The fingertip of a hand that reaches in, in millimetres."""
    heading: float = -1.4
    """Where that hand points, in radians clockwise from the right. This is from below."""


class Tabletop:
    def __init__(
        self,
        seed: int | None = 0,
        cloth: Image | None = None,
        pose: Callable[[float], CameraPose] | None = None,
    ) -> None:
        """`pose` says where the camera is at each time, if it is not in its place."""
        self.pose = pose
        self.rng = np.random.default_rng(seed)
        self.layout = Layout()
        self.lamp = Lamp()
        self._cloth = cloth
        self._noise: list[Image] = []
        self._frames = 0
        self._base: tuple[Painter | None, Image, Image] | None = None
        self._dice: tuple[object, Image, DieStyle] | None = None
        self._still: tuple[Layout, Image] | None = None

    def change(self, **changes: object) -> None:
        self.layout = replace(self.layout, **changes)  # type: ignore[arg-type]

    def lay_cloth(self, cloth: Image) -> None:
        self._cloth, self._base, self._still = cloth, None, None

    def throw(self, faces: Sequence[int], at: float) -> None:
        """Clear the tray, and let dice tumble in from the time `at`."""
        self.change(dice=(), thrown=scatter(faces, self.rng), thrown_at=at)

    def frame(self, now: float) -> Image:
        layout = self.layout
        progress = (now - layout.thrown_at) / TUMBLE_S
        if progress < 1:
            clean = self._draw(layout, progress)
        else:
            if self._still is None or self._still[0] is not layout:
                self._still = (layout, self._draw(layout, 1))
            clean = self._still[1]
        if self.pose:
            clean = self.pose(now).photograph(clean)
        if not self._noise:
            grain = np.random.default_rng(1)
            self._noise = [
                grain.integers(0, 6, clean.shape, np.uint8) for _ in range(_NOISE_FRAMES)
            ]
        self._frames += 1
        return cv2.add(clean, self._noise[self._frames % _NOISE_FRAMES])

    def _draw(self, layout: Layout, progress: float) -> Image:
        """Pieces, dice and the hand are each drawn again only when they have changed."""
        if self._base is None or self._base[0] is not layout.pieces:
            if self._cloth is None:
                self._cloth = draw_mat()
            canvas = self._cloth.copy()
            if layout.pieces:
                layout.pieces(canvas)
            left = canvas[:, :_DICE_COLUMNS]
            if self._base is None or not np.array_equal(left, self._base[1]):
                self._dice = None
            self._base = (layout.pieces, left, to_frame(canvas))
        _pieces, left, frame = self._base
        thrown = layout.thrown if progress > 0 else ()
        lying = [*layout.dice], [*thrown], [*layout.aside], progress if thrown else 1
        if not (self._dice and self._dice[0] == lying and self._dice[2] is layout.style):
            self._dice = (lying, self._with_dice(left.copy(), layout, progress), layout.style)
        frame = frame.copy()
        frame[:, :_DICE_COLUMNS] = self._dice[1]
        if layout.hand:
            _lay_hand(frame, layout.hand, layout.heading)
        return frame

    def _with_dice(self, canvas: Image, layout: Layout, progress: float) -> Image:
        aside = [
            LyingDie(face, mat.ASIDE.middle[0], mat.ASIDE.top + 14 + row * 24, 0.1 * row)
            for row, face in enumerate(layout.aside)
        ]
        resting, thrown = [*layout.dice, *aside], layout.thrown if progress > 0 else ()
        to_go = [0.0] * len(resting) + [1 - progress] * len(thrown)
        draw_dice(canvas, [*resting, *thrown], layout.style, self.lamp, to_go)
        return cv2.GaussianBlur(to_frame(canvas), (3, 3), 0.6)


@lru_cache(maxsize=1)
def _hand_layers() -> tuple[Image, Image]:
    """A hand that points right, on black and on white. The two give its colour and its shadow."""
    black, white = (filled(*_HAND_SIZE, bgr(shade, shade, shade)) for shade in (0, 1))
    for canvas in (black, white):
        draw_hand(canvas, np.random.default_rng(3), _FINGERTIP, 0, 18 * mat.PIXELS_PER_MM)
    return to_frame(black), 255 - to_frame(white - black)


def _lay_hand(frame: Image, tip: tuple[float, float], heading: float) -> None:
    place = cv2.getRotationMatrix2D(_FINGERTIP, -np.degrees(heading), 1)
    place[:, 2] = place[:, 2] + np.multiply(tip, mat.PIXELS_PER_MM) - _FINGERTIP
    colour, cover = (cv2.warpAffine(layer, place, frame.shape[1::-1]) for layer in _hand_layers())
    cv2.add(cv2.multiply(frame, 255 - cover, scale=1 / 255), colour, frame)


def in_pixels(area: mat.Area) -> tuple[slice, slice]:
    left, top, right, bottom = (round(side * mat.PIXELS_PER_MM) for side in area)
    return slice(top, bottom), slice(left, right)


def draw_mat(floor: Image | None = None) -> Image:
    """The mat with its tray, as a canvas. `floor` replaces the tray's felt."""
    rng = np.random.default_rng(0)
    height, width = mat.FRAME_HEIGHT, mat.FRAME_WIDTH
    canvas = filled(height, width, bgr(0.42, 0.36, 0.3))
    wall = mat.Area(*(np.array(mat.TRAY) + np.array([-7, -7, 7, 7])))
    canvas[in_pixels(wall)] = bgr(0.2, 0.27, 0.4)
    tray = in_pixels(mat.TRAY)
    canvas[tray] = bgr(0.26, 0.42, 0.12) if floor is None else floor[tray]
    texture = 0.02 * smooth_noise(rng, height, width, 3) + 0.03 * smooth_noise(
        rng, height, width, 300
    )
    canvas *= to_colour(1 + texture)
    return canvas
