from dataclasses import replace

import cv2
import numpy as np
import pytest

from kits.code_cracker import art
from kits.code_cracker.pieces import PILE
from kits.code_cracker.scene import LooseSafe, slot_middle
from kits.tabletop import Tabletop
from table.sights.safes import WatchMarkers
from vision.cameras import Frame
from vision.safes.digits import Digit
from vision.safes.markers import TrackedSafe
from vision.safes.rows import Row, find_row
from vision.safes.watcher import MarkerWatcher


def card(code="24425", value=4, **lie):
    digits = [art.digit_place(code, n) for n in range(len(code))]
    return replace(LooseSafe(art.safe_card(code, value), 96, digits, slot_middle(1), 2), **lie)


class Scene:
    def __init__(self, first, covered=(), code="24425", value=4):
        self.table, self.watcher, self.now = Tabletop(), MarkerWatcher(None), 0
        self.watch = WatchMarkers(1, ((code, value, frozenset(covered)),), None)
        self.marks(pieces=first)

    def marks(self, seconds=0.3, **changes):
        self.table.change(**changes)
        for _frame in range(3):
            self.now += seconds / 3
            frame = Frame(self.table.frame(self.now), self.now)
            self.seen = self.watcher.see(frame, self.watch) or self.seen
        if (code := self.watch.safes[0][0]) not in self.seen.safes:
            return "not found"
        covered = self.seen.safes[code].covered
        return covered and "".join({True: "X", False: ".", None: "?"}[each] for each in covered)


@pytest.fixture
def scene():
    return Scene(card())


def test_markers_are_seen_askew_and_on_a_card_that_was_nudged(scene):
    markers = {0: (1.5, -2, 25), 3: (-1, 1, -30)}
    assert scene.marks(pieces=card(markers=markers)) == "X..X."
    x, y = slot_middle(1)
    assert scene.marks(pieces=card(markers=markers, middle=(x + 9, y - 6), angle=-8)) == "X..X."


def test_a_marker_whose_sign_reads_as_the_digit_under_it_still_covers_it(scene):
    marker = np.full((96, 96, 3), (45, 45, 200), np.uint8)
    cv2.putText(marker, "4", (20, 80), cv2.FONT_HERSHEY_DUPLEX, 2.9, (255, 255, 255), 9)
    assert scene.marks(pieces=card(markers={1: (0, 0, 0)}, marker=marker)) == ".X..."


@pytest.mark.parametrize(("radius", "opacity"), [(20, 255), (31, 150)])
def test_a_small_or_clear_marker_counts_though_its_digit_can_still_be_read(scene, radius, opacity):
    marker = np.zeros((64, 64, 4), np.uint8)
    cv2.circle(marker, (32, 32), radius, (40, 30, 220, opacity), -1)
    markers = {0: (0, 2, 0), 4: (1, -2, 0)}
    assert scene.marks(pieces=card(markers=markers, marker=marker)) == "X...X"


def test_a_hand_that_hovers_is_no_marker_and_takes_no_safe(scene):
    scene.marks(hand=card().place_of(1))
    assert scene.marks(seconds=5) == "....."
    assert scene.marks(hand=None, pieces=card(markers={1: (0, 0, 0)})) == ".X..."


@pytest.mark.parametrize("then", [None, card("31542"), card("135", 2)])
def test_a_safe_has_gone_when_nothing_or_another_lies_there(scene, then):
    for pieces, marks in ((then, None), (card(), ".....")):
        scene.marks(hand=slot_middle(1))
        assert scene.marks(hand=None, pieces=pieces) == marks


def test_after_a_restart_a_safe_is_found_with_its_markers_on():
    assert Scene(card(markers={2: (0, 0, 0)}), covered={2}).marks() == "..X.."


def test_a_digit_that_was_never_seen_bare_is_known_once_its_marker_is_lifted(monkeypatch):
    scene = Scene(card(markers={2: (0, 0, 0)}), covered={2})
    monkeypatch.setattr("vision.safes.markers.tokens_at", lambda *_: np.full(5, 0.3))
    assert scene.marks(pieces=card()) == "....."


def test_an_arm_that_reaches_across_the_pile_has_not_touched_it(scene):
    scene.marks(hand=slot_middle(1), heading=3.14)
    assert scene.seen.pile_touched == 0
    scene.marks(hand=PILE.middle)
    assert scene.seen.pile_touched == 1


@pytest.mark.parametrize("heading", [-1.6, 0, 1.6])
def test_a_new_marker_comes_with_the_side_of_the_hand_that_laid_it(scene, heading):
    scene.marks(hand=card().place_of(3), heading=heading)
    scene.marks(hand=None, pieces=card(markers={3: (0, 0, 0)}))
    seen = scene.seen.safes["24425"]
    assert seen.laid == (3,)
    assert np.cos(np.subtract(seen.laid_from, heading)).max() < -0.9


