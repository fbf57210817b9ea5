"""A QEMU machine with Touch Display 2's panel, seen and worked from outside."""

import json
import socket
import subprocess
import time

from PIL import Image

PATIENCE_S = 1500
"""For each wait. A boot has taken over 600 s on a crowded host."""
_POLL_S = 1
_HASTE = "quiet nokaslr mitigations=off init_on_alloc=0 cryptomgr.notests"
"""Work that the kernel can be spared, since each instruction is emulated."""


def until(what, probe):
    """The first true result of `probe`."""
    deadline = time.monotonic() + PATIENCE_S
    while not (result := probe()):
        assert time.monotonic() < deadline, f"Waited {PATIENCE_S} s for {what}."
        time.sleep(_POLL_S)
    return result


class Line:
    """JSON lines to and from QEMU."""

    def __init__(self):
        near, self.far = socket.socketpair()
        near.settimeout(PATIENCE_S)
        self._file = near.makefile("rw")

    def send(self, message):
        print(json.dumps(message), file=self._file, flush=True)

    def receive(self):
        line = self._file.readline()
        if not line:
            raise ConnectionError("The machine has stopped.")
        return json.loads(line)


class Machine:
    def __init__(self, work, results, screen):
        """There are two graphics cards, as on a Pi 5. Only number `screen` has a display."""
        self._work, self._results, self._screen = work, results, screen
        self._monitor, self._agent = Line(), Line()
        ends = self._monitor.far.fileno(), self._agent.far.fileno()
        kernel = f"root=/dev/vda rw console=ttyS0 panic=-1 video=Virtual-{2 - screen}:d {_HASTE}"
        options = [
            ("-machine", "q35"),
            ("-accel", "tcg"),
            # Time is counted in instructions, so a busy host cannot trip the unit's time-outs.
            ("-icount", "shift=0"),
            ("-cpu", "Nehalem"),
            ("-m", "2048"),
            ("-display", "none"),
            ("-kernel", work / "vmlinuz"),
            ("-initrd", work / "initrd.img"),
            ("-append", kernel),
            ("-drive", f"file={work / 'disk'},format=raw,if=virtio,cache=unsafe"),
            *(("-device", f"virtio-gpu-pci,id=card{n},xres=720,yres=1280") for n in (0, 1)),
            ("-device", "virtio-rng-pci"),
            ("-serial", f"file:{results / f'boot-{screen + 1}.log'}"),
            ("-chardev", f"socket,id=monitor,fd={ends[0]}"),
            ("-mon", "monitor,mode=control"),
            ("-chardev", f"socket,id=agent,fd={ends[1]}"),
            ("-device", "virtio-serial-pci"),
            ("-device", "virtserialport,chardev=agent,name=agent"),
        ]
        command = ["qemu-system-x86_64", "-nodefaults", "-no-reboot"]
        command += [str(word) for option in options for word in option]
        self._qemu = subprocess.Popen(command, pass_fds=ends)
        self._monitor.far.close()
        self._agent.far.close()
        self._tell_qemu("qmp_capabilities")

    def ask(self, *request):
        """A method of the agent's Hands, and its arguments."""
        self._agent.send(request)
        return self._agent.receive()

    def run(self, *command):
        status, output = self.ask("run", *command)
        assert status == 0, f"{command}: {output}"
        return output

    def display(self):
        """What the card scans out, turned as the players see it."""
        path = self._work / "display.ppm"
        self._tell_qemu("screendump", filename=str(path), device=f"card{self._screen}")
        with Image.open(path) as picture:
            return picture.transpose(Image.Transpose.ROTATE_90)

    def pull_the_plug(self):
        self._qemu.kill()
        self._qemu.wait()

    def await_the_end(self):
        """Why the machine stopped: guest-shutdown, or guest-reset."""
        while (message := self._monitor.receive()).get("event") != "SHUTDOWN":
            pass
        return message["data"]["reason"]

    def _tell_qemu(self, command, **arguments):
        self._monitor.send({"execute": command, "arguments": arguments})
        while "return" not in (message := self._monitor.receive()):
            assert "error" not in message, message
