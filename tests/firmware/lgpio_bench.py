"""Run by test_backends in a process of its own, since lgpio starts a thread that never ends.

gpiozero, lgpio's Python and its callback thread are real. Only the calls to the chip are not.
"""

import gc
import json
import os
import struct
import sys
import time
from pathlib import Path
from unittest.mock import create_autospec

from gpiozero.pins import local

from firmware import backends
from table.clock import MonotonicClock
from table.cues import Lights, Sound
from table.inputs import Inbox
from tableside.parts import open_panel
from tableside.settings import Settings

HEADER = 15
backends.DEVICES = Path(sys.argv[1])
local.get_pi_revision = lambda: 0xC04170
clock, inbox, settings = MonotonicClock(), Inbox(), Settings()
results = {}


def opening_fails():
    assert open_panel(settings, clock, inbox) is None
    return str(inbox.take_all()[0].trouble)


results["no chip"] = opening_fails()
lgpio = sys.modules["lgpio"]


def stub(name, behaviour=lambda *_arguments: 0):
    setattr(lgpio, name, create_autospec(getattr(lgpio, name), side_effect=behaviour))


for call in ("gpio_claim_input", "gpio_claim_output", "gpio_claim_alert", "gpio_free"):
    stub(call)
for call in ("gpio_write", "tx_pwm", "gpiochip_close", "gpio_set_debounce_micros"):
    stub(call)
levels = {}
stub("gpio_read", lambda _handle, gpio: levels.get(gpio, 1))
stub("gpio_get_mode", lambda _handle, gpio: 2 if gpio in settings.pins.outputs else 32)
stub("gpiochip_open", lambda chip: chip << 16)
labels = {0: "gpio-brcmstb@107d508500", 4: "ftdi-cbus", HEADER: "pinctrl-rp1"}
stub("gpio_get_chip_info", lambda handle: [0, 54, "gpiochip", labels[handle >> 16]])
for number in labels:
    (backends.DEVICES / f"gpiochip{number}").touch()

panel = open_panel(settings, clock, inbox)
gc.collect()
results["chips"] = sorted({call.args[0] >> 16 for call in lgpio.gpio_claim_alert.call_args_list})
pipe = os.open(f"/proc/self/fd/{lgpio._notify_thread._file.fileno()}", os.O_WRONLY)


def edges(gpio, *timed_levels):
    levels[gpio] = timed_levels[-1][1]
    for at, level in timed_levels:
        os.write(pipe, struct.pack("QBBBBI", round(at * 1e9), HEADER, gpio, level, 0, 0))


def arrivals(count):
    taken = []
    while len(taken) < count:
        more = inbox.take_all(10)
        assert more, "the callback thread is dead"
        taken += more
    return taken


start, pins = clock.now() - 1, settings.pins
edges(pins.player_buttons[2], (start, 0), (start + 20e-6, 1))
edges(pins.player_buttons[1], (start + 0.002, 0), (start + 0.003, 1), (start + 0.004, 0))
edges(pins.player_buttons[0], (start + 0.001, 1), (start + 0.0025, 0))
results["race"] = [[press.button.value, press.at - start] for press in arrivals(2)]

edges(pins.go, (time.time(), 0))
results["wall clock stamp is off by"] = arrivals(1)[0].at - clock.now()

put = inbox.put_undecided


def fail_once(_press):
    inbox.put_undecided = put
    raise ValueError("broken")


inbox.put_undecided = fail_once
edges(pins.stop, (clock.now(), 0))
edges(pins.back, (clock.now(), 0))
status, press = arrivals(2)
results["after an exception"] = [str(status.trouble), press.button.value]

panel.play(Sound.ALARM)
panel.update(Lights())
panel.close()
results["pwm"] = [call.args[1:] for call in lgpio.tx_pwm.call_args_list[-3:]]


def busy(*_arguments):
    raise lgpio.error("GPIO busy")


lgpio.gpio_claim_output.side_effect = busy
results["busy"] = opening_fails()
results["left open"] = lgpio.gpiochip_open.call_count - lgpio.gpiochip_close.call_count
results["litter"] = [path.name for path in Path.cwd().iterdir()]
print(json.dumps(results))
