"""Dice on screen, and the questions about a roll that every dice game shares."""

from collections.abc import Callable, Sequence
from functools import partial

from display import icons, theme
from display.box import Box
from display.canvas import Words
from display.entry import Question
from display.ui import Ui
from games.text import _
from table.rolls import BY_DEVICE, BY_HAND, CAMERA, RollTaker
from table.room import Room

_PICTURES = {"chip": (icons.chip, (176, 122, 10)), "glass": (icons.glass, theme.INK)}
FACE_NAMES = {"chip": _("chip"), "glass": _("magnifying glass")}
_LARGEST = 72
_MOST_SHOWN = 9


def draw_die(ui: Ui, box: Box, face: str | None, faded: bool = False) -> None:
    """`face` is a digit, a picture's name, any other label, or None while it is unknown."""
    if face is None:
        ui.box(box, None, box.w * 0.2, theme.MIST, 2)
        ui.icon(icons.question, box.inset(box.w * 0.28), theme.MIST)
        return
    body = theme.blend(theme.PAPER, theme.FELT, 0.45) if faded else theme.PAPER
    ui.box(box, theme.blend(body, theme.NIGHT, 0.35), box.w * 0.2)
    top = box._replace(h=box.h * 0.93)
    ui.box(top, body, box.w * 0.2)
    if face in _PICTURES:
        icon, colour = _PICTURES[face]
        ui.icon(icon, top.centred(box.w * 0.72), colour)
    else:
        ui.heading(face, top.inset(2, 0), box.h * 0.72, theme.INK)


def draw_fitted_die(ui: Ui, box: Box, face: str) -> None:
    draw_die(ui, box.centred(min(box.w, box.h)), face)


def die_boxes(strip: Box, count: int) -> list[Box]:
    side = min(_LARGEST, strip.h, (strip.w + 6) / max(count, 1) - 6)
    top = strip.y + (strip.h - side) / 2
    return [Box(strip.x + index * (side + 6), top, side, side) for index in range(count)]


def mark_die(ui: Ui, box: Box) -> None:
    ui.box(box.inset(-5), None, box.w * 0.26, theme.BRASS, 4)
    badge = Box(box.right - 16, box.y - 10, 26, 26)
    ui.disc(badge, theme.BRASS)
    ui.icon(icons.question, badge.inset(5), theme.INK)


def draw_face_picker(ui: Ui, box: Box, faces: Sequence[str], pick: Callable[[str], object]) -> None:
    ui.box(box, theme.PANEL, outline=theme.BRASS, width=2)
    row = box.inset(10, 5)
    width = min(row.w, len(faces) * (row.h + 30))
    for face, cell in zip(faces, row.centred(width, row.h).columns(len(faces), 0), strict=True):
        draw_die(ui, cell.centred(min(cell.h, cell.w - 4)), face)
        ui.target(f"face-{face}", cell, partial(pick, face))


def draw_open_roll(ui: Ui, strip: Box, rolls: RollTaker) -> None:
    """The dice of a roll that is still in question."""
    slots = rolls.slots[:_MOST_SHOWN]
    for index, (slot, box) in enumerate(zip(slots, die_boxes(strip, len(slots)), strict=True)):
        draw_die(ui, box, slot.face)
        ui.target(f"die-{index}", box, partial(rolls.question, index))
        if index == rolls.asking:
            mark_die(ui, box)


def draw_open_question(ui: Ui, box: Box, rolls: RollTaker) -> bool:
    """The faces to choose from, likeliest first. False if no die is in question."""
    if (index := rolls.asking) is None:
        return False
    draw_face_picker(ui, box, rolls.slots[index].likeliest, partial(rolls.answer, index))
    return True


def draw_waiting(ui: Ui, strip: Box, rolls: RollTaker) -> None:
    """What the camera is waiting for, and the way round it."""
    if rolls.by_device:
        for box in die_boxes(strip, rolls.count):
            draw_die(ui, box, None)
        return
    button, rest = strip.cut_right(132)
    mark, words = rest.cut_left(44)
    ui.icon(icons.camera if rolls.by_camera else icons.die, mark.centred(40), theme.GLOW)
    ui.text(rolls.camera_status(), words, 24, align="left")
    ui.button("tap-in", button.centred(button.w, 56), _("Tap in"), rolls.tap_in, size=22)


def dice_question(room: Room, faces: Sequence[str], built_in: dict[str, Words]) -> Question:
    """Where rolls come from. A taught set is offered if it has all of `faces`."""
    answers: dict[str, Words] = {}
    if room.camera_name:
        taught = {name: name for name, has in room.taught("dice").items() if set(faces) <= set(has)}
        answers = {CAMERA + name: label for name, label in {**built_in, **taught}.items()}
    return Question(
        "dice",
        _("Dice"),
        {**answers, BY_HAND: _("We tap them in"), BY_DEVICE: _("The device rolls")},
    )
