"""Writes the pin table, the wiring diagram and the printed parts' sizes.

python -m hardware [DATA_FOLDER]

With a data folder, they follow the pins of its settings.toml.
"""

import sys
from pathlib import Path

from firmware.pins import PinMap
from hardware.diagram import wiring_diagram
from hardware.geometry import scad_dimensions
from hardware.wiring import pin_table
from tableside.settings import FILE_NAME, load_settings

HERE = Path(__file__).parent
MAKERS = {"pins.md": pin_table, "wiring.svg": wiring_diagram, "scad/sizes.scad": scad_dimensions}


def main() -> None:
    pins = PinMap()
    for folder in map(Path, sys.argv[1:2]):
        settings, trouble = load_settings(folder)
        if trouble or not (folder / FILE_NAME).exists():
            sys.exit(str(trouble or f"There is no {folder / FILE_NAME}."))
        pins = settings.pins
    for name, make in MAKERS.items():
        (HERE / name).write_text(make(pins), encoding="utf-8")
        print(f"Wrote {HERE / name}")


if __name__ == "__main__":
    main()
