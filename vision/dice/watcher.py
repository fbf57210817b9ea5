"""Watches the tray frame by frame, and reports each throw."""

from dataclasses import replace
from functools import partial

import numpy as np

from kits.image import Image
from table.sights.dice import DiceSeen, InTray, Tray, WatchDice
from vision.cameras import Frame
from vision.dice.library import KIND, open_set
from vision.dice.reader import DiceReader, Reading
from vision.dice.rest import Rest
from vision.dice.sets import BUILT_IN
from vision.dice.throws import Throws
from vision.dice.tray import in_tray
from vision.recall import Recall
from vision.stillness import Motion, Stillness
from vision.worker import WatcherContext

_READ_EVERY_S = 0.06
_REST_S = 0.24
"""Of readings that agree. Still pixels are a short cut, where they prove that no die is missing."""
_PATIENCE_S = 0.7
"""Before a question, in case a die is still rolling or a later frame is clearer."""
_DARK = 24
"""The brightest level of a picture in which nothing can be trusted."""


class DiceWatcher:
    def __init__(self, context: WatcherContext) -> None:
        self._data = context.data
        self._reader = DiceReader()
        self._stillness = Stillness()
        self._recall = Recall(KIND, self._data)
        self._throws, self._rest = Throws(), Rest()
        self._set = BUILT_IN["pips"]
        self._watch: WatchDice | None = None
        self._reading: Reading | None = None
        """Of the dice at rest. None while they move."""
        self._reported: Reading | None = None
        self._unrest = self._status = InTray.MOVING
        self._photo: int | None = None
        self._read_at, self._rested_for = float("-inf"), 0.0
        self._sample: Image | None = None
        self._concluded = False
        """Whether the picture has been read since it last moved, with nothing left to wait for."""

    def see(self, frame: Frame, watch: WatchDice) -> DiceSeen | None:
        changed, before = watch != self._watch, self._reading
        if changed:
            self._adopt(watch)
        if frame.photo != self._photo:
            self._photo, self._reading, self._concluded = frame.photo, None, False
            self._throws.count(())
        tray = watch.tray if frame.photo is None else None
        region = in_tray(frame.image, tray)
        motion = self._stillness.update(region, frame.at)
        still = motion in (Motion.SETTLED, Motion.STILL) or frame.photo is not None
        self._concluded &= still
        due = frame.at - self._read_at >= _READ_EVERY_S or motion is Motion.SETTLED
        # A camera that pads its frame rate shows a tumbling die twice.
        sample, self._sample = self._sample, region[::24, ::24].copy()
        if self._sample.max() < _DARK and region[::4, ::4].max() < _DARK:
            self._reading, self._unrest, self._concluded = None, InTray.DARK, False
        elif due and not self._concluded:
            repeated = sample is not None and np.array_equal(sample, self._sample)
            self._read(frame, watch, tray, frame.photo is not None or (still and not repeated))
            self._concluded = still and bool(self._reading or self._unrest is InTray.HAND)
        if self._reading and (changed or self._reading is not before):
            seen = self._report(self._reading, watch, region)
        elif self._reading is None and (changed or self._status is not self._unrest):
            seen = DiceSeen(self._unrest)
        else:
            return None
        self._status = seen.status
        return seen

    def _read(self, frame: Frame, watch: WatchDice, tray: Tray | None, still: bool) -> None:
        """Sets `_reading` once the dice are at rest, and clears it when they no longer are."""
        reading = self._reader.read(frame.image, self._set, tray)
        self._rest.update(reading.dice, frame.at)
        self._throws.glimpse(reading.dice, reading.hand)
        dice, seconds = self._rest.dice, self._rest.seconds
        self._read_at, self._unrest = frame.at, InTray.HAND if reading.hand else InTray.MOVING
        sure = all(die.sure for die in dice) and (reading.sure or dice != reading.dice)
        needed = _PATIENCE_S if dice and (not sure or len(dice) < (watch.count or 0)) else _REST_S
        whole = tray or frame.photo is not None or (sure and len(dice) in (0, watch.count))
        if reading.hand:
            self._reading = None
        elif self._reading and seconds > self._rested_for and len(dice) == len(self._reading.dice):
            self._throws.follow(dice)
        elif seconds >= needed or (still and whole):
            reading = replace(reading, dice=dice, sure=sure)
            self._reading = recalled(reading, self._recall, watch.dice_set)
        else:
            self._reading = None
        self._rested_for = seconds

    def _adopt(self, watch: WatchDice) -> None:
        before, self._watch = self._watch, watch
        if before and before.counted != watch.counted and self._reported:
            self._throws.count(self._reported.dice)
            self._reported = None
        if not before or (before.dice_set, before.tray) != (watch.dice_set, watch.tray):
            self._set = open_set(watch.dice_set, self._data)
            self._throws, self._reading, self._reported = Throws(), None, None
            self._concluded = False

    def _report(self, reading: Reading, watch: WatchDice, region: Image) -> DiceSeen:
        status = self._throws.judge(reading.dice, watch.count)
        if reading.dice:
            self._reported = reading
        if status not in (InTray.THROWN, InTray.PERHAPS_THROWN):
            return DiceSeen(status, reading.dice)
        # With no count to go by, a die that may have been missed would pass unnoticed.
        if watch.count is None and not reading.sure:
            status = InTray.PERHAPS_THROWN
        read, faces = [die.face for die in reading.dice], self._set.faces
        evidence = self._recall.evidence(watch.dice_set, region, read, faces, reading.patch)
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
