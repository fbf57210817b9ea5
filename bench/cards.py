"""How well cards are read on drawn piles. All figures are synthetic.

python -m bench.cards [--piles N] [--seed N] [--strangers]

Our cards are cut from the kit's PDF, as rasterised by Poppler's pdftoppm.
"""

import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import click
import cv2
import numpy as np

from bench.printouts import MM_PER_INCH, printed_pages
from bench.timing import percentile
from games.cracked.cards import NUMBERS, SPECIALS
from kits import fonts, mat
from kits.cracked import art, places, strangers
from kits.cracked.booklet import card_names, print_kit
from kits.cracked.piles import Cards, Faces, Lying, toss
from kits.image import Image, Random
from kits.printing import Booklet
from kits.scenery.optics import photograph
from kits.scenery.tables import random_table
from vision.cards import gallery, outlines
from vision.cards.library import learn
from vision.cards.reader import CardReader, Found, one_of_ours

_DPI = 150
_PLACE = mat.Area(0, 0, places.NUMBERS.width, 190)
_SHORTEST = 50 * mat.PIXELS_PER_MM
Read = Callable[[Image], list[Found]]


def printed_cards() -> dict[str, Image]:
    booklet = Booklet("Cracked", "a4")
    print_kit(booklet)
    pages = printed_pages(booklet, _DPI, booklet.placed)
    faces, names = {}, card_names()
    for name, placed in zip(names, booklet.placed[-len(names) :], strict=True):
        box = (placed.x, placed.y, placed.x + art.WIDTH, placed.y + art.HEIGHT)
        left, top, right, bottom = (round(side * _DPI / MM_PER_INCH) for side in box)
        faces[name] = pages[placed.page][top:bottom, left:right].copy()
    return faces


def scene(lying: list[Lying], faces: Faces, width: float, rng: Random) -> Image:
    """On any table, in uneven light, from a camera a little too high or low, and a little askew."""
    w, h = (round(side * mat.PIXELS_PER_MM) for side in (_PLACE.width, _PLACE.height))
    canvas = random_table(rng, h, w)
    Cards(lying, faces, width)(canvas)
    corners = np.array([[0, 0], [w, 0], [w, h], [0, h]], np.float32)
    seen = (corners - corners.mean(0)) * rng.uniform(0.85, 1.1) + corners.mean(0)
    warp = cv2.getPerspectiveTransform(
        corners, (seen + rng.normal(0, 5, (4, 2))).astype(np.float32)
    )
    return photograph(cv2.warpPerspective(canvas, warp, (w, h), borderMode=cv2.BORDER_REFLECT), rng)


def piles(faces: Faces, width: float, count: int, rng: Random) -> Iterator[tuple[str, Image]]:
    for _pile in range(count):
        deck = NUMBERS if rng.random() < 0.73 else SPECIALS
        cards = [str(card) for card in rng.choice(deck, rng.integers(1, 13))]
        lying = [each for card in cards for each in toss([card], _PLACE, rng)]
        yield cards[-1], scene(lying, faces, width, rng)


def largest_blob(image: Image) -> list[Found]:
    """The baseline: one Otsu threshold and the box round the largest blob, named as we do."""
    dark = cv2.threshold(outlines.darkest_channel(image), 0, 255, cv2.THRESH_OTSU)[1] == 0
    blobs = cv2.findContours(dark.astype(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
    card_sized = [blob for blob in blobs if cv2.contourArea(blob) < 2 * _SHORTEST**2]
    if not card_sized:
        return []
    quad = cv2.boxPoints(cv2.minAreaRect(max(card_sized, key=cv2.contourArea)))
    found = one_of_ours(image, [quad, np.roll(quad, 1, 0)])
    return [found] if found else []


def report(title: str, read: Read, scenes: list[tuple[str, Image]]) -> None:
    tally: Counter[str] = Counter()
    times = []
    for truth, image in scenes:
        started = time.process_time()
        found = read(image)
        times.append((time.process_time() - started) * 1000)
        right, sure = bool(found) and found[0].card == truth, bool(found) and found[0].sure
        tally.update(right=right, sure=right and sure, wrong_yet_sure=sure and not right)
    click.echo(
        f"{title}: {tally['right']} of {len(scenes)} right ({tally['right'] / len(scenes):.2%}), "
        f"{tally['sure']} right and sure, {tally['wrong_yet_sure']} wrong yet sure; "
        f"median {percentile(times, 0.5):.0f} ms, 99th percentile {percentile(times, 0.99):.0f} ms"
    )


def taught_reader(deck: Faces, folder: Path, rng: Random) -> CardReader:
    """Each action card is shown once, alone on a plain mat."""
    for card in SPECIALS:
        canvas = np.full((420, 336, 3), (0.42, 0.36, 0.3), np.float32)
        Cards(toss([card], _PLACE, rng), deck, strangers.WIDTH)(canvas)
        learn(folder, card, photograph(canvas, rng, blur=0.8, harshness=0.3), _SHORTEST)
    return CardReader(gallery.taught_faces(folder))


@click.command()
@click.option("--piles", "count", default=2000)
@click.option("--seed", default=1000, help="Seeds below 1000 were used for tuning.")
@click.option("--strangers", "strange", is_flag=True, help="Decks in four other styles.")
def main(count: int, seed: int, strange: bool) -> None:
    cv2.setNumThreads(1)
    rng = np.random.default_rng(seed)
    with tempfile.TemporaryDirectory() as name:
        if not strange:
            scenes = list(piles(printed_cards().__getitem__, art.WIDTH, count, rng))
            reader = CardReader()
            report("our reader", lambda image: reader.read(image, _SHORTEST), scenes)
            report("baseline, largest blob", largest_blob, scenes)
        for style in strangers.STYLES if strange else ():
            deck = strangers.StrangeDeck(style, fonts.BOLD)
            reader = taught_reader(deck, Path(name) / style, rng)
            scenes = list(piles(deck, strangers.WIDTH, count, rng))
            report(style, partial(reader.read, shortest=_SHORTEST), scenes)


if __name__ == "__main__":
    main()
