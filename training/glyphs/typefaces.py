"""The typefaces that the glyph network learns from, and the families kept from it for measuring."""

from pathlib import Path

from training.fonts import training_fonts

_TRAINING = {
    "fonts-bebas-neue": "opentype/bebas-neue/BebasNeue-Bold.otf",
    "fonts-comfortaa": "truetype/comfortaa/Comfortaa-Bold.ttf",
    "fonts-comic-neue": "opentype/comic-neue/ComicNeue-Bold.otf",
    "fonts-dseg": "truetype/dseg/DSEG7[CM][lo]????*-Bold.ttf",
    "fonts-humor-sans": "truetype/humor-sans/Humor-Sans.ttf",
    "fonts-jura": "opentype/jura/Jura-Bold.otf",
    "fonts-linuxlibertine": "opentype/linux-libertine/Lin*_RB.otf",
    "fonts-play": "opentype/play/Play-Bold.otf",
}
_HELD_OUT = {
    "fonts-cabin": "opentype/cabin/Cabin-Bold.otf",
    "fonts-cantarell": "opentype/cantarell/Cantarell-Bold.otf",
    "fonts-crosextra-caladea": "truetype/crosextra/Caladea-Bold.ttf",
    "fonts-lato": "truetype/lato/Lato-Semibold.ttf",
    "fonts-league-spartan": "opentype/league-spartan/LeagueSpartan-Bold.otf",
    "fonts-quicksand": "truetype/quicksand/Quicksand-Bold.ttf",
    "fonts-roboto-slab": "opentype/roboto/slab/RobotoSlab-Regular.otf",
}


def training_typefaces() -> list[str]:
    return training_fonts() + _installed(_TRAINING)


def held_out_typefaces() -> list[str]:
    return _installed(_HELD_OUT)


def _installed(patterns: dict[str, str]) -> list[str]:
    found: list[str] = []
    for pattern in patterns.values():
        matches = sorted(Path("/usr/share/fonts").glob(pattern))
        if not matches:
            raise SystemExit(
                f"No font matches {pattern}. Run: apt-get install {' '.join(patterns)}"
            )
        found += map(str, matches)
    return found
