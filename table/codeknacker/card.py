"""The code card of a search: dealt, read by the camera, or tapped in."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.codeknacker.moves import CODE_LENGTH, Card
from games.codeknacker.state import KnackerState, Phase
from games.errors import RuleError
from games.text import _
from table.codeknacker.choices import KnackerChoices
from table.codeknacker.dealing import deal_code
from table.codeknacker.race import Race
from table.cues import Sound
from table.host import Host
from table.modes.base import Observer
from table.sights import Sight
from table.sights.boards import CodeCardSeen, Scan, WatchCard

UNREAD = (None,) * CODE_LENGTH
_MOST_LYING = 24


@dataclass(eq=False)
class CodeCard(Observer):
    host: Host[KnackerState]
    race: Race
    choices: KnackerChoices
    scan: Scan | None
    partly_read: Sequence[str | None] = UNREAD

    @property
    def symbols(self) -> Sequence[str | None]:
        return self.race.search.code or self.partly_read

    def show(self, at: float | None = None) -> None:
        """Let the sand run. The card's move follows at once, unless the camera is to read it."""
        host = self.host
        self.race.run(at)
        host.cues.add(Sound.READ)
        if host.view.phase is Phase.CARD and self.choices.deals:
            host.play(Card(code=deal_code(host.view, self.choices.side, host.sitting.luck)))
        elif host.view.phase is Phase.CARD and self.scan is None:
            host.play(Card(code=None))

    def change(self, symbols: Sequence[str | None]) -> None:
        if self.race.search.verdicts:
            raise RuleError(_("Take the claims back before you change the card."))
        self.partly_read = symbols
        if len(code := tuple(filter(None, symbols))) == CODE_LENGTH:
            self.host.play(Card(code=code), correcting=self.host.view.phase is Phase.SEARCH)

    def watches(self) -> Sequence[WatchCard]:
        host, glass = self.host, self.race.glass
        awaited = host.view.phase is Phase.CARD and not self.choices.deals and host.camera.name
        if not awaited or (glass and not glass.running):
            return ()
        codes = [m.code for _b, m, _a in host.sitting.match.history() if isinstance(m, Card)]
        previous, *earlier = [code for code in codes[::-1] if code][:_MOST_LYING] or [()]
        search, tray = host.view.glasses, host.camera.tray
        return (WatchCard(self.scan, search, previous or None, bool(glass), tray, tuple(earlier)),)

    def on_sight(self, sight: Sight) -> None:
        if isinstance(sight, CodeCardSeen) and self.race.glass is None:
            self.show(sight.at)
        elif isinstance(sight, CodeCardSeen) and sight.symbols:
            self.change([old or new for old, new in zip(self.symbols, sight.symbols, strict=True)])
