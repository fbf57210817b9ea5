"""The virtual machine's hands: a touchscreen, a keyboard and a shell, worked over a serial port."""

import json
import subprocess
from pathlib import Path

from evdev import AbsInfo, UInput
from evdev import ecodes as codes

_RANGE = 4095
_AXES = (codes.ABS_X, codes.ABS_Y, codes.ABS_MT_POSITION_X, codes.ABS_MT_POSITION_Y)
_TOUCHSCREEN = {
    codes.EV_KEY: [codes.BTN_TOUCH],
    codes.EV_ABS: [
        *((axis, AbsInfo(0, 0, _RANGE, 0, 0, 0)) for axis in _AXES),
        (codes.ABS_MT_SLOT, AbsInfo(0, 0, 9, 0, 0, 0)),
        (codes.ABS_MT_TRACKING_ID, AbsInfo(0, 0, 65535, 0, 0, 0)),
    ],
}


class Hands:
    def __init__(self):
        self._glass = UInput(_TOUCHSCREEN, "touchscreen", input_props=[codes.INPUT_PROP_DIRECT])
        self._keyboard = UInput({codes.EV_KEY: range(1, 128)}, "keyboard")
        self._fingers = 0
        subprocess.run(["udevadm", "settle"], check=True)

    def tap(self, x, y):
        """`x` and `y` are shares of the panel, as it is built."""
        self._fingers += 1
        # The kernel does not repeat a value, and a program that has just started has not heard it.
        tremor = self._fingers % 8
        for finger, down in ((self._fingers, 1), (-1, 0)):
            self._glass.write(codes.EV_ABS, codes.ABS_MT_TRACKING_ID, finger)
            if down:
                for axis, share in zip(_AXES, (x, y, x, y), strict=True):
                    self._glass.write(codes.EV_ABS, axis, round(share * _RANGE) + tremor)
            self._glass.write(codes.EV_KEY, codes.BTN_TOUCH, down)
            self._glass.syn()

    def press(self, *keys):
        """All at once."""
        for down in (1, 0):
            for key in keys:
                self._keyboard.write(codes.EV_KEY, codes.ecodes[f"KEY_{key.upper()}"], down)
                self._keyboard.syn()

    def read(self, path):
        try:
            return Path(path).read_text(errors="replace")
        except FileNotFoundError:
            return ""

    def run(self, *command):
        done = subprocess.run(command, capture_output=True, text=True, errors="replace")
        return done.returncode, done.stdout + done.stderr


if __name__ == "__main__":
    hands = Hands()
    with Path("/dev/virtio-ports/agent").open("r+b", buffering=0) as port:
        for line in port:
            name, *arguments = json.loads(line)
            answer = json.dumps(getattr(hands, name)(*arguments)).encode() + b"\n"
            while answer:
                answer = answer[port.write(answer) :]
