"""The second stage: a close look at each place, which names the piece and says how it lies."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from operator import itemgetter

import cv2
import numpy as np

from kits.image import Image
from vision.eye import finder, layout
from vision.eye.finder import HEAT
from vision.eye.layout import CARD, DIGIT, IN_CROP, KINDS, LENGTH, TILE, TURN, WIDTH, X, Y
from vision.networks import Network
from vision.pyramid import Pyramid

SURE = 0.9
"""The probability from which an answer is called sure."""
_HOPELESS, _PERHAPS, _BESIDE_A_CLEAR_ONE, _CLEAR, _PLAIN = 0.03, 0.25, 0.85, 0.97, 0.995
"""Degrees of belief."""
_FINDER_WEIGHT = 0.7
_FAINT_MARK = 0.3
"""Print is full of marks that are a little like digits, and each look costs time."""
_FINEST = 32
"""A piece that a picture is searched for is at least this part of its longer side."""
_SIZE_RATIO, _DWARFS = 1.7, 2.5
_OURS_OR_NOT = 2.5
"""Log odds."""
_CUT_OFF = 0.1
"""How far it may reach beyond the picture, as a share of its length."""
_BATCH = 16
_FURTHER_LOOKS = ((np.pi, 1.0), (0.08, 0.93), (np.pi - 0.08, 1.07))
_WIDER = ((0, 1.5), (np.pi / 3, 1.35), (-np.pi / 3, 1.35), (np.pi / 2, 1))
"""Turn and zoom."""
_CHANGE_SIGN = [layout.MARK_Y, layout.UPSIDE_DOWN]


@dataclass(frozen=True, eq=False)
class Piece:
    x: float
    y: float
    length: float
    width: float
    turn: float
    """Clockwise from upright, in radians."""
    belief: float
    """That it is a piece."""
    of_kind: float
    """That it is a card if cards were looked for, and a tile if tiles were."""
    faces: dict[str, float]
    colours: dict[str, float]
    upright: float
    """That `turn` is not half a turn out. At least a half."""
    covered: float
    ours: float
    mark: tuple[float, float, float]
    """The middle and the height of a tile's number."""
    cut_off: bool = False
    """It runs out of a photo. As with a die, it may then be offered but not taken."""

    @property
    def face_up(self) -> bool:
        return self.faces[layout.BACK] < 0.5

    @property
    def outline(self) -> Image:
        """Clockwise from its own top left."""
        across, down = np.array([[-1, 1, 1, -1], [-1, -1, 1, 1]]) / 2
        corners = (across * self.width + 1j * down * self.length) * np.exp(1j * self.turn)
        return np.column_stack([corners.real + self.x, corners.imag + self.y]).astype(np.float32)

    def overlap(self, other: "Piece") -> float:
        """As a share of the smaller."""
        reach = math.hypot(self.length, self.width) + math.hypot(other.length, other.width)
        if math.hypot(self.x - other.x, self.y - other.y) > reach / 2:
            return 0
        shared = cv2.intersectConvexConvex(self.outline, other.outline)[0]
        return shared / min(self.length * self.width, other.length * other.width)


@dataclass(frozen=True)
class Survey:
    pieces: list[Piece]
    """The likeliest first."""
    complete: bool
    """False if something else may be a piece too, or if nothing was found in a busy picture."""
    refused: list[Piece]


def survey(
    pyramid: Pyramid, kind: str, shortest: float = 0, longest: float | None = None
) -> Survey:
    """Every piece of `kind` between these lengths in pixels, at any turn."""
    side = max(pyramid.level(0).shape[:2])
    shortest = shortest if longest else max(shortest, side / _FINEST)
    places = finder.find(pyramid, _akin(kind), max(shortest, 1), longest or side * 1.05)
    places = places[places[:, HEAT] > _FAINT_MARK * (kind == DIGIT)]
    looked = _examine(pyramid, kind, places.copy())
    if kind != DIGIT and all(each.belief * each.of_kind < _CLEAR for each in looked):
        # A card with faint edges is found by its sign, which says little of its size or axis.
        wider = np.repeat(places[:2], len(_WIDER), 0)
        turns, zooms = np.resize(_WIDER, (len(wider), 2)).T
        wider[:, TURN] += turns
        wider[:, LENGTH] *= zooms
        looked += _examine(pyramid, kind, wider)
    looked = [each for each in looked if not _is_the_frame(each, side)]
    if longest is None:
        looked = [replace(each, cut_off=_runs_out(each, pyramid.level(0))) for each in looked]
    looked.sort(key=lambda piece: -piece.belief * (1 + piece.of_kind))
    kept: list[Piece] = []
    for piece in looked:
        if piece.belief > _PERHAPS and not any(_is_part(piece, other, kind) for other in kept):
            kept.append(piece)
    pieces = _digits(kept, shortest) if kind == DIGIT else _like_the_best(kept)
    doubts = [each for each in kept if each not in pieces and not _is_furniture(each, pieces)]
    complete = not doubts and (bool(pieces) or pyramid.is_bare())
    return Survey(pieces, complete, [each for each in looked if each not in pieces])


