"""What can go wrong, in words for people. Catch the kind that you can do something about."""

from pydantic import ValidationError

from games.text import Text, _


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


def explain(error: ValidationError) -> Text:
    """The first thing that is wrong, in one line."""
    first = error.errors(include_url=False)[0]
    key = ".".join(str(part)[:40] for part in first["loc"])
    if first["type"] == "missing":
        return _('"{key}" is missing.', key=key)
    if first["type"] == "extra_forbidden":
        return _('"{key}" is not a known key here.', key=key)
    detail = first["msg"].removeprefix("Value error, ").replace("tuple", "list")
    return _('"{key}" is wrong: {detail}.', key=key, detail=detail.rstrip("."))
