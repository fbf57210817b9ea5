import cv2
import numpy as np
import pytest

from games.da_vinci.moves import COLOURS, VALUES
from kits import fonts, mat
from kits.da_vinci import art, scene
from kits.da_vinci.booklet import print_kit
from kits.image import bgr, filled, mix, smooth_noise, to_frame
from kits.printing import Booklet
from kits.scenery.laying import lay
from vision.tiles.reader import TileReader

READER = TileReader()


def felt():
    return filled(600, 420, bgr(0.26, 0.42, 0.12))


def tray(faces, arrange=scene.scattered, style=art.OUR_STYLE):
    canvas = felt()
    scene.laid(faces, arrange(len(faces), np.random.default_rng(4)), style)(canvas)
    return cv2.GaussianBlur(to_frame(canvas), (3, 3), 0.6)


def named(image):
    return sorted((tile.colour, tile.value) for tile in READER.read(image))


@pytest.mark.parametrize("colour", COLOURS)
@pytest.mark.parametrize("arrange", [scene.scattered, scene.in_rows])
def test_every_tile_of_the_kit_is_read_at_any_angle_and_side_by_side(colour, arrange):
    faces = [(colour, value) for value in VALUES]
    assert named(tray(faces, arrange)) == sorted((colour, str(value)) for value in VALUES)


def test_a_large_photo_gives_places_in_its_own_pixels():
    small = tray([("w", 9)], style=art.TileStyle(fonts.BOLD, dots=True))
    (near,), (far,) = READER.read(cv2.resize(small, None, fx=4, fy=4)), READER.read(small)
    assert near.value == far.value == "9"
    assert (near.x, near.size) == pytest.approx((far.x * 4, far.size * 4), rel=0.05)


def test_a_tile_that_runs_out_of_a_photo_is_offered_and_not_sure():
    (whole,) = READER.read(photo := tray([("w", 4)], scene.in_rows))
    (cut,) = READER.read(photo[: round(whole.y + 0.25 * whole.size)])
    assert [(each.value, each.sure) for each in (whole, cut)] == [("4", True), ("4", False)]


def test_backs_and_bare_felt_are_not_tiles():
    canvas = felt()
    for colour, y in (("b", 80), ("w", 160)):
        lay(canvas, art.back(colour), (mat.TRAY.middle[0], y), art.WIDTH, 30)
    assert named(to_frame(canvas)) == []
    assert named(np.zeros((1, 1, 3), np.uint8)) == []


def test_scan_reports_each_photo_and_a_bad_one_stops_nothing(cli, tmp_path):
    cv2.imwrite(str(tmp_path / "two.png"), tray([("b", 10), ("w", "dash")]))
    result = cli("scan", "tiles", tmp_path / "none.png", tmp_path / "two.png", "--json")
    assert (result.exit_code, "error" in result.objects[0]) == (1, True)
    found = {(tile["colour"], tile["value"]) for tile in result.objects[1]["tiles"]}
    assert found == {("b", 10), ("w", "dash")}


def test_teaching_names_marks_that_are_no_numbers_in_either_colour(cli, tmp_path):
    def photo(colour, letter, angle):
        face, canvas = np.full((360, 240, 3), 240, np.uint8), felt()
        face[100:260, 60:180] = (
            240 - cv2.resize(fonts.glyph(letter, fonts.BOLD), (120, 160))[..., None] // 8 * 7
        )
        lay(canvas, face if colour == "w" else 255 - face, (90, 120), art.WIDTH, angle)
        cv2.imwrite(str(path := tmp_path / f"{colour}{letter}.png"), to_frame(canvas))
        return path

    shown = [f"4={photo('w', 'K', 10)}", f"5={photo('w', 'R', 200)}"]
    assert cli("teach", "tiles", "Runes", *shown).exit_code == 0
    seen = cli(
        "scan", "tiles", photo("b", "K", 130), photo("b", "R", 77), "--set", "runes", "--json"
    )
    assert [[tile["value"] for tile in each["tiles"]] for each in seen.objects] == [[4], [5]]
    alike = cli("teach", "tiles", "Other", shown[0], shown[0].replace("4=", "7=", 1))
    assert (alike.exit_code, "too alike" in alike.output) == (1, True)
    assert cli("teach", "tiles", "Other", "12=x.png").exit_code == 2
    assert cli("scan", "tiles", "x.png", "--set", "Other").exit_code == 2


def test_the_kit_has_26_different_tiles_whose_backs_tell_only_the_colour():
    booklet = Booklet("Da Vinci Code", "letter")
    print_kit(booklet)
    halves = [np.split(placed.piece.picture(4), 2) for placed in booklet.placed]
    assert len({face.tobytes() for _back, face in halves}) == len(halves) == 26
    assert len({back.tobytes() for back, _face in halves}) == 2


@pytest.mark.parametrize("edge", range(-3, 10, 3))
def test_a_shadow_across_a_six_does_not_make_its_underline_a_dash(edge):
    canvas = filled(300, 300, bgr(0.08, 0.07, 0.07))
    scene.laid([("w", 6)], [(68, 68, 110)], art.TileStyle(fonts.BODY, 11))(canvas)
    canvas[:, : 150 + edge] *= 0.68
    assert named(cv2.GaussianBlur(to_frame(canvas), (3, 3), 0.8)) == [("w", "6")]


def test_specks_on_the_table_are_not_tiles():
    specks = smooth_noise(np.random.default_rng(1), 600, 420, 7, 2.2)
    canvas = mix(
        filled(600, 420, bgr(0.1, 0.1, 0.1)), bgr(0.6, 0.6, 0.6), np.clip(specks - 1, 0, 1)
    )
    scene.laid([("w", 4)], [(90, 130, 30)])(canvas)
    assert named(to_frame(canvas)) == [("w", "4")]
