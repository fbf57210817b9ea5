"""From millimetres of the mat to a frame's pixels. Any camera is taken to see the whole mat."""

from kits import mat
from kits.image import Image


def per_mm(image: Image) -> float:
    return float(image.shape[1] / mat.VIEW.width)


def part_of(image: Image, area: mat.Area) -> Image:
    rows = slice(*(round(y * len(image) / mat.VIEW.height) for y in (area.top, area.bottom)))
    return image[rows, round(area.left * per_mm(image)) : round(area.right * per_mm(image))]
