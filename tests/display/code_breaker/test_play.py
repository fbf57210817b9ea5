"""Code Breaker through the real screens, pins and camera."""

import random
from collections import Counter
from itertools import cycle

import pytest

from display.code_breaker.entry import ENTRY
from display.code_breaker.screen import BreakerScreen
from games.code_breaker.levels import LEVELS, score
from games.records import replay
from kits import mat
from kits.code_breaker.scene import PLASTIC, LaidRow, Pieces, PieceType
from table.code_breaker.bests import bests_of
from table.inputs import Button, Finger, Part, PartStatus
from table.sights.pegs import OnStrip, Peg, PegsSeen
from tableside.simulator.props import available_props
from tests.games.code_breaker.test_rules import pegs
from vision.pegs import watchers


def begin(rig, level="medium", **choices):
    rig.start_game("code-breaker", ["Al"], {"level": level, **choices})
    host = rig.screen(BreakerScreen).host
    host.tutor.switch_off()
    return host


def play(rig, row):
    for colour in row:
        rig.tap(f"colour-{colour}")
    rig.press(Button.GO)


def give(rig, black, white):
    rig.tap(f"black-{black}")
    rig.tap(f"white-{white}")
    rig.press(Button.GO)


def lay(rig, letters, pieces=None):
    rig.tabletop.change(pieces=LaidRow(pegs(letters), pieces or Pieces()), hand=None)
    rig.settle()


def test_every_gesture_of_the_rulebook(rig):
    host = begin(rig)
    rig.tap("place-2")
    rig.tap("colour-blue")
    rig.tap("colour-red")
    rig.tap("colour-red")
    assert tuple(host.mode.pegs) == pegs("r-br")
    rig.tap("place-3")
    assert tuple(host.mode.pegs) == pegs("r-br")
    rig.tap("place-3")
    assert tuple(host.mode.pegs) == pegs("r-b-")
    rig.press(Button.GO)
    assert host.view.rows[0].pegs == pegs("r-b-")

    rig.tap("place-1")
    rig.tap("peg-0-2")
    assert tuple(host.mode.pegs) == pegs("-b--")
    rig.tap("copy-0")
    assert tuple(host.mode.pegs) == pegs("r-b-")
    rig.press(Button.BACK)
    assert tuple(host.mode.pegs) == pegs("r---")
    rig.press(Button.STOP)
    rig.press(Button.GO)
    assert "An empty row cannot be played" in rig.words()
    rig.press(Button.BACK)
    assert "cannot be taken back" in rig.words()
    assert len(host.view.rows) == 1


@pytest.mark.parametrize(("size", "language"), [((800, 480), "de"), ((1280, 720), "en")])
def test_twenty_rows_scroll_and_a_loss_shows_the_secret(new_rig, size, language):
    rig = new_rig(size=size, language=language, camera=False)
    host = begin(rig, "extreme")
    for _row in range(19):
        host.mode.fill(pegs("rrrr-y"))
        host.go()
    rig.step()
    rig.shot("end")
    rig.shot("end")
    assert "copy-18" in rig.tappable()
    assert "copy-0" not in rig.tappable()
    for _swipe in range(3):
        rig.touch(Finger.DOWN, "rows", 0.5, 0.05)
        rig.touch(Finger.MOVE, "rows", 0.5, 0.75)
        rig.touch(Finger.UP, "rows", 0.5, 0.75)
        rig.wait(0.6, frames=1)
        rig.stage.draw()
    assert not any(host.mode.pegs)
    rig.tap("copy-0")
    rig.press(Button.GO)
    assert not host.view.over
    assert host.view.secret is None
    play(rig, ["blue"])
    assert (host.view.over, host.view.winners) == (True, ())
    assert host.view.secret == host.sitting.match.setup.secret
    assert "go" in rig.tappable()


def test_the_secret_is_uniform_over_the_legal_codes():
    luck = random.Random(5)
    easy = ENTRY.choices.read({"level": "easy"})
    draws = [ENTRY.setup(("Al",), easy, luck).secret for _draw in range(6000)]
    counts = Counter(draws)
    assert len(counts) == 60
    # 98.3 is the 99.9th percentile of chi-squared with 59 degrees of freedom.
    assert sum((count - 100) ** 2 / 100 for count in counts.values()) < 98.3
    # Of hard's 14,070 codes 3,150 have two pairs (22.4%). Peg by peg gives about 26%.
    hard = ENTRY.choices.read({"level": "hard"})
    draws = [ENTRY.setup(("Al",), hard, luck).secret for _draw in range(15000)]
    two_pairs = sum(len(set(code)) == 3 for code in draws) / len(draws)
    assert two_pairs == pytest.approx(3150 / 14070, abs=0.01)


