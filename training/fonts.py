"""The typefaces that models are trained on, from Debian's font packages."""

from pathlib import Path

from kits import fonts

PACKAGES = "fonts-dejavu-core fonts-liberation2 fonts-open-sans fonts-urw-base35"
_PATTERNS = (
    "truetype/dejavu/DejaVuSans.ttf",
    "truetype/dejavu/DejaVuSans-Bold.ttf",
    "truetype/dejavu/DejaVuSansMono-Bold.ttf",
    "truetype/dejavu/DejaVuSerif-Bold.ttf",
    "truetype/liberation2/Liberation*-Regular.ttf",
    "truetype/liberation2/Liberation*-Bold.ttf",
    "truetype/open-sans/OpenSans-*Bold.ttf",
    "opentype/urw-base35/URWGothic-*.otf",
    "opentype/urw-base35/URWBookman-Demi.otf",
    "opentype/urw-base35/C059-Bold.otf",
    "opentype/urw-base35/P052-Bold.otf",
    "opentype/urw-base35/NimbusSans-Bold.otf",
    "opentype/urw-base35/NimbusSansNarrow-Bold.otf",
)


def training_fonts() -> list[str]:
    found = [fonts.HEADING, fonts.BODY, fonts.BOLD]
    for pattern in _PATTERNS:
        matches = sorted(Path("/usr/share/fonts").glob(pattern))
        if not matches:
            raise SystemExit(f"No font matches {pattern}. Run: apt-get install {PACKAGES}")
        found += map(str, matches)
    return found
