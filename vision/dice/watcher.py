"""Watches the tray frame by frame, and reports each throw."""

from dataclasses import replace
from functools import partial

from kits.image import Image
from table.sights import DICE, Evidence
from table.sights.dice import DiceSeen, InTray, WatchDice
from vision.cameras import Frame
from vision.dice.library import KIND, open_set
from vision.dice.reader import DiceReader, Reading
from vision.dice.sets import BUILT_IN
from vision.dice.throws import Throws
from vision.dice.tray import in_tray
from vision.examples import to_png
from vision.recall import Recall
from vision.stillness import Motion, Stillness
from vision.worker import WatcherContext

_GLANCE_S = 0.15
"""How often a moving tray is checked for being empty."""


class DiceWatcher:
    def __init__(self, context: WatcherContext) -> None:
        self._data = context.data
        self._reader = DiceReader()
        self._stillness = Stillness()
        self._recall = Recall(KIND, self._data)
        self._throws = Throws()
        self._set = BUILT_IN["pips"]
        self._watch: WatchDice | None = None
        self._reading: Reading | None = None
        """Of the tray as it lies now. None while it moves."""
        self._reported: Reading | None = None
        self._photo: int | None = None
        self._glanced_at = float("-inf")

    def see(self, frame: Frame, watch: WatchDice) -> DiceSeen | None:
        changed = watch != self._watch
        if changed:
            self._adopt(watch)
        if frame.photo != self._photo:
            self._photo, self._reading = frame.photo, None
            self._throws.count(())
            self._stillness.reset()
        tray = watch.tray if frame.photo is None else None
        region = in_tray(frame.image, tray)
        motion = self._stillness.update(region, frame.at)
        if motion is Motion.MOVING:
            if not self._throws.emptied and frame.at - self._glanced_at >= _GLANCE_S:
                self._glanced_at = frame.at
                if self._reader.looks_empty(frame.image, tray):
                    self._throws.saw_empty_tray()
            was_still, self._reading = self._reading is not None, None
            return DiceSeen(InTray.MOVING) if was_still else None
        if motion is Motion.SETTLED:
            reading = self._reader.read(frame.image, self._set, tray)
            self._reading = recalled(reading, self._recall, watch.dice_set)
        elif not changed:
            return None
        return self._report(self._reading, watch, region) if self._reading else None

    def _adopt(self, watch: WatchDice) -> None:
        before, self._watch = self._watch, watch
        if before and before.counted != watch.counted and self._reported:
            self._throws.count(self._reported.dice)
            self._reported = None
        if not before or (before.dice_set, before.tray) != (watch.dice_set, watch.tray):
            self._set = open_set(watch.dice_set, self._data)
            self._throws, self._reading, self._reported = Throws(), None, None
            self._stillness.reset()

    def _report(self, reading: Reading, watch: WatchDice, region: Image) -> DiceSeen:
        if reading.hand:
            return DiceSeen(InTray.HAND)
        status = self._throws.judge(reading.dice, watch.count)
        if reading.dice:
            self._reported = reading
        if status not in (InTray.THROWN, InTray.PERHAPS_THROWN):
            return DiceSeen(status, reading.dice)
        # With no count to go by, a die that may have been missed would pass unnoticed.
        if watch.count is None and not reading.sure:
            status = InTray.PERHAPS_THROWN
        evidence = Evidence(
            DICE,
            watch.dice_set,
            partial(to_png, region),
            tuple(die.face for die in reading.dice),
            self._set.faces,
            lambda index: to_png(reading.patch(index)) if reading.patch else None,
        )
        return DiceSeen(status, reading.dice, evidence)


def recalled(reading: Reading, recall: Recall, set_name: str) -> Reading:
    dice = list(reading.dice)
    for index, die in enumerate(dice if reading.patch else ()):
        assert reading.patch
        face, sure = recall.amended(set_name, die.face, die.sure, partial(reading.patch, index))
        if face in die.likeliest:
            ranked = (face, *(other for other in die.likeliest if other != face))
            dice[index] = replace(die, face=face, sure=sure and die.steady, likeliest=ranked)
    return replace(reading, dice=tuple(dice), sure=reading.sure and all(die.sure for die in dice))
