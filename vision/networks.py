"""Runs the shipped ONNX models, with ONNX Runtime."""

import os
from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np

from kits.image import Image


class Network:
    def __init__(self, name: str) -> None:
        """`name` is a shipped model's, or the absolute path of another."""
        self._name = name

    def run(self, batch: Image) -> Image:
        """`batch` is float32, shaped (count, height, width, channels)."""
        planes = np.ascontiguousarray(batch.transpose(0, 3, 1, 2))
        output: Image = _session(self._name).run(None, {"input": planes})[0]
        return output


def unload() -> None:
    _session.cache_clear()


@cache
def _session(name: str) -> Any:
    # Unless told so before it is imported, the runtime reports to its maker.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    # Our pictures are small: more threads cost processor time, and hold up the screen.
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    # An arena would keep, for each model, the most memory that any picture has needed.
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False
    options.log_severity_level = 4
    model = (files("vision") / "models" / name).read_bytes()
    return onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
