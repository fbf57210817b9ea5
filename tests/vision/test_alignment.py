import cv2
import numpy as np
import pytest

from kits import fonts
from kits.dice import faces
from kits.image import bgr, filled, mix, to_frame
from vision.dice.taught import TaughtSet
from vision.eye.alignment import FACE, PATCH, Examples

WHITE, BLACK, RED, BLUE = bgr(0.9, 0.9, 0.9), bgr(0.1, 0.1, 0.1), bgr(0, 0, 0.8), bgr(0.8, 0.2, 0)
LETTERS = [faces.text_face(letter, fonts.BOLD) for letter in "BEFPR8"]
SPOT = faces.pip_face(1, faces.PipLayout(one_radius=0.25))


def patch(art, ink=BLACK, body=WHITE, degrees=0, shift=(0, 0), zoom=1):
    middle = (faces.SIDE - 1) / 2
    place = cv2.getRotationMatrix2D((middle, middle), degrees, zoom * FACE / faces.SIDE)
    place[:, 2] += (PATCH - 1) / 2 - middle + np.array(shift)
    mask = cv2.warpAffine(cv2.blur(art, (3, 3)), place, (PATCH, PATCH)) / 255
    return to_frame(mix(filled(PATCH, PATCH, body), ink, mask))


@pytest.mark.parametrize("degrees", [0, 37, 98, 201, 322])
def test_a_face_is_known_when_turned_moved_zoomed_and_in_other_light(degrees):
    examples = Examples([patch(art) for art in LETTERS])
    glare, warm = bgr(0.3, 0.35, 0.45), bgr(0.55, 0.8, 1)
    seen = [patch(art, glare, warm, degrees, (1.5, -2), 1.08) for art in LETTERS]
    assert examples.distances(seen).argmin(1).tolist() == list(range(6))


def test_a_blank_face_is_like_a_blank_one_only():
    blank = patch(faces.blank())
    grainy = blank + np.random.default_rng(1).integers(0, 4, blank.shape, np.uint8)
    to_blank, to_spot = Examples([blank, patch(SPOT)]).distances([grainy])[0]
    assert to_blank < 0.05
    assert to_spot > 0.5


def test_faces_may_differ_in_colour_alone_but_not_in_nothing():
    inks = {"red": RED, "blue": BLUE, "black": BLACK, "dark red": RED * 0.9}
    taught = TaughtSet({name: [patch(SPOT, ink)] for name, ink in inks.items()})
    assert taught.alike() == (("red", "dark red"),)
