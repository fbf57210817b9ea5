"""What a person could do at the table right now."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial

import numpy as np

from kits import fonts, mat
from kits.dice import faces
from kits.dice.style import DieStyle, plain_style
from kits.dice.tray import LyingDie
from kits.sheet import Point
from kits.tabletop import Tabletop
from table.sights import DICE
from table.sights.dice import WatchDice, WatchForTray
from table.sights.teaching import WatchExample
from tableside.app import App
from tableside.edition import Drop, Prop
from tableside.editions import all_editions
from vision.cameras.drawn import DrawnCamera
from vision.cameras.files import PhotoCamera

_PICKING_UP_S = 0.3
_NUMERAL_FACES = ("1", "2", "3", "4", "5", "chip")


def available_props(app: App, tabletop: Tabletop) -> Sequence[Prop]:
    camera = app.camera_worker.camera if app.camera_worker else None
    if isinstance(camera, PhotoCamera):
        return [Prop("t", "Next photo", camera.advance)]
    if not isinstance(camera, DrawnCamera):
        return []
    props = _dice_props(app, tabletop)
    for edition in all_editions().values():
        props += edition.props(app.stage, tabletop)
    return props


def pick_up(app: App, tabletop: Tabletop, at: Point) -> Drop:
    """A die, a game's own piece, or nothing. A die dropped outside the tray is set aside."""
    layout = tabletop.layout
    dice = [*layout.dice, *layout.thrown]
    if die := next((each for each in dice if math.dist((each.x, each.y), at) < mat.DIE), None):
        dice.remove(die)
        tabletop.change(dice=dice, thrown=())

        def drop(to: Point) -> None:
            if to[0] < mat.TRAY.right:
                tabletop.change(dice=[*dice, replace(die, x=to[0], y=to[1])])
            else:
                tabletop.change(aside=[*layout.aside, die.face])

        return drop
    taken = (edition.pick_up(app.stage, tabletop, at) for edition in all_editions().values())
    return next(filter(None, taken), lambda _to: None)


def _dice_props(app: App, tabletop: Tabletop) -> list[Prop]:
    for watch in app.stage.top.watches():
        if isinstance(watch, WatchExample) and watch.kind == DICE:
            _lay_for_lesson(tabletop, watch)
        elif isinstance(watch, WatchForTray):
            return [Prop("t", "Throw", partial(_throw, app, tabletop, 5, "pips"))]
        elif isinstance(watch, WatchDice) and watch.count != 0:
            throw = partial(_throw, app, tabletop, watch.count or 2, watch.dice_set)
            hand = partial(_toggle_hand, tabletop)
            return [Prop("t", "Throw", throw), Prop("h", "Hand in or out", hand)]
    return []


def _throw(app: App, tabletop: Tabletop, count: int, dice_set: str) -> None:
    sets = {**app.launcher.services.camera.taught(DICE), "numerals": _NUMERAL_FACES}
    labels = sets.get(dice_set)
    tabletop.change(aside=tabletop.layout.aside[: max(5 - count, 0)])
    tabletop.change(style=_labelled_dice(labels) if labels else plain_style(), hand=None)
    tabletop.throw(
        tabletop.rng.integers(6, size=count).tolist(), app.stage.clock.now() + _PICKING_UP_S
    )


def _toggle_hand(tabletop: Tabletop) -> None:
    tabletop.change(hand=None if tabletop.layout.hand else mat.TRAY.middle)


def _lay_for_lesson(tabletop: Tabletop, watch: WatchExample) -> None:
    style = _labelled_dice((watch.label,))
    if tabletop.layout.style is not style:
        tabletop.change(style=style, dice=[LyingDie(0, *mat.TRAY.middle, 0.3)], thrown=())


@lru_cache(maxsize=16)
def _labelled_dice(labels: tuple[str, ...]) -> DieStyle:
    """Dice that show these labels. The last one fills any faces that are left."""
    pictures = {"chip": faces.chip_face(np.random.default_rng(5)), "glass": faces.glass_face()}
    shown = [labels[min(index, len(labels) - 1)] for index in range(6)]
    return plain_style(
        [
            pictures[label] if label in pictures else faces.text_face(label[:2], fonts.BOLD)
            for label in shown
        ]
    )
