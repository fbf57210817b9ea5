"""Runs the shipped ONNX models with cv2.dnn."""

from functools import lru_cache
from importlib.resources import files

import cv2
import numpy as np

from kits.image import Image

_SHAPES_KEPT = 10


class Network:
    """Not for several threads at once."""

    def __init__(self, name: str) -> None:
        self._model = np.frombuffer((files("vision") / "models" / name).read_bytes(), np.uint8)
        # OpenCV lays a network out anew whenever its input changes shape, which costs as much as
        # running it. So each shape in use keeps a network of its own.
        self._net_for = lru_cache(_SHAPES_KEPT)(self._load)

    def run(self, batch: Image) -> Image:
        """`batch` is float32, shaped (count, height, width, channels)."""
        net = self._net_for(batch.shape)
        net.setInput(np.ascontiguousarray(batch.transpose(0, 3, 1, 2)))
        return np.array(net.forward())

    def _load(self, _shape: tuple[int, ...]) -> cv2.dnn.Net:
        return cv2.dnn.readNetFromONNX(self._model)
