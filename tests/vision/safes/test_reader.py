from dataclasses import replace

import numpy as np
import pytest

from bench.drawn.safes import foreign_scene
from games.code_cracker.state import Safe
from kits import fonts, mat
from kits.code_cracker.scene import lay_safe
from kits.image import to_frame
from kits.tabletop import draw_mat
from table.sights.safes import CodeSeen
from vision.eye.layout import DIGIT
from vision.eye.pieces import survey
from vision.pyramid import Pyramid
from vision.safes import digits
from vision.safes.reader import SafeReader


@pytest.fixture(scope="module")
def reader():
    return SafeReader()


def table_with(safe, angle=0):
    canvas = draw_mat()
    lay_safe(canvas, safe, mat.PLAY.middle, angle)
    return to_frame(canvas)


@pytest.mark.parametrize(
    ("code", "value", "angle"), [("152", 2, 180), ("4412", 3, 90), ("341125", 5, -35)]
)
def test_our_card_is_read_whichever_way_it_lies(reader, code, value, angle):
    assert reader.read(table_with(Safe(code, value), angle)) == (CodeSeen(code, value, True),)


def test_a_marker_is_no_digit_and_ends_a_row(reader):
    seen = reader.read(table_with(Safe("243544", 5, frozenset({2}))))
    assert [each.code for each in seen] == ["544"]


def test_an_empty_mat_and_a_tiny_picture_show_nothing(reader):
    assert reader.read(to_frame(draw_mat())) == ()
    assert reader.read(np.zeros((2, 3, 3), np.uint8)) == ()


def test_most_cards_in_other_art_are_read(reader):
    scenes = [foreign_scene(np.random.default_rng([7, n]), [fonts.HEADING]) for n in range(5)]
    right = [
        (scene.new.code, scene.new.value) in [(s.code, s.value) for s in reader.read(scene.frame)]
        for scene in scenes
    ]
    assert sum(right) >= 4


@pytest.mark.parametrize("number", range(6))
def test_a_digit_that_the_finder_passes_over_is_found_by_its_row(reader, monkeypatch, number):
    image = table_with(Safe("341125", 5), 20)
    whole = digits.digits_in(image, 19, 35)
    missed = digits.lined_up(whole)[0][number]
    monkeypatch.setattr(digits, "digits_in", lambda *_all: [d for d in whole if d is not missed])
    assert reader.read(image) == (CodeSeen("341125", 5, True),)


def test_a_look_between_two_digits_gives_no_third(reader, monkeypatch):
    image = table_with(Safe("4412", 3))
    found = survey(Pyramid(image), DIGIT, 19, 35)
    one, other = sorted((p for p in found.pieces if p.faces["4"] > 0.5), key=lambda p: p.x)
    found.pieces.append(replace(one, x=(one.x + other.x) / 2, belief=0.9))
    monkeypatch.setattr(digits, "survey", lambda *_all: found)
    assert reader.read(image) == (CodeSeen("4412", 3, True),)