def test_no_pixel_depends_on_the_secret_before_the_end(new_rig, data):
    def frame(seed):
        rig = new_rig(seed=seed, save=False, camera=False)
        host = begin(rig)
        host.ask_hint()
        rig.step()
        rig.shot("hint")
        return host.sitting.match.setup.secret, rig.stage.ui.surface.get_buffer().raw

    (one, picture), (other, same_picture) = frame(1), frame(2)
    assert one != other
    assert picture == same_picture


def test_a_game_resumes_and_is_exported_without_its_secret(new_rig, cli):
    rig = new_rig(camera=False)
    host = begin(rig)
    play(rig, pegs("rryy"))
    secret = host.sitting.match.setup.secret
    rig.close()
    public = cli("export", "last").stdout
    assert "secret" not in public
    assert replay(public).summary()["hints"] == [list(score(secret, pegs("rryy")))]
    assert replay(cli("export", "last", "--secrets").stdout).setup.secret == secret

    rig = new_rig(camera=False)
    play(rig, secret)
    assert "Broken in 2 rows!" in rig.words()


def test_best_results_keep_the_fewest_rows_without_the_coach(new_rig):
    rig = new_rig(camera=False)
    begin(rig, "easy")

    def win(rows, coached=False):
        host = rig.screen(BreakerScreen).host
        for _row in range(rows - 1):
            play(rig, ["red"])
        if coached:
            host.coaching.switch(True)
            host.coaching.switch(False)
        play(rig, host.sitting.match.setup.secret)
        praised = "A new best!" in rig.words()
        rig.press(Button.GO)
        return praised, bests_of(rig.memory, "AL")

    assert win(3) == (True, {"easy": 3})
    assert win(4) == (False, {"easy": 3})
    assert win(1, coached=True) == (False, {"easy": 3})
    assert win(2) == (True, {"easy": 2})
    rig.tap("menu")
    rig.tap("bests")
    assert "2 rows" in rig.words()


def test_beside_a_real_board_a_contradiction_is_named_and_mended(new_rig):
    rig = new_rig(camera=False)
    host = begin(rig, secret="person")
    for row, hint in (("rr", (0, 0)), ("yb", (1, 0))):
        play(rig, pegs(row))
        give(rig, *hint)
    play(rig, ["red"])
    rig.close()

    rig = new_rig(camera=False)
    host = rig.screen(BreakerScreen).host
    give(rig, 1, 0)
    assert "Rows 1 and 3 contradict each other" in rig.words()
    rig.tap("hint-0")
    give(rig, 1, 0)
    assert "Now the hints fit together" in rig.words()

    play(rig, pegs("rbgo"))
    give(rig, 4, 0)
    assert host.view.solved
    assert bests_of(rig.memory, "Al") == {}
    rig.press(Button.BACK)
    rig.press(Button.BACK)
    assert (len(host.view.rows), tuple(host.mode.pegs)) == (3, pegs("rbgo"))


@pytest.mark.parametrize("secret", ["vob", "nggnng"])
def test_the_device_breaks_a_code_and_survives_a_wrong_hint(new_rig, secret):
    rig = new_rig(camera=False, language="de")
    level = next(level for level in LEVELS.values() if level.places == len(secret))
    host = begin(rig, level.name, secret="device-breaks")
    rig.wait(1, frames=2)
    first = host.view.waiting
    give(rig, 0, 1)
    rig.wait(1, frames=2)
    rig.press(Button.BACK)
    assert (host.view.rows, host.view.waiting) == ((), first)
    while not host.view.over:
        give(rig, *score(pegs(secret), host.view.waiting))
        rig.wait(1, frames=2)
    assert host.view.rows[-1].pegs == pegs(secret)
    assert len(host.view.rows) <= 7


def test_the_device_stops_guessing_until_a_contradiction_is_mended(new_rig):
    rig = new_rig(camera=False)
    host = begin(rig, "easy", secret="device-breaks")
    rig.wait(1, frames=2)
    give(rig, 0, 0)
    rig.wait(2, frames=2)
    assert "No code fits the hint of row 1" in rig.words()
    assert host.view.waiting is None
    rig.tap("hint-0")
    give(rig, 1, 1)
    rig.wait(1, frames=2)
    assert host.view.waiting


