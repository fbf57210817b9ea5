"""Plays on the real screens for ever, and prints each game's length once the screen shows it.

It forks a player for each line of input, so that start-up is paid for once. The line says after
how many SQL statements the player kills itself; at 0 it waits to be killed from outside.
"""

import os
import signal
import sqlite3
import sys
from itertools import count
from pathlib import Path

from display.code_cracker.screen import CrackerScreen
from tableside.editions import all_editions
from tableside.editions.code_cracker.demo import cautious_button
from tableside.rig import Rig


def die_at_statement(last):
    connect, statements = sqlite3.connect, count(1)

    def traced(*args, **options):
        connection = connect(*args, **options)
        connection.set_trace_callback(
            lambda _sql: next(statements) == last and os.kill(os.getpid(), signal.SIGKILL)
        )
        return connection

    sqlite3.connect = traced


def report(*words):
    # One write, since a kill could cut a print short.
    os.write(sys.stdout.fileno(), " ".join(map(str, words)).encode() + b"\n")


def play(data):
    rig = Rig(data, camera=False)
    while True:
        if not isinstance(rig.stage.top, CrackerScreen):
            rig.start_game("code-cracker", "AB", {"dice": "device"})
        host = rig.screen(CrackerScreen).host
        report("shown", host.sitting.log.id, host.sitting.match.length)
        rig.press(cautious_button(host))


if __name__ == "__main__":
    all_editions()
    for line in sys.stdin:
        if os.fork() == 0:
            report("started", os.getpid())
            die_at_statement(int(line))
            play(Path(sys.argv[1]))
        report("ended", os.waitstatus_to_exitcode(os.wait()[1]))
