import cv2
from hypothesis import settings

from conformance.fixtures import cli, data, new_rig, rig  # noqa: F401

cv2.setNumThreads(1)
settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")
