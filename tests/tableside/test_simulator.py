import pygame

from games.code_cracker.state import Phase
from kits import mat
from kits.code_cracker.scene import digit_middle, slot_middle
from table.modes.common import Breach
from tableside.simulator.window import Simulator


class Mouse:
    def __init__(self, rig):
        pygame.display.init()
        self.rig, self.window = rig, Simulator((800, 480), 0, rig.board, rig.tabletop)

    def wait(self, seconds):
        self.window.present(self.rig.app, screen_changed=False)
        self.rig.wait(seconds, frames=4)
        self.window.present(self.rig.app, screen_changed=False)

    def drag(self, start, end):
        picture = self.window._picture
        for kind, (x, y) in ((pygame.MOUSEBUTTONDOWN, start), (pygame.MOUSEBUTTONUP, end)):
            scale = picture.w / mat.VIEW.width
            at = (round(picture.x + x * scale), round(picture.y + y * scale))
            self.window.handle(
                pygame.event.Event(kind, pos=at, button=1, touch=False), self.rig.app
            )
            self.wait(0.4)

    def key(self, letter):
        self.window.handle(pygame.event.Event(pygame.KEYDOWN, key=ord(letter)), self.rig.app)
        self.wait(0.5)


def test_a_person_drags_markers_dice_and_safes_about_and_is_followed(rig):
    rig.start_game("code-cracker", "AB", {"dice": "camera:pips", "safes": "own"})
    mouse, host = Mouse(rig), rig.host
    mouse.wait(0.3)
    for _safe in range(3):
        mouse.key("n")
    safe = host.view.safes[0]
    other = next(n for n, digit in enumerate(safe.code) if digit != safe.code[0])
    rig.throw([int(safe.code[0]) - 1] * 5)
    die, spare = rig.tabletop.layout.thrown[0], (230, 270)
    mouse.drag((die.x, die.y), mat.ASIDE.middle)
    mouse.drag(spare, digit_middle(safe, 0, 0))
    assert (host.mode.cover, len(rig.tabletop.layout.aside)) == ([(0, 0)], 1)
    mouse.drag(spare, digit_middle(safe, 0, other))
    mouse.wait(2)
    assert isinstance(host.mode, Breach)
    mouse.drag(digit_middle(safe, 0, other), spare)
    x, y = slot_middle(1)
    mouse.drag((x, y - 18), spare)
    mouse.wait(3)
    assert "Put it back" in rig.words()
    assert (host.view.phase, rig.presses) == (Phase.KEEP, 0)
