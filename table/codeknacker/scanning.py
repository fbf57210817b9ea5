"""The modes in which the board is read and checked, before the game begins."""

import base64
import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from itertools import count

from games.codeknacker import kit
from games.codeknacker.moves import LONGEST_SIDE, Cell, KnackerSetup
from games.codeknacker.state import KnackerState
from games.text import Text, _, ngettext
from table.camera import next_serial
from table.codeknacker.choices import BLIND_BOT, KnackerChoices
from table.corrections import Corrections
from table.cues import Sound
from table.memory import Key
from table.modes.base import Command, Mode
from table.modes.common import Correction
from table.preparing import Preparation, Prepared
from table.sights import BOARD, Evidence, Sight, Watch
from table.sights.boards import (
    OWN_BOX,
    BoardSeen,
    BoardUnseen,
    Outline,
    Scan,
    ViewSeen,
    WatchBoard,
    WatchView,
)
from table.sitting import Sitting

OUTLINE: Key[Outline] = Key("codeknacker.outline", Outline, Outline((), kit.SIDE, kit.SIDE))


def begin_scan(table: Preparation[KnackerChoices]) -> bool:
    """Put the first mode in. False if the set-up has its board, or needs no scan."""
    if dict(table.setup)["board"] or table.choices.board not in ("kit", "box"):
        return False
    outline = table.memory.get(OUTLINE) if table.choices.board == "box" else None
    kind = MarkingCorners if outline and len(outline.corners) < 4 else Looking
    table.reset(kind(table, WatchBoard(next_serial(), outline)))
    return True


def stored_scan(sitting: Sitting[KnackerState], choices: KnackerChoices) -> Scan | None:
    """None if the board is not on the table, or was not read."""
    board, box = sitting.match.state.board, sitting.notes.get("box")
    if board and box:
        pictures = tuple((name, base64.b64decode(png)) for name, png in box["pictures"].items())
        return Scan(board, OUTLINE.adapter.validate_python(box["outline"]), pictures)
    return Scan(board) if board and choices.board == "kit" else None


@dataclass(eq=False)
class Looking(Mode):
    """Waits for the camera to find the board. The other modes build on it."""

    table: Preparation[KnackerChoices]
    watch: WatchBoard
    trouble: Text | None = field(default=None, kw_only=True)

    @property
    def remedy(self) -> Text:
        if not self.table.camera.works:
            return _("The camera does not work. You can play without a scan.")
        return self.trouble or _("Lay the tiles, and take your hands away.")

    def prompt(self) -> Text:
        return _("I am looking for the board.")

    def stop(self) -> Command | None:
        table = self.table
        begin = partial(table.begin, Prepared(table.setup, answers={"board": "unscanned"}))
        return Command(_("Play without a scan"), None if table.choices.bots else begin, BLIND_BOT)

    def advice(self) -> Sequence[Text]:
        return [
            _("I read the board once, so that I can judge your claims. Then leave it where it is."),
            _("If a cell is wrong, tap it, and then tap its true symbol."),
            _("Without a scan I still run the die, the sand and the race. You judge the claims."),
        ]

    def watches(self) -> Sequence[Watch]:
        return (self.watch,)

    def look(self, outline: Outline | None, symbols: int | None = None) -> None:
        self.table.reset(Looking(self.table, WatchBoard(next_serial(), outline, symbols)))

    def mark_corners(self) -> None:
        outline = replace(self.watch.outline or OUTLINE.default, corners=())
        self.table.reset(MarkingCorners(self.table, WatchBoard(next_serial(), outline)))

    def on_sight(self, sight: Sight) -> None:
        if isinstance(sight, BoardUnseen):
            self.trouble = sight.remedy
        elif isinstance(sight, BoardSeen):
            self.table.cues.add(Sound.QUESTION if sight.doubtful else Sound.READ)
            self._show(sight)

    def _show(self, seen: BoardSeen) -> None:
        kind = Counting if seen.count_in_doubt and not self.watch.symbols else Checking
        if type(self) is not kind:
            self.table.reset(kind(self.table, self.watch, seen))


class MarkingCorners(Looking):
    def __init__(self, table: Preparation[KnackerChoices], watch: WatchBoard) -> None:
        super().__init__(table, watch)
        self.outline = watch.outline or OUTLINE.default
        self.picture: bytes | None = None

    def prompt(self) -> Text:
        return _("Tap the grid's four corners, clockwise from the top left.")

    def tap(self, spot: tuple[float, float]) -> None:
        """A fifth tap moves the nearest corner."""
        corners = [*self.outline.corners, spot]
        if len(corners) > 4:
            corners[min(range(4), key=lambda n: math.dist(corners[n], spot))] = spot
        self.outline = replace(self.outline, corners=tuple(corners[:4]))

    def resize(self, down: int, across: int) -> None:
        rows, columns = self.outline.rows + down, self.outline.columns + across
        if min(rows, columns) >= 3 and max(rows, columns) <= LONGEST_SIDE:
            self.outline = replace(self.outline, rows=rows, columns=columns)

    def go(self) -> Command:
        return Command(_("Read the board"), self._read if len(self.outline.corners) == 4 else None)

    def stop(self) -> None:
        return None

    def back(self) -> bool:
        corners = self.outline.corners
        self.outline = replace(self.outline, corners=corners[:-1])
        return bool(corners)

    def watches(self) -> Sequence[Watch]:
        return (WatchView(self.watch.attempt),)

    def on_sight(self, sight: Sight) -> None:
        if isinstance(sight, ViewSeen):
            self.picture = sight.picture

    def _read(self) -> None:
        self.table.memory.set(OUTLINE, self.outline)
        self.look(self.outline)


