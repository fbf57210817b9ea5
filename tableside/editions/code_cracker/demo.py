"""Players for the demo: they keep every match, and stop once a safe is cracked."""

import random
from collections import Counter
from typing import TYPE_CHECKING

from display.code_cracker.screen import CrackerScreen
from games.code_cracker.moves import FACES
from games.code_cracker.state import Phase
from table.code_cracker.host import CrackerHost
from table.inputs import Button

if TYPE_CHECKING:
    from tableside.rig import Rig


def play(rig: "Rig", luck: random.Random) -> None:
    rig.start_game("code-cracker", ["Fox", "Owl", "Cat"], {"dice": "camera:pips"})
    host = rig.screen(CrackerScreen).host
    while not host.view.over:
        rig.tabletop.change(aside=[FACES.index(face) for face in host.view.aside])
        _roll(rig, host, [luck.choice(FACES) for _die in range(host.view.dice)])
        if host.view.phase is Phase.KEEP:
            rig.shot("choice")
            rig.press(Button.STOP if host.millions_at_stake() else Button.GO)
        else:
            rig.shot("bust")
    rig.shot("ending")


def _roll(rig: "Rig", host: CrackerHost, faces: list[str]) -> None:
    moves_before = host.sitting.match.length
    rig.throw([FACES.index(face) for face in faces])
    if host.sitting.match.length == moves_before:
        rig.count_read(seen=bool(host.rolls.slots))
        rig.shot("question")
        rig.tap_roll_in(host.rolls, faces)
    else:
        rig.count_read(seen=True, wrong=Counter(host.last_roll) != Counter(faces))
    for face in (Counter(faces) - Counter(host.last_roll)).elements():
        misread = next(iter(Counter(host.last_roll) - Counter(faces)))
        rig.tap(f"die-{host.last_roll.index(misread)}")
        rig.tap(f"face-{face}")
