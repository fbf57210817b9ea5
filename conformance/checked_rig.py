from itertools import combinations

from display import theme
from tableside.rig import Rig


class CheckedRig(Rig):
    """Holds every frame that any test draws to the rules of the layout."""

    def __init__(self, *args, **options):
        super().__init__(*args, **options)
        draw = self.stage.draw

        def draw_and_check(*args, **options):
            drawn = draw(*args, **options)
            if drawn:
                check_frame(self.stage.ui)
            return drawn

        self.stage.draw = draw_and_check


def check_frame(ui):
    assert ui.overflowed == []
    targets = [target for target in ui.targets if target.on_tap]
    assert len({target.key for target in targets}) == len(targets)
    for target in targets:
        box = target.box
        assert min(box.w, box.h) >= theme.SMALLEST_TARGET - 0.01, f"{target.key} is under 9 mm"
        assert min(box.x, box.y, ui.area.w - box.right, ui.area.h - box.bottom) > -1, target.key
    for one, other in combinations(targets, 2):
        across = min(one.box.right, other.box.right) - max(one.box.x, other.box.x)
        down = min(one.box.bottom, other.box.bottom) - max(one.box.y, other.box.y)
        assert min(across, down) < 1, f"{one.key} overlaps {other.key}"
