"""Changing hidden facts changes nothing that another player sees or hears.

Two devices hold the same game with different secrets (`with_other_secrets` of the game's samples),
and get the same touches.
"""

import random

import pygame
import pytest

from table.inputs import Finger
from table.sitting import Sitting
from tableside.editions import all_editions
from tableside.rig import Rig
from tests.games.test_any_game import random_play, samples

TOUCHES = 8
_FRAME = ("back", "menu", "help")
pytestmark = pytest.mark.parametrize(
    "game", [game for game in all_editions() if hasattr(samples(game), "with_other_secrets")]
)


def by_the_device(answers):
    """The answer with which the device keeps the secrets, or else the default."""
    return min(answers, key=lambda value: not str(answers[value]).startswith("The device"))


class Device:
    def __init__(self, data, match):
        self.rig = rig = Rig(data, save=False, camera=False)
        self.cues, tick = [], rig.stage.tick

        def listen():
            cues = tick()
            self.cues += cues
            return cues

        rig.stage.tick = listen
        entry = all_editions()[match.rules.name].entry
        choices = {each.key: by_the_device(each.answers) for each in entry.questions(rig.room)}
        self.sitting = Sitting.begin(rig.room.store, match.setup, choices, 1)
        self.sitting.commit(match, undoable=False)
        rig.stage.open(entry.open_screen(rig.stage, self.sitting))
        rig.step()

    @property
    def asked(self):
        """Not always the seat whose turn it is: another may have to offer a card."""
        seat = self.rig.stage.top.prompted_seat()
        return self.sitting.match.state.turn if seat is None else seat

    def shown(self):
        stage = self.rig.stage
        words, pixels = self.rig.words(), pygame.image.tostring(stage.ui.surface, "RGB")
        return words, self.cues, stage.top.lights(), self.rig.tappable(), hash(pixels)


@pytest.fixture
def twins(data):
    devices = []

    def switch_on(match, seat):
        vary = samples(match.rules.name).with_other_secrets
        other = vary(match, seat, random.Random(match.length))
        devices.extend([Device(data, match), Device(data, other)])
        return devices[-2:]

    yield switch_on
    for device in devices:
        device.rig.close()


def positions_with_secrets(game):
    """Two early ones, in which much is still open, and two later ones."""
    plays = ([m for m in random_play(game, seed)[:40] if not m.state.over] for seed in range(8))
    secret = (play for play in plays if play[-1].lines() != play[-1].lines_seen_by(None))
    for share, play in zip((0.15, 0.3, 0.5, 0.8), secret, strict=False):
        yield play[int(len(play) * share)]


def told_the_same(one, other, seat):
    """False once the rules have shown `seat` something that differs."""
    first, second = one.sitting.match, other.sitting.match
    return not first.state.over and first.lines_seen_by(seat) == second.lines_seen_by(seat)


def test_an_onlooker_learns_nothing_from_the_screen_as_it_is_left(game, twins):
    compared = 0
    for match in positions_with_secrets(game):
        one, other = twins(match, None)
        if told_the_same(one, other, None):
            assert one.shown() == other.shown()
            compared += one.sitting.match.lines() != other.sitting.match.lines()
    assert compared


def test_the_player_to_act_learns_nothing_until_the_rules_tell(game, twins):
    compared = 0
    for match in positions_with_secrets(game):
        seat, luck = twins(match, None)[0].asked, random.Random(match.length)
        one, other = twins(match, seat)
        for _touch in range(TOUCHES):
            turn_passed = one.asked != seat
            if not told_the_same(one, other, seat):
                break
            assert one.shown() == other.shown()
            compared += 1
            if turn_passed:
                break
            key = luck.choice([key for key in one.rig.tappable() if key not in _FRAME])
            for device in (one, other):
                device.rig.touch(Finger.DOWN, key)
            assert one.shown() == other.shown(), f"holding {key} shows a secret"
            for device in (one, other):
                device.rig.touch(Finger.UP, key)
    assert compared > TOUCHES
