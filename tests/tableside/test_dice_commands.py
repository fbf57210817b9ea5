import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from display.code_cracker.screen import CrackerScreen
from display.screens.settings import SettingsScreen
from games.errors import DataError
from kits import fonts, mat
from kits.dice import faces
from kits.dice.style import plain_style
from kits.dice.tray import LyingDie, scatter
from kits.tabletop import Tabletop
from table.inputs import Button
from table.preferences import TRAYS
from table.taught import SetFolder
from vision import examples
from vision.cameras.files import PhotoCamera
from vision.dice.library import open_set
from vision.eye.alignment import PATCH

LETTERS = plain_style([*(faces.text_face(c, fonts.BOLD) for c in "AKQRX"), faces.glass_face()])


def photo(path, shown, style=None, seed=0):
    table = Tabletop()
    table.change(dice=scatter(shown, np.random.default_rng(seed)), style=style or plain_style())
    path.parent.mkdir(exist_ok=True)
    cv2.imwrite(str(path), table.frame(0)[:, :480])
    return path


def faces_in(result):
    return sorted(die["face"] for die in result["dice"])


def test_scan_takes_folders_goes_on_after_a_bad_file_and_annotates(cli, tmp_path):
    photo(tmp_path / "one" / "a.png", [0, 5])
    photo(tmp_path / "two" / "a.png", [])
    (tmp_path / "one" / "b.jpg").touch()
    folders = [tmp_path / "one", tmp_path / "two"]
    result = cli("scan", "dice", "--json", *folders, "--annotate", tmp_path / "seen")
    first, bad, empty = result.objects
    assert (faces_in(first), first["sure"], result.exit_code) == (["1", "6"], True, 1)
    assert set(first["dice"][0]) >= {"face", "x", "y", "size", "confidence"}
    assert bad == {"file": str(tmp_path / "one" / "b.jpg"), "error": "The file is empty."}
    assert empty["dice"] == []
    assert len(list((tmp_path / "seen").glob("*.png"))) == 2


def test_an_unknown_set_is_a_wrong_call_that_lists_the_sets(cli, tmp_path):
    result = cli("scan", "dice", "--set", "runes", tmp_path)
    assert result.exit_code == 2
    assert "pips, numerals" in result.stderr


def test_a_set_is_taught_from_one_photo_per_face_under_any_name(cli, tmp_path, data):
    names = ["ace", "king", "queen", "rook", "cross", "glass"]
    shown = [f"{n}={photo(tmp_path / f'{n}.png', [i], LETTERS, i)}" for i, n in enumerate(names)]
    assert cli("teach", "dice", "../Zoë's {0}", *shown).exit_code == 0
    throw = photo(tmp_path / "throw.png", range(6), LETTERS, seed=9)
    result = cli("scan", "dice", "--json", "--set", "../ZOË's {0}", throw).objects[0]
    assert (faces_in(result), result["sure"]) == (sorted(names), True)
    assert [path.parent for path in tmp_path.rglob("*.json")] == [data / "taught" / "dice"]

    other_set = photo(tmp_path / "pips.png", [4])
    assert not cli("scan", "dice", "--json", "--set", "../Zoë's {0}", other_set).objects[0]["sure"]


def test_faces_too_alike_are_reported_and_nothing_is_saved(cli, tmp_path, data):
    style = plain_style([faces.text_face(c, fonts.BOLD) for c in "69AAAA"])
    shown = [f"{n}={photo(tmp_path / f'{n}.png', [i], style, i)}" for i, n in enumerate("69A")]
    result = cli("teach", "dice", "mine", *shown, "--json")
    assert result.exit_code == 1
    assert '"6" and "9" are too alike' in result.objects[1]["error"]
    assert SetFolder(data, "dice").labels() == {}


@pytest.mark.parametrize(("shown", "cause"), [([], "no die"), ([0, 5], "the same face")])
def test_a_photo_that_teaches_nothing_says_why(cli, tmp_path, data, shown, cause):
    good, bad = photo(tmp_path / "a.png", [1], LETTERS), photo(tmp_path / "b.png", shown, LETTERS)
    result = cli("teach", "dice", "--json", "mine", f"a={bad}", f"b={good}")
    assert cause in result.objects[0]["error"]
    assert (result.exit_code, SetFolder(data, "dice").labels()) == (1, {})


@given(place=st.floats(0, 1), junk=st.binary(max_size=6), cut=st.booleans())
def test_a_mangled_taught_set_opens_or_is_refused(tmp_path_factory, place, junk, cut):
    data = tmp_path_factory.mktemp("mangled")
    blank = np.zeros((PATCH, PATCH, 3), np.uint8)
    SetFolder(data, "dice").save("mine", examples.encode({"a": [blank], "b": [blank + 9]}))
    (path,) = data.rglob("*.json")
    content = path.read_bytes()
    at = int(place * len(content))
    path.write_bytes(content[:at] + junk + (b"" if cut else content[at + 1 :]))
    try:
        assert len(open_set("mine", data).faces) == 2
    except DataError as refusal:
        assert "damaged" in str(refusal.reason)


@pytest.mark.parametrize("language", ["en", "de"])
def test_dice_taught_on_screen_are_offered_and_played(new_rig, language):
    rig = new_rig(language=language)
    for key in ("settings", "teach", "code-cracker"):
        rig.tap(key)
    for face in range(6):
        rig.tabletop.change(style=LETTERS, dice=[LyingDie(face, *mat.TRAY.middle, face)])
        rig.tap("go")
        rig.settle()
    rig.screen(SettingsScreen)
    rig.press(Button.BACK)
    rig.start_game("code-cracker", "AB", {"dice": "camera:Code Cracker"})
    rig.throw([0, 1, 2, 5, 5])
    assert sorted(rig.screen(CrackerScreen).host.view.rolled) == ["1", "2", "3", "chip", "chip"]


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_tray_is_set_up_on_screen_and_remembered(new_rig, language):
    rig = new_rig(language=language)
    rig.tap("settings")
    rig.tap("tray")
    rig.throw([0, 1, 2, 3, 4])
    rig.settle()
    rig.tap("go")
    assert new_rig().camera.tray == rig.memory.get(TRAYS)["drawn"]


def test_turns_are_played_from_a_folder_of_photos(new_rig, tmp_path):
    paths = [photo(tmp_path / "a.png", [5, 5, 0, 1, 2])]
    rig = new_rig(camera=lambda clock: PhotoCamera(paths, clock))
    rig.start_game("code-cracker", "AB", {"dice": "camera:pips"})
    host = rig.screen(CrackerScreen).host
    for turn in range(2):
        rig.app.camera_worker.camera.advance()
        rig.settle()
        assert (host.view.turn, host.view.rolled.count("chip")) == (turn, 2)
        rig.press(Button.STOP)
