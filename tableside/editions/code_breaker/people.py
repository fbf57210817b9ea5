"""A person who plays Code Breaker on the strip: any code that still fits, laid carelessly."""

from dataclasses import replace
from functools import partial

from games.code_breaker.codes import codes_of
from games.code_breaker.levels import LEVELS, Pegs
from games.code_breaker.moves import Guess
from games.code_breaker.state import BreakerState
from games.match import Match
from kits import mat
from kits.code_breaker.scene import LaidRow, Pieces, PieceType, StripPose
from table.code_breaker.laying import LayingRow
from table.inputs import Button
from tableside.people import People


class BreakerPeople(People):
    """Their presses are counted against their rows, each of which takes one Go."""

    truth: Match[BreakerState]

    def play(self) -> None:
        rig, luck = self.rig, self.luck
        level = luck.choice(list(LEVELS.values()))
        own = Pieces(luck.choice((PieceType.PEG, PieceType.BRICK)), luck.uniform(12, 16))
        empty = (None,) * level.places
        self._laid = LaidRow(empty, own if self.foreign else Pieces())
        pegs = "camera:own" if self.foreign else "camera:tiles"
        rig.start_game("code-breaker", ["Fox"], {"level": level.name, "pegs": pegs})
        self.truth, codes = rig.host.sitting.match, codes_of(level)
        if self.foreign:
            rig.press(Button.GO)
            for colour in level.colours:
                self._lay((None, colour, *empty[2:]))
                rig.press(Button.GO)
                rig.settle()
        rig.presses = 0
        while not (self.truth.state.over or rig.host.view.over):
            fitting = codes.fitting(self.truth.view().rows)
            row: list[str | None] = list(codes.code(fitting[luck.randrange(len(fitting))]))
            if not self.chances:
                row[luck.randrange(level.places)] = None
            if self.sometimes(0.2):  # A change of mind.
                self._lay((luck.choice(level.colours), *row[1:]))
                self.wait(0.6)
            self._guess(tuple(row))
        rig.shot("hints")
        rig.wait(3, frames=1)
        rig.shot("ending")

    def _guess(self, row: Pegs) -> None:
        rig, laying = self.rig, self.rig.host.mode
        assert isinstance(laying, LayingRow)
        self._lay(row)
        self.until(lambda: tuple(laying.pegs) == row and laying.go().action)
        misread = {place for place, peg in enumerate(row) if laying.pegs[place] != peg}
        rig.count_read(seen=any([*laying.pegs, laying.doubts]), wrong=bool(misread - laying.doubts))
        for place in sorted(misread | laying.doubts):
            rig.shot("question")
            rig.tap(f"place-{place}")
            rig.tap(f"colour-{row[place] or 'none'}")
        rig.shot("row")
        rig.press(Button.GO)
        self.truth = rig.host.with_dealing(self.truth.play(Guess(pegs=row)))
        self.chances += 1

    def _lay(self, row: Pegs) -> None:
        """Now and then the strip is pushed about as well."""
        self._laid = replace(self._laid, row=row, seed=self.luck.getrandbits(32))
        if self.sometimes(0.3):
            pose = StripPose(self.near(mat.PLAY.middle, 8), self.luck.gauss(0, 5))
            self._laid = replace(self._laid, pose=pose)
        lay = partial(self.rig.tabletop.change, pieces=self._laid)
        self.reach(0, self.near(self._laid.pose.middle, 12), lay)
