"""Runs pytest, after making sure that the libraries are the ones that a Pi has."""

import os
import platform
import sys

import cv2
import numpy
import PIL
import pytest

assert platform.machine() == "aarch64"
for library in (cv2, numpy, PIL):
    print(library.__name__, library.__version__, flush=True)
    assert library.__file__.startswith("/usr/lib/"), f"pip has replaced {library.__name__}"
os.chdir("/mnt/source")
# That test starts a second Python, and the kernel cannot start an arm64 program.
sys.exit(pytest.main(["--quiet", "--ignore=tests/vision/test_networks.py", *sys.argv[1:]]))
