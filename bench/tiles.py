"""The tile reader on drawn tiles in typefaces that it never saw: python -m bench.tiles"""

import argparse
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np

from bench.coaching import rate
from bench.timing import percentile
from games.da_vinci.dealing import Face
from games.da_vinci.moves import COLOURS, VALUES
from kits import fonts, mat
from kits.da_vinci import art, scenes
from kits.da_vinci.art import TileStyle
from kits.image import Image, Random, filled, random_colour
from kits.scenery.optics import photograph
from kits.scenery.tables import random_table
from kits.tabletop import in_pixels
from training.glyphs.typefaces import held_out_typefaces, training_typefaces
from vision.tiles.reader import TileReader

_FACES: list[Face] = [(colour, value) for colour in COLOURS for value in VALUES]
_TRAY = in_pixels(mat.Area(0, 20, 190, 270))


def draw_tray(rng: Random, font: str, faces: Sequence[Face], poses: Sequence[scenes.Pose]) -> Image:
    """On felt of any colour or on a patterned table, in uneven light, with blur and noise."""
    size = (_TRAY[0].stop, _TRAY[1].stop)
    canvas = random_table(rng, *size) if rng.random() < 0.5 else filled(*size, random_colour(rng))
    style = TileStyle(font, rng.uniform(11, 17), rng.uniform(0, 3), dots=rng.random() < 0.3)
    scenes.laid(faces, poses, style)(canvas)
    return photograph(canvas, rng, blur=1.3, harshness=0.7)


def template_match(image: Image, x: float, y: float) -> str:
    """The baseline: our own printed tiles, matched at 36 angles, and told where to look."""
    seen = cv2.getRectSubPix(cv2.cvtColor(image, cv2.COLOR_BGR2GRAY), (54, 54), (x, y))
    scores = [abs(cv2.matchTemplate(seen, t, cv2.TM_CCOEFF_NORMED)).max() for t in _TEMPLATES]
    return str(VALUES[int(np.argmax(scores)) // 36])


def _template(value: int, degrees: int) -> Image:
    face = art.face("w", VALUES[value], TileStyle(fonts.HEADING, lift=0))[..., 0]
    face = cv2.resize(face, (53, 80), interpolation=cv2.INTER_AREA)
    turn = cv2.getRotationMatrix2D((26, 39.5), degrees, 1) - [[0, 0, 6], [0, 0, 19.5]]
    return cv2.warpAffine(face, turn, (41, 41), borderMode=cv2.BORDER_REPLICATE)


_TEMPLATES = [_template(value, degrees) for value in range(13) for degrees in range(0, 360, 10)]


def measure(
    typefaces: Sequence[str], pictures: int, rows: bool, seed: int, misses: Path | None
) -> None:
    reader, tally, times = TileReader(), Counter[str](), []
    baseline = pictures // 10
    for index in range(pictures):
        rng = np.random.default_rng([seed, rows, index])
        faces = [_FACES[at] for at in rng.permutation(26)[: rng.integers(3, 9) if rows else 1]]
        poses = (scenes.in_rows if rows else scenes.scattered)(len(faces), rng)
        image = draw_tray(rng, typefaces[index % len(typefaces)], faces, poses)
        started = time.process_time()
        unclaimed = reader.read(image)
        times.append((time.process_time() - started) * 1000)
        faults = tally["tiles"] - tally["right"] + tally["extra"]
        for (colour, value), pose in zip(faces, poses, strict=True):
            x, y = np.array(pose[:2]) * mat.PIXELS_PER_MM
            tile = next((t for t in unclaimed if np.hypot(t.x - x, t.y - y) < 20), None)
            unclaimed = [other for other in unclaimed if other is not tile]
            right = tile is not None and (tile.colour, tile.value) == (colour, str(value))
            sure = tile is not None and tile.sure
            tally.update(tiles=1, right=right, sure=sure, sure_wrong=sure and not right)
            if not rows and index < baseline:
                tally.update(tried=1, baseline=template_match(image, x, y) == str(value))
        tally.update(extra=len(unclaimed), sure_extra=sum(tile.sure for tile in unclaimed))
        if misses and faults < tally["tiles"] - tally["right"] + tally["extra"]:
            cv2.imwrite(str(misses / f"{'row' if rows else 'one'}-{index}.png"), image)
    print(
        f"{'Rows' if rows else 'One tile'}: right {rate(tally['right'], tally['tiles']):.4f}, "
        f"sure {tally['sure']}, sure but wrong {tally['sure_wrong']}, "
        f"invented {tally['extra']} ({tally['sure_extra']} sure), "
        f"median {percentile(times, 0.5):.0f} ms"
    )
    if tally["tried"]:
        print(f"Template matching, value only: {rate(tally['baseline'], tally['tried'])}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pictures", type=int, default=2000)
    parser.add_argument("--tuning", action="store_true", help="other seeds, training typefaces")
    parser.add_argument("--misses", type=Path, help="a folder for the pictures that went wrong")
    options = parser.parse_args()
    cv2.setNumThreads(1)
    typefaces = held_out_typefaces()
    if options.tuning:
        typefaces = [font for font in training_typefaces() if "DSEG" not in font]
    seed = 1 if options.tuning else 2027
    measure(typefaces, options.pictures, False, seed, options.misses)
    measure(typefaces, options.pictures // 10, True, seed, options.misses)


if __name__ == "__main__":
    main()
