"""Answers the table's questions about cards, frame by frame."""

from functools import partial
from pathlib import Path

from kits import mat
from kits.cracked import art, places
from kits.cracked.pieces import PLAYING_CARDS
from kits.image import Image
from table.sights import CARDS, Evidence
from table.sights.cards import OWN_DECK, CardSeen, PilesSeen, SpreadSeen, WatchPiles, WatchSpread
from table.taught import SetFolder
from vision.cameras import Frame
from vision.cards.piles import Pile
from vision.cards.reader import CardReader, CardReading, Found
from vision.cards.taught import KIND, part_of, taught_faces
from vision.examples import to_png
from vision.recall import Recall
from vision.stillness import Motion, Stillness
from vision.worker import WatcherContext

_STILL_S = 0.2
"""Longer than for dice: a card is let go, and does not come to rest by itself."""
_LENGTHS_MM = (58, 120)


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
        shortest, longest = (mm * frame.shape[1] / mat.VIEW.width for mm in _LENGTHS_MM)
        return self._reader.examine(crop, shortest, longest)

    def describe(self, reading: CardReading, found: Found) -> CardSeen:
        patch = partial(reading.patch, found)
        card, sure = self._recall.amended(OWN_DECK, found.card, found.sure, patch)
        picture = partial(to_png, reading.pyramid.level(0))

        def example(_piece: int) -> bytes | None:
            return None if (cut := patch()) is None else to_png(cut)

        evidence = Evidence(CARDS, OWN_DECK, picture, (card or art.BACK,), PLAYING_CARDS, example)
        return CardSeen(card, sure, found.known_face or card != found.card, evidence)


class PileWatcher:
    def __init__(self, context: WatcherContext) -> None:
        self._reader = BoxReader(context.data)
        self._watch: WatchPiles | None = None
        self._piles: dict[str, Pile] = {}
        self._stillness = {name: Stillness(_STILL_S) for name in places.PILES}

    def see(self, frame: Frame, watch: WatchPiles) -> PilesSeen | None:
        if watch != self._watch:
            self._watch = watch
            self._piles = {name: Pile(name) for name in places.PILES}
        changes = []
        for name, place in places.PILES.items():
            crop = part_of(frame.image, place)
            if self._stillness[name].update(crop, frame.at, watch) is Motion.SETTLED:
                reading = self._reader.read(crop, frame.image)
                describe = partial(self._reader.describe, reading)
                changes.append(self._piles[name].at_rest(reading, describe))
        if not changes:
            return None
        # A face-down card or a code card on a pile is no play.
        cards = [each for each in changes if each and each.top.card in (*PLAYING_CARDS, None)]
        return PilesSeen(tuple(cards), any(pile.hidden for pile in self._piles.values()))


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
