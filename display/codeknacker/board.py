"""The board and its symbols on screen."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import product

from display import icons, theme
from display.box import Box
from display.theme import Colour
from display.ui import Ui
from games.codeknacker.moves import Board, Cell
from games.codeknacker.runs import Run
from kits.codeknacker.symbols import cut_out
from table.modes.common import Correction

Pictures = Mapping[str, bytes]
"""Photos of a foreign board's symbols. Our own are drawn."""
_TILE: Colour = (253, 248, 236)
_RULE: Colour = (206, 198, 182)
_PALETTE_COLUMNS = 6


def draw_symbol(ui: Ui, box: Box, name: str | None, pictures: Pictures) -> None:
    if name is None:
        ui.icon(icons.question, box.inset(box.w * 0.24), theme.STEEL)
    elif name in pictures:
        ui.picture(pictures[name], box, lambda: pictures[name])
    else:
        ui.picture(("symbol", name), box.inset(box.w * 0.1), partial(cut_out, name))


def draw_figure(ui: Ui, box: Box, name: str, colour: Colour) -> None:
    """Burt or a detective, on a disc."""
    ui.disc(box, colour)
    ui.picture(("symbol", name), box.inset(box.w * 0.15), partial(cut_out, name))


def draw_palette(ui: Ui, area: Box, correction: Correction, pictures: Pictures) -> None:
    """As many of its labels as fit. The empty one is offered as a new symbol."""
    names = correction.labels
    columns = 3 if len(names) <= 6 else _PALETTE_COLUMNS
    side = min((area.w + 6) / columns, max(area.h / -(-len(names) // columns), 58))
    left = area.x + (area.w + 6 - columns * side) / 2
    for index, name in enumerate(names[: int(area.h / side + 0.01) * columns]):
        row, column = divmod(index, columns)
        box = Box(left + column * side, area.y + row * side, side - 6, side - 6)
        face = ui.plate(f"symbol-{name}", box, partial(correction.answer, name), _TILE)
        if not name:
            ui.icon(icons.plus, face.centred(face.h * 0.6), theme.STEEL)
        else:
            draw_symbol(ui, face.centred(face.h * 0.88), name, pictures)


class BoardView:
    """A board in a box, after `turns` quarter turns anticlockwise. Its symbols stay upright."""

    def __init__(self, board: Board, area: Box, turns: int = 0) -> None:
        self._board, self._turns = board, turns % 4
        rows, columns = len(board), len(board[0])
        down, across = (columns, rows) if turns % 2 else (rows, columns)
        self._side = min((area.w - 12) / across, (area.h - 12) / down)
        self.box = area.centred(across * self._side, down * self._side)

    def cells(self) -> Iterator[Cell]:
        return product(range(len(self._board)), range(len(self._board[0])))

    def place(self, cell: Cell) -> Box:
        (row, column), rows, columns = cell, len(self._board), len(self._board[0])
        for _turn in range(self._turns):
            row, column, rows, columns = columns - 1 - column, row, columns, rows
        side = self._side
        return Box(self.box.x + column * side, self.box.y + row * side, side, side)

    def draw(self, ui: Ui, pictures: Pictures, lit: Mapping[Cell, Colour] | None = None) -> None:
        """With `lit`, those cells stand out in their colours."""

        def draw_cell(cell: Cell, colour: Colour) -> None:
            box = self.place(cell).inset(0.7)
            ui.box(box, colour, 0)
            draw_symbol(ui, box, self._board[cell[0]][cell[1]], pictures)

        def draw_all() -> None:
            ui.box(self.box, _RULE, 0)
            for cell in self.cells():
                draw_cell(cell, _TILE)

        ui.box(self.box.inset(-6), None, 10, theme.STEEL, 9)
        # Drawing every cell would be most of a frame, and a press must not wait for its LED.
        ui.kept((self._board, self._turns, *pictures.items()), self.box, draw_all)
        for cell, colour in (lit or {}).items():
            draw_cell(cell, theme.blend(_TILE, colour, 0.55))

    def on_tap(self, ui: Ui, pick: Callable[[Cell], object]) -> None:
        def tapped(x: float, y: float) -> None:
            if cell := next((c for c in self.cells() if self.place(c).holds(x, y)), None):
                pick(cell)

        ui.touch_area("board", self.box, tapped)

    def mark_run(self, ui: Ui, run: Run) -> None:
        """Ringed and numbered, so that it shows without colour."""
        for number, cell in enumerate(run, 1):
            ui.box(self.place(cell).inset(-1), None, 8, theme.INK, 3)
            self._badge(ui, cell, str(number), theme.INK)

    def mark_chip(self, ui: Ui, cell: Cell, seat: int, wrong: bool = False) -> None:
        box = self.place(cell)
        ui.disc(box.inset(-4), None, theme.INK, 8)
        ui.disc(box.inset(-3), None, theme.SEATS[seat], 6)
        if wrong:
            ui.icon(icons.cross, box.inset(box.w * 0.06), theme.STOP)

    def mark_doubt(self, ui: Ui, cell: Cell, colour: Colour) -> None:
        ui.box(self.place(cell).inset(-1), None, 8, colour, 4)
        self._badge(ui, cell, "?", colour)

    def _badge(self, ui: Ui, cell: Cell, label: str, colour: Colour) -> None:
        box = self.place(cell)
        badge = Box(box.x - 5, box.y - 5, 21, 21)
        ui.disc(badge, colour)
        ui.heading(label, badge, 17, theme.text_on(colour))
