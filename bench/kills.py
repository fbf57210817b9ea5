"""Kills a playing device at random moments, and counts acknowledged moves that are then missing."""

import os
import random
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import click

from bench.command import COUNT, benchmark
from table.database import Database
from table.sitting import Sitting
from table.store import Store


def kill_once(player: subprocess.Popen[str], luck: random.Random) -> dict[int, int]:
    """The length of each game as it was last acknowledged."""
    assert player.stdin and player.stdout
    print(0, file=player.stdin, flush=True)
    pid = int(player.stdout.readline().split()[1])
    shown: dict[int, int] = {}
    # At 0 the kill comes while the store is being opened, and the last crash recovered from.
    to_go = luck.randint(0, 6)
    while True:
        if to_go == 0:
            time.sleep(luck.uniform(0, 0.01))
            os.kill(pid, signal.SIGKILL)
        word, *numbers = player.stdout.readline().split()
        if word == "ended":
            assert numbers == [str(-signal.SIGKILL)], "the player crashed"
            return shown
        shown[int(numbers[0])] = int(numbers[1])
        to_go -= 1


@benchmark(seed=1)
@click.option("--kills", default=1000, type=COUNT)
def main(seed: int, kills: int) -> None:
    luck = random.Random(seed)
    acknowledged: dict[int, int] = {}
    lost = 0
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "tests.table.kill_player", folder]
        pipe = subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as player:
            for _kill in range(kills):
                for game, length in kill_once(player, luck).items():
                    # A move that went missing shows as a game that has grown shorter.
                    lost += max(acknowledged.get(game, 0) - length, 0)
                    acknowledged[game] = length
                store = Store(Database(Path(folder), repair=False))
                for game, length in list(acknowledged.items())[-2:]:
                    log = store.load(game)
                    lost += max(length - (Sitting(store, log).match.length if log else 0), 0)
        damaged = len(list(Path(folder).glob("damaged*")))
    lines = sum(acknowledged.values())
    print(f"{kills} kills, {len(acknowledged)} games, {lines} record lines acknowledged")
    print(f"{lost} lost, {damaged} damaged files")
