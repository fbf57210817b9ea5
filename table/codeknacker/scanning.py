"""Reading the board before a game.

The board belongs to a record's first line. So a game that is to be scanned begins as a sitting
with no board, which gives way to the real one when the table has checked the reading.
"""

import base64
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, replace
from functools import partial
from itertools import count

from games.codeknacker import kit
from games.codeknacker.moves import LONGEST_SIDE, Board, Cell, KnackerSetup
from games.codeknacker.state import KnackerState
from games.errors import Refused
from games.text import Text, _, ngettext
from table.bots import bots_in
from table.cues import Lights, Sound
from table.host import Host
from table.memory import Key
from table.room import Room
from table.sights import BOARD, Evidence, Sight, Watch
from table.sights.boards import (
    BoardSeen,
    BoardUnseen,
    Outline,
    Scan,
    ViewSeen,
    WatchBoard,
    WatchView,
)
from table.sitting import Sitting

KIT, BOX, UNSCANNED, ON_SCREEN = "kit", "box", "unscanned", "screen"
"""The answers to the choice "board"."""
OUTLINE: Key[Outline] = Key("codeknacker.outline", Outline, Outline((), kit.SIDE, kit.SIDE))


def awaits_scan(sitting: Sitting[KnackerState]) -> bool:
    return sitting.match.state.board is None and sitting.choices.get("board") in (KIT, BOX)


def stored_scan(sitting: Sitting[KnackerState]) -> Scan | None:
    """None if the board is not on the table, or was not read."""
    board, box = sitting.match.state.board, sitting.notes.get("box")
    if board is None or sitting.choices.get("board") not in (KIT, BOX):
        return None
    if not box:
        return Scan(board) if sitting.choices["board"] == KIT else None
    pictures = tuple((name, base64.b64decode(png)) for name, png in box["pictures"].items())
    return Scan(board, OUTLINE.adapter.validate_python(box["outline"]), pictures)


def refuse_blind_bots(choices: Mapping[str, str], seats: int) -> None:
    if choices.get("board") == UNSCANNED and bots_in(choices, seats):
        raise Refused(_("A bot must know the board. Let me scan it, or play on screen."))


