import pytest

from kits.da_vinci.rows import LooseTile, TileBox, in_row
from kits.image import bgr, filled
from kits.mat.scene import printed_mat
from kits.tabletop import Tabletop, draw_mat
from vision.tiles.rows import count_pool, read_row

ROW = [("w", None), ("w", None), ("b", 4), ("b", None), ("b", None), ("w", 9), ("w", None)]


def cloth():
    return filled(648, 1152, bgr(0.4, 0.4, 0.65))


@pytest.mark.parametrize(
    ("ground", "edge", "thickness"),
    [(printed_mat, 0, 0), (draw_mat, 1, 8), (cloth, 2, 8), (cloth, 3, 0)],
)
def test_a_row_is_read_from_its_low_end(ground, edge, thickness):
    tiles = [
        LooseTile(colour, value, in_row(edge, 26 * at - 60 - 20 * (edge > 0)), 90 * edge, not value)
        for at, (colour, value) in enumerate(ROW)
    ]
    table = Tabletop(cloth=ground())
    pool = LooseTile("b", None, (300, 150), 40)
    table.change(pieces=TileBox(thickness=thickness).painter([*tiles, pool]))
    row = read_row(table.frame(0), edge)
    read = [(t.colour, int(max(t.values, key=t.values.get)) if t.values else None) for t in row]
    assert read == ROW
    assert count_pool(table.frame(0)) == (1, 0)


def test_a_bare_mat_has_no_rows():
    assert [read_row(Tabletop().frame(0), edge) for edge in range(4)] == [()] * 4
