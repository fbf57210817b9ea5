"""The baseline: OpenCV's blob detector finds pips, and pips near each other make a die."""

import cv2
import numpy as np

from kits.image import Image

_NEIGHBOUR_PIPS = 4.2
"""Pips nearer than this many of their diameters belong to one die."""


class BlobRecipe:
    def __init__(self) -> None:
        settings = cv2.SimpleBlobDetector.Params()
        settings.filterByInertia = True
        settings.minInertiaRatio = 0.6
        self._detector = cv2.SimpleBlobDetector.create(settings)

    def read(self, image: Image) -> list[str]:
        grey = cv2.cvtColor(cv2.medianBlur(image, 3), cv2.COLOR_BGR2GRAY)
        pips = self._detector.detect(grey)
        if not pips:
            return []
        places = np.array([pip.pt for pip in pips])
        reach = _NEIGHBOUR_PIPS * np.median([pip.size for pip in pips])
        near = np.linalg.norm(places - places[:, None], axis=2) < reach
        groups = np.arange(len(pips))
        for _round in range(6):
            groups = np.where(near, groups, len(pips)).min(1)
        return sorted(str(count) for count in np.unique(groups, return_counts=True)[1])
