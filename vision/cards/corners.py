"""Reads the lower card of a fanned pair, by the small digit in its corner."""

from collections.abc import Iterator
from functools import cache

import cv2
import numpy as np

from kits.cracked import art
from kits.image import Image
from vision.cards import colours, outlines
from vision.cards.digits import DIGITS
from vision.cards.reader import CardReader, Found, lamp_on
from vision.glyphs.reader import Place

_PATCH = 20
_PATCH_MM = 9.6
_ANGLES = range(0, 360, 8)
_MATCHES, _LEAD = 0.8, 0.025
_SURE_GLYPH = 0.9
_MOST_PLACES = 12
_FROM_MIDDLE = np.hypot(*(np.indices((_PATCH, _PATCH)) - (_PATCH - 1) / 2))
_ROUND = _FROM_MIDDLE < _PATCH / 2 - 0.5


def fanned_cards(reader: CardReader, image: Image, top: Found, changed: Image) -> tuple[str, ...]:
    """`changed` marks the pixels beside the top card that are new."""
    lamp, named = lamp_on(image, top.quad), []
    marks = _our_indices(image, top, changed) if top.ours else _any(reader, image, top, changed)
    for digit, around in marks:
        colour, share = colours.colour_of(image[around], lamp)
        if share > 0.6:
            named.append(f"{colour}-{digit}")
    return tuple(dict.fromkeys(named))


def _our_indices(image: Image, top: Found, changed: Image) -> Iterator[tuple[str, Image]]:
    per_mm = outlines.length(top.quad) / (art.HEIGHT - 2 * art.BORDER)
    radius, plane = art.INDEX_RADIUS * per_mm, outlines.darkest_channel(image)
    grey, done = outlines.brightest_channel(image), [np.full(2, -np.inf)]
    for line in outlines.level_lines(plane):
        if not 4.5 * radius < len(line) < 7.5 * radius:
            continue
        (x, y), reach = cv2.minEnclosingCircle(line)
        is_disc = abs(reach / radius - 1) < 0.16 and cv2.contourArea(line) > 2.6 * reach**2
        if not is_disc or min(np.hypot(*(at - (x, y))) for at in done) < radius:
            continue
        if changed[_ring(image, x, y, 0, radius * 1.3)].mean() < 0.25:
            continue
        if digit := _index_digit(_patch(grey, x, y, per_mm)):
            done.append(np.array([x, y]))
            yield digit, _ring(image, x, y, radius * 1.12, radius * 1.32)


def _index_digit(patch: Image) -> str | None:
    scores = (_turned_indices() @ _normalised(patch)).max(1)
    second, best = np.sort(scores)[-2:]
    return DIGITS[int(scores.argmax())] if best > _MATCHES and best - second > _LEAD else None


@cache
def _turned_indices() -> Image:
    per_mm = 8
    x, y = (
        (side / 2 - at) * per_mm - 0.5
        for side, at in zip((art.WIDTH, art.HEIGHT), art.INDEX_AT, strict=True)
    )
    faces = (art.face.__wrapped__(f"blue-{digit}", per_mm)[..., 2] for digit in DIGITS)
    blurred = (cv2.GaussianBlur(face, (0, 0), 0.4 * per_mm) for face in faces)
    return np.array(
        [[_normalised(_patch(face, x, y, per_mm, angle)) for angle in _ANGLES] for face in blurred]
    )


def _patch(plane: Image, x: float, y: float, per_mm: float, angle: float = 0) -> Image:
    turn = cv2.getRotationMatrix2D((x, y), angle, _PATCH / (_PATCH_MM * per_mm))
    turn[:, 2] += (_PATCH - 1) / 2 - np.array([x, y])
    return cv2.warpAffine(plane, turn, (_PATCH, _PATCH))


def _normalised(patch: Image) -> Image:
    pixels = patch[_ROUND].astype(np.float32)
    pixels -= pixels.mean()
    return np.asarray(pixels / (np.linalg.norm(pixels) + 1e-6), np.float32)


def _any(
    reader: CardReader, image: Image, top: Found, changed: Image
) -> Iterator[tuple[str, Image]]:
    """In a typeface that we do not know."""
    long = outlines.length(top.quad)
    places: list[Place] = []
    for line in outlines.level_lines(outlines.darkest_channel(image)):
        (x, y), sides, _angle = (
            cv2.minAreaRect(line) if len(line) > 0.15 * long else ((0, 0), (0,), 0)
        )
        height = max(sides)
        if not 0.07 * long < height < 0.22 * long or len(places) >= _MOST_PLACES:
            continue
        new = all(np.hypot(x - at[0], y - at[1]) > height / 2 for at in places)
        if new and changed[_ring(image, x, y, 0, height * 0.6)].mean() > 0.4:
            places.append((x, y, height))
    for (x, y, height), glyph in zip(places, reader.glyphs.read(image, places), strict=True):
        upright = glyph.standing_along(glyph.pointing)
        if upright.label in DIGITS and upright.confidence > _SURE_GLYPH:
            yield upright.label, _ring(image, x, y, 0, height * 0.75)


def _ring(image: Image, x: float, y: float, inner: float, outer: float) -> Image:
    mask = np.zeros(image.shape[:2], np.uint8)
    cv2.circle(mask, (round(x), round(y)), round(outer), 1, -1)
    if inner:
        cv2.circle(mask, (round(x), round(y)), round(inner), 0, -1)
    return mask.astype(bool)
