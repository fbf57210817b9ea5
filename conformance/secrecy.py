"""Changing hidden facts changes nothing that another player sees or hears.

Two devices hold the same game with different secrets (`with_other_secrets` of the game's samples),
and get the same touches.
"""

import random

import pygame
import pytest

from conformance.positions import random_play, samples
from conformance.sitting_down import answers_for
from table.inputs import Finger
from table.sitting import Sitting
from tableside.rig import Rig

TOUCHES = 8
_FRAME = ("back", "menu", "help", "recap")


class Device:
    def __init__(self, data, match, coaching):
        self.rig = rig = Rig(data, save=False, camera=False)
        self.cues, tick = [], rig.stage.tick

        def listen():
            cues = tick()
            self.cues += cues
            return cues

        rig.stage.tick = listen
        answers = answers_for(rig.launcher.entry(match.rules.name), rig.camera, box=False)
        self.sitting = Sitting.begin(rig.store, match.setup, answers, 1, coaching=coaching)
        self.sitting.commit(match, undoable=False)
        rig.launcher.resume(self.sitting)
        rig.step()

    @property
    def asked(self):
        """Not always the seat whose turn it is: another may have to offer a card."""
        seat = self.rig.host.asked
        return self.sitting.match.state.turn if seat is None else seat

    def shown(self):
        stage = self.rig.stage
        words, pixels = self.rig.words(), pygame.image.tostring(stage.ui.surface, "RGB")
        return words, self.cues, stage.top.lights(), self.rig.tappable(), hash(pixels)


@pytest.fixture
def twins(data):
    devices = []

    def switch_on(match, seat, coaching=False):
        vary = samples(match.rules.name).with_other_secrets
        other = vary(match, seat, random.Random(match.length))
        devices.extend([Device(data, match, coaching), Device(data, other, coaching)])
        return devices[-2:]

    yield switch_on
    for device in devices:
        device.rig.close()


def positions_with_secrets(game):
    """Two early ones, in which much is still open, and two later ones."""
    if not hasattr(samples(game), "with_other_secrets"):
        pytest.skip("This game has no secrets")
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


def test_the_others_learn_nothing_from_a_turn_with_the_coach_on(game, twins):
    """They hear everything, and see the screen unless they were told to look away."""
    compared = 0
    for match in positions_with_secrets(game):
        (one, other), luck = twins(match, None, coaching=True), random.Random(match.length)
        for _touch in range(TOUCHES):
            if not told_the_same(one, other, None):
                break
            assert one.cues == other.cues
            assert one.rig.stage.top.lights() == other.rig.stage.top.lights()
            assert one.rig.stage.private == other.rig.stage.private
            assert one.rig.stage.private or one.shown() == other.shown()
            compared += 1
            keys = set(one.rig.tappable()) & set(other.rig.tappable()) - {*_FRAME, "peek"}
            key = luck.choice(sorted(keys))
            for device in (one, other):
                device.rig.tap(key)
                device.rig.step()
    assert compared > TOUCHES