def look_for(pyramid: Pyramid, kind: str, poses: Iterable[Sequence[float]]) -> list[Piece]:
    """For a caller who knows better than the finder. A pose is x, y, a length and a turn."""
    places = [(x, y, length, length * 2 / 3, turn, 0.5) for x, y, length, turn in poses]
    return _examine(pyramid, kind, np.array(places)) if places else []


def likeliest(chances: dict[str, float]) -> tuple[str, float]:
    return max(chances.items(), key=itemgetter(1))


def _runs_out(piece: Piece, image: Image) -> bool:
    beyond = np.maximum(-piece.outline, piece.outline - image.shape[1::-1])
    return bool(beyond.max() > _CUT_OFF * piece.length)


def _is_the_frame(piece: Piece, side: int) -> bool:
    """A photo may be cut close round a piece. Far more often, its edge only looks like one's."""
    return piece.length > 0.85 * side and piece.belief * piece.of_kind < _CLEAR


def _is_furniture(thing: Piece, pieces: list[Piece]) -> bool:
    """A tray or a box lid is a little like a card, but dwarfs the clear ones beside it."""
    clear = [each.length for each in pieces if each.belief > _CLEAR]
    return bool(clear) and thing.belief < SURE and thing.length > _DWARFS * max(clear)


def _digits(marks: list[Piece], shortest: float) -> list[Piece]:
    """In small print, an S is much like a 5."""
    return [m for m in marks if m.belief > (0.5 if m.length > shortest else _BESIDE_A_CLEAR_ONE)]


def _like_the_best(pieces: list[Piece]) -> list[Piece]:
    """The pieces of one picture are of one size, and about equally clear. Specks are neither."""
    clear = [each for each in pieces if each.belief > _CLEAR]
    usual = np.median([each.length for each in clear or pieces[:1]] or [1])
    alike = (each for each in pieces if abs(np.log(each.length / usual)) < np.log(_SIZE_RATIO))
    return [each for each in alike if each.belief > (_BESIDE_A_CLEAR_ONE if clear else 0.5)]


def _akin(kind: str) -> list[str]:
    """A plain card looks much like a tile."""
    return [kind] if kind == DIGIT else [CARD, TILE]


def _is_part(piece: Piece, other: Piece, kind: str) -> bool:
    """Cards of one size may lie on each other, and it is for the caller to say which is on top."""
    apart = math.hypot(piece.x - other.x, piece.y - other.y) / other.length
    like_sized = abs(math.log(piece.length / other.length)) < 0.25
    rival = kind == CARD and like_sized and piece.belief > SURE and apart > 0.12
    return piece.overlap(other) > 0.4 and not rival


def _examine(pyramid: Pyramid, kind: str, places: Image) -> list[Piece]:
    """Look until the crop fits the piece, and then from other sides unless the answer is plain."""
    outputs = np.zeros((len(places), layout.OUTPUTS), np.float32)
    moving = np.arange(len(places))
    for _round in range(3):
        outputs[moving] = _look(pyramid, kind, places[moving])
        places[moving], far = _moved(places[moving], outputs[moving], kind)
        moving = moving[far & (_belief(outputs[moving], places[moving], kind) > _HOPELESS)]
    belief = _belief(outputs, places, kind)
    clarity = np.minimum(_chances(outputs[:, layout.FACE]).max(1, initial=0), belief)
    # One of our own signs counts only on one of our own cards.
    signs = outputs[:, layout.FACE].argmax(1) > layout.FACES.index(layout.BACK)
    clarity[signs & (np.abs(outputs[:, layout.OURS]) < _OURS_OR_NOT)] = 0
    unclear = np.flatnonzero(
        (belief > _HOPELESS * 3) & (clarity < (SURE if kind == DIGIT else _PLAIN))
    )
    for turn, zoom in _FURTHER_LOOKS:
        aims = places[unclear].copy()
        aims[:, TURN] += turn
        aims[:, LENGTH] *= zoom
        further = _look(pyramid, kind, aims)
        further[:, _CHANGE_SIGN] *= np.sign(np.cos(turn))
        outputs[unclear] += further
    outputs[unclear] /= 1 + len(_FURTHER_LOOKS)
    return list(_pieces(kind, places, outputs))


