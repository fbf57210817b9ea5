"""The camera's height from its lens, and the sizes that the printed parts share with the code."""

import math

from firmware.pins import PinMap
from kits import mat

LENSES = {"Camera Module 3": (66, 41), "Camera Module 2": (62.2, 48.8), "Module 3 Wide": (102, 67)}
"""Degrees across and down."""


def height_for(lens: tuple[float, float]) -> float:
    """The least height at which the whole mat is in view."""
    return max(
        side / 2 / math.tan(math.radians(angle / 2))
        for side, angle in zip((mat.VIEW.width, mat.VIEW.height), lens, strict=True)
    )


def scad_dimensions(pins: PinMap) -> str:
    sizes = {
        "camera_height": mat.CAMERA_HEIGHT,
        "mat": [mat.VIEW.width, mat.VIEW.height],
        "tray_corner": [mat.TRAY.left, mat.TRAY.top],
        "tray_floor": [mat.TRAY.width, mat.TRAY.height],
        "tray_wall": mat.TRAY_WALL,
        "die": mat.DIE,
        "players": len(pins.player_leds),
        "grains": len(pins.upper_sand),
    }
    lines = [f"{name} = {size};\n" for name, size in sizes.items()]
    return "".join(["// Made by `python -m hardware`. Millimetres.\n", *lines])
