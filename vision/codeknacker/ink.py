"""Lifts each symbol off its cell, whatever the colours and the light."""

from dataclasses import dataclass
from enum import Enum, auto

import cv2
import numpy as np

from kits.image import Image
from vision.codeknacker.cells import SIZE

_NOISE = 0.14
"""Ink fainter than this share of a cell's strongest is paper grain."""
_FAINTEST = 0.05


class Look(Enum):
    """Ways to tell ink from paper. No one of them suits all art."""

    ANY = auto()
    DARK = auto()
    """Ink is darker than its paper, which gives the exact light under a hard shadow."""
    LIGHT = auto()
    OUTLINE = auto()
    """All ink counts alike, for many-coloured art on cells of several colours."""


@dataclass(frozen=True, eq=False)
class Ink:
    maps: Image
    """One per cell, from 0 on paper to 1 on the strongest ink. A blank cell is all 0."""
    colours: Image
    """How each symbol differs from its paper in B, G and R, as a unit vector."""

    @property
    def blank(self) -> Image:
        return np.asarray(~self.maps.any((1, 2)))

    def middles(self) -> Image:
        """Each symbol's centre of mass, as x and y in pixels from its cell's middle."""
        along = np.arange(SIZE) - (SIZE - 1) / 2
        moments = np.stack([self.maps.sum(1) @ along, self.maps.sum(2) @ along], 1)
        middles: Image = moments / (self.maps.sum((1, 2))[:, None] + 1e-6)
        return middles


class Paper:
    """What lies under the symbols of some cells.

    Light only rises or falls across one cell, even at a shadow's edge. So a pixel is paper unless
    brighter pixels, or darker ones, surround it in all four quadrants.
    """

    def __init__(self, cells: Image, wide: bool = False) -> None:
        """`wide` risks some grid line, for the sake of symbols that reach far out."""
        soft = cv2.GaussianBlur(cells.reshape(-1, SIZE, 3), (3, 3), 0.7).reshape(cells.shape)
        self._margin = margin = _clear_margin(soft, wide)
        # The cells go last, where NumPy works on them all at once.
        inner = np.ascontiguousarray(soft[:, margin:-margin, margin:-margin].transpose(1, 2, 3, 0))
        self._brightest = _envelope(inner).astype(np.float32)
        self._darkest = 255 - _envelope(255 - inner).astype(np.float32)
        self._pixels = inner.astype(np.float32)
        self._likeliest = np.clip(_from_rim(self._pixels), self._darkest, self._brightest)
        self._light = self._brightest.mean(2, keepdims=True) + 12

    @property
    def polarity(self) -> Look:
        return Look.DARK if self._pixels.mean() < self._likeliest.mean() else Look.LIGHT

    def ink(self, look: Look = Look.ANY) -> Ink:
        paper = {Look.DARK: self._brightest, Look.LIGHT: self._darkest}.get(look, self._likeliest)
        contrast = (self._pixels - paper) / self._light
        strength = np.sqrt((contrast * contrast).mean(2)).transpose(2, 0, 1)
        flat = np.sort(strength.reshape(len(strength), -1), 1)
        grain = flat[:, flat.shape[1] // 4, None, None]
        peak = flat[:, -60:].mean(1)[:, None, None] - grain
        visible = peak > max(_FAINTEST, 0.12 * float(np.median(peak)))
        full = 0.42 if look is Look.OUTLINE else 0.9
        share = (strength - grain) / np.maximum(peak, _FAINTEST)
        maps = np.clip((share - _NOISE) / (full - _NOISE), 0, 1) * visible
        _wipe_strays(maps)
        colours = np.einsum("yxcn,nyx->nc", contrast, maps * maps)
        colours /= np.linalg.norm(colours, axis=1, keepdims=True) + 1e-6
        margins = ((0, 0), (self._margin,) * 2, (self._margin,) * 2)
        return Ink(np.pad(maps, margins).astype(np.float32), colours)


def _clear_margin(cells: Image, wide: bool) -> int:
    """How far in from the cells' edges the grid lines end and the symbols have not begun."""
    grey = cells.sum(3, dtype=np.int16)
    busy = np.abs(grey[:, 2:, 1:-1] - grey[:, :-2, 1:-1]).mean(0)
    busy += np.abs(grey[:, 1:-1, 2:] - grey[:, 1:-1, :-2]).mean(0)
    steps = np.minimum(np.arange(1, SIZE - 1), np.arange(SIZE - 2, 0, -1))
    depth = np.minimum.outer(steps, steps)
    rings = np.array([busy[depth == margin].mean() for margin in range(1, SIZE // 4)])
    clear = np.flatnonzero(rings <= rings.min() + 0.1 * (busy.mean() - rings.min()))
    return 1 + int((clear[0] + 1) // 2 if wide else clear[len(clear) // 2])


def _envelope(pixels: Image) -> Image:
    """For each pixel, the least of the brightest values in its four quadrants."""
    least = np.full_like(pixels, 255)
    for down in (1, -1):
        columns = _running_max(pixels[::down])[::down].swapaxes(0, 1)
        for across in (1, -1):
            np.minimum(least, _running_max(columns[::across])[::across].swapaxes(0, 1), out=least)
    return least


def _running_max(pixels: Image) -> Image:
    # Several times faster than np.maximum.accumulate.
    running = pixels.copy()
    for index in range(1, len(running)):
        np.maximum(running[index], running[index - 1], out=running[index])
    return running


def _from_rim(pixels: Image) -> Image:
    """The rim's colours, spread inwards. A median leaves out any symbol that touches the rim."""
    rim = np.stack([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])
    padded = np.pad(rim, ((0, 0), (6, 6), (0, 0), (0, 0)), mode="edge")
    windows = [padded[:, start : start + len(pixels)] for start in range(0, 13, 3)]
    top, bottom, left, right = np.sort(np.stack(windows, -1), -1)[..., 2]
    share = np.linspace(0, 1, len(pixels), dtype=np.float32)[:, None, None]
    down = top + (bottom - top) * share[:, None]
    across = left[:, None] + (right - left)[:, None] * share
    spread: Image = (down + across) / 2
    return spread


def _wipe_strays(maps: Image) -> None:
    """Remove specks, and scraps of grid line or of a neighbour that lie along the rim."""
    side = maps.shape[1]
    core = slice(side // 7, side - side // 7)
    for ink in maps:
        count, parts = cv2.connectedComponents((ink > 0).astype(np.uint8))
        mass = np.bincount(parts.ravel(), ink.ravel(), count)
        inside = np.bincount(parts[core, core].ravel(), ink[core, core].ravel(), count)
        ink *= ((mass > 0.015 * mass.max()) & (inside > 0.12 * mass))[parts]