def test_a_row_on_the_strip_takes_one_press_and_is_never_played_twice(rig):
    host = begin(rig, pegs="camera:tiles")
    rig.settle()
    assert "Lay the guess strip" in rig.words()
    lay(rig, "r-og")
    assert (tuple(host.mode.pegs), host.mode.doubts) == (pegs("r-og"), set())
    rig.press(Button.GO)
    rig.wait(1.5, frames=5)
    rig.press(Button.GO)
    assert [row.pegs for row in host.view.rows] == [pegs("r-og")]

    lay(rig, "rrog")
    rig.tabletop.change(hand=mat.PLAY.middle)
    rig.settle()
    rig.press(Button.GO)
    assert "Take your hand off" in rig.words()

    lay(rig, "rrog")
    rig.tap("place-0")
    rig.tap("colour-blue")
    lay(rig, "rron")
    assert "This level has no brown" in rig.words()
    assert host.mode.doubts == {3}
    lay(rig, "rroy")
    rig.press(Button.GO)
    assert host.view.rows[1].pegs == pegs("broy")

    rig.app.inbox.put(PartStatus(Part.CAMERA, host.mode.prompt()))
    play(rig, pegs("gg"))
    assert len(host.view.rows) == 3


def test_after_stop_the_next_change_brings_the_whole_strip_back(rig):
    host = begin(rig, pegs="camera:tiles")
    lay(rig, "ryb-")
    rig.press(Button.STOP)
    assert not any(host.mode.pegs)
    lay(rig, "rybg")
    assert tuple(host.mode.pegs) == pegs("rybg")


def test_an_unsure_peg_needs_its_own_press_and_its_correction_holds(rig, monkeypatch):
    host = begin(rig, "easy", pegs="camera:tiles")
    wavering = cycle(["orange", "yellow"])

    def examine_row(_found, _set):
        unsure = (Peg(next(wavering), False), Peg("blue", False))
        return PegsSeen(OnStrip.ROW, (Peg("red", True), *unsure, *[Peg(None, True)] * 3)), [
            None
        ] * 6

    monkeypatch.setattr(watchers, "examine_row", examine_row)
    lay(rig, "rvb")
    assert "Which colour is on place 2?" in rig.words()
    rig.tap("colour-violet")
    rig.wait(3, frames=6)
    rig.press(Button.GO)
    assert host.view.rows == ()
    rig.press(Button.GO)
    assert host.view.rows[0].pegs == pegs("rvb")


def test_own_bricks_are_taught_by_showing_each_colour_once(rig):
    bricks = Pieces(PieceType.BRICK, 16, PLASTIC | {"violet": (245, 245, 240)})
    host = begin(rig, "easy", pegs="camera:own")
    rig.press(Button.GO)
    refused = []
    for letter in "ryybov":
        lay(rig, f"-{letter}", bricks)
        rig.press(Button.GO)
        rig.settle()
        refused += ["too much like your yellow" in rig.words()]
    assert refused == [False, False, True, False, False, False]
    rig.screen(BreakerScreen)
    lay(rig, "ovr", bricks)
    rig.press(Button.GO)
    assert host.view.rows[0].pegs == pegs("ovr")


def test_the_simulator_lays_pieces_that_the_camera_must_read(rig):
    host = begin(rig, "easy", pegs="camera:tiles")
    for key in "qeee":
        next(prop for prop in available_props(rig.app, rig.tabletop) if prop.key == key).action()
    assert not any(host.mode.pegs)
    rig.settle()
    assert tuple(host.mode.pegs) == pegs("r-b")


def test_a_hint_fills_the_row_and_the_review_explains(new_rig):
    rig = new_rig(camera=False, language="de")
    host = begin(rig, "hard")
    play(rig, pegs("r"))
    host.coaching.switch(True)
    rig.step()
    while not host.view.over:
        rig.tap("hint")
        assert all(host.mode.pegs)
        rig.press(Button.GO)
    assert host.view.solved
    rig.tap("review")
    assert "Zeile 1 lässt etwa" in rig.words()


def test_a_half_laid_row_outlasts_a_correction_and_a_contradiction_can_be_played_past(new_rig):
    rig = new_rig(camera=False, language="de")
    host = begin(rig, secret="person")
    play(rig, pegs("rr"))
    give(rig, 1, 0)
    rig.tap("colour-red")
    rig.tap("hint-0")
    rig.tap("stop")
    rig.tap("hint-0")
    give(rig, 0, 0)
    rig.press(Button.GO)
    give(rig, 1, 0)
    assert host.view.contradiction == (0, 1)
    assert [str(words) for words in host.recap()[-3:]] == [
        "Row 1: 0 black, 0 white.",
        "Al lays red, gap, gap, gap.",
        "Row 2: 1 black, 0 white.",
    ]
    rig.press(Button.GO)
    play(rig, ["blue"])
    assert host.view.waiting == pegs("b---")


def test_back_before_the_first_hint_leaves_the_devices_row(new_rig):
    rig = new_rig(camera=False)
    host = begin(rig, secret="device-breaks")
    rig.wait(1, frames=2)
    match = host.sitting.match
    rig.press(Button.BACK)
    assert "There is no move to take back" in rig.words()
    assert host.sitting.match is match
