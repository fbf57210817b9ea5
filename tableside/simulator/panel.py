"""The panel as the simulator draws it, from nothing but the levels of the mock pins."""

from display import icons, theme
from display.box import Box
from display.ui import Ui
from firmware.mock import MockBoard
from table.inputs import PLAYER_BUTTONS, Button

_COMMANDS = {
    Button.BACK: ("Backspace", theme.STEEL, icons.undo),
    Button.STOP: ("S", theme.STOP, icons.stop),
    Button.GO: ("Enter", theme.GO, icons.go),
}


def button_boxes(area: Box) -> dict[Button, Box]:
    cells = area.inset(10, 12).cut_right(150)[1].columns(7)
    return dict(zip([*PLAYER_BUTTONS, *_COMMANDS], cells, strict=True))


def appearance(board: MockBoard) -> tuple[object, ...]:
    """Differs whenever the drawing would."""
    return (*map(board.is_lit, board.map.outputs), *map(board.is_closed, Button), board.tone())


def draw_panel(canvas: Ui, area: Box, board: MockBoard) -> None:
    canvas.box(area, theme.PANEL, 16)
    for button, cell in button_boxes(area).items():
        caption, cap = cell.cut_bottom(22, 2)
        knob = cap.centred(min(cap.w, cap.h) - (10 if board.is_closed(button) else 2))
        if button in PLAYER_BUTTONS:
            seat = PLAYER_BUTTONS.index(button)
            lit = board.is_lit(board.map.player_leds[seat])
            colour = theme.SEATS[seat] if lit else theme.blend(theme.SEATS[seat], theme.NIGHT, 0.7)
            canvas.disc(knob, colour, theme.PAPER if lit else theme.NIGHT, 4)
            key = str(seat + 1)
        else:
            key, colour, icon = _COMMANDS[button]
            canvas.disc(knob, colour, theme.NIGHT, 4)
            canvas.icon(icon, knob.inset(knob.w * 0.28))
        canvas.text(key, caption.inset(-4, 0), 18, theme.MIST)
    hourglass, buzzer = area.inset(10, 8).cut_right(140)[0].cut_left(50)
    _draw_hourglass(canvas, hourglass, board)
    tone = board.tone()
    caption, cone = buzzer.cut_bottom(26, 2)
    canvas.disc(cone.centred(48), theme.BRASS if tone else theme.NIGHT, theme.STEEL, 8)
    canvas.text(f"{tone:.0f} Hz" if tone else "Buzzer", caption, 18, theme.MIST)


def _draw_hourglass(canvas: Ui, area: Box, board: MockBoard) -> None:
    pins = board.map.upper_sand + board.map.lower_sand
    for row, (gpio, cell) in enumerate(zip(pins, area.rows(len(pins), 2), strict=True)):
        width = 6 + area.w * 1.6 * abs(row + 0.5 - len(pins) / 2) / len(pins)
        canvas.box(
            cell.centred(width, cell.h), theme.BRASS if board.is_lit(gpio) else theme.NIGHT, 4
        )
