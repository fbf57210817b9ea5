"""Players for the demo of a game that brings none. They throw, press and tap at random."""

import random

from table.dice import Throw
from table.inputs import Button
from table.modes.common import HandOver
from tableside.driver import Driver

_NAMES = ("Fox", "Owl", "Cat", "Bee", "Elk", "Yak", "Emu", "Ant")
_MOST_ACTIONS = 20_000


def play_at_random(game: str, rig: Driver, luck: random.Random) -> None:
    rules = rig.launcher.entry(game).rules
    rig.start_game(game, _NAMES[: min(max(rules.seats[0], 2), rules.seats[-1])], {})
    for _action in range(_MOST_ACTIONS):
        rig.shot("ending" if rig.host.view.over else "play")
        if rig.host.view.over:
            return
        mode = rig.host.mode
        keys = [key for key in rig.tappable() if key in ("go", "stop") or key.startswith("move-")]
        key = luck.choice([*keys, *["go"] * 2 * ("go" in keys)])
        if isinstance(mode, Throw) and mode.dice.by_camera and key == "go":
            rig.roll(mode.dice, [luck.randrange(6) for _die in range(mode.count)])
        elif isinstance(mode, HandOver):
            rig.press(Button.GO)
        else:
            rig.tap(key)
