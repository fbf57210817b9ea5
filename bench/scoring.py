"""Reads one labelled picture, of any kind, and counts what was right.

A label has `faces` (dice), `rows` (a board) or `pieces`. docs/formats.md describes them.
"""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy as np

from games.errors import DataError
from kits.image import Image
from table.sights import BOARD, CARDS, DICE, PEGS, SAFES, TILES
from table.sights.pegs import GAP
from table.taught import SetFolder
from vision.boards.board import read_any_board, read_kit_board
from vision.cards import taught as decks
from vision.cards.reader import CardReader
from vision.dice import library as dice
from vision.dice.reader import DiceReader
from vision.pegs import library as pegs
from vision.pegs.locate import find_strip
from vision.pegs.reader import read_row
from vision.safes.reader import SafeReader
from vision.tiles import taught as tiles
from vision.tiles.reader import TileReader

Label = dict[str, Any]
Score = Counter[str]
_TILE = re.compile(r"[bw](\d+|dash)")


@dataclass(frozen=True)
class Named:
    name: str | None
    sure: bool
    place: tuple[float, float, float]


def kind_of(label: Label) -> str | None:
    """None if only the other labels of its folder can tell."""
    names = [piece["name"] for piece in label.get("pieces", ()) if piece["name"]]
    by_name = (TILES if _TILE.fullmatch(names[0]) else CARDS) if names else None
    return DICE if "faces" in label else BOARD if "rows" in label else label.get("kind", by_name)


def reader_for(kind: str, label: Label, data: Path) -> Callable[[Image], Score]:
    """Whatever can be prepared before the picture is seen, is."""
    return partial(_SCORERS[kind], label, _opened(kind, label.get("set"), data))


@cache
def _opened(kind: str, name: str | None, data: Path) -> Any:
    if kind == CARDS:
        known = name in SetFolder(data, CARDS).labels()
        return CardReader(decks.KIND.load(name, data) if name and known else None)
    sets = {DICE: (dice, "pips"), TILES: (tiles, "any"), PEGS: (pegs, "tiles")}
    return sets[kind][0].open_set(name or sets[kind][1], data) if kind in sets else None


def _whole(right: bool, sure: bool) -> Score:
    return Counter(
        {"of": 1, "right": right, "sure": right and sure, "wrong yet sure": sure > right}
    )


def _dice(label: Label, dice_set: Any, image: Image) -> Score:
    reading = DiceReader().read(image, dice_set)
    return _whole(sorted(die.face for die in reading.dice) == sorted(label["faces"]), reading.sure)


def _pegs(label: Label, peg_set: Any, image: Image) -> Score:
    seen = read_row(find_strip(image), peg_set).pegs[: len(label["pieces"])]
    right = [peg.colour or GAP for peg in seen] == [piece["name"] for piece in label["pieces"]]
    return _whole(right, bool(seen) and all(peg.sure for peg in seen))


def _safes(label: Label, _set: None, image: Image) -> Score:
    """Of the codes that are read, any may be the new one. `others` may show in whole or part."""
    code = "".join(piece["name"] for piece in label["pieces"])
    seen = SafeReader().read(image)
    right = [
        each for each in seen if each.code == code and label.get("value") in (each.value, None)
    ]
    known = [code, *label.get("others", ())]
    invented = [each for each in seen if not any(each.code in other for other in known)]
    score = _whole(bool(right), any(each.sure for each in right))
    misread = [each for each in seen if each.code == code and each.value and each not in right]
    score["wrong yet sure"] += any(each.sure for each in invented + misread)
    return score


def wrong_cells(truth: Image, labels: Image) -> Image:
    """Groups are paired with symbols, the largest overlaps first. The cells outside are wrong."""
    pairs: dict[object, object] = {}
    for (label, symbol), _count in Counter(zip(labels.flat, truth.flat, strict=True)).most_common():
        if label not in pairs and symbol not in pairs.values():
            pairs[label] = symbol
    wrong = [
        pairs.get(label) != symbol for label, symbol in zip(labels.flat, truth.flat, strict=True)
    ]
    return np.reshape(wrong, truth.shape)


def _board(label: Label, _set: None, image: Image) -> Score:
    truth, (height, width) = np.array(label["rows"]), image.shape[:2]
    corners = np.array(label.get("corners", [(0, 0), (width, 0), (width, height), (0, height)]))
    try:
        if label.get("ours"):
            reading = read_kit_board(image)
            wrong = np.array(reading.rows) != truth
        else:
            grid = (len(truth), len(truth[0]))
            reading = read_any_board(image, corners.astype(float), grid, label.get("symbols"))
            wrong = wrong_cells(truth, np.array(reading.rows))
    except DataError:
        return _whole(False, False)
    flagged = sum(bool(wrong[cell]) for cell in reading.doubtful)
    cells = Counter({"wrong cells": int(wrong.sum()), "flagged": flagged})
    return _whole(not wrong.any(), reading.sure) + cells


def _cards(label: Label, reader: CardReader, image: Image) -> Score:
    found = [(card, card.piece) for card in reader.read(image) if card.piece]
    return _pieces(label, [Named(c.card, c.sure, (at.x, at.y, at.length)) for c, at in found])


def _tiles(label: Label, taught: Any, image: Image) -> Score:
    found = TileReader().read(image, taught)
    return _pieces(label, [Named(t.colour + t.value, t.sure, (t.x, t.y, t.size)) for t in found])


def _pieces(label: Label, found: Sequence[Named]) -> Score:
    """A sure name for a piece that is none of ours, or for nothing, is wrong yet sure."""
    score: Score = Counter()
    left = list(found)
    for piece in label["pieces"]:
        name, seen = piece["name"], _seen_as(piece, left)
        left = [other for other in left if other is not seen]
        # A bare 6 or 9 may be either, as long as it is asked about.
        either = seen and not seen.sure and {name, seen.name} in ({"w6", "w9"}, {"b6", "b9"})
        score += _whole(
            bool(name and seen and (seen.name == name or either)), bool(seen and seen.sure)
        )
        score["of"] -= name is None
    score["wrong yet sure"] += sum(other.sure for other in left)
    return score


def _seen_as(piece: Label, found: Sequence[Named]) -> Named | None:
    if "x" not in piece:
        return next((each for each in found if each.name == piece["name"]), None)

    def away(each: Named) -> float:
        x, y, length = each.place
        return float(np.hypot(x - piece["x"], y - piece["y"])) / length

    return min((each for each in found if away(each) < 0.45), key=away, default=None)


_SCORERS: dict[str, Callable[[Label, Any, Image], Score]] = {
    DICE: _dice,
    PEGS: _pegs,
    SAFES: _safes,
    BOARD: _board,
    CARDS: _cards,
    TILES: _tiles,
}
