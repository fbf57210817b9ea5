"""Safes, and the tokens, dice and letter cubes that must not pass for tiles."""

from functools import lru_cache

import cv2
import numpy as np

from kits.code_cracker import art
from kits.codeknacker.art import chip
from kits.dice.faces import PipLayout, pip_face, segment_face
from kits.image import Image, Random, random_colour
from training.eye.likeness.boards import contrasting
from training.eye.pieces.prints import any_print
from training.eye.pieces.sheet import Art, Lettering, Printed, Sheet, off_white
from training.eye.symbols import pictogram
from vision.eye.layout import TOKEN


def our_safe(rng: Random) -> Art:
    return _our_safe(int(rng.integers(120)))


@lru_cache(maxsize=120)
def _our_safe(number: int) -> Art:
    rng = np.random.default_rng(number)
    code, value = "".join(map(str, rng.integers(1, 6, rng.integers(3, 7)))), rng.integers(2, 6)
    picture = art.draw_safe(code, int(value), any_print(rng)).picture(4)
    middle = np.array([art.CARD_WIDTH, art.CARD_HEIGHT]) / 2
    places = [(middle[0], 17), *(art.digit_place(code, n) for n in range(len(code)))]
    printed = [
        Printed(text, tuple((at - middle) / art.CARD_HEIGHT), 0.178, 0.12)
        for text, at in zip(f"{value}{code}", places, strict=True)
    ]
    return Art(cv2.cvtColor(picture, cv2.COLOR_BGR2BGRA), None, printed=printed)


def other_safe(rng: Random) -> Art:
    """Its digits are as high as ours, but for a third either way."""
    paper, ground = random_colour(rng), random_colour(rng)
    ink, height = contrasting(rng, ground), rng.uniform(0.14, 0.23)
    sheet, lettering = Sheet(200, rng.uniform(1.5, 1.9), paper), Lettering(rng, 0.25)
    for x, y in rng.uniform(-0.5, 0.5, (rng.integers(4), 2)) * (sheet.aspect, 1):
        sheet.stamp(pictogram(rng), (x, y), rng.uniform(0.15, 0.5), random_colour(rng))
    windows, segments = rng.random() < 0.5, rng.random() < 0.2
    pitch = min(height * rng.uniform(1.1 if windows else 0.8, 1.45), sheet.aspect / 6.2)
    code = rng.integers(
        *((1, 6) if segments or rng.random() < 0.6 else (0, 10)), rng.integers(3, 7)
    )
    code_y, value_y = rng.permutation([-0.22, 0.22])
    places = [((n - (len(code) - 1) / 2) * pitch, code_y) for n in range(len(code))]
    places.append((rng.uniform(-0.4, 0.2), value_y))
    for at in places:
        sheet.box(at, (pitch * (0.88 if windows else 1.06), height * 1.55), ground, 0.01)
    for digit, at in zip([*code, rng.integers(2, 6)], places, strict=True):
        mask, share = (
            (segment_face(int(digit)), 0.6) if segments else lettering.mask(str(digit), True)
        )
        sheet.stamp(mask, at, height / share, ink)
        sheet.printed.append(Printed(str(digit), at, height, height * 0.6))
    word, share = Lettering(rng, 0).mask(str(rng.choice(["M", "Mio", "Mio.", "$", "€", "mln"])))
    x = places[-1][0] + height * (0.5 + 0.3 * word.shape[1] / len(word) / share)
    sheet.stamp(word, (x, value_y), height * 0.7 / share, contrasting(rng, paper))
    return Art(sheet.finish(0.04), None, printed=sheet.printed)


def token(rng: Random) -> Art:
    luck = rng.random()
    if luck < 0.25:
        small = cv2.resize(art.marker(), (52, 52), interpolation=cv2.INTER_AREA)
        return Art(cv2.cvtColor(small, cv2.COLOR_BGR2BGRA), TOKEN)
    if luck < 0.4:
        return Art(chip(int(rng.integers(4)), 4), TOKEN)
    body = random_colour(rng)
    sheet = Sheet(56, 1, body)
    if rng.random() < 0.4:
        sheet.oval((0, 0), (0.8, 0.8), body * 0.7, line=0.06)
    if rng.random() < 0.5:
        sheet.stamp(pictogram(rng), (0, 0), rng.uniform(0.4, 0.7), contrasting(rng, body))
    return Art(sheet.finish(0.5 if rng.random() < 0.75 else 0.1), TOKEN)


def cube(rng: Random) -> Art:
    body: Image = off_white(rng) if rng.random() < 0.6 else random_colour(rng)
    sheet, ink = Sheet(64, 1, body), contrasting(rng, body)
    if rng.random() < 0.6:
        sheet.stamp(pip_face(int(rng.integers(1, 7)), PipLayout.random(rng)), (0, 0), 1, ink)
    else:
        mask, share = Lettering(rng, 0).mask(str(rng.choice(list("ACEFHKMNRTUVWXY"))))
        sheet.stamp(mask, (0, 0), 0.55 / share, ink)
    return Art(sheet.finish(rng.uniform(0.05, 0.25)), None)
