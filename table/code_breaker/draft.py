"""The row that is being laid, by touch or under the camera."""

from collections.abc import Sequence

from games.code_breaker.levels import Pegs
from table.sights.pegs import Peg


class Draft:
    def __init__(self, places: int) -> None:
        self.pegs: list[str | None] = [None] * places
        self.chosen = 0
        """The place that the next colour goes to."""
        self.doubts: set[int] = set()
        """Places where the camera is unsure."""
        self._tapped: int | None = None

    def tap(self, place: int) -> None:
        """Choose a place. A second tap in a row takes its peg out."""
        if self._tapped == place:
            self.pegs[place] = None
            self.doubts.discard(place)
        self.chosen = self._tapped = place

    def put(self, colour: str | None) -> None:
        self.pegs[self.chosen] = colour
        self.doubts.discard(self.chosen)
        self._tapped = None
        if colour or self.doubts:
            self._choose_next()

    def confirm(self) -> None:
        """The first peg in doubt is as it is shown."""
        self.doubts.remove(min(self.doubts))
        self._choose_next()

    def fill(self, pegs: Pegs) -> None:
        self.pegs, self.doubts, self.chosen, self._tapped = list(pegs), set(), 0, None
        self._choose_next()

    def take_out_last(self) -> None:
        self.chosen = max(place for place, peg in enumerate(self.pegs) if peg)
        self.put(None)

    def follow(self, seen: Sequence[Peg], before: Sequence[Peg] | None) -> None:
        """Take over the places that have changed on the strip. Corrections elsewhere stay."""
        for place, peg in enumerate(seen):
            if before is None or peg.colour != before[place].colour:
                self.pegs[place], self._tapped = peg.colour, None
                self.doubts.add(place)
            if peg.sure:
                self.doubts.discard(place)
        self._choose_next()

    def _choose_next(self) -> None:
        places = [*range(self.chosen, len(self.pegs)), *range(self.chosen)]
        gaps = (place for place in places if self.pegs[place] is None)
        self.chosen = min(self.doubts) if self.doubts else next(gaps, self.chosen)
