"""Finds whole cards. One that lies under another has a bite out of its outline."""

from collections.abc import Iterable, Iterator

import cv2
import numpy as np

from kits.image import Image

Quad = Image
"""Four corners, clockwise, of which the first two span a short side."""

_LEVELS = 7
_SHAPES = (1.25, 1.95)
_ROUNDED = 0.09
_BITE = 0.02
"""Shares of a card's length: how far a corner may be rounded, and a side may stray."""


def darkest_channel(image: Image) -> Image:
    """Bright for white only, so that any colour stands out from a white border."""
    blue, green, red = cv2.split(image)
    return cv2.min(cv2.min(blue, green), red)


def brightest_channel(image: Image) -> Image:
    blue, green, red = cv2.split(image)
    return cv2.max(cv2.max(blue, green), red)


def level_lines(plane: Image) -> Iterator[Image]:
    """Contours at several grey levels, since no single one suits both light and shade."""
    plane = cv2.GaussianBlur(plane, (3, 3), 0.7)
    low, high = np.percentile(plane[::3, ::3], [0.5, 99.5])
    for share in np.linspace(0.12, 0.86, _LEVELS) ** 1.3:
        bright = cv2.threshold(plane, low + (high - low) * share, 255, cv2.THRESH_BINARY)[1]
        yield from cv2.findContours(bright, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)[0]


def faint_lines(image: Image) -> Iterator[Image]:
    """For cards in glare or half in shade, and for those that only a thin shadow outlines."""
    smooth = cv2.GaussianBlur(image, (0, 0), 1)
    darkest, brightest = darkest_channel(smooth), brightest_channel(smooth)
    yield from level_lines(brightest)
    yield from level_lines(cv2.divide(darkest, brightest, scale=255))
    for reach in (15, 41):
        window = np.ones((reach, reach), np.uint8)
        low, high = (cv2.blur(f(darkest, window), (reach, reach)) for f in (cv2.erode, cv2.dilate))
        bright = darkest > cv2.addWeighted(low, 0.5, high, 0.5, 0)
        yield from cv2.findContours(bright.astype(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)[
            0
        ]
    for strength in (16, 40):
        edges = cv2.dilate(cv2.Canny(smooth, strength / 2, strength), np.ones((3, 3), np.uint8))
        yield from cv2.findContours(edges, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)[0]


def whole_cards(image: Image, lines: Iterable[Image], shortest: float) -> list[list[Quad]]:
    """For each card its outlines, the smallest first: a field and the card's edge are two."""
    closed = (line for line in lines if len(line) > 2 * shortest and _clear_of_edge(line, image))
    found = (_as_quad(line, shortest) for line in closed)
    cards: list[list[Quad]] = []
    for quad in sorted((quad for quad in found if quad is not None), key=length):
        same = (each for each in cards if _concentric(each[0], quad))
        if (card := next(same, None)) is None:
            cards.append([quad])
        else:
            card.append(quad)
    return [_distinct(card) for card in cards]


def length(quad: Quad) -> float:
    return float(np.linalg.norm(quad[2] - quad[1]) + np.linalg.norm(quad[3] - quad[0])) / 2


def grown(quad: Quad, margin: float) -> Quad:
    """`margin` is a share of the card's length."""
    across, along = quad[1] - quad[0], quad[3] - quad[0]
    axes = np.array([across / np.linalg.norm(across), along / np.linalg.norm(along)])
    outward = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) @ axes
    return np.asarray(quad + outward * margin * length(quad), np.float32)


def covered(quad: Quad, shape: tuple[int, ...]) -> Image:
    mask = np.zeros(shape[:2], np.uint8)
    cv2.fillConvexPoly(mask, np.round(quad * 16).astype(np.int32), 1, cv2.LINE_8, 4)
    return mask.astype(bool)


def straightened(image: Image, quad: Quad, width: int, height: int) -> Image:
    """The card upright, or upside down."""
    zoom = int(np.clip(np.ceil(length(quad) / height), 1, 12))
    w, h = width * zoom, height * zoom
    corners = np.array([[0, 0], [w, 0], [w, h], [0, h]], np.float32) - np.float32(0.5)
    warp = cv2.getPerspectiveTransform(quad, corners)
    large = cv2.warpPerspective(image, warp, (w, h), borderMode=cv2.BORDER_REPLICATE)
    return cv2.resize(large, (width, height), interpolation=cv2.INTER_AREA)


def overlap(one: Quad, other: Quad) -> bool:
    """Whole cards cannot overlap, so one of these is a part of the other's art, or the mat."""
    gap = np.linalg.norm(one.mean(0) - other.mean(0))
    return bool(gap < 0.45 * max(length(one), length(other)))


def _clear_of_edge(line: Image, image: Image) -> bool:
    x, y, width, height = cv2.boundingRect(line)
    return bool(min(x, y, image.shape[1] - x - width, image.shape[0] - y - height) > 0)


def _concentric(one: Quad, other: Quad) -> bool:
    return bool(np.linalg.norm(one.mean(0) - other.mean(0)) < 0.12 * length(one))


def _distinct(quads: list[Quad]) -> list[Quad]:
    """Several grey levels find the same edge. The middle one is nearest to the truth."""
    edges = [[quads[0]]]
    for quad in quads[1:]:
        if length(quad) > 1.045 * length(edges[-1][0]):
            edges.append([])
        edges[-1].append(quad)
    return [edge[len(edge) // 2] for edge in edges]


def _as_quad(line: Image, shortest: float) -> Quad | None:
    box = cv2.minAreaRect(line)
    short, long = sorted(box[1])
    if long < shortest or not _SHAPES[0] * short < long < _SHAPES[1] * short:
        return None
    if cv2.contourArea(line) < 0.8 * short * long:
        return None
    corners, points = cv2.boxPoints(box), line[:, 0].astype(np.float32)
    if np.linalg.norm(corners[1] - corners[0]) > np.linalg.norm(corners[2] - corners[1]):
        corners = np.roll(corners, 1, 0)
    # A second fit starts from the first one's corners, for cards that are seen at a slant.
    for _fit in range(2):
        fitted = _fitted(corners, points, long)
        if fitted is None:
            return None
        corners, stray = fitted
    return corners if stray < 1 + _BITE * long else None


def _fitted(corners: Quad, points: Image, long: float) -> tuple[Quad, float] | None:
    """The corners of straight lines through each side's points, and the furthest stray."""
    along = np.roll(corners, -1, 0) - corners
    normals = along[:, ::-1] * [1, -1] / np.linalg.norm(along, axis=1, keepdims=True)
    distances = np.abs(points @ normals.T - (corners * normals).sum(1))
    straight = np.linalg.norm(points[:, None] - corners, axis=2).min(1) > _ROUNDED * long
    sides = []
    for side in range(4):
        own = points[straight & (distances.argmin(1) == side)]
        if len(own) < 0.15 * long:
            return None
        dx, dy, x, y = cv2.fitLine(own, cv2.DIST_L2, 0, 0.01, 0.01).ravel()
        sides.append([dy, -dx, dx * y - dy * x])
    crossings = np.cross(np.roll(sides, 1, 0), sides)
    if np.abs(crossings[:, 2]).min() < 0.8:
        return None
    quad = (crossings[:, :2] / crossings[:, 2:]).astype(np.float32)
    return quad, float(distances.min(1)[straight].max())
