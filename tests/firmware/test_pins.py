import pytest
from pydantic import ValidationError

from firmware.leds import Leds
from firmware.mock import MockBoard
from firmware.pins import BUZZER_MA, RESERVED, TOTAL_MA, PinMap
from table.clock import ManualClock
from table.cues import Lights

BRIGHT = PinMap(upper_sand=(20, 21), lower_sand=(22, 23), led_ma=8)


def test_the_default_map_leaves_the_reserved_pins_alone():
    pins = PinMap()
    assert set(RESERVED) == {0, 1, 2, 3, 14, 15}
    assert not set(RESERVED) & {*pins.buttons.values(), *pins.outputs}
    assert min(pins.outputs) >= 9


@pytest.mark.parametrize("pins", [PinMap(), BRIGHT, PinMap(upper_sand=(), lower_sand=())])
def test_the_real_leds_never_draw_more_than_the_budget_says(pins):
    board = MockBoard(pins, ManualClock())
    leds, most = Leds(pins, board), 0
    for step in range(400):
        leds.show(Lights(frozenset(range(8)), sand=step / 399), now=step * 0.037)
        most = max(most, sum(board.is_lit(gpio) for gpio in pins.outputs))
    assert most >= 4
    assert most * pins.led_ma + BUZZER_MA <= pins.peak_ma <= TOTAL_MA


@pytest.mark.parametrize(
    ("change", "words"),
    [
        *(({"go": gpio}, f"GPIO {gpio} is reserved") for gpio in RESERVED),
        ({"go": 4}, "used twice"),
        ({"go": 12, "buzzer": 8}, "GPIO 8 is high at boot"),
        ({"led_ma": 6}, "55.9 mA"),
        ({"led_ma": 9, "upper_sand": (), "lower_sand": ()}, "equal to 8"),
        ({"upper_sand": (20,)}, "same number"),
        ({"go": 28}, "equal to 27"),
    ],
)
def test_an_owners_map_is_held_to_the_same_rules(change, words):
    with pytest.raises(ValidationError, match=words):
        PinMap(**change)