def test_a_safe_goes_with_the_sides_of_the_hands_that_were_at_it(scene):
    scene.marks(pieces=card(markers={3: (0, 0, 0)}))
    scene.marks(hand=slot_middle(1), heading=0)
    scene.marks(hand=None, pieces=None)
    seen = scene.seen.safes["24425"]
    assert seen.laid == (0, 1, 2, 4)
    assert np.cos(seen.laid_from).max() < -0.9


def test_a_shorter_code_in_the_place_of_a_safe_that_has_gone_is_not_that_safe_under_markers():
    scene = Scene(card("554322", 5), code="554322", value=5)
    for pieces in (None, card("152", 2)):
        scene.marks(hand=slot_middle(1))
        assert scene.marks(hand=None, pieces=pieces) is None


def test_a_safe_that_turns_up_elsewhere_with_a_new_marker_does_not_take_that_for_a_digit(scene):
    scene.marks(pieces=None)
    assert scene.marks(pieces=card(middle=slot_middle(0), markers={1: (0, 0, 0)})) == ".X..."


def test_another_safe_with_most_of_its_digits_is_not_a_safe_come_back():
    scene = Scene(card("422", 2), code="422", value=2)
    scene.marks(pieces=None)
    other = card("142531", 5, middle=slot_middle(0), markers={3: (0, 0, 0)})
    assert scene.marks(pieces=other) is None
    assert scene.marks(pieces=card("422", 2, markers={2: (0, 0, 0)})) == "..X"


def test_a_safe_that_the_game_let_go_by_mistake_is_known_again_under_its_markers(scene):
    watch, markers = scene.watch, dict.fromkeys((0, 1, 3, 4), (0, 0, 0))
    scene.marks(pieces=card(markers=markers))
    scene.watch = replace(watch, safes=(("135", 2, frozenset()),))
    scene.marks()
    scene.watch = watch
    assert scene.marks() == "XX.XX"


def test_a_safe_whose_value_was_not_read_is_still_known_by_it_and_not_by_its_edge():
    image = np.full((300, 400, 3), 225, np.uint8)
    image[120:280, 20:380] = 40
    cv2.putText(image, "4 M", (130, 205), cv2.FONT_HERSHEY_DUPLEX, 0.8, (110, 110, 110), 2)
    safe = TrackedSafe(image, "31354", Row(200 + 150j, 25, 22, None, frozenset()), (), ())
    assert safe.holds(200 + 200j)
    assert not safe.holds(200 + 100j)


def test_a_code_that_reads_both_ways_lies_as_the_other_safes_do(monkeypatch):
    def mirrored(digits, code, *rest):
        row = find_row(digits, code, *rest)
        return row.upside_down(3) if row and code == "515" else row

    monkeypatch.setattr("vision.safes.search.find_row", mirrored)
    scene, lie = Scene(card()), {"middle": slot_middle(0)}
    scene.watch = replace(scene.watch, safes=(("515", 2, frozenset()), *scene.watch.safes))
    for markers, marks in (({}, "..."), ({0: (0, 0, 0)}, "X..")):
        cards = card(), card("515", 2, markers=markers, **lie)
        assert scene.marks(pieces=lambda canvas, cards=cards: [c(canvas) for c in cards]) == marks


def test_a_safe_that_is_first_found_with_a_marker_on_does_not_take_that_for_a_digit():
    scene = Scene(None)
    assert scene.marks(pieces=card(markers={1: (0, 0, 0)})) == ".?..."
    assert scene.marks(pieces=card()) == "....."


def test_a_new_safe_is_found_though_one_of_four_digits_is_misread():
    assert Scene(card("4512", 3), code="4312", value=3).marks() == "...."
    assert Scene(card("4552", 3), code="4312", value=3).marks() == "not found"


def test_the_end_of_a_longer_code_is_not_a_safe():
    assert Scene(card("35143", 4), code="143", value=4).marks() == "not found"


@pytest.mark.parametrize(("value", "found"), [("3", True), ("5", False)])
def test_half_a_code_is_enough_beside_its_value(value, found):
    places = (("2", 0), ("4", 60), (value, 30 + 50j))
    digits = [Digit(label, 1, at, 20, 1, 1) for label, at in places]
    assert bool(find_row(digits, "2414", 3)) is found


def test_a_safe_is_reported_as_handled_until_it_has_been_read_again(scene):
    scene.marks(hand=slot_middle(1))
    assert scene.seen.handled == {"24425"}
    scene.marks(hand=None)
    assert not scene.seen.handled


def test_the_value_of_one_safe_is_no_part_of_the_code_of_another(scene):
    safe = scene.watcher._tracked["24425"]
    pitch = safe.place_of(1) - safe.place_of(0)
    assert safe.holds(sum(safe.corners) / 4)
    assert not safe.holds(safe.middle + 8 * pitch)
