import random
from dataclasses import replace

import numpy as np
import pytest

from games.codeknacker import kit
from kits.codeknacker import art
from kits.codeknacker.geometry import beside_track, track_middle
from kits.codeknacker.scene import LaidBoard
from kits.mat.scene import printed_mat
from kits.tabletop import Tabletop
from table.codeknacker.dealing import shuffled_board
from table.sights.boards import Scan, WatchChips
from vision.boards.chips import ChipWatcher
from vision.cameras import Frame

BOARD = shuffled_board(kit.SYMBOLS, random.Random(0))


def pawns_seen(laid, cloth=None):
    table, watcher = Tabletop(cloth=printed_mat() if cloth is None else cloth), ChipWatcher(None)
    table.change(pieces=laid)
    frames = (Frame(table.frame(0), at) for at in (0.0, 1.0))
    sights = [watcher.see(frame, WatchChips(Scan(BOARD), 0)) for frame in frames]
    return sights[-1].pawns


@pytest.mark.parametrize("square", [6, 15, 22, 31])
def test_pawns_that_share_a_square_stand_beside_it(square):
    pawns = tuple((seat, beside_track(track_middle(square), seat)) for seat in range(4))
    assert pawns_seen(LaidBoard(BOARD, pawns=pawns)) == dict.fromkeys(range(4), (square,))


@pytest.mark.parametrize("code", kit.codes(kit.SYMBOLS)[::6])
def test_a_card_or_a_spare_chip_beside_the_board_is_no_pawn(code):
    laid = LaidBoard(BOARD, code, pawns=((None, track_middle(13)),), spare_chips=(0, 1, 2, 3))
    assert pawns_seen(laid) == {None: (13,)}


def test_a_cloth_in_a_pawns_colour_is_no_pawn():
    cloth = np.full_like(printed_mat(), np.divide(art.SEATS[2], 255))
    laid = LaidBoard(BOARD, pawns=((0, track_middle(13)), (2, track_middle(22))))
    assert pawns_seen(laid, cloth) == {0: (13,), 2: (22,)}
    assert pawns_seen(replace(laid, pawns=laid.pawns[:1]), cloth) == {0: (13,)}
