"""The typefaces that models are trained on, and those kept from them, from Debian's packages."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from kits import fonts

Packages = Mapping[str, str]
"""For each package, patterns of its files, parted by spaces."""

_DICE: Packages = {
    "fonts-dejavu-core": "truetype/dejavu/DejaVuSans.ttf truetype/dejavu/DejaVuSans-Bold.ttf "
    "truetype/dejavu/DejaVuSansMono-Bold.ttf truetype/dejavu/DejaVuSerif-Bold.ttf",
    "fonts-liberation2": "truetype/liberation2/Liberation*-Regular.ttf "
    "truetype/liberation2/Liberation*-Bold.ttf",
    "fonts-open-sans": "truetype/open-sans/OpenSans-*Bold.ttf",
    "fonts-urw-base35": "*/urw-base35/URWGothic-*.otf */urw-base35/URWBookman-Demi.otf "
    "*/urw-base35/C059-Bold.otf */urw-base35/P052-Bold.otf */urw-base35/NimbusSans-Bold.otf "
    "*/urw-base35/NimbusSansNarrow-Bold.otf",
}
_MORE: Packages = {
    "fonts-bebas-neue": "opentype/bebas-neue/BebasNeue-Bold.otf",
    "fonts-comfortaa": "truetype/comfortaa/Comfortaa-Bold.ttf",
    "fonts-comic-neue": "opentype/comic-neue/ComicNeue-Bold.otf",
    "fonts-crosextra-carlito": "truetype/crosextra/Carlito-Bold.ttf",
    "fonts-dosis": "opentype/dosis/Dosis-*Bold.otf",
    "fonts-freefont-ttf": "truetype/freefont/FreeSans*.ttf truetype/freefont/FreeSerifBold.ttf",
    "fonts-humor-sans": "truetype/humor-sans/Humor-Sans.ttf",
    "fonts-jura": "opentype/jura/Jura-Bold.otf",
    "fonts-linuxlibertine": "opentype/linux-libertine/Lin*_RB.otf",
    "fonts-oxygen": "truetype/oxygen/Oxygen-Sans-Bold.ttf",
    "fonts-play": "opentype/play/Play-Bold.otf",
    "fonts-roboto-unhinted": "truetype/roboto/unhinted/RobotoCondensed-Bold.ttf "
    "truetype/roboto/unhinted/RobotoTTF/Roboto-Black*.ttf",
}
_DIGITAL: Packages = {"fonts-dseg": "truetype/dseg/DSEG7[CM][lo]????*-Bold.ttf"}
_PICTORIAL: Packages = {
    "fonts-symbola": "truetype/ancient-scripts/Symbola*.ttf",
    "fonts-font-awesome": "truetype/font-awesome/fontawesome-webfont.ttf",
    "fonts-noto-color-emoji": "truetype/noto/NotoColorEmoji.ttf",
    "fonts-wqy-microhei": "truetype/wqy/wqy-microhei.ttc",
}
_HELD_OUT: Packages = {
    "fonts-cabin": "opentype/cabin/Cabin-Bold.otf",
    "fonts-cantarell": "opentype/cantarell/Cantarell-Bold.otf",
    "fonts-crosextra-caladea": "truetype/crosextra/Caladea-Bold.ttf",
    "fonts-lato": "truetype/lato/Lato-Semibold.ttf",
    "fonts-league-spartan": "opentype/league-spartan/LeagueSpartan-Bold.otf",
    "fonts-quicksand": "truetype/quicksand/Quicksand-Bold.ttf",
    "fonts-roboto-slab": "opentype/roboto/slab/RobotoSlab-Regular.otf",
}


@cache
def training_fonts() -> list[str]:
    """For dice."""
    return [fonts.HEADING, fonts.BODY, fonts.BOLD, *_installed(_DICE)]


@cache
def print_fonts() -> list[str]:
    """For cards, tiles and boards."""
    return training_fonts() + _installed(_MORE)


@cache
def digital_fonts() -> list[str]:
    return _installed(_DIGITAL)


@cache
def pictorial_fonts() -> list[str]:
    """Signs, icons, emoji in colour, and Chinese."""
    return _installed(_PICTORIAL)


def held_out_fonts() -> list[str]:
    """Families that no model has seen, for measuring."""
    return _installed(_HELD_OUT)


def require_training_fonts() -> None:
    """Names all the packages at once, before any work is begun."""
    _installed({**_DICE, **_MORE, **_DIGITAL, **_PICTORIAL})


def _installed(packages: Packages) -> list[str]:
    found: list[str] = []
    for pattern in " ".join(packages.values()).split():
        matches = sorted(Path("/usr/share/fonts").glob(pattern))
        if not matches:
            raise SystemExit(
                f"No font matches {pattern}. Run: apt-get install {' '.join(packages)}"
            )
        found += map(str, matches)
    return found
