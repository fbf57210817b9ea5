import pytest

from table.corrections import Corrections
from table.sights.cards import OWN_DECK
from tests.vision.pictures import lettered_tile, strange_card
from vision.cards.reader import CardReader
from vision.cards.watchers import BoxReader
from vision.examples import to_png
from vision.recall import Recall
from vision.teaching import SetBuilder
from vision.tiles.reader import TileReader
from vision.tiles.taught import KIND
from vision.tiles.watchers import recalled


@pytest.fixture(scope="module")
def patches():
    shown = [("K", "w", 0), ("K", "w", 100), ("K", "w", 215), ("R", "w", 40), ("K", "b", 40)]
    return [TileReader().examine(lettered_tile(*each)).patch(0) for each in shown]


def say(data, label, patch):
    Corrections(data, "tiles").add("any", label, to_png(patch))


def test_one_word_is_offered_and_two_are_sure_for_that_piece_only(data, patches):
    first, second, later, other_mark, other_colour = patches
    recall = Recall(KIND, data)

    def read(patch):
        return recall.amended("any", "w7", True, lambda: patch)

    assert read(later) == ("w7", True)
    say(data, "w4", first)
    assert read(later) == ("w4", False)
    say(data, "w4", second)
    assert read(later) == ("w4", True)
    assert read(other_mark) == read(other_colour) == ("w7", True)
    assert recall.amended("another box", "w7", True, lambda: later) == ("w7", True)


def test_a_tile_takes_the_corrected_colour_as_well_as_the_value(data):
    reading = TileReader().examine(lettered_tile("7"))
    say(data, "b4", reading.patch(0))
    (tile,) = recalled(reading, Recall(KIND, data), "any")
    assert (reading.tiles[0].colour, tile.colour, tile.value, tile.sure) == ("w", "b", "4", False)


def test_a_card_takes_the_corrected_colour_as_well_as_the_number(data):
    reader, image = BoxReader(data), strange_card("red-3")
    reading = CardReader().examine(image)
    (found,) = reading.cards
    Corrections(data, "cards").add(OWN_DECK, "purple-8", to_png(reading.patch(found)))
    assert (found.card, reader.describe(reading, found).card) == ("red-3", "purple-8")


def test_a_slip_of_the_finger_is_mended_by_the_next_word(data, patches):
    say(data, "w3", patches[0])
    say(data, "w4", patches[0])
    assert list(Corrections(data, "tiles").load("any")) == ["w4"]
    assert Recall(KIND, data).amended("any", "w4", False, lambda: patches[1]) == ("w4", True)


def test_a_lesson_clears_the_corrections_of_its_set(data, patches):
    Corrections(data, "tiles").add("Mine", "w3", to_png(patches[0]))
    lesson = SetBuilder(KIND, "mine", data)
    lesson.show("4", lettered_tile("K"))
    lesson.save()
    assert Corrections(data, "tiles").load("Mine") == {}


def test_a_damaged_file_of_corrections_leaves_readings_alone(data, patches):
    say(data, "w4", patches[0])
    (path,) = data.rglob("*.json")
    path.write_bytes(path.read_bytes()[:200])
    assert Recall(KIND, data).amended("any", "w7", True, lambda: patches[0]) == ("w7", True)