@dataclass(eq=False)
class Checking(Looking):
    seen: BoardSeen
    """With the corrections that were made."""
    kept: dict[str, bytes] | None = None
    """The `pictures` from before the first correction."""
    corrected: frozenset[Cell] = frozenset()

    @property
    def names(self) -> list[str]:
        """What a cell can be corrected to."""
        used = [name for row in self.seen.rows for name in row]
        if self.watch.outline is None:
            return list(max(kit.NAMES.values(), key=lambda side: sum(n in side for n in used)))
        return sorted(dict.fromkeys(used), key=used.count, reverse=True)

    @property
    def pictures(self) -> dict[str, bytes]:
        """A cell for each symbol of a box: one that is not in doubt, if there is any."""
        rows, cells = self.seen.rows, self.seen.cells if self.watch.outline else ()
        places = [(divmod(n, len(rows[0])), cell) for n, cell in enumerate(cells)]
        places.sort(key=lambda place: place[0] not in self.seen.doubtful)
        return {rows[row][column]: cell for (row, column), cell in places} | (self.kept or {})

    def prompt(self) -> Text:
        if self.seen.doubtful:
            return ngettext(
                "I am unsure of {n} cell. Tap it if it is wrong.",
                "I am unsure of {n} cells. Tap any that is wrong.",
                len(self.seen.doubtful),
            )
        return _("Is this your board? Tap a cell to correct it.")

    def go(self) -> Command:
        return Command(_("That is right"), self._begin)

    def stop(self) -> Command:
        return Command(_("Look again"), partial(self.look, self.watch.outline))

    def correct(self, cell: Cell) -> None:
        """Ask what it shows; the answer "" is a new symbol. A second tap closes the question."""
        old, place = self.table.find(Correction), cell[0] * len(self.seen.rows[0]) + cell[1]
        self.table.close()
        if not old or old.place != place:
            names = ["", *self.names] if self.watch.outline else self.names
            words = _("What does the marked cell show?")
            self.table.open(Correction(words, BOARD, place, names, partial(self._name, cell)))

    def watches(self) -> Sequence[Watch]:
        """The picture follows the tiles as they are laid, until somebody starts to correct it."""
        settled = self.kept is not None or self.table.mode is not self or self.watch.symbols
        return () if settled else (self.watch,)

    def on_sight(self, sight: Sight) -> None:
        if isinstance(sight, BoardUnseen):
            self.table.reset(Looking(self.table, self.watch, trouble=sight.remedy))
        elif isinstance(sight, BoardSeen):
            self.seen = sight
            self._show(sight)

    def _name(self, cell: Cell, name: str) -> None:
        self.table.close()
        self.kept, rows = self.pictures, list(map(list, self.seen.rows))
        unused = next(f"new{n}" for n in count(1) if f"new{n}" not in self.kept)
        rows[cell[0]][cell[1]] = name or unused
        self.corrected |= {cell}
        doubtful = tuple(each for each in self.seen.doubtful if each != cell)
        self.seen = replace(self.seen, rows=tuple(map(tuple, rows)), doubtful=doubtful)

    def _begin(self) -> None:
        table, rows, notes = self.table, self.seen.rows, {}
        # The photo shows the grid alone, so a report of a misread needs no corners.
        facts = {"rows": rows, "grid": f"{len(rows)}x{len(rows[0])}"}
        photo = partial(bytes, self.seen.photo)
        table.camera.note(Evidence(BOARD, OWN_BOX, photo, (), (), facts=facts))
        if self.watch.outline:
            pictures = {name: base64.b64encode(self.pictures[name]).decode() for name in self.names}
            notes["box"] = {"outline": asdict(self.watch.outline), "pictures": pictures}
            self._remember()
        setup = KnackerSetup.model_validate({**dict(table.setup), "board": rows})
        table.begin(Prepared(setup, notes))
        table.cues.add(words=_("Detectives on the torch, Burt {n} squares ahead.", n=setup.lead))

    def _remember(self) -> None:
        """What people have had to say of this box's board, they need not say of the next."""
        if (data := self.table.camera.data) and (self.corrected or self.watch.symbols):
            rows, width = self.seen.rows, len(self.seen.rows[0])
            cells = [(divmod(n, width), png) for n, png in enumerate(self.seen.cells)]
            cells.sort(key=lambda cell: cell[0] not in self.corrected)
            named = ((rows[row][column], png) for (row, column), png in cells)
            Corrections(data, BOARD).replace(OWN_BOX, named)


class Counting(Checking):
    """The reader is unsure how many groups the cells fall into."""

    def prompt(self) -> Text:
        return _("How many different symbols does the board have?")

    def go(self) -> Command:
        return Command(_("That is right"), partial(self.answer, len(self.names)))

    def answer(self, symbols: int) -> None:
        if symbols == len(self.names):
            self.table.reset(Checking(self.table, replace(self.watch, symbols=symbols), self.seen))
        else:
            self.look(self.watch.outline, symbols)
