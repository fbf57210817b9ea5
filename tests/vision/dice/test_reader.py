from functools import partial

import cv2
import numpy as np
import pytest

from kits import fonts, mat
from kits.dice import faces
from kits.dice.render import Lamp, Pose, draw_die, draw_shadows, face_up, lean
from kits.dice.style import plain_style
from kits.dice.tray import LyingDie, draw_dice, scatter
from kits.image import bgr, filled, to_frame
from kits.tabletop import Tabletop
from vision.cameras.drawn import tray_on_mat
from vision.dice.calibration import calibrate
from vision.dice.reader import DiceReader
from vision.dice.sets import BUILT_IN

PIPS, NUMERALS = BUILT_IN["pips"], BUILT_IN["numerals"]
ROW = [LyingDie(face, 45 + 36 * (face % 3), 90 + 60 * (face // 3), face) for face in range(6)]


@pytest.fixture(scope="module")
def reader():
    return DiceReader()


def picture(dice, table=None, **layout):
    table = table or Tabletop()
    table.change(dice=dice, **layout)
    return table.frame(0)


def faces_of(reading):
    return sorted(die.face for die in reading.dice)


@pytest.mark.parametrize("zoom", [0.6, 1, 3])
def test_pips_are_read_at_any_size_without_a_tray(reader, zoom):
    reading = reader.read(cv2.resize(picture(ROW)[:, :500], None, fx=zoom, fy=zoom), PIPS)
    assert (faces_of(reading), reading.sure) == (list("123456"), True)
    assert reading.dice[0].size == pytest.approx(mat.DIE * mat.PIXELS_PER_MM * zoom, rel=0.15)


@pytest.mark.parametrize("shape", [None, (1, 1), (3, 900), (480, 640)])
def test_an_empty_table_has_no_dice(reader, shape):
    image = picture([]) if shape is None else np.zeros((*shape, 3), np.uint8)
    assert reader.read(image, PIPS).dice == ()


@pytest.mark.parametrize(
    "digit", [faces.segment_face, lambda n: faces.text_face(str(n), fonts.BOLD)]
)
@pytest.mark.parametrize("turn", [0, 1.6, 3.1, 4])
def test_numerals_and_the_chip_are_read_at_any_rotation(reader, digit, turn):
    art = [*map(digit, range(1, 6)), faces.chip_face(np.random.default_rng(5))]
    dice = [LyingDie(die.face, die.x, die.y, turn) for die in ROW]
    reading = reader.read(picture(dice, style=plain_style(art)), NUMERALS, tray_on_mat())
    in_order = sorted(reading.dice, key=lambda die: (round(die.y / 60), die.x))
    assert [die.face for die in in_order] == [*"12345", "chip"]


@pytest.mark.parametrize("turn", [0, 0.4])
def test_dice_with_numerals_seen_from_straight_above_do_not_pass_for_tiles(reader, turn):
    style = plain_style([faces.text_face(digit, fonts.BOLD) for digit in "123456"])
    felt, view = filled(300, 400, bgr(0.26, 0.42, 0.12)), lean(0.08, 1)
    poses = [
        Pose(80 + 120 * (n % 3), 90 + 120 * (n // 3), 44, face_up(n, turn), view) for n in range(6)
    ]
    draw_shadows(felt, poses, Lamp())
    for pose in poses:
        draw_die(felt, style, pose, Lamp())
    assert len(reader.read(to_frame(felt), NUMERALS).dice) == 6


def test_dice_of_another_set_are_not_sure(reader):
    assert not any(die.sure for die in reader.read(picture(ROW), NUMERALS, tray_on_mat()).dice)


@pytest.mark.parametrize("spin", [0.2, 1, 2.5])
def test_only_the_cocked_die_is_in_doubt(reader, spin):
    dice = [*ROW[:4], LyingDie(4, 140, 220, spin, cocked=0.5)]
    reading = reader.read(picture(dice), PIPS, tray_on_mat())
    assert [die.sure for die in reading.dice] == [True] * 4 + [False]


def test_most_stacks_in_a_tray_are_noticed_and_no_other_die_is_doubted(reader):
    lower, noticed = LyingDie(4, 120, 220, 0.3), 0
    for turn in range(8):
        x, y = lower.x + 5 * np.sin(turn), lower.y + 5 * np.cos(turn)
        dice = [*ROW[:3], lower, LyingDie(3, x, y, turn + 1, storey=1)]
        reading = reader.read(picture(dice), PIPS, tray_on_mat())
        assert [die.sure for die in reading.dice if die.y < 400] == [True] * 3
        noticed += not reading.sure
    assert noticed >= 5


def test_stacked_dice_seen_from_above_are_mostly_noticed(reader):
    def is_sure(dice):
        draw = partial(
            draw_dice, dice=dice, style=plain_style(), lamp=Lamp(), to_go=[0] * len(dice)
        )
        return reader.read(picture([], pieces=draw)[180:460, 440:720], PIPS).sure

    lower = LyingDie(2, *mat.VIEW.middle)
    uppers = [
        LyingDie(3, lower.x + 6 * np.cos(turn), lower.y + 6 * np.sin(turn), turn, storey=1)
        for turn in range(1, 9)
    ]
    assert is_sure([lower])
    assert sum(not is_sure([lower, upper]) for upper in uppers) >= 5


@pytest.mark.parametrize("seed", range(8))
def test_a_die_whose_side_shows_is_not_taken_for_a_stack(reader, seed):
    table = Tabletop(seed)
    table.throw([0, 2, 4, 5], at=-9)
    reading = reader.read(table.frame(0), PIPS)
    assert (faces_of(reading), reading.sure) == (list("1356"), True)


def test_a_die_cut_by_the_frame_is_not_sure(reader):
    image = picture(ROW)
    left = reader.read(image, PIPS).dice[0]
    assert not reader.read(image[:, round(left.x - left.size * 0.25) :], PIPS).sure


@pytest.mark.parametrize("tray", [None, tray_on_mat()])
def test_a_hand_is_not_sure(reader, tray):
    reading = reader.read(picture(ROW[:3], hand=(110, 140)), PIPS, tray)
    assert (reading.hand, reading.sure) == (True, False)


@pytest.mark.parametrize("seed", range(3))
def test_set_up_finds_the_tray_and_the_size_of_the_dice(reader, seed):
    tray, walls = calibrate(reader, picture(scatter(range(5), np.random.default_rng(seed))))
    corners = np.array(tray.outline) * mat.VIEW.width
    assert walls
    assert [*corners.min(0), *corners.max(0)] == pytest.approx(mat.TRAY, abs=4)
    assert tray.die_size == pytest.approx(tray_on_mat().die_size, rel=0.12)
    reading = reader.read(picture(ROW, aside=[0, 1]), PIPS, tray)
    assert (faces_of(reading), reading.sure) == (list("123456"), True)


def test_set_up_does_not_take_a_hard_shadow_for_a_wall(reader):
    image = picture(ROW)
    rows, columns = np.indices(image.shape[:2])
    shaded = np.where((rows + columns > 700)[..., None], image * 0.45, image).astype(np.uint8)
    corners = np.array(calibrate(reader, shaded)[0].outline) * mat.VIEW.width
    assert len(corners) == 4
    assert [*corners.min(0), *corners.max(0)] == pytest.approx(mat.TRAY, abs=4)


@pytest.mark.parametrize("turns", range(4))
def test_a_tray_is_read_on_any_side_of_the_picture(reader, turns):
    image = np.ascontiguousarray(np.rot90(picture(ROW), turns))
    reading = reader.read(image, PIPS, calibrate(reader, image)[0])
    assert (faces_of(reading), reading.sure) == (list("123456"), True)


def test_set_up_on_a_bare_table_takes_the_whole_picture(reader):
    bare = Tabletop(cloth=filled(mat.FRAME_HEIGHT, mat.FRAME_WIDTH, bgr(0.3, 0.4, 0.5)))
    assert calibrate(reader, picture([], bare)) is None
    assert calibrate(reader, picture(ROW, bare))[1] is False
