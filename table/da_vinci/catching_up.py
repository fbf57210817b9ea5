"""Telling the device where the rows stand, or only what a round has scored."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from games.da_vinci import moves
from games.da_vinci.moves import RowEntry, Score, Value
from games.da_vinci.state import ROUNDS, Spot, Tile, VinciState
from games.text import Text, _
from table.da_vinci.sighted import Sighted, colour_of, value_of, without_drawn
from table.da_vinci.turn import RowsMode, RowsShown
from table.modes.base import Command
from table.modes.common import CatchUp


def as_it_stands(view: VinciState, seen: Sequence[Sighted]) -> moves.CatchUp:
    """As the camera has it, where it sees a row."""
    rows = (
        [RowEntry(colour=colour_of(t), value=value_of(t)) for t in without_drawn(sighted, len(row))]
        or [RowEntry(colour=tile.colour, value=tile.shown) for tile in row]
        or [RowEntry(colour="b", value=None)] * view.tiles_dealt
        for row, sighted in zip(view.rows, seen, strict=True)
    )
    return moves.CatchUp(rows=tuple(map(tuple, rows)), turn=view.turn)


@dataclass(eq=False)
class CatchingUpRows(CatchUp[moves.CatchUp]):
    view: VinciState
    spot: Spot | None = None

    def layout(self) -> RowsShown:
        rows = tuple(tuple(Tile(t.colour, shown=t.value) for t in row) for row in self.move.rows)
        spots = [(seat, at) for seat, row in enumerate(rows) for at in range(len(row))]
        taps = {spot: partial(setattr, self, "spot", spot) for spot in spots}
        layout = RowsShown(replace(self.view, rows=rows, drawn=None), self.spot, tiles=taps)
        layout.on_value = self.show if self.spot else None
        return layout

    def seat(self, to_act: int | None) -> int:  # type: ignore[override]
        return self.move.turn

    def next_player(self) -> None:
        self.change(turn=(self.move.turn + 1) % len(self.move.rows))

    def show(self, value: Value | None) -> None:
        self._put(RowEntry(colour=self._tile().colour, value=value))

    def other_colour(self) -> None:
        tile = self._tile()
        self._put(RowEntry(colour="w" if tile.colour == "b" else "b", value=tile.value))

    def add(self) -> None:
        if sum(map(len, self.move.rows)) < 2 * len(self.view.values):
            self._put(self._tile(), RowEntry(colour=self._tile().colour, value=None))

    def remove(self) -> None:
        if self.spot and len(self.move.rows[self.spot[0]]) > 1:
            self._put()

    def back(self) -> bool:
        spot, self.spot = self.spot, None
        return spot is not None

    def _tile(self) -> RowEntry:
        assert self.spot
        return self.move.rows[self.spot[0]][self.spot[1]]

    def _put(self, *tiles: RowEntry) -> None:
        assert self.spot
        (seat, at), rows, self.spot = self.spot, list(self.move.rows), None
        rows[seat] = (*rows[seat][:at], *tiles, *rows[seat][at + 1 :])
        self.change(rows=tuple(rows))


class Scoring(RowsMode):
    """People play by themselves, and tap each point in."""

    given: tuple[tuple[int, int], ...] = ()
    """Seats and their points, in the order of the taps."""
    picked = 0

    @property
    def points(self) -> tuple[int, ...]:
        seats = range(len(self.host.players))
        return tuple(sum(n for who, n in self.given if who == seat) for seat in seats)

    def give(self, seat: int, points: Value) -> None:
        self.picked = seat
        self.given += ((seat, points),) if isinstance(points, int) else ()

    def prompt(self) -> Text:
        played = self.host.view.rounds_played
        return _("Round {n} of {of}: tap the points in.", n=played + 1, of=ROUNDS)

    def seat(self, to_act: int | None) -> None:
        return None

    def go(self) -> Command:
        end = partial(self.host.play, Score(points=self.points))
        return Command(_("End the round"), end if self.given else None)

    def back(self) -> bool:
        given, self.given = self.given, self.given[:-1]
        return bool(given)

    def advice(self) -> Sequence[Text]:
        return [
            _("A hit scores 1, a row's last tile 3 more, and the round 5 more."),
            _("The winner scores the sum of all their hidden tiles, the drawn one too."),
        ]