class ScanHost(Host[KnackerState]):
    def __init__(
        self,
        room: Room,
        sitting: Sitting[KnackerState],
        begin: Callable[[Sitting[KnackerState]], object],
    ) -> None:
        super().__init__(room, sitting)
        self.bots.dismiss()
        self.coaching.available = False
        self._begin = begin
        self.outline = room.memory.get(OUTLINE) if sitting.choices["board"] == BOX else None
        self.marking = self.outline is not None and len(self.outline.corners) < 4
        """Whether the corners are being tapped."""
        self.picture: bytes | None = None
        self.seen: BoardSeen | None = None
        self.rows: Board = ()
        self.doubtful: list[Cell] = []
        self.pictures: dict[str, bytes] = {}
        self.picked: Cell | None = None
        self._remedy: Text | None = None
        self._corrected = False
        self._symbols: int | None = None
        self._attempt = room.next_serial()

    @property
    def names(self) -> list[str]:
        """What a cell can be corrected to."""
        used = [name for row in self.rows for name in row]
        if self.outline is None:
            return list(max(kit.NAMES.values(), key=lambda side: sum(n in side for n in used)))
        return sorted(dict.fromkeys(used), key=used.count, reverse=True)

    @property
    def asks_count(self) -> bool:
        return bool(self.seen and self.seen.count_in_doubt) and self._symbols is None

    def set_count(self, symbols: int) -> None:
        self._symbols = symbols
        if symbols != len(self.names):
            self.look_again()

    def mark_corners(self) -> None:
        if self.outline:
            self.outline, self.marking = replace(self.outline, corners=()), True
            self._symbols = None
            self.look_again()

    def tap_corner(self, across: float, down: float) -> None:
        """A fifth tap moves the nearest corner."""
        if self.outline is None:
            return
        corners = list(self.outline.corners)
        if len(corners) == 4:
            away = [(x - across) ** 2 + (y - down) ** 2 for x, y in corners]
            corners[away.index(min(away))] = (across, down)
        else:
            corners.append((across, down))
        self.outline = replace(self.outline, corners=tuple(corners))

    def resize(self, rows: int, columns: int) -> None:
        if self.outline and min(rows, columns) >= 3 and max(rows, columns) <= LONGEST_SIDE:
            self.outline = replace(self.outline, rows=rows, columns=columns)

    def look_again(self) -> None:
        self.seen = self.picked = self._remedy = None
        self._corrected, self._attempt = False, self.room.next_serial()

    def correct(self, name: str | None) -> None:
        """Name the picked cell. None makes it a symbol of its own."""
        if self.picked is None or self.seen is None:
            return
        row, column = self.picked
        if name is None:
            name = next(f"new{n}" for n in count(1) if f"new{n}" not in self.pictures)
            self.pictures[name] = self.seen.cells[row * len(self.rows[0]) + column]
        line = (*self.rows[row][:column], name, *self.rows[row][column + 1 :])
        self.rows = (*self.rows[:row], line, *self.rows[row + 1 :])
        self.doubtful = [cell for cell in self.doubtful if cell != self.picked]
        self.picked, self._corrected = None, True

    def go(self) -> None:
        if self.marking and self.outline and len(self.outline.corners) == 4:
            self.marking = False
            self.room.memory.set(OUTLINE, self.outline)
        elif self.asks_count:
            self.set_count(len(self.names))
        elif self.seen:
            self._keep_for_report(self.seen)
            self._start(self.rows, self.sitting.choices)
        else:
            raise Refused(self.prompt())

    def stop(self) -> None:
        if self.seen:
            self._symbols = None
            self.look_again()
        else:
            self._start(None, {**self.sitting.choices, "board": UNSCANNED})

    def step_back(self) -> bool:
        """False if there is nothing to undo here."""
        if self.picked:
            self.picked = None
        elif self.marking and self.outline and self.outline.corners:
            self.outline = replace(self.outline, corners=self.outline.corners[:-1])
        else:
            return False
        return True

    def watches(self) -> Sequence[Watch]:
        if self.marking:
            return (WatchView(self._attempt),)
        # The picture follows the tiles as they are laid, until somebody starts to correct it.
        if self._corrected or self.picked or (self.seen and self._symbols):
            return ()
        return (WatchBoard(self._attempt, self.outline, self._symbols),)

    def on_sight(self, sight: Sight) -> None:
        if isinstance(sight, ViewSeen):
            self.picture = sight.picture
        elif isinstance(sight, BoardUnseen):
            self.seen, self._remedy = None, sight.remedy
        elif isinstance(sight, BoardSeen):
            if self.seen is None:
                self.room.cue(Sound.QUESTION if sight.doubtful else Sound.READ)
            self.seen, self.rows, self.doubtful = sight, sight.rows, list(sight.doubtful)
            self.pictures = _examples(sight) if self.outline else {}

    def lights(self) -> Lights:
        return Lights()

    def remedy(self) -> Text:
        if not self.room.camera_works:
            return _("The camera does not work. You can play without a scan.")
        return self._remedy or _("Lay the tiles, and take your hands away.")

    def prompt(self) -> Text:
        if self.marking:
            return _("Tap the grid's four corners, clockwise from the top left.")
        if self.seen is None:
            return _("I am looking for the board.")
        if self.asks_count:
            return _("How many different symbols does the board have?")
        if self.picked:
            return _("What does the marked cell show?")
        if self.doubtful:
            return ngettext(
                "I am unsure of {n} cell. Tap it if it is wrong.",
                "I am unsure of {n} cells. Tap any that is wrong.",
                len(self.doubtful),
            )
        return _("Is this your board? Tap a cell to correct it.")

    def advice(self) -> Sequence[Text]:
        return [
            _("I read the board once, so that I can judge your claims. Then leave it where it is."),
            _("If a cell is wrong, tap it, and then tap its true symbol."),
            _("Without a scan I still run the die, the sand and the race. You judge the claims."),
        ]

    def _keep_for_report(self, seen: BoardSeen) -> None:
        """The photo shows the grid alone, so a report needs no corners."""
        facts = {"rows": self.rows, "grid": f"{len(self.rows)}x{len(self.rows[0])}"}
        self.room.note(Evidence(BOARD, "any", partial(bytes, seen.photo), (), (), facts=facts))

    def _start(self, board: Board | None, choices: Mapping[str, str]) -> None:
        refuse_blind_bots(choices, len(self.players))
        setup = KnackerSetup.model_validate({**dict(self.sitting.match.setup), "board": board})
        sitting = Sitting.begin(self.room.store, setup, choices, self.room.seeds.getrandbits(64))
        if board and self.outline:
            pictures = {name: base64.b64encode(self.pictures[name]).decode() for name in self.names}
            sitting.note(box={"outline": asdict(self.outline), "pictures": pictures})
        self.sitting.discard()
        self._begin(sitting)


def _examples(seen: BoardSeen) -> dict[str, bytes]:
    """A cell for each symbol: one that is not in doubt, if there is any."""
    columns = len(seen.rows[0])
    order = sorted(range(len(seen.cells)), key=lambda n: divmod(n, columns) not in seen.doubtful)
    return {seen.rows[n // columns][n % columns]: seen.cells[n] for n in order}
