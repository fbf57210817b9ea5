"""Draws a board of loose tiles or printed cells, and cuts it up as a reader would."""

import cv2
import numpy as np

from kits import fonts
from kits.image import Image, Random, filled, mix, random_colour, smooth_noise, to_canvas, to_colour
from kits.scenery.optics import photograph
from kits.scenery.tables import random_table
from training.eye.symbols import SIDE, family, written
from vision.eye.layout import PATCH

ROWS, COLUMNS, SYMBOLS = 6, 7, 16
_PITCH, _MARGIN = 48, 16
_WINDOW = _PITCH + 2 * _MARGIN
_GREY = np.array([0.11, 0.59, 0.3])


def contrasting(rng: Random, ground: Image) -> Image:
    while True:
        ink = random_colour(rng) if rng.random() < 0.6 else np.full(3, rng.choice([0.08, 0.95]))
        if abs((ink - ground) @ _GREY) + 0.35 * np.abs(ink - ground).max() > rng.uniform(0.2, 0.5):
            return ink.astype(np.float32)


class _Make:
    """What all the cells of one board have in common."""

    def __init__(self, rng: Random) -> None:
        tone = rng.choice([rng.uniform(0.7, 1), rng.uniform(0.7, 1), rng.uniform(0.03, 0.2), -1])
        self.body = random_colour(rng) if tone < 0 else tone * (1 - rng.random(3) * 0.25)
        self.loose = rng.random() < 0.6
        self.tile = rng.uniform(0.74, 1.03) if self.loose else rng.choice([1.04, 1.04, 0.96])
        self.size = self.tile * rng.choice([rng.uniform(0.42, 0.65), rng.uniform(0.6, 0.92)])
        self.shift = rng.uniform(0.02, 0.1) if self.loose else rng.uniform(0, 0.05)
        self.turn = rng.uniform(0, 7) if rng.random() < 0.85 else 9
        self.side = rng.normal(0, 2.5, 2) * self.loose * (rng.random() < 0.7)
        self.shading = rng.choice([0.02, 0.06, 0.16])
        self.weight = rng.uniform(0.6, 1.6)
        self.bars = rng.random() < 0.15
        self.small_print = rng.random() < 0.15
        shared = contrasting(rng, self.body)
        self.inks = [shared if tone > 0.88 else contrasting(rng, self.body) for _ in range(SYMBOLS)]
        self.inks = [shared] * SYMBOLS if rng.random() < 0.55 else self.inks
        self.any_ink = rng.random() < 0.25
        radius, body = int(rng.choice([1, 4, 10, 24])), np.zeros((SIDE + 4,) * 2, np.uint8)
        body[2 + radius : -2 - radius, 2 + radius : -2 - radius] = 255
        disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * radius + 1,) * 2)
        self.outline = cv2.dilate(body, disc)


def draw_board(rng: Random) -> dict[str, Image]:
    """Its patches, and which pairs are the same or different. Nearly equal ones are neither."""
    symbols = _with_twins(rng, family(rng, SYMBOLS))
    make = _Make(rng)
    # A symbol on a card, or in a lesson, is printed otherwise than on the board.
    makes = [make] if rng.random() < 0.78 else [make, _Make(rng), _Make(rng)]
    for other in makes[1:]:
        other.size = min(make.size * rng.uniform(0.8, 1.25), other.tile * 0.95)
    height, width = ROWS * _PITCH + 2 * _MARGIN, COLUMNS * _PITCH + 2 * _MARGIN
    canvas = np.ascontiguousarray(random_table(rng, height, width), np.float32)
    if not make.loose:
        canvas[:] = filled(height, width, make.body * rng.choice([1, 1, rng.uniform(0.2, 1.2)]))
    labels = rng.permutation(np.arange(ROWS * COLUMNS) % SYMBOLS)
    turns = rng.integers(4, size=len(labels)) * (rng.random() < 0.5)
    for index, (label, turn) in enumerate(zip(labels, turns, strict=True)):
        top, left = np.array(divmod(index, COLUMNS)) * _PITCH
        window = canvas[top : top + _WINDOW, left : left + _WINDOW]
        _lay(window, rng, makes[rng.integers(len(makes))], symbols, label, turn)
    patches = _cut(_photographed(canvas, rng), rng)
    upright = np.array([np.rot90(patch, -turn) for patch, turn in zip(patches, turns, strict=True)])
    same = labels[:, None] == labels
    different = _apart(symbols)[np.ix_(labels, labels)] & ~same
    return {"frame": upright, "same": same, "different": different}


def _with_twins(rng: Random, symbols: list[Image]) -> list[Image]:
    """The last few are others turned or mirrored, and all may be turned together."""
    for index in range(rng.integers(3)):
        twin = np.rot90(symbols[index], int(rng.integers(1, 4)))
        symbols[-1 - index] = twin if rng.random() < 0.6 else symbols[index][:, ::-1]
    turned = [np.ascontiguousarray(symbol) for symbol in symbols]
    angle = rng.choice([0, 0, 90, 180, 270, rng.uniform(0, 360)])
    spin = cv2.getRotationMatrix2D(((SIDE - 1) / 2,) * 2, angle, 0.85 if angle % 90 else 1)
    return [cv2.warpAffine(symbol, spin, (SIDE, SIDE)) for symbol in turned]


