"""The glyph network on typeface families that it never saw: python -m bench.glyphs"""

import argparse
import math

import cv2
import numpy as np

from bench.coaching import rate
from training.glyphs.scenes import draw_sample
from training.glyphs.typefaces import held_out_typefaces
from vision.glyphs.layout import CROP, CROP_SPAN, NONE
from vision.glyphs.reader import GlyphReader


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--crops", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=77)
    options = parser.parse_args()
    cv2.setNumThreads(1)
    reader, fonts = GlyphReader(), held_out_typefaces()
    right, degrees = [], []
    for index in range(options.crops):
        sample = draw_sample(np.random.default_rng([options.seed, index]), fonts)
        (glyph,) = reader.read(sample.crop, [((CROP - 1) / 2, (CROP - 1) / 2, CROP / CROP_SPAN)])
        right.append(glyph.label in (("6", "9") if sample.either_way else (sample.label,)))
        if glyph.label == sample.label != NONE:
            degrees.append(abs(math.degrees(math.remainder(glyph.angle - sample.angle, math.pi))))
    print(f"Synthetic crops named rightly: {rate(sum(right), len(right))}")
    print(f"Median error of the mark's axis: {np.median(degrees):.1f} degrees")


if __name__ == "__main__":
    main()
