"""The stage before every watcher: the mat upright, in the standard view and equally bright."""

from dataclasses import replace

import cv2
import numpy as np

from games.text import Text, _
from kits import mat
from kits.image import Image
from table.sights.dice import Tray
from vision.cameras import Camera, Frame
from vision.cameras.drawn import tray_on_mat
from vision.fiducials import Marks
from vision.mat.locate import Locator, moved
from vision.mat.patches import paint_out, white_around

TROUBLE_S = 5.0
"""Longer than arms stay over every mark."""
DOZE_AFTER_S = 2.0
_LOOK_S, _DOZING_LOOK_S, _SEARCH_S, _EXPOSE_S = 0.09, 1.9, 1.0, 1.0
_STALEST_S = 10.0
_WHITE, _DARK, _CLIPPED, _OTHER_LIGHT, _MOST_GAIN = 222, 130, 250, 0.06, 6
_MOST_EXPOSURES = 4
"""In a row. After that the camera has done what it can."""
_CHANGE, _OTHER_LEAN, _FINEST = 12, 0.03, 3
_SIZE = np.array([mat.FRAME_WIDTH, mat.FRAME_HEIGHT])
_NEEDED = _SIZE / 2 + (_SIZE / 2 - 22 * mat.PIXELS_PER_MM) * [(-1, -1), (1, -1), (1, 1), (-1, 1)]
"""All but the mat's rim."""


