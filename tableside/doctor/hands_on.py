"""The checks that need someone at the table: each button, each light, and a throw."""

from collections.abc import Iterator
from pathlib import Path

import click

from display.screens.guide.camera import ThrowStep
from display.screens.guide.panel import BEAT_S, SHOW, ButtonsStep, LightsStep, button_name
from firmware.panel import Panel
from firmware.pins import PinMap
from table.clock import Clock
from table.cues import Lights, Sound
from table.database import Database
from table.inputs import Inbox, Press
from table.memory import Memory
from table.preferences import TRAYS
from tableside.doctor import Finding
from vision.cameras import Camera, CameraError
from vision.dice.calibration import calibrate
from vision.dice.reader import DiceReader
from vision.dice.sets import BUILT_IN
from vision.mat.steady import SteadyCamera

PATIENCE_S = 15.0
_STALE_FRAMES = 6


def try_buttons(pins: PinMap, inbox: Inbox) -> Iterator[Finding]:
    for button, gpio in pins.buttons.items():
        name = f"{button_name(button)} (GPIO {gpio})"
        inbox.take_all()
        click.echo(f"Press {name}.", err=True)
        pressed = [each.button for each in inbox.take_all(PATIENCE_S) if isinstance(each, Press)]
        if pressed[:1] == [button]:
            yield Finding("buttons", f"{name} works.")
        else:
            heard = f"arrived as {button_name(pressed[0])}" if pressed else "was not pressed"
            yield Finding("buttons", f"{name} {heard}.", str(ButtonsStep.remedy))


def try_lights(panel: Panel, clock: Clock, inbox: Inbox) -> Finding:
    click.echo("Watch: players 1 to 4 light up, then the sand runs, with a beep each.", err=True)
    for lights in SHOW:
        panel.play(Sound.READ)
        until = clock.now() + BEAT_S
        while clock.now() < until:
            panel.update(lights)
            inbox.take_all(0.02)
    panel.update(Lights())
    if click.confirm("Did every light and the buzzer work?", err=True):
        return Finding("lights", "The lights and the buzzer work.")
    return Finding("lights", "A light or the buzzer does not work.", str(LightsStep.remedy))


def try_throw(camera: Camera, data: Path) -> Finding:
    click.prompt("Throw a few dice with pips, and press Enter", "", show_default=False, err=True)
    steady = SteadyCamera(camera)
    try:
        image = [steady.read() for _frame in range(_STALE_FRAMES)][-1].image
    except CameraError as error:
        return Finding("throw", str(error.reason), "Check the camera's cable.")
    reader = DiceReader()
    tray = Memory(Database(data, repair=False)).get(TRAYS).get(camera.name, camera.known_tray)
    tray = steady.tray or tray
    if tray is None and (found := calibrate(reader, image)):
        tray = found[0]
    faces = " ".join(sorted(die.face for die in reader.read(image, BUILT_IN["pips"], tray).dice))
    if faces and click.confirm(f"I see {faces}. Is that right?", err=True):
        return Finding("throw", f"Read {faces}.")
    return Finding(
        "throw", f"Misread as {faces}." if faces else "No dice seen.", str(ThrowStep.remedy)
    )
