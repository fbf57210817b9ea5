"""Starting any game in each of the ways that a family may own it, and playing it blindly."""

import random
from concurrent.futures import Executor, Future
from functools import partial

import pytest

from coach.base import Strength
from coach.registry import coached_games
from conformance.checked_rig import CheckedRig
from display.screens.play import host_in_play
from games.errors import RuleError
from table.choices import bot_answers
from table.inputs import PLAYER_BUTTONS, Button
from table.tutor import lessons_wanted

_FRAME = ("menu", "help", "recap", "hint", "lesson", "warnings", "review")


class HeldExecutor(Executor):
    """Thinks only when it is told to."""

    def __init__(self):
        self.waiting = []

    def submit(self, work, /):
        self.waiting.append((future := Future(), work))
        return future

    def finish(self):
        while self.waiting:
            future, work = self.waiting.pop(0)
            if future.set_running_or_notify_cancel():
                future.set_result(work())


def answers_for(entry, camera, box):
    """Without a box, the device does all that it offers to. With one, it does nothing."""
    chosen = {}
    for row in entry.rows(camera):
        answers = row.given(chosen).answers
        by_device = {v for v in answers if str(answers[v]).startswith(("The device", "On screen"))}
        chosen[row.key] = min(answers, key=lambda value: (value in by_device) == box)
    return chosen


def sit_down(data, game, box=False, seats="PPP", seed=0, lessons=False, **options):
    """`seats` has a P for each person and a B for each bot, and is cut to what the game seats."""
    rig = CheckedRig(data, **{"camera": False, "save": False, "seed": seed, **options})
    # Every screen's own code still runs, but filling pixels is most of the time.
    rig.stage.ui.surface.set_clip((0, 0, 1, 1))
    rig.memory.set(lessons_wanted(game), lessons)
    rig.heard, tick = [], rig.stage.tick

    def listen():
        rig.heard += (cues := tick())
        return cues

    rig.stage.tick = listen
    entry = rig.launcher.entry(game)
    seats = seats.ljust(entry.rules.seats[0], seats[-1])[: entry.rules.seats[-1]]
    bots = {seat: Strength.EASY for seat, kind in enumerate(seats) if kind == "B"}
    answers = answers_for(entry, rig.camera, box) | bot_answers(bots)
    if bots and game not in coached_games():
        pytest.skip("This game has no bots")
    try:
        rig.launcher.start(entry, ("Ann", "Ben", "Cy", "Di", "Ed", "Flo")[: len(seats)], answers)
    except RuleError as refusal:
        assert bots, refusal.reason
        pytest.skip(str(refusal.reason))
    rig.step()
    return rig


def blind_actions(rig, count, seed=0):
    """Taps, presses and waits at random until the game ends. Yields a way to repeat each."""
    luck = random.Random(seed)
    for _action in range(count):
        host = host_in_play(rig.stage)
        if host and host.view.over:
            return
        keys = [key for key in rig.tappable() if key not in (*_FRAME, "back")]
        kind = luck.choices(["tap", "press", "wait"], [6 * bool(keys), 3, 1])[0]
        if kind == "tap":
            touch = rig.tap(luck.choice(keys), luck.uniform(0.1, 0.9), luck.uniform(0.1, 0.9))
            yield partial(rig.tap_again, touch)
        elif kind == "press":
            weights = [0.4, 0.4, 0.2, 0, 5, 2, 0.7 * bool(host)]
            rig.press(button := luck.choices(list(Button), weights)[0])
            yield None if button in PLAYER_BUTTONS else partial(rig.press, button, hasty=True)
        else:
            rig.wait(3, frames=1)
            yield None
