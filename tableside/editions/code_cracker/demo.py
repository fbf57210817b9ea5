"""Players for the demo: they keep every match, and stop once a safe is cracked."""

import random

from display.code_cracker.screen import CrackerScreen
from games.code_cracker.moves import FACES
from table.code_cracker.host import CrackerHost
from table.code_cracker.keeping import Keeping
from table.inputs import Button
from tableside.driver import Driver


def cautious_button(host: CrackerHost) -> Button:
    keeping = host.find(Keeping)
    after = (keeping and keeping.after) or host.view
    return Button.STOP if after.cracked or after.scores != host.view.scores else Button.GO


def play(rig: Driver, luck: random.Random) -> None:
    rig.start_game("code-cracker", ["Fox", "Owl", "Cat"], {"dice": "camera:pips"})
    host = rig.screen(CrackerScreen).host
    while not host.view.over:
        rig.tabletop.change(aside=[FACES.index(face) for face in host.view.aside])
        rig.roll(host.dice, [FACES.index(luck.choice(FACES)) for _die in range(host.view.dice)])
        if host.find(Keeping):
            rig.shot("choice")
            rig.press(cautious_button(host))
        else:
            rig.shot("bust")
    rig.shot("ending")
