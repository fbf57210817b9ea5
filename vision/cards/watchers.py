"""Answers the table's questions about cards, frame by frame."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from kits import mat
from kits.cracked import art, places
from kits.cracked.pieces import PLAYING_CARDS
from kits.image import Image
from table.sights import CARDS, Ring
from table.sights.cards import (
    DRAW_PILE,
    OWN_DECK,
    CardSeen,
    PilesSeen,
    Reach,
    SpreadSeen,
    WatchPiles,
    WatchSpread,
)
from table.taught import SetFolder
from vision.activity import Activity
from vision.areas import part_of, per_mm
from vision.cameras import Frame
from vision.cards.changes import is_stirred
from vision.cards.piles import Pile
from vision.cards.reaches import Reaches
from vision.cards.reader import CardReader, CardReading, Found
from vision.cards.taught import KIND, taught_faces
from vision.examples import ringed
from vision.recall import Recall
from vision.stillness import Motion, Stillness
from vision.worker import WatcherContext

_STILL_S = 0.2
"""Longer than for dice: a card is let go, and does not come to rest by itself."""
_LENGTHS_MM = (58, 120)
_RIM_MM = 45
"""Hands that rest at the mat's edge do not keep a pile from being read."""


class BoxReader:
    """A reader that knows whatever has been taught or corrected by now."""

    def __init__(self, data: Path) -> None:
        self._data = data
        self._taught_at: list[int] | None = None
        self._reader = CardReader()
        self._recall = Recall(KIND, data)

    def read(self, crop: Image, frame: Image) -> CardReading:
        taught_at = SetFolder(self._data, CARDS).saved_at()
        if taught_at != self._taught_at:
            self._taught_at, self._reader = taught_at, CardReader(taught_faces(self._data))
        shortest, longest = (mm * per_mm(frame) for mm in _LENGTHS_MM)
        return self._reader.examine(crop, shortest, longest)

    def describe(self, reading: CardReading, found: Found) -> CardSeen:
        patch = partial(reading.patch, found)
        card, sure = self._recall.amended(OWN_DECK, found.card, found.sure, patch)
        image, read = reading.pyramid.level(0), [card or art.BACK]
        evidence = self._recall.evidence(OWN_DECK, image, read, PLAYING_CARDS, lambda _n: patch())
        return CardSeen(card, sure, found.known_face or card != found.card, evidence)


class PileWatcher:
    """Tells of each hand in its order, once the piles that it went to have been read."""

    def __init__(self, context: WatcherContext) -> None:
        self._reader = BoxReader(context.data)
        self._watch: WatchPiles | None = None

    def _forget(self) -> None:
        self._activity, self._reaches = Activity(), Reaches()
        self._piles = {name: Pile(name) for name in places.PILES}
        self._untold: list[Reach] = []
        self._stock: Image | None = None
        self._left: dict[str, Image | None] = {}
        """For each pile that a hand has left unread, the last frame with no arm over it."""

    def see(self, frame: Frame, watch: WatchPiles) -> PilesSeen | None:
        if watch != self._watch:
            self._watch = watch
            self._forget()
        if not self._activity.update(frame.image, frame.at):
            return None
        for *crossed, meant in self._reaches.ended(self._activity, frame.at):
            # A hand may draw a card and lay it without going back in between.
            for reach in (each for each in (*crossed, meant) if each.pile == DRAW_PILE):
                if (stirred := self._is_stirred(frame.image)) or reach is meant:
                    self._untold.append(replace(reach, stirred=stirred))
            if meant.pile != DRAW_PILE:
                self._untold.append(replace(meant, unread=True))
                self._activity.read_at.pop(meant.pile, None)
                self._left[meant.pile] = None
        if self._is_due(DRAW_PILE, places.DRAW):
            self._stock = part_of(frame.image, places.DRAW).copy()
        for name, place in places.PILES.items():
            self._attend_to(name, place._replace(top=_RIM_MM, bottom=place.bottom - _RIM_MM), frame)
        last = {reach.pile: reach for reach in self._untold}
        if not last or any(reach.unread for reach in last.values()):
            return None
        told, self._untold = tuple(self._untold), []
        return PilesSeen(told, any(pile.hidden for pile in self._piles.values()))

    def _attend_to(self, name: str, area: mat.Area, frame: Frame) -> None:
        """A pile is read at rest. If the next hand comes first, the best frame so far must do."""
        if self._is_due(name, area):
            self._read(name, frame.image)
        elif name not in self._left:
            return
        elif not self._activity.has_arm(area):
            self._left[name] = frame.image
        elif (clear := self._left[name]) is not None:
            self._read(name, clear)
        elif self._reaches.is_over(name) and self._activity.is_touched(area):
            self._read(name, frame.image, under_a_hand=True)

    def _is_due(self, name: str, area: mat.Area) -> bool:
        return not self._reaches.is_over(name) and self._activity.take(area, name)

    def _is_stirred(self, image: Image) -> bool | None:
        before, clear = self._stock, not self._activity.has_arm(places.DRAW)
        self._stock = now = part_of(image, places.DRAW).copy() if clear else None
        if before is None or now is None or before.shape != now.shape:
            return None
        return is_stirred(before, now)

    def _read(self, name: str, image: Image, under_a_hand: bool = False) -> None:
        self._left.pop(name, None)
        pile, reading = (
            self._piles[name],
            self._reader.read(part_of(image, places.PILES[name]), image),
        )
        was_hidden, look = pile.hidden, pile.under_a_hand if under_a_hand else pile.at_rest
        change = look(reading, partial(self._reader.describe, reading))
        if under_a_hand and not change:
            return
        # A face-down card or a code card on a pile is no play.
        if change and pile.top and change.top.card in (*PLAYING_CARDS, None):
            left, top = (mm / mat.VIEW.width for mm in places.PILES[name][:2])
            x, y, length = (n / image.shape[1] for n in (pile.top.x, pile.top.y, pile.top.length))
            ring = Ring(left + x, top + y, length * 0.66)
            change = replace(change, ringed=partial(ringed, image, ring))
        else:
            change = None
        hands = [n for n, reach in enumerate(self._untold) if reach.pile == name]
        if hands and (reach := self._untold[hands[-1]]).unread:
            self._untold[hands[-1]] = replace(
                reach, change=change, unread=False, emptied=pile.hidden
            )
        elif change or pile.hidden != was_hidden:
            self._untold.append(Reach(name, None, change, emptied=pile.hidden))


class SpreadWatcher:
    def __init__(self, context: WatcherContext) -> None:
        self._reader = BoxReader(context.data)
        self._stillness = Stillness(_STILL_S)

    def see(self, frame: Frame, watch: WatchSpread) -> SpreadSeen | None:
        crop = part_of(frame.image, places.SPREAD)
        if self._stillness.update(crop, frame.at, watch) is not Motion.SETTLED:
            return None
        reading = self._reader.read(crop, frame.image)
        seen = (self._reader.describe(reading, found) for found in reading.cards)
        names = [each.card for each in seen if each.card and each.sure]
        codes = [name.removeprefix(art.CODE) for name in names if name.startswith(art.CODE)]
        cards = tuple(sorted(name for name in names if name in PLAYING_CARDS))
        return SpreadSeen(cards, codes[0] if len(codes) == 1 else None)
