"""The self-test in a terminal."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Finding:
    check: str
    detail: str
    remedy: str | None = None
    """None if the part works."""