def _look(pyramid: Pyramid, kind: str, places: Image) -> Image:
    outputs = [np.zeros((0, layout.OUTPUTS), np.float32)]
    for start in range(0, len(places), _BATCH):
        crops = np.array([_crop(pyramid, kind, place) for place in places[start : start + _BATCH]])
        batch = layout.reader_input(crops, np.full(len(crops), kind == DIGIT))
        outputs.append(Network("eye-reader.onnx").run(batch))
    return np.vstack(outputs)


def _crop(pyramid: Pyramid, kind: str, place: Sequence[float]) -> Image:
    image, x, y, length = pyramid.around(place[X], place[Y], place[LENGTH], IN_CROP[kind] * 1.7)
    size = (layout.CROP_WIDTH, layout.CROP_HEIGHT)
    return layout.cut(image, x, y, length / IN_CROP[kind], place[TURN], size)


def _moved(places: Image, outputs: Image, kind: str) -> tuple[Image, Image]:
    """The poses that the reader has seen, and which of them are far from where it looked."""
    shift = outputs[:, layout.SHIFT_X] + 1j * outputs[:, layout.SHIFT_Y]
    sizes = outputs[:, [layout.LOG_LENGTH, layout.LOG_WIDTH]].clip((-0.4, -1), 0.4)
    askew = np.arctan2(outputs[:, layout.SIN], outputs[:, layout.COS]) / 2
    step = shift * places[:, LENGTH] * np.exp(1j * places[:, TURN])
    places[:, [X, Y]] += np.column_stack([step.real, step.imag])
    places[:, [LENGTH, WIDTH]] = places[:, [LENGTH]] * np.exp(sizes)
    places[:, TURN] += askew
    error = np.max([np.abs(shift) * 2, np.abs(sizes[:, 0]), np.abs(askew) / 2], 0)
    return places, error > (0.24 if kind == DIGIT else 0.05)


def _chances(logits: Image) -> Image:
    weights = np.exp(logits - logits.max(-1, keepdims=True))
    chances: Image = weights / weights.sum(-1, keepdims=True)
    return chances


def _belief(outputs: Image, places: Image, kind: str) -> Image:
    read = _chances(outputs[:, layout.KIND])[:, list(map(KINDS.index, _akin(kind)))].sum(1)
    both = np.clip([read, places[:, HEAT]], 1e-4, 1 - 1e-4)
    belief: Image = 1 / (1 + np.exp([-1, -_FINDER_WEIGHT] @ np.log(both / (1 - both))))
    return belief


def _pieces(kind: str, places: Image, outputs: Image) -> Iterator[Piece]:
    parts = (layout.KIND, layout.FACE, layout.COLOUR)
    kinds, faces, colours = (_chances(outputs[:, part]).tolist() for part in parts)
    beliefs, against = _belief(outputs, places, kind), np.exp(-outputs[:, layout.UPSIDE_DOWN :])
    lifts = outputs[:, layout.MARK_Y].tolist()
    heights = np.exp(outputs[:, layout.LOG_MARK].clip(-2, 0)).tolist()
    for index, (upside_down, covered, ours) in enumerate((1 / (1 + against)).tolist()):
        x, y, length, width, turn, _heat = places[index].tolist()
        lift = lifts[index] * length
        yield Piece(
            *(x, y, length, width, turn + np.pi * (upside_down > 0.5), float(beliefs[index])),
            of_kind=kinds[index][KINDS.index(kind)],
            faces=dict(zip(layout.FACES, faces[index], strict=True)),
            colours=dict(zip(layout.COLOURS, colours[index], strict=True)),
            upright=max(upside_down, 1 - upside_down),
            covered=covered,
            ours=ours,
            mark=(x - lift * math.sin(turn), y + lift * math.cos(turn), length * heights[index]),
        )
