"""Shows each camera frame to the watchers that the table has asked for."""

import logging
import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

from games.text import Text, _
from table.inputs import Inbox, Part, PartStatus, Sighting
from table.sights import Sight, Watch
from vision.cameras import Camera, CameraError, Frame

_FRAME_S = 1 / 30
_IDLE_S = 0.2
_RETRY_S = 2.0
_STOP_WAIT_S = 3.0
HUNG_S = 15.0
"""Longer than a camera takes to open and focus."""
log = logging.getLogger(__name__)


class Watcher(Protocol):
    """One is made per kind of watch, and lives on between games."""

    def see(self, frame: Frame, watch: Any) -> Sight | None:
        """News for the table, if there is any. A changed `watch` deserves a fresh answer."""


@dataclass(frozen=True)
class Surroundings:
    """What a watcher may need beyond its frames."""

    camera: Camera
    data: Path
    """The folder that holds taught sets."""


WatcherFactory = Callable[[Surroundings], Watcher]


class Lookout:
    """`look` does the work. `start` calls it on a thread; tests and the demo call it themselves."""

    def __init__(
        self,
        camera: Camera,
        inbox: Inbox,
        data: Path,
        factories: Mapping[type[Watch], WatcherFactory],
    ) -> None:
        self.watches: Sequence[Watch] = ()
        """Replaced whole by the main loop."""
        self.latest: Frame | None = None
        self.camera = camera
        self.closes_camera = True
        """Whether `stop` does."""
        self._inbox = inbox
        self._surroundings = Surroundings(camera, data)
        self._factories = factories
        self._watchers: dict[type[Watch], Watcher] = {}
        self._is_open = False
        self._trouble: Text | None = None
        self._looks = 0
        self._looking = False
        self._progress = (-1, 0.0)
        """The look that was under way at the last check, and when it was first seen."""
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="lookout", daemon=True)

    def look(self) -> bool:
        """Take and read one frame. False if the camera or a watcher failed."""
        self._looks += 1
        self._looking = True
        try:
            return self._look()
        finally:
            self._looking = False

    def check_on_camera(self, now: float) -> None:
        """For the main loop: a driver that never returns cannot report itself."""
        look, since = self._progress
        if look != self._looks or not self._looking:
            self._progress = (self._looks, now)
        elif now - since > HUNG_S and not self._trouble:
            self._report(_("The camera has stopped answering. Check its cable, and restart."))

    @property
    def is_running(self) -> bool:
        return self._thread.is_alive()

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        if self._thread.is_alive():
            # A hung camera must not hold up the exit; its thread is a daemon.
            self._thread.join(_STOP_WAIT_S)
        elif self.closes_camera:
            self.camera.close()

    def _run(self) -> None:
        pause = 0.0
        while not self._stopping.wait(pause):
            if not self.look():
                pause = _RETRY_S
            else:
                pause = 0 if self.camera.paced else _FRAME_S
                pause = pause if self.watches else _IDLE_S
        if self.closes_camera:
            self.camera.close()

    def _look(self) -> bool:
        try:
            if not self._is_open:
                self.camera.open()
                self._is_open = True
            self.latest = frame = self.camera.read()
            for watch in self.watches:
                if sight := self._watcher(type(watch)).see(frame, watch):
                    self._inbox.put(Sighting(watch, sight))
        except CameraError as error:
            self._fail(error.reason)
            return False
        except Exception as error:
            log.exception("A frame could not be read")
            self._fail(_("The camera's picture could not be read: {cause}", cause=str(error)[:80]))
            return False
        self._report(None)
        return True

    def _watcher(self, kind: type[Watch]) -> Watcher:
        if kind not in self._watchers:
            self._watchers[kind] = self._factories[kind](self._surroundings)
        return self._watchers[kind]

    def _fail(self, reason: Text) -> None:
        self._report(reason)
        self._is_open = False
        self.latest = None
        # A watcher's memory of the table is stale after a gap.
        self._watchers.clear()
        try:
            self.camera.close()
        except Exception:
            log.exception("The camera could not be closed")

    def _report(self, trouble: Text | None) -> None:
        if trouble != self._trouble:
            self._trouble = trouble
            self._inbox.put(PartStatus(Part.CAMERA, trouble))
