"""Runs the shipped ONNX models with cv2.dnn."""

from functools import lru_cache
from importlib.resources import files

import cv2
import numpy as np

from kits.image import Image


class Network:
    """Only one thread at a time may run networks."""

    def __init__(self, name: str) -> None:
        self._name = name

    def run(self, batch: Image) -> Image:
        """`batch` is float32, shaped (count, height, width, channels)."""
        net = _net_for(self._name, batch.shape)
        net.setInput(np.ascontiguousarray(batch.transpose(0, 3, 1, 2)))
        return np.array(net.forward())


def unload() -> None:
    _net_for.cache_clear()


# OpenCV lays a network out anew whenever its input changes shape, which costs as much as running
# it. So each shape in use keeps a network of its own. All readers share this limit on memory.
@lru_cache(maxsize=14)
def _net_for(name: str, _shape: tuple[int, ...]) -> cv2.dnn.Net:
    model = (files("vision") / "models" / name).read_bytes()
    return cv2.dnn.readNetFromONNX(np.frombuffer(model, np.uint8))
