"""The stage before a game, for a set-up that needs something from the table. Nothing is stored."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from games.rules import Setup
from table.choices import Choices
from table.modes.stack import ModeStack
from table.services import Services

ChoicesT = TypeVar("ChoicesT", bound=Choices)


@dataclass(frozen=True)
class Prepared:
    setup: Setup
    notes: Mapping[str, object] = field(default_factory=dict)
    """Stored with the game, beside its moves."""
    answers: Mapping[str, str] = field(default_factory=dict)
    """Those that people changed while preparing."""


class Preparation(ModeStack, Generic[ChoicesT]):
    """A game puts its first mode in with `reset`. The last one completes `setup`, and `begin`s."""

    def __init__(
        self,
        services: Services,
        setup: Setup,
        choices: ChoicesT,
        begin: Callable[[Prepared], object],
    ) -> None:
        super().__init__(services)
        self.setup, self.choices, self.begin = setup, choices, begin
