"""Answers the table's questions about cards, frame by frame."""

from pathlib import Path

from games.cracked.cards import COPIES
from games.cracked.moves import ACTION_PILE, NUMBER_PILE
from games.rules import Refused
from kits import mat
from kits.cracked import art, places
from kits.image import Image
from table.sights import Learned
from table.sights.cards import PilesSeen, SpreadSeen, WatchCardLesson, WatchPiles, WatchSpread
from table.taught import Shelf
from vision.cameras import Frame
from vision.cards import gallery
from vision.cards.library import learn, taught_so_far
from vision.cards.piles import Pile
from vision.cards.reader import CardReader
from vision.lookout import Surroundings
from vision.stillness import Motion, Stillness

_PLACES = {NUMBER_PILE: places.NUMBERS, ACTION_PILE: places.ACTIONS}
_STILL_S = 0.2
"""Longer than for dice: a card is let go, and does not come to rest by itself."""
_SHORTEST_MM = 50


class _Eyes:
    """A reader that knows whatever has been taught by now."""

    def __init__(self, data: Path) -> None:
        self._data = data
        self._taught_at: list[int] | None = None
        self._reader = CardReader()

    def reader(self) -> CardReader:
        taught_at = Shelf(self._data, gallery.KIND).saved_at()
        if taught_at != self._taught_at:
            self._taught_at, self._reader = taught_at, CardReader(taught_so_far(self._data))
        return self._reader


class PileWatcher:
    def __init__(self, surroundings: Surroundings) -> None:
        self._eyes = _Eyes(surroundings.data)
        self._watch: WatchPiles | None = None
        self._piles: dict[str, Pile] = {}
        self._stillness = {name: Stillness(_STILL_S) for name in _PLACES}

    def see(self, frame: Frame, watch: WatchPiles) -> PilesSeen | None:
        if watch != self._watch:
            self._watch = watch
            self._piles = {name: Pile(name, _shortest(frame.image)) for name in _PLACES}
        changes = []
        for name, place in _PLACES.items():
            crop = part_of(frame.image, place)
            if self._stillness[name].update(crop, frame.at, watch) is Motion.SETTLED:
                changes.append(self._piles[name].at_rest(crop, self._eyes.reader()))
        if not changes:
            return None
        # A face-down card or a code card on a pile is no play.
        cards = [each for each in changes if each and each.top.card in (*COPIES, None)]
        return PilesSeen(tuple(cards), any(pile.hidden for pile in self._piles.values()))


class SpreadWatcher:
    def __init__(self, surroundings: Surroundings) -> None:
        self._eyes = _Eyes(surroundings.data)
        self._stillness = Stillness(_STILL_S)

    def see(self, frame: Frame, watch: WatchSpread) -> SpreadSeen | None:
        crop = part_of(frame.image, places.SPREAD)
        if self._stillness.update(crop, frame.at, watch) is not Motion.SETTLED:
            return None
        found = self._eyes.reader().read(crop, _shortest(frame.image))
        names = [each.card for each in found if each.card and each.sure]
        codes = [name.removeprefix(art.CODE) for name in names if name.startswith(art.CODE)]
        cards = tuple(sorted(name for name in names if name in COPIES))
        return SpreadSeen(cards, codes[0] if len(codes) == 1 else None)


class CardLessonWatcher:
    def __init__(self, surroundings: Surroundings) -> None:
        self._data = surroundings.data
        self._stillness = Stillness(_STILL_S)

    def see(self, frame: Frame, watch: WatchCardLesson) -> Learned | None:
        crop = part_of(frame.image, places.ACTIONS)
        if self._stillness.update(crop, frame.at, watch) is not Motion.SETTLED:
            return None
        try:
            learn(self._data, watch.card, crop, _shortest(frame.image))
        except Refused as refusal:
            return Learned(refusal.reason)
        return Learned()


def part_of(image: Image, place: mat.Area) -> Image:
    """Any camera is taken to see the whole mat."""
    height, width = image.shape[:2]
    rows = slice(*(round(y * height / mat.VIEW.height) for y in (place.top, place.bottom)))
    return image[
        rows, slice(*(round(x * width / mat.VIEW.width) for x in (place.left, place.right)))
    ]


def _shortest(image: Image) -> float:
    return float(_SHORTEST_MM * image.shape[1] / mat.VIEW.width)
