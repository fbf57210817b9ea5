"""Notices when a locked exposure no longer suits the room, as when the lamp is switched on."""

from kits.image import Image

_RATIO = 1.6
LASTING_S = 4.0
"""Longer than an arm stays over the table."""


class LightMeter:
    def __init__(self) -> None:
        self._locked_level: float | None = None
        self._suited = 0.0

    def reset(self) -> None:
        """The next frame is the one to compare with."""
        self._locked_level = None

    def has_changed(self, image: Image, at: float) -> bool:
        # The 8 keeps noise in the dark from counting.
        level = float(image[::32, ::32].mean()) + 8
        if self._locked_level is None:
            self._locked_level = level
        if 1 / _RATIO < level / self._locked_level < _RATIO:
            self._suited = at
        return at - self._suited > LASTING_S
