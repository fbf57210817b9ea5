import pytest

from firmware.mock import MockBoard
from firmware.panel import Panel
from firmware.pins import PinMap
from table.clock import ManualClock
from table.cues import Lights
from table.inputs import Button, Inbox, Press


class Bench:
    def __init__(self):
        self.clock, self.inbox = ManualClock(), Inbox()
        self.board = MockBoard(PinMap(), self.clock)
        self.panel = Panel(self.board.map, self.board, self.clock, self.inbox)

    def edges(self, button, *milliseconds):
        """The contact closes at the first time, opens at the second, and so on."""
        for index, at in enumerate(milliseconds):
            self.board.set_contact(button, closed=index % 2 == 0, at=at / 1000)


@pytest.fixture
def bench():
    bench = Bench()
    yield bench
    bench.panel.close()


@pytest.mark.parametrize("button", Button)
def test_a_bouncing_press_is_one_press_stamped_with_its_first_edge(bench, button):
    bench.edges(button, 1000, 1001, 1003, 1004, 1008, 1200, 1202, 1203, 1207, 1209)
    assert bench.inbox.take_all() == [Press(button, 1.0)]


def test_very_short_presses_in_quick_succession_all_count(bench):
    bench.edges(Button.GO, 1000, 1005, 1060, 1065)
    assert [press.at for press in bench.inbox.take_all()] == [1.0, 1.06]


def test_seats_five_to_eight_blink_on_the_first_four_buttons(bench):
    history = []
    for _ in range(3):
        bench.panel.update(Lights.of(0, 5))
        history.append(bench.board.lit_players())
        bench.clock.advance(0.35)
    assert history == [[0, 1], [0], [0, 1]]
