"""Takes the pictures for teaching on screen."""

from games.rules import Refused
from games.text import _
from table.sights import Learned
from table.sights.dice import WatchLesson
from vision.cameras import Frame
from vision.dice.library import Lesson
from vision.dice.reader import DiceReader
from vision.dice.tray import TrayView
from vision.lookout import Surroundings
from vision.stillness import Motion, Stillness


class LessonWatcher:
    def __init__(self, surroundings: Surroundings) -> None:
        self._data = surroundings.data
        self._reader = DiceReader()
        self._stillness = Stillness()
        self._lesson: Lesson | None = None

    def see(self, frame: Frame, watch: WatchLesson) -> Learned | None:
        tray = watch.tray if frame.photo is None else None
        region = TrayView(tray, frame.image).crop if tray else frame.image
        if self._stillness.update(region, frame.at, watch) is not Motion.SETTLED:
            return None
        try:
            if watch.first:
                self._lesson = Lesson(watch.dice_set, self._reader)
            if self._lesson is None:
                raise Refused(_("The camera was interrupted. Go back to the first face."))
            self._lesson.forget(watch.face)
            self._lesson.show(watch.face, frame.image, tray)
            self._lesson.check()
            if watch.last:
                self._lesson.save(self._data)
        except Refused as refusal:
            return Learned(refusal.reason)
        return Learned()