def _apart(symbols: list[Image]) -> Image:
    planes = [s if s.ndim == 2 else s[..., 3] * (0.4 + s[..., 1] / 425) for s in symbols]
    small = [cv2.resize(p.astype(np.float32), (20, 20), None, 0, 0, cv2.INTER_AREA) for p in planes]
    flat = np.array(small).reshape(len(symbols), -1) / 255
    clear = (np.abs(flat[:, None] - flat) > 0.5).sum(2)
    apart: Image = clear > 0.045 * np.maximum(flat[:, None], flat).sum(2) + 1
    return apart


def _placed(art: Image, at: Image, size: float, degrees: float, stretch: float = 1) -> Image:
    middle = (np.array(art.shape[1::-1]) - 1) / 2
    place = cv2.getRotationMatrix2D(tuple(middle), degrees, size * _PITCH / SIDE)
    place[0, :2] = place[0, :2] * stretch
    place[:, 2] = at - place[:, :2] @ middle
    return to_canvas(cv2.warpAffine(art, place, (_WINDOW, _WINDOW)))


def _lay(
    window: Image, rng: Random, make: _Make, symbols: list[Image], label: int, turn: int
) -> None:
    at = np.clip(rng.normal(0, make.shift, 2), -0.19, 0.19) * _PITCH + (_WINDOW - 1) / 2
    degrees = np.clip(rng.normal(0, make.turn), -16, 16) + 90 * turn
    light = np.exp(rng.normal(0, make.shading) + rng.normal(0, make.shading / 3, 3))
    body, askew = make.body * light, degrees if make.loose else 0
    middle = at if make.loose else np.full(2, (_WINDOW - 1) / 2)
    cell = np.array(window)
    if make.side.any():
        side = _placed(make.outline, middle + make.side + rng.normal(0, 1, 2), make.tile, askew)
        cell = mix(cell, body * rng.uniform(0.3, 0.9), side)
    cell = mix(cell, body, _placed(make.outline, middle, make.tile, askew))
    art, size = symbols[label], make.size * np.exp(rng.normal(0, 0.04))
    ink = make.inks[rng.integers(SYMBOLS) if make.any_ink else label]
    if size < 0.65:
        art = cv2.blur(art, (2, 2))
    laid = _placed(art, at, size, degrees, np.exp(rng.normal(0, 0.035)))
    if art.ndim == 3:
        cell = mix(cell, laid[..., :3] * light.astype(np.float32), laid[..., 3])
        ink = np.array(cv2.mean(art, art[..., 3])[:3]) / 255
    else:
        worn = laid ** np.float32(make.weight * rng.uniform(0.7, 1.4))
        cell = mix(cell, ink * light, worn * rng.uniform(0.8, 1))
    if make.small_print:
        corner = cv2.getRotationMatrix2D((0, 0), degrees, 0.33 * make.tile * _PITCH)[:, :2].sum(1)
        points = written("1141"[label % 4], fonts.BODY)
        cell = mix(cell, ink, _placed(points, at + corner, 0.2, degrees))
    if rng.random() < (0.5 if make.bars else 0.04):
        # A domino's bar, a crack between tiles, or the grid's own frame.
        ends = np.array([[-22, rng.uniform(17, 27)], [22, 0]]) * rng.choice([-1, 1])
        ends[1, 1] = ends[0, 1] + rng.normal(0, 1.5)
        start, end = (ends[:, :: rng.choice([-1, 1])] + middle).astype(int).tolist()
        colour = ink if rng.random() < 0.6 else random_colour(rng)
        cv2.line(cell, start, end, colour.tolist(), int(rng.integers(1, 4)))
    window[:] = cell


def _photographed(canvas: Image, rng: Random) -> Image:
    height, width = canvas.shape[:2]
    if rng.random() < 0.4:
        mottle = smooth_noise(rng, height, width, rng.uniform(4, 40)) * rng.uniform(0.01, 0.07)
        canvas *= to_colour(1 + mottle.astype(np.float32))
    if rng.random() < 0.25:
        shine = smooth_noise(rng, height, width, rng.uniform(10, 70)) - rng.uniform(0.5, 1.8)
        canvas += to_colour((np.clip(shine, 0, 1) * rng.uniform(0.1, 0.45)).astype(np.float32))
    zoom = rng.choice([1, rng.uniform(0.5, 1)])
    small = cv2.resize(canvas, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
    return cv2.resize(photograph(small, rng, blur=1.25), (width, height), None, 0, 0, 2)


def _cut(frame: Image, rng: Random) -> list[Image]:
    span = rng.choice([1, 1.15, rng.uniform(0.95, 1.25)])
    step = span * _PITCH / PATCH * np.exp(np.array([1, -1]) * rng.normal(0, 0.03))
    off, patches = rng.normal(0, 1.5, 2), []
    for row, column in np.ndindex(ROWS, COLUMNS):
        middle = np.array([column, row]) * _PITCH + (_WINDOW - 1) / 2 + off + rng.normal(0, 1, 2)
        view = np.column_stack([np.diag(step), middle - step * (PATCH - 1) / 2])
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        patches.append(cv2.warpAffine(frame, view, (PATCH, PATCH), None, flags, 1))
    return patches
