"""Synthetic: markers on safes, chips on boards, and code cards, in our art and in invented art.

A scene is right if all its markers, chips or symbols are. The safe or the board is first seen bare,
in the same light, and the board's rows are given, as after a scan that was confirmed. No hands are
in view. From seed 1000 on, invented art has typefaces and signs that no network saw.
"""

import random
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

import click
import cv2
import numpy as np

from bench.baseline import baseline_option, run_at
from bench.command import COUNT, benchmark
from bench.drawn.foreign_art import CELL, HELD_OUT, TUNING, Style
from games.code_cracker.state import Safe
from games.codeknacker import kit
from kits import mat
from kits.code_cracker import art as safes
from kits.code_cracker.foreign_safes import DOTS_PER_MM, foreign_card
from kits.code_cracker.scene import LooseSafe
from kits.codeknacker import art
from kits.codeknacker.geometry import square
from kits.codeknacker.scene import BOARD_MIDDLE, LaidBoard
from kits.image import Image, Random, to_frame
from kits.scenery.laying import lay, point_on
from kits.scenery.optics import photograph
from kits.scenery.tables import random_table
from kits.tabletop import Tabletop, draw_mat
from table.clock import ManualClock
from table.codeknacker.dealing import shuffled_board
from table.sights import Watch
from table.sights.boards import Outline, Scan, WatchCard, WatchChips
from table.sights.safes import WatchMarkers
from tableside.assembly import watcher_factories
from training.fonts import held_out_fonts
from vision.boards import cells
from vision.cameras import Frame
from vision.cameras.drawn import DrawnCamera
from vision.examples import to_png
from vision.worker import WatcherContext

Trial = tuple[str, float]
"""Its outcome, and the milliseconds of its slowest frame."""
RIGHT, UNCLEAR, WRONG, UNFOUND = OUTCOMES = ("right", "unclear", "wrong", "bare piece not found")
_HELD_OUT_FROM = 1000
_BOARD_MM = 162


