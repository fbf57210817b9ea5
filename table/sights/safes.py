"""Asking the camera for the codes that lie on the table."""

from dataclasses import dataclass, field

from table.sights import Evidence, Sight, Watch


@dataclass(frozen=True)
class WatchSafes(Watch):
    serial: int
    """A new number asks for a new look."""


@dataclass(frozen=True)
class CodeSeen:
    """A row of three to six digits: a bare safe's code, or what markers leave of one."""

    code: str
    value: int | None
    sure: bool


@dataclass(frozen=True)
class SafesSeen(Sight):
    codes: tuple[CodeSeen, ...]
    """From the top left. Empty while something moves."""
    evidence: Evidence | None = field(default=None, compare=False, repr=False)
