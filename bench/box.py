"""Start-up, idling and memory of the whole program, as a process of its own. Linux only."""

import json
import os
import socket
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
import numpy as np

from bench.command import COUNT, benchmark
from kits.mat.scene import printed_mat
from table.inputs import Button
from table.schema import Ledger, put
from tableside.rig import Rig

_LIBRARIES = "import click, cv2, gpiozero, numpy, pydantic.main, pygame, PIL.Image"
_MANY = 10_000


def processor_s(pid: int) -> float:
    tasks = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(task.read_text().split()[0]) for task in tasks) / 1e9


def megabytes(pid: int, key: str) -> float:
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(key)) * 1024 / 1e6


def fill_store(data: Path, finished: int) -> None:
    """Copies of one whole game, and then one that waits for a throw."""
    rig = Rig(data)
    rig.start_game("code-cracker", ["Fox", "Owl"], {"dice": "device"})
    while rig.store.last_unfinished():
        rig.press(Button.GO)
    played = rig.store.load(1)
    assert played
    bodies = [json.dumps(entry) for entry in played.entries]

    def copy(connection: sqlite3.Connection, ledger: Ledger) -> None:
        for game in range(2, finished + 1):
            put(connection, "games", game, played.game, played.started, 1, len(bodies))
            for number, body in enumerate(bodies):
                put(connection, "entries", game, number, body)
            ledger.note_game(game, len(bodies))

    rig.store.database.write(copy)
    rig.stage.go_home()
    rig.start_game("code-cracker", ["Fox", "Owl"], {"dice": "camera:pips"})
    rig.close()
    rig.tabletop.lay_cloth(printed_mat())
    rig.tabletop.throw([0, 2], at=-9)
    np.save(data / "frames.npy", [rig.tabletop.frame(0) for _frame in range(4)])
    (data / "model").write_text("Raspberry Pi")


@contextmanager
def running(data: Path) -> Iterator[tuple[subprocess.Popen[bytes], float]]:
    """The process once it has shown its first screen, and the seconds that this took."""
    address = data / "notify"
    address.unlink(missing_ok=True)
    names = {"TABLESIDE_DATA": str(data), "NOTIFY_SOCKET": str(address), "SDL_VIDEODRIVER": "dummy"}
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind(str(address))
        listener.settimeout(60)
        started = time.monotonic()
        command = [sys.executable, "-m", "bench.pretend_pi"]
        with subprocess.Popen(command, env=os.environ | names, stdout=subprocess.PIPE) as process:
            try:
                listener.recv(100)
                yield process, time.monotonic() - started
            finally:
                process.terminate()
                process.communicate()


def time_starts(stores: dict[str, Path], starts: int) -> None:
    times: dict[str, list[tuple[float, float]]] = {name: [] for name in stores}
    baseline = []
    for _start in range(starts):
        for name, data in stores.items():
            with running(data) as (process, seconds):
                times[name].append((processor_s(process.pid), seconds))
        before = sum(os.times()[2:4])
        subprocess.run([sys.executable, "-c", _LIBRARIES], check=True, capture_output=True)
        baseline.append(sum(os.times()[2:4]) - before)
    for name, runs in times.items():
        processor, wall = (statistics.median(column) for column in zip(*runs, strict=True))
        print(f"First screen, {name}: {processor:.2f} s of processor, {wall:.2f} s by the clock")
    print(f"Baseline, importing the libraries alone: {statistics.median(baseline):.2f} s")


def watch_idling(data: Path, seconds: float) -> None:
    with running(data) as (process, _seconds):
        assert process.stdout
        os.set_blocking(process.stdout.fileno(), False)
        # Until the first lesson has left the screen.
        time.sleep(30)
        process.stdout.read()
        before = processor_s(process.pid)
        time.sleep(seconds)
        share = (processor_s(process.pid) - before) / seconds
        frames = (process.stdout.read() or b"").count(b"frame")
        os.set_blocking(process.stdout.fileno(), True)
        print(f"Watching a still tray: {share:.1%} of a core, {frames} frames in {seconds:.0f} s")
        print(f"Peak memory: {megabytes(process.pid, 'VmHWM'):.0f} MB")


@benchmark()
@click.option("--starts", default=5, type=COUNT)
@click.option("--idle", default=20.0, help="Seconds.")
def main(starts: int, idle: float) -> None:
    with tempfile.TemporaryDirectory() as folder:
        few, many = Path(folder, "few"), Path(folder, "many")
        fill_store(few, 1)
        fill_store(many, _MANY)
        time_starts({"1 stored game": few, f"{_MANY:,} stored games": many}, starts)
        watch_idling(few, idle)
    print(f"Load average: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
