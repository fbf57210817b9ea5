"""Prints the requirements that a Pi takes from pip: all but those that apt provides.

python scripts/pip_needs.py [EXTRA...]
"""

import re
import sys
import tomllib
from collections.abc import Iterable, Iterator
from pathlib import Path

FROM_APT = ("numpy", "opencv-python-headless", "pillow", "pygame")
"""Pi OS's gpiozero is new enough, so pip leaves it alone; plain Debian's is not."""
_PROJECT = Path(__file__).parents[1] / "pyproject.toml"


def pip_needs(extras: Iterable[str] = ()) -> list[str]:
    project = tomllib.loads(_PROJECT.read_text(encoding="utf-8"))["project"]

    def expand(requirements: Iterable[str]) -> Iterator[str]:
        for requirement in requirements:
            if own_extra := re.fullmatch(r"tableside\[(\w+)]", requirement):
                yield from expand(project["optional-dependencies"][own_extra[1]])
            elif re.split(r"[^\w-]", requirement)[0] not in FROM_APT:
                yield requirement

    return list(expand([*project["dependencies"], *(f"tableside[{extra}]" for extra in extras)]))


if __name__ == "__main__":
    print("\n".join(pip_needs(sys.argv[1:])))
