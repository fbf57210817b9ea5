"""Reads black and white number tiles."""
