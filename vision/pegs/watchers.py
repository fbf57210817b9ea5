"""Watches the strip frame by frame."""

from dataclasses import replace
from functools import partial

from kits.code_breaker.pieces import COLOURS
from table.sights.pegs import GAP, OnStrip, Peg, PegsSeen, WatchPegs
from vision.cameras import Frame
from vision.pegs.library import KIND, open_set
from vision.pegs.locate import find_strip
from vision.pegs.reader import PegSet, examine_row
from vision.recall import Recall
from vision.stillness import Motion, Stillness
from vision.worker import WatcherContext

_WHOLE_FRAME = (slice(None), slice(None))
_AGAIN_S = 1.0
"""A still strip is read this often, since a small change may pass for stillness."""


class PegWatcher:
    def __init__(self, context: WatcherContext) -> None:
        self._data = context.data
        self._stillness = Stillness()
        self._watch: WatchPegs | None = None
        self._set = PegSet()
        self._recall = Recall(KIND, self._data)
        self._region = _WHOLE_FRAME
        self._read_at = 0.0
        self._reported: PegsSeen | None = None

    def see(self, frame: Frame, watch: WatchPegs) -> PegsSeen | None:
        if watch != self._watch:
            self._set = open_set(watch.peg_set, self._data)
            self._watch, self._reported = watch, None
            self._stillness.reset()
        region = frame.image[self._region]
        motion = self._stillness.update(region if region.size else frame.image, frame.at)
        overdue = frame.at - self._read_at >= _AGAIN_S
        # Until the strip is found, people who move about in view must not hold up the search.
        may_read = motion is Motion.STILL or self._region == _WHOLE_FRAME
        if motion is Motion.SETTLED or (overdue and may_read):
            return self._news(self._steadied(self._read(frame, watch.peg_set)))
        if motion is Motion.MOVING and self._region != _WHOLE_FRAME:
            return self._news(PegsSeen(OnStrip.MOVING))
        return None

    def _read(self, frame: Frame, set_name: str) -> PegsSeen:
        found, self._read_at = find_strip(frame.image), frame.at
        region = found.bounds if found else _WHOLE_FRAME
        if not _same_place(region, self._region):
            self._region = region
            self._stillness.reset()
        seen, examples = examine_row(found, self._set)
        if not seen.pegs:
            return seen
        patch = examples.__getitem__
        pegs = tuple(
            Peg(*self._recall.amended(set_name, peg.colour, peg.sure, partial(patch, n)))
            for n, peg in enumerate(seen.pegs)
        )
        read = [peg.colour or GAP for peg in pegs]
        evidence = self._recall.evidence(set_name, frame.image, read, (*COLOURS, GAP), patch)
        return replace(seen, pegs=pegs, evidence=evidence)

    def _steadied(self, seen: PegsSeen) -> PegsSeen:
        """While nothing has moved, an unsure peg must not flicker and undo a correction."""
        if not (seen.pegs and self._reported and self._reported.pegs):
            return seen
        pairs = zip(seen.pegs, self._reported.pegs, strict=True)
        pegs = (old if not (new.sure or old.sure) else new for new, old in pairs)
        return replace(seen, pegs=tuple(pegs))

    def _news(self, seen: PegsSeen) -> PegsSeen | None:
        before, self._reported = self._reported, seen
        return None if seen == before else seen


def _same_place(one: tuple[slice, slice], other: tuple[slice, slice]) -> bool:
    """Noise moves the markers by a pixel or two."""
    if _WHOLE_FRAME in (one, other):
        return one == other
    pairs = zip(one, other, strict=True)
    return all(abs(a.start - b.start) + abs(a.stop - b.stop) < 12 for a, b in pairs)
