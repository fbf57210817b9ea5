"""The guide of the first boot, which stays in the menu as a self-test."""

from display.screens.guide.camera import AimStep, ThrowStep, TrayStep
from display.screens.guide.overview import GuideScreen
from display.screens.guide.panel import ButtonsStep, LightsStep
from display.screens.guide.upright import UprightStep
from display.stage import Stage

STEPS = (UprightStep, AimStep, TrayStep, ThrowStep, ButtonsStep, LightsStep)


def open_guide(stage: Stage) -> None:
    """Walks through every step."""
    open_self_test(stage).go()


def open_self_test(stage: Stage) -> GuideScreen:
    screen = GuideScreen(stage, STEPS)
    stage.open(screen)
    return screen
