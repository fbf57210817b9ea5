"""Compares symbols wherever they sit in their cells, however large, and however turned."""

from dataclasses import dataclass

import cv2
import numpy as np

from kits.image import Image
from vision.codeknacker.cells import SIZE
from vision.codeknacker.ink import Ink

_RINGS, _SPOKES = 14, 64
_REACH = 2.1
"""Of the outermost ring, in units of the symbol's radius of gyration."""
_ROUND_WEIGHT = 0.5
"""Blur and bold print mostly change what is the same all the way round, so that counts less."""
_PAIRS_AT_ONCE = 20_000


@dataclass(frozen=True, eq=False)
class Shapes:
    spectra: Image
    """The Fourier series of each ring about the symbol's middle: turning only shifts its phase."""
    sizes: Image

    @staticmethod
    def of(ink: Ink, aspect: float = 1) -> "Shapes":
        """`aspect` is a cell's true width over its height."""
        along = np.arange(SIZE, dtype=np.float32)
        radii = (np.arange(_RINGS, dtype=np.float32)[:, None] + 0.5) * _REACH / _RINGS
        turns = np.linspace(0, 2 * np.pi, _SPOKES, endpoint=False, dtype=np.float32)
        xs, ys = radii * np.cos(turns) / aspect, radii * np.sin(turns)
        polar = np.zeros((len(ink.maps), _RINGS, _SPOKES), np.float32)
        sizes = np.ones(len(ink.maps))
        middles = ink.middles() + (SIZE - 1) / 2
        for index in np.flatnonzero(~ink.blank):
            picture, (x, y) = ink.maps[index], middles[index]
            spread = (
                picture.sum(0) @ ((along - x) * aspect) ** 2 + picture.sum(1) @ (along - y) ** 2
            )
            sizes[index] = size = max(float(np.sqrt(spread / picture.sum())), 2)
            soft = cv2.GaussianBlur(picture, (0, 0), 0.085 * size)
            across, down = (x + xs * size).astype(np.float32), (y + ys * size).astype(np.float32)
            polar[index] = cv2.remap(soft, across, down, cv2.INTER_LINEAR)
        polar -= (1 - _ROUND_WEIGHT) * polar.mean(2, keepdims=True)
        polar *= np.sqrt(radii)
        polar /= np.linalg.norm(polar, axis=(1, 2), keepdims=True) + 1e-9
        return Shapes(np.fft.rfft(polar).astype(np.complex64), sizes)

    def distances(self, others: "Shapes") -> Image:
        """For each pair at its best turn: 0 for the same shape, and 1.4 for nothing in common."""
        step = max(1, _PAIRS_AT_ONCE // len(others.spectra))
        batches = (self.spectra[start:][:step] for start in range(0, len(self.spectra), step))
        peaks = [_peak(_by_turn(batch, others.spectra)) for batch in batches]
        return _as_distance(np.concatenate(peaks))

    def distances_by_turn(self, members: Image, model: int) -> Image:
        """From one shape to each of `members`, at every step of a full turn."""
        return _as_distance(_by_turn(self.spectra[members], self.spectra[[model]])[:, 0])


def _by_turn(some: Image, others: Image) -> Image:
    products = some.transpose(2, 0, 1) @ others.conj().transpose(2, 1, 0)
    return np.fft.irfft(products.transpose(1, 2, 0), _SPOKES)


def _peak(likeness: Image) -> Image:
    """The top of a parabola through the best step and its neighbours."""
    best = likeness.argmax(-1)[..., None]
    before, top, after = (
        np.take_along_axis(likeness, (best + step) % _SPOKES, -1)[..., 0] for step in (-1, 0, 1)
    )
    peak: Image = top + (after - before) ** 2 / (8 * (2 * top - before - after) + 1e-9)
    return peak


def _as_distance(likeness: Image) -> Image:
    distance: Image = np.sqrt(np.maximum(2 - 2 * likeness, 0))
    return distance
