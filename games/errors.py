"""What can go wrong, in words for people. Catch the kind that you can do something about."""

from games.text import Text


class Refused(Exception):
    """The base of the three kinds below. Catch it only to show its `reason`."""

    def __init__(self, reason: Text) -> None:
        super().__init__(reason)
        self.reason = reason


class RuleError(Refused):
    """A move, a set-up or a choice that is not allowed. The reason names the rule."""


class DataError(Refused):
    """A file, a picture or a stored value that is missing, damaged or not what was asked for."""


class DeviceError(Refused):
    """A part of the box, such as the camera or the disk, that is absent or does not work."""