class SteadyCamera(Camera):
    """Until it has seen the mat's marks, frames pass through untouched."""

    def __init__(self, camera: Camera) -> None:
        self.camera = camera
        self.tray: Tray | None = None
        """The mat's, for as long as frames are steadied."""
        self.trouble: Text | None = None
        self.dozing = False
        """Whether the picture has long been still."""
        self.renewed = True
        """Whether the last frame was taken up. Of a still picture, few are."""
        self._locator = Locator()
        self._whites: Marks = {}
        self._gain = np.ones(3)
        self._raw: Image = np.zeros((1, 1, 3), np.uint8)
        self._thumbnail = self._raw
        self._steady: Image | None = None
        self._moved_at = self._looked_at = self._searched_at = self._well_at = float("-inf")
        self._renewed_at = float("-inf")
        self._exposed_at, self._exposures, self._lost = float("-inf"), 0, False

    def follow(self, frame: Frame) -> None:
        """Takes note of each of the camera's own frames."""
        small = cv2.resize(cv2.resize(frame.image, (256, 144)), (128, 72))
        if frame.image.shape != self._raw.shape or (
            cv2.norm(small, self._thumbnail, cv2.NORM_INF) > _CHANGE
        ):
            self._thumbnail, self._moved_at = small, frame.at
        self._raw, self.dozing = frame.image, frame.at - self._moved_at > DOZE_AFTER_S
        due = frame.at - self._looked_at >= (_DOZING_LOOK_S if self.dozing else _LOOK_S)
        # The longer the picture has been still, the longer its last warp will do.
        stale = frame.at - self._renewed_at >= min((frame.at - self._moved_at) / 3, _STALEST_S)
        self.renewed = (due and stale) or not self.dozing
        if self.renewed:
            self._steady, self._renewed_at = None, frame.at
        # Each photo of a folder is a scene of its own.
        if due and frame.photo is None:
            self._look(frame)

    def steadied(self, frame: Frame) -> Frame:
        """The frame that was last followed."""
        if self.tray and self._steady is None:
            self._steady = self._warp(frame.image, 1)
        return frame if self._steady is None else replace(frame, image=self._steady)

    def give_up_if_lost(self) -> None:
        """For a set-up by hand, which is of the camera's own picture."""
        if self._lost and self.trouble:
            self._locator, self.tray, self.trouble, self._steady = Locator(), None, None, None

    def read(self) -> Frame:
        self.follow(frame := self.camera.read())
        return self.steadied(frame)

    def read_fine(self) -> Frame:
        fine = self.camera.read_fine()
        if not self.tray:
            return fine
        down, across = np.divide(fine.image.shape[:2], self._raw.shape[:2])
        # A picture of another shape shows another part of the table.
        image = fine.image if abs(across / down - 1) < 0.01 else self._raw
        return replace(fine, image=self._warp(image, min(image.shape[1] // _SIZE[0], _FINEST) or 1))

    def lock(self) -> None:
        if not self.tray:
            self.camera.lock()

    def _look(self, frame: Frame) -> None:
        self._looked_at, image = frame.at, frame.image
        # A search of the whole picture is dear, and finds nothing new in a still one.
        just_seen = frame.at - self._well_at < _DOZING_LOOK_S + _SEARCH_S
        search = just_seen or (
            frame.at - self._searched_at >= _SEARCH_S and self._moved_at >= self._searched_at
        )
        self._searched_at = frame.at if search else self._searched_at
        seen, to_view = self._locator.look(image, search), self._locator.to_view
        if to_view is None:
            return
        tray, old = _tray_under(to_view, image.shape[1::-1]), self.tray
        change = np.subtract((*tray.lean, tray.spread), (*old.lean, old.spread)) if old else 1
        self.tray = tray if np.abs(change).max() > _OTHER_LEAN else old
        self._lost, needed = not seen, moved(_NEEDED, np.linalg.inv(to_view))
        if seen:
            self._level(frame, seen)
        if seen and (needed >= 0).all() and (needed < image.shape[1::-1]).all():
            self._well_at, self.trouble = frame.at, None
        elif frame.at - self._well_at > TROUBLE_S:
            self.trouble = (
                _("Part of the mat is out of view. Move it under the camera, or raise the camera.")
                if seen
                else _("I cannot see the mat. Clear its marks and add light, or set up the tray.")
            )

    def _level(self, frame: Frame, seen: Marks) -> None:
        whites = {number: white_around(frame.image, outline) for number, outline in seen.items()}
        white = np.percentile(list(whites.values()), 75, axis=0)
        # Each patch against itself: in uneven light, hiding some must not change the gain.
        changes = [np.log(whites[n] / self._whites[n]) for n in whites if n in self._whites]
        if not changes or np.abs(np.median(changes, 0)).max() > _OTHER_LIGHT:
            self._whites, self._gain = whites, np.minimum(_WHITE / white, _MOST_GAIN)
        if _DARK <= white.max() < _CLIPPED:
            self._exposed_at, self._exposures = frame.at, 0
        elif frame.at - self._exposed_at > _EXPOSE_S and self._exposures < _MOST_EXPOSURES:
            self._exposed_at, self._exposures = frame.at, self._exposures + 1
            # Pixels go with the light's root. How far over a clipped patch is, nobody can tell.
            self.camera.expose(0.5 if white.max() >= _CLIPPED else (200 / white.max()) ** 2.2)

    def _warp(self, image: Image, zoom: int) -> Image:
        to_view = _zoomed(zoom) @ self._locator.to_view @ _zoomed(len(self._raw) / len(image))
        # What the camera does not see is as pale as the paper, and so shows no edge.
        paper, size = (_WHITE / self._gain).tolist(), (_SIZE * zoom).tolist()
        view = cv2.warpPerspective(image, to_view, size, borderValue=paper)
        cv2.transform(view, np.diag(self._gain), view)
        for number, outline in self._locator.outlines.items():
            paint_out(view, number, moved(outline, _zoomed(zoom)))
        return view


def _zoomed(zoom: float) -> Image:
    return np.array([[zoom, 0, (zoom - 1) / 2], [0, zoom, (zoom - 1) / 2], [0, 0, 1]])


def _tray_under(to_view: Image, size: tuple[int, ...]) -> Tray:
    """Dice lean away from the spot below the lens. Its angle is taken to be Module 3's."""
    focal = size[0] * mat.CAMERA_HEIGHT / mat.VIEW.width
    rays = to_view @ [[focal, 0, size[0] / 2], [0, focal, size[1] / 2], [0, 0, 1]]
    # Whichever way the camera is turned, this product depends on its place alone.
    place = rays @ rays.T / (rays[2] @ rays[2])
    foot = place[:2, 2]
    height = np.sqrt((place[0, 0] + place[1, 1] - foot @ foot) / 2)
    lean_x, lean_y = ((_SIZE / 2 - foot) / height).tolist()
    return replace(tray_on_mat(), lean=(lean_x, lean_y), spread=float(_SIZE[0] / height))
