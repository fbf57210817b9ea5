"""From the camera's frames to a steady picture of the mat."""