def _seen(watch: Watch, *images: Image) -> tuple[Any, float]:
    """The last sight, if each picture lies still for three frames. Only the last one is timed."""
    context = WatcherContext(DrawnCamera(Tabletop(), ManualClock()), Path())
    watcher, sight, times = watcher_factories()[type(watch)](context), None, []
    for number in range(3 * len(images)):
        started = time.process_time()
        sight = watcher.see(Frame(images[number // 3], number * 0.15), watch) or sight
        times.append((time.process_time() - started) * 1000)
    return sight, max(times[-3:])


def _outcome(seen: Sequence[object], truth: Sequence[object]) -> str:
    if any(one not in (other, None) for one, other in zip(seen, truth, strict=True)):
        return WRONG
    return UNCLEAR if None in seen else RIGHT


def _table(rng: Random) -> tuple[Image, Callable[[Image], Image]]:
    """The mat or a cloth, and a camera whose light stays the same."""
    size, light = (mat.FRAME_HEIGHT, mat.FRAME_WIDTH), int(rng.integers(2**32))
    ground = draw_mat() if rng.random() < 0.5 else np.array(random_table(rng, *size), np.float32)
    return ground, lambda canvas: photograph(canvas, np.random.default_rng(light), 1.2, 0.7)


def _any_token(rng: Random) -> Image:
    """A counter, a square, a poker chip, one with a star, or one of clear red plastic."""
    make, colour = rng.integers(5), rng.integers(20, 236, 3).tolist()
    picture, pale = np.zeros((64, 64, 4), np.uint8), (240, 240, 240, 255)
    picture[:] = (40, 30, 220, 0) if make == 4 else (*colour, 255 * (make == 1))
    cv2.circle(picture, (32, 32), 31, (40, 30, 220, 170) if make == 4 else (*colour, 255), -1)
    for start in range(0, 360 * (make == 2), 60):
        cv2.ellipse(picture, (32, 32), (27, 27), 0, start, start + 22, pale, 5)
    if make == 3:
        cv2.drawMarker(picture, (32, 32), pale, cv2.MARKER_STAR, 30, 3)
    return picture


def _markers(rng: Random, ours: bool, _held_out: bool) -> Trial:
    ground, camera = _table(rng)
    code, value = "".join(map(str, rng.integers(1, 6, rng.integers(3, 7)))), int(rng.integers(2, 6))
    lie = (mat.PLAY.middle, rng.integers(4) * 90 + rng.normal(0, 6))
    if ours:
        digits = [safes.digit_place(code, n) for n in range(len(code))]
        card = LooseSafe(safes.safe_card(code, value), safes.CARD_WIDTH, digits, *lie)
    else:
        face, digits = foreign_card(rng, Safe(code, value), held_out_fonts())
        card = LooseSafe(face, face.shape[1] / DOTS_PER_MM, digits, *lie, {}, _any_token(rng))
    covered = (rng.random(len(code)) < 0.45).tolist()
    off = partial(rng.normal, 0, 1.2)
    markers = {int(n): (off(), off(), rng.uniform(0, 90)) for n in np.flatnonzero(covered)}
    middle, angle = tuple(rng.normal(card.middle, 2)), rng.normal(card.angle, 3)
    card(bare := ground.copy())
    replace(card, markers=markers, middle=middle, angle=angle)(ground)
    watch = WatchMarkers(1, ((code, value, frozenset()),), None)
    sight, ms = _seen(watch, camera(bare), camera(ground))
    if code not in sight.safes:
        return UNFOUND, ms
    if (seen := sight.safes[code].covered) is None:
        return WRONG, ms
    ways = [seen, seen[::-1]] if code == code[::-1] else [seen]
    return min((_outcome(way, covered) for way in ways), key=OUTCOMES.index), ms


def _invented_box(
    rng: Random, ground: Image, camera: Callable[[Image], Image], held_out: bool
) -> tuple[Scan, Style]:
    """Lays its board on `ground`, and takes its symbols' pictures as a scan does."""
    sets = list((HELD_OUT if held_out else TUNING).values())
    symbols = sets[rng.integers(len(sets))](rng)
    style = Style(rng, [symbols[n] for n in rng.permutation(len(symbols))[:6]], rng.random() < 0.5)
    # The baseline's commit has its own Style, which takes no such arguments.
    vars(style).update(_turn=rng.choice([360, 90]))
    truth = rng.permutation(np.arange(81) % 6).reshape(9, 9)
    flat = np.vstack([np.hstack([style.cell(number) for number in row]) for row in truth])
    lay(ground, to_frame(flat), BOARD_MIDDLE, _BOARD_MM, 2)
    corners = np.array([_on_board(x, y) for x, y in square(0, 0, 9)]) + rng.normal(0, 0.5, (4, 2))
    cut = cells.cut(camera(ground), corners * mat.PIXELS_PER_MM, (9, 9))
    pictures = tuple((str(n), to_png(cut[np.argmax(truth == n)])) for n in range(6))
    outline = Outline(tuple(map(tuple, corners / (mat.VIEW.width, mat.VIEW.height))), 9, 9)
    return Scan(tuple(map(tuple, truth.astype(str).tolist())), outline, pictures), style


def _on_board(x: float, y: float) -> tuple[float, float]:
    """From cells to millimetres on the table."""
    return point_on((x * _BOARD_MM / 9, y * _BOARD_MM / 9), (_BOARD_MM,) * 2, BOARD_MIDDLE, 2)


def _our_board(rng: Random) -> LaidBoard:
    side = (kit.SYMBOLS, kit.NUMBERS)[rng.integers(2)]
    return LaidBoard(shuffled_board(side, random.Random(int(rng.integers(2**32)))), askew=2.5)


def _chips(rng: Random, ours: bool, held_out: bool) -> Trial:
    ground, camera = _table(rng)
    places = [divmod(int(n), 9) for n in rng.permutation(81)[: rng.integers(5)]]
    if ours:
        replace(laid := _our_board(rng), chips=tuple(enumerate(places)))(ground)
        scan = Scan(laid.board or ())
    else:
        scan, _style = _invented_box(rng, ground, camera, held_out)
        for row, column in places:
            middle = _on_board(*rng.uniform(0.36, 0.64, 2) + np.array([column, row]))
            lay(ground, _any_token(rng), middle, rng.uniform(14, 18), rng.uniform(0, 90), 1)
    sight, ms = _seen(WatchChips(scan, 0), camera(ground))
    found = {chip.cell for chip in sight.chips} if sight else set()
    # A chip that is missed is tapped in. One that is invented may be judged as a claim.
    return RIGHT if found == set(places) else UNCLEAR if found < set(places) else WRONG, ms


def _code_card(rng: Random, ours: bool, held_out: bool) -> Trial:
    ground, camera = _table(rng)
    if ours:
        (laid := _our_board(rng))(ground)
        scan = Scan(laid.board or ())
        codes = kit.codes(kit.SYMBOLS if scan.rows[0][0] in kit.SYMBOLS else kit.NUMBERS)
        code = codes[rng.integers(len(codes))]
        face, width = art.card(code, 4), 96.0
    else:
        scan, style = _invented_box(rng, ground, camera, held_out)
        code = tuple(map(str, rng.integers(6, size=5)))
        # A card has no rules between its symbols, and these stand upright.
        vars(style).update(_turn=360, _rule_width=0, _tints=0)
        row = to_frame(np.hstack([style.cell(int(name)) for name in code]))
        above, below = rng.integers(CELL // 6, CELL, 2)
        face = np.pad(row, ((above, below), (CELL // 5,) * 2, (0, 0)), "edge")
        face = np.pad(face, ((rim := rng.choice([0, 4]), rim), (rim, rim), (0, 0)))
        width = rng.uniform(65, 100)
    lay(ground, face, (466, rng.uniform(70, 220)), width, rng.normal(rng.choice([0, 90]), 10))
    sight, ms = _seen(WatchCard(scan, 1, None, True, None), camera(ground))
    return _outcome(sight.symbols if sight else [None] * len(code), code), ms


SCENES = {"markers": _markers, "chips": _chips, "code cards": _code_card}


@benchmark(seed=_HELD_OUT_FROM)
@click.option("--count", default=100, type=COUNT, help="Scenes in each row.")
@baseline_option
def main(seed: int, count: int, baseline: str | None) -> None:
    for name, scene in SCENES.items():
        for ours in (True, False):
            rngs = (np.random.default_rng([seed, number]) for number in range(count))
            trials = [scene(rng, ours, seed >= _HELD_OUT_FROM) for rng in rngs]
            outcomes, times = Counter(each for each, _ms in trials), [ms for _each, ms in trials]
            counts = ", ".join(f"{outcomes[each]} {each}" for each in OUTCOMES if outcomes[each])
            print(f"{name}, {'ours' if ours else 'invented'}: {counts}; {median(times):.0f} ms")
    if baseline:
        run_at(baseline, __file__, [f"--seed={seed}", f"--count={count}"])
