"""Cameras, stillness, and readers for the pieces on the table."""

import cv2

# Our pictures are small, so more threads only cost processor time. This is set before any thread
# of ours has started, since OpenCV may crash if it changes while a picture is being worked on.
cv2.setNumThreads(1)
