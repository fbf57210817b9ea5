"""Loaded into the service. It says that this is a Pi, and writes down what each frame shows.

On SIGUSR1 it tries the models, since the webcam has no dice to show them.
"""

import faulthandler
import json
import os
import signal
import threading
from pathlib import Path

from display.screens.play import host_in_play
from display.stage import LiveStage
from firmware import backends
from games.records import as_text
from vision.selftest import failed_models

backends.MODEL = Path("/opt/virtual-pi/model")
_draw = LiveStage.draw


def _report(name, facts):
    draft = Path("/run/tableside", name)
    draft.write_text(json.dumps(facts))
    draft.replace(draft.with_suffix(".json"))


def _try_models(_number, _frame):
    threading.Thread(target=lambda: _report("failed-models", failed_models())).start()


def _draw_and_report(stage, *arguments, **options):
    drawn = _draw(stage, *arguments, **options)
    if drawn:
        _report("frame", _describe(stage))
    return drawn


def _describe(stage):
    ui, host = stage.ui, host_in_play(stage)
    width, height = ui.surface.get_size()
    grid = [(x, y) for x in range(20, width, 80) for y in range(20, height, 80)]
    return {
        "pid": os.getpid(),
        "screen": type(stage.top).__name__,
        "words": "\n".join(ui.written),
        "targets": {
            target.key: (target.box.middle[0] / ui.area.w, target.box.middle[1] / ui.area.h)
            for target in ui.targets
            if target.on_tap
        },
        "record": host and as_text(host.sitting.match.lines()),
        "troubles": {part.value: str(words) for part, words in stage.health.troubles.items()},
        "pixels": [(place, ui.surface.get_at(place)[:3]) for place in grid],
    }


LiveStage.draw = _draw_and_report
faulthandler.enable()
signal.signal(signal.SIGUSR1, _try_models)
