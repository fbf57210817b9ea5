"""Random sets of dice: pips, numerals and pictures, in plain and in awkward materials."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from string import ascii_uppercase

import cv2
import numpy as np

from kits.dice import faces
from kits.dice import style as styles
from kits.dice.faces import SIDE
from kits.dice.style import GOLD, DieStyle
from kits.fonts import glyph
from kits.image import Image, Random, bgr, filled, mix, random_colour, smooth_noise, to_colour
from vision.dice.layout import CLASSES

_BODY = SIDE // 2
_METALS = (GOLD, bgr(0.45, 0.75, 0.95), bgr(0.3, 0.5, 0.85), bgr(0.75, 0.75, 0.75))
_PICTURES = "★☀☂☃☎☘☠☢☮☯☹☺☽♀♂♔♘♚♞♠♡♣♥♦♪♫♻⚐⚒⚓⚔⚖⚙⚛⚜⚡✂✈✉✎✔✘✚✪✿❄❖➜"
_PICTURE_FONT = "DejaVuSans.ttf"
_PIPS, _NUMERALS = 0.55, 0.79
"""Where these families end, on a scale from 0 to 1. The rest are pictures."""


@dataclass(frozen=True)
class RandomSet:
    style: DieStyle
    names: Sequence[str]
    """The reader's class for each face."""


def random_set(rng: Random, family: float, fonts: Sequence[str]) -> RandomSet:
    if family < _PIPS:
        style, names = styles.random_style(rng, styles.pip_art(rng, fonts)), CLASSES[1:7]
    elif family < _NUMERALS:
        chip = rng.random() < 0.5
        art = styles.numeral_art(rng, fonts, chip)
        style = styles.random_style(rng, art, chip and rng.random() < 0.7)
        names = (*CLASSES[7:12], "chip" if chip else CLASSES[12])
    else:
        style, names = _picture_dice(rng, fonts), ("other",) * 6
    if rng.random() < 0.36:
        style = _MATERIALS[rng.integers(len(_MATERIALS))](style, rng)
    return RandomSet(style, names)


def letter_art(
    rng: Random, fonts: Sequence[str], letters: Sequence[str], count: int
) -> list[Image]:
    font, height = str(rng.choice(fonts)), rng.uniform(0.4, 0.7)
    return [faces.text_face(str(text), font, height) for text in rng.choice(list(letters), count)]


def _picture_dice(rng: Random, fonts: Sequence[str]) -> DieStyle:
    font = next(font for font in fonts if font.endswith(_PICTURE_FONT))
    if rng.random() < 0.3:
        # A lone I is a 1 to anybody's eye.
        art = letter_art(rng, fonts, ascii_uppercase.replace("I", ""), 6)
    else:
        art = [
            _picture(rng, font) if rng.random() < 0.4 else face
            for face in styles.symbol_art(rng, fonts)
        ]
    # Art that is off the middle teaches the networks to place a face by its edges.
    art = [_moved(face, rng.uniform(0.8, 1.05), rng.normal(0, 0.025, 2)) for face in art]
    style = styles.random_style(rng, art)
    if rng.random() < 0.3:
        body = style.body.reshape(-1, 3).mean(0)
        inks = (random_colour(rng) for _ in art)
        style = replace(
            style, inks=[ink if abs(ink - body).max() > 0.35 else style.inks[1] for ink in inks]
        )
    return style


def _picture(rng: Random, font: str) -> Image:
    ink = glyph(_PICTURES[rng.integers(len(_PICTURES))], font)
    zoom = SIDE * rng.uniform(0.55, 0.8) / max(ink.shape)
    ink = cv2.resize(ink, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
    face = faces.blank()
    top, left = ((SIDE - side) // 2 for side in ink.shape)
    face[top : top + ink.shape[0], left : left + ink.shape[1]] = ink
    return cv2.dilate(face, np.ones((int(rng.integers(1, 4)),) * 2, np.uint8))


def _moved(face: Image, zoom: float, shift: Image) -> Image:
    move = cv2.getRotationMatrix2D(((SIDE - 1) / 2,) * 2, 0, zoom)
    move[:, 2] += shift * SIDE
    return cv2.warpAffine(face, move, (SIDE, SIDE))


def _body_picture(style: DieStyle) -> Image:
    return filled(6 * _BODY, _BODY, style.body) if style.body.ndim == 1 else style.body


def _round_faced(style: DieStyle, rng: Random) -> DieStyle:
    """Round corners catch the light, and a clear die glows there."""
    x, y = np.meshgrid(*[np.linspace(-1, 1, _BODY, dtype=np.float32)] * 2)
    radius = rng.uniform(0.72, 1)
    rim = np.clip((np.hypot(x, y) - radius) * rng.uniform(4, 24), 0, 1) * rng.uniform(0.2, 0.9)
    shade = np.full(3, rng.choice([0.1, 0.95, 0.95]))
    art = [_moved(face, min(1, radius + 0.05), np.zeros(2)) for face in style.art]
    return replace(style, art=art, body=mix(_body_picture(style), shade, np.tile(rim, (6, 1))))


def _two_coloured(style: DieStyle, rng: Random) -> DieStyle:
    swirl = smooth_noise(rng, 6 * _BODY, _BODY, rng.uniform(16, 40)) * rng.uniform(1.5, 5)
    other = random_colour(rng)
    most = 1 if float(np.abs(other - style.inks[1]).max()) > 0.3 else 0.4
    return replace(style, body=mix(_body_picture(style), other, np.clip(swirl, 0, most)))


def _worn(style: DieStyle, rng: Random) -> DieStyle:
    wear = (smooth_noise(rng, SIDE, SIDE, rng.uniform(6, 24)) for _ in style.art)
    art = [
        (face * np.clip(0.85 + 0.22 * worn, 0.4, 1)).astype(np.uint8)
        for face, worn in zip(style.art, wear, strict=True)
    ]
    return replace(style, art=art)


def _pearly(style: DieStyle, rng: Random) -> DieStyle:
    """Streaks or glitter in the plastic."""
    cell, stretch = (rng.uniform(2.5, 7), 4) if rng.random() < 0.6 else (rng.uniform(2, 5), 1)
    streaks = smooth_noise(rng, 6 * _BODY, _BODY, cell, stretch)
    body = _body_picture(style) * to_colour(1 + streaks * np.float32(rng.uniform(0.05, 0.25)))
    sheen = np.clip(streaks - rng.uniform(0.5, 1.5), 0, 1) * rng.uniform(0.1, 0.55)
    return replace(style, body=mix(body, bgr(1, 1, 1), sheen))


def _metal_inked(style: DieStyle, rng: Random) -> DieStyle:
    """Metal paint is bright or dull as the light falls, and differs from the body mostly in hue."""
    ink = _METALS[rng.integers(len(_METALS))] * np.float32(rng.uniform(0.55, 1.1))
    if float(np.abs(ink - style.body.reshape(-1, 3).mean(0)).max()) < 0.3:
        return style
    style = replace(style, inks=[ink] * 6, glint=rng.uniform(0, 0.9))
    return [_worn, _pearly, _two_coloured][rng.integers(3)](style, rng)


_MATERIALS = (_round_faced, _round_faced, _two_coloured, _worn, _pearly, _metal_inked, _metal_inked)
