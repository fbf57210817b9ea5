"""The square markers that are printed on our mat, board and strip."""

from collections.abc import Collection, Iterable
from typing import Any

import cv2
import numpy as np

from kits.image import Image
from kits.mat.marks import DICTIONARY

Marks = dict[int, Image]
"""Each marker's four corners, by its number."""
_ARUCO: Any = cv2.aruco


def find_marks(versions: Iterable[Image], wanted: Collection[int], **settings: float) -> Marks:
    """Tries grey versions of one picture until all are found. `settings` are the detector's."""
    # OpenCV 4.6 has only the functions, and crashes on the class's fields. 5 has only the classes.
    options = getattr(_ARUCO, "DetectorParameters_create", _ARUCO.DetectorParameters)()
    for name, value in settings.items():
        setattr(options, name, value)
    marks: Marks = {}
    for grey in versions:
        if hasattr(_ARUCO, "ArucoDetector"):
            outlines, ids, _rest = _ARUCO.ArucoDetector(DICTIONARY, options).detectMarkers(grey)
        else:
            outlines, ids, _rest = _ARUCO.detectMarkers(grey, DICTIONARY, parameters=options)
        found = zip(() if ids is None else np.ravel(ids).tolist(), outlines, strict=True)
        marks = {number: at.reshape(4, 2) for number, at in found if number in wanted} | marks
        if len(marks) == len(wanted):
            break
    return marks
