"""Uses the installed command as an owner would. Runs as root, in the installed environment."""

import json
import random
import shutil
import subprocess
from pathlib import Path

import cv2

from games.codeknacker import kit
from games.registry import game_names
from kits.code_breaker.scene import LaidRow, Pieces
from kits.codeknacker.scene import LaidBoard
from kits.tabletop import Tabletop
from table.codeknacker.dealing import shuffled_board
from tableside.editions.cracked.cards_on_table import CardsOnTable
from tableside.editions.da_vinci.props import lay

SOURCE, PHOTO = Path("/mnt/source"), Path("/mnt/photo")
CURRENT, DATA = Path("/opt/tableside/current"), Path("/var/lib/tableside")


def run(*command):
    return subprocess.run(list(map(str, command)), capture_output=True, text=True)


def tableside(*arguments, status=0):
    done = run("tableside", *arguments, "--json")
    assert done.returncode == status, done
    return [json.loads(line) for line in done.stdout.splitlines()]


def expect(what, found, wanted):
    assert found == wanted, f"{what}: {found!r}, and not {wanted!r}"
    print(f"ok  {what}", flush=True)


def scan(kind, arrange):
    table = Tabletop()
    arrange(table)
    cv2.imwrite(f"/tmp/{kind}.png", table.frame(0))
    (reading,) = tableside("scan", kind, f"/tmp/{kind}.png")
    assert reading["sure"], reading
    return reading


def scan_each_kind():
    dice = scan("dice", lambda table: table.throw([0, 2, 4, 5], at=-9))["dice"]
    expect("scan dice", sorted(die["face"] for die in dice), ["1", "3", "5", "6"])

    board = shuffled_board(kit.SYMBOLS, random.Random(1))
    rows = scan("board", lambda table: table.change(pieces=LaidBoard(board)))["rows"]
    expect("scan board", rows, [list(row) for row in board])

    row = ("red", "blue", None, "green", "yellow", "red")
    pegs = scan("pegs", lambda table: table.change(pieces=LaidRow(row, Pieces())))["pegs"]
    expect("scan pegs", pegs, list(row))

    def lay_cards(table):
        for card in ("blue-7", "swap"):
            CardsOnTable(table).lay(card)

    cards = scan("cards", lay_cards)["cards"]
    expect("scan cards", sorted(card["card"] for card in cards), ["blue-7", "swap"])

    faces = [("b", 7), ("w", 11), ("w", 3)]
    tiles = scan("tiles", lambda table: lay(table, faces))["tiles"]
    expect("scan tiles", {(tile["colour"], tile["value"]) for tile in tiles}, set(faces))


def scan_photo():
    (reading,) = tableside("scan", "dice", shutil.copy(PHOTO, "/tmp/photo"))
    assert reading["dice"], "No dice were found in the photo."
    faces = sorted(die["face"] + "?" * (not die["sure"]) for die in reading["dice"])
    print("ok  the photo shows", *faces, flush=True)


def play_each_demo():
    for game in game_names():
        summary = tableside("demo", game, "--save")[-1]
        outcome = summary["over"], summary["camera_reads"] > 0, summary["camera_wrong"]
        expect(f"demo {game}, with {summary['camera_reads']} reads", outcome, (True, True, 0))


def ask_the_doctor():
    # A root has no screen, which is a fault.
    findings = {finding["check"]: finding for finding in tableside("doctor", status=1)}
    expect(f"doctor: {findings['models']['detail']}", findings["models"]["ok"], True)


def upgrade_and_uninstall():
    first = CURRENT.resolve()
    broken = shutil.copytree(SOURCE, Path("/tmp/broken"))
    (broken / "vision/models/dice-reader.onnx").write_bytes(b"cut off")
    done = run(broken / "systemd/install")
    assert done.returncode == 1 and "dice-reader.onnx" in done.stderr, done
    kept = CURRENT.resolve(), list(CURRENT.parent.glob("release.*"))
    expect("a release with a broken model is refused", kept, (first, [first]))

    done = run(SOURCE / "systemd/install")
    assert done.returncode == 0 and not first.exists(), done
    expect("an upgrade keeps the games", len(tableside("games")), len(game_names()))

    done = run(SOURCE / "systemd/install", "--uninstall")
    left = done.returncode, CURRENT.parent.exists(), (DATA / "tableside.db").exists()
    expect("uninstalling keeps them too", left, (0, False, True))


if __name__ == "__main__":
    expect("there is no git, as on Lite", shutil.which("git"), None)
    ask_the_doctor()
    scan_each_kind()
    if PHOTO.exists():
        scan_photo()
    play_each_demo()
    upgrade_and_uninstall()
