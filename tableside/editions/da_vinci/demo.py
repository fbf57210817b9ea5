"""Players for the demo. They hold drawn tiles, of which the device sees only those in the tray."""

import random
from collections import Counter

from coach.advice import plan_for
from coach.base import Strength
from games.da_vinci import dealing
from games.da_vinci.moves import Deal, Draw, Guess, Place, Show, Stop
from games.da_vinci.state import Phase, VinciState
from games.match import Match
from games.rules import Move
from table.da_vinci.reading import ExposingDrawn, ShowingWinnersTiles
from table.da_vinci.turn import Placing
from table.inputs import Button
from tableside.driver import Driver
from tableside.editions.da_vinci.props import lay


def play(rig: Driver, luck: random.Random) -> None:
    choices = {"tiles": "camera:any", "dashes": "pool", "rounds": "3"}
    rig.start_game("da-vinci", ["Fox", "Owl"], choices)
    truth, seed = rig.host.sitting.match, luck.getrandbits(64)
    while not truth.state.over:
        move = next_move(truth, seed)
        enter(rig, truth.state, move)
        truth = truth.play(move)
    rig.shot("ending")


def enter(rig: Driver, truth: VinciState, move: Move) -> None:
    """Do at the table what `move` stands for. Private lines stay in the players' heads."""
    match move:
        case Deal(rows=rows):
            for colour in "".join(rows):
                rig.tap(f"colour-{colour}")
            rig.shot("deal")
        case Draw(colour=colour):
            rig.tap(f"colour-{colour}")
        case Guess():
            rig.tap(f"tile-{move.player}-{move.tile}")
            rig.shot("call")
            rig.tap(f"value-{move.value}")
            rig.shot("answer")
            rig.press(Button.GO if move.hit else Button.STOP)
        case Place():
            _place(rig, truth, move)
        case Stop():
            rig.press(Button.STOP)
        case Show():
            _show(rig, truth, move)


def next_move(truth: Match[VinciState], seed: int) -> Move:
    def luck(purpose: str) -> random.Random:
        return random.Random(f"{seed}/{purpose}")

    state = truth.state
    if dealt := dealing.next_move(state, lambda purpose, faces: luck(purpose).shuffle(faces)):
        return dealt
    plan = plan_for(truth, state.turn, Strength.STRONG, luck)
    assert plan
    return dealing.answered(state, plan.move) if isinstance(plan.move, Guess) else plan.move


def _place(rig: Driver, truth: VinciState, move: Place) -> None:
    if truth.phase is not Phase.PLACE:
        rig.press(Button.STOP)
    elif truth.drawn and move.value is not None:
        lay(rig.tabletop, [(truth.drawn.colour, move.value)])
        rig.settle()
        mode = rig.host.mode
        assert isinstance(mode, ExposingDrawn | Placing)
        taken = mode.value if isinstance(mode, Placing) else None
        rig.count_read(seen=mode.value is not None, wrong=taken not in (None, move.value))
        if taken != move.value:
            rig.shot("question")
            rig.tap(f"value-{move.value}")
        lay(rig.tabletop, [])
    rig.shot("gap")
    rig.tap(f"gap-{move.at}")


def _show(rig: Driver, truth: VinciState, move: Show) -> None:
    lay(rig.tabletop, [(t.colour, v) for t, v in zip(truth.unshown, move.values, strict=True)])
    rig.settle()
    mode = rig.host.mode
    assert isinstance(mode, ShowingWinnersTiles)
    misread = Counter(mode.values) - Counter(move.values)
    rig.count_read(seen=bool(mode.values), wrong=bool(misread))
    for value in misread.elements():
        rig.tap(f"shown-{mode.values.index(value)}")
    for value in (Counter(move.values) - Counter(mode.values)).elements():
        rig.tap(f"value-{value}")
    rig.shot("bonus")
    rig.press(Button.GO)
    lay(rig.tabletop, [])
