import logging
import os
import random
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import click

from display.screens.play import host_in_play
from games.errors import RuleError
from games.match import Match
from games.records import as_text
from games.registry import game_names
from games.rules import Move, Setup
from games.text import _
from tableside.commands.options import language_option, size_option
from tableside.commands.output import complain, json_option, report
from tableside.commands.referee import describe
from tableside.driver import CameraFailed
from tableside.edition import Edition
from tableside.editions import all_editions
from tableside.rig import Rig
from tableside.settings import data_folder


@click.command("demo")
@click.argument("game", type=click.Choice(game_names(), case_sensitive=False))
@click.option("--seed", type=int, default=1, help="The same seed plays the same game.")
@click.option("--record", type=click.Path(dir_okay=False, path_type=Path), help="Write the record.")
@click.option("--shots", type=click.Path(file_okay=False, path_type=Path), help="Save screenshots.")
@size_option
@language_option
@click.option("--save", is_flag=True, help="Keep the game in the store.")
@click.option("--follow", is_flag=True, help="Print each public record line once it is stored.")
@click.option("--hands-free", is_flag=True, help="People play with the kit, and seldom press.")
@json_option
def command(
    game: str,
    seed: int,
    record: Path | None,
    shots: Path | None,
    size: tuple[int, int],
    language: str | None,
    save: bool,
    follow: bool,
    hands_free: bool,
) -> None:
    """Let bots play a whole game, through drawn frames, mock pins and the real screens."""
    luck = random.Random(seed)
    rig = Rig(
        data_folder(),
        save=save,
        remember=False,
        resume=False,
        size=size,
        language=language or "en",
        seed=luck.getrandbits(32),
    )
    rig.shots, rig.needs_camera = shots, True
    if follow:
        rig.after_step = _Follower(rig).print_news
    edition = all_editions()[game]
    if hands_free and edition.people is None:
        raise RuleError(_("This game has no simulated people."))
    people = edition.people(rig, luck) if hands_free and edition.people else None
    fault = _play(edition, rig, people.play if people else partial(edition.demo, rig, luck))
    for warning in map(str, rig.health.warnings()):
        if warning != fault:
            complain(warning)
    match = _match_in_play(rig)
    if record and match:
        record.parent.mkdir(parents=True, exist_ok=True)
        record.write_text(as_text(match.lines()), encoding="utf-8")
    counts = {name: getattr(rig, name) for name in ("camera_reads", "camera_wrong", "presses")}
    scored = {"questions": people.questions, "moves_wrong": people.moves_wrong()} if people else {}
    over, winners = (match.state.over, match.state.winners) if match else (False, ())
    report(
        {"over": over, "winners": list(winners), **counts, **scored},
        f"{describe(match) if match else 'The game did not begin.'} "
        f"The camera read {rig.camera_reads} times, {rig.camera_wrong} of them wrongly, "
        f"and the players pressed or tapped {rig.presses} times."
        + (" It asked {questions} times, and has {moves_wrong} moves wrong." * bool(scored)).format(
            **scored
        ),
    )
    if fault:
        complain(f"The demo's camera failed. {fault}")
        raise SystemExit(1)


def _play(edition: Edition, rig: Rig, play: Callable[[], None]) -> str | None:
    """Returns why the camera failed, if it did."""
    # With no handler, logging would repeat the fault as a traceback.
    log, silence = logging.getLogger(), logging.NullHandler()
    if not os.environ.get("TABLESIDE_DEBUG"):
        log.addHandler(silence)
    try:
        play()
    except CameraFailed as failure:
        return str(failure)
    finally:
        rig.close()
        log.removeHandler(silence)
    has_pieces = edition.watchers or edition.entry.dice_faces
    return "It read nothing." if has_pieces and not rig.camera_reads else None


def _match_in_play(rig: Rig) -> Match[Any] | None:
    host = host_in_play(rig.stage)
    return host.sitting.match if host else None


class _Follower:
    def __init__(self, rig: Rig) -> None:
        self._rig = rig
        self._match: Match[Any] | None = None
        self._printed: list[Setup | Move] = []

    def print_news(self) -> None:
        match = _match_in_play(self._rig)
        if match is None or match is self._match or self._rig.store.database.trouble:
            return
        lines = match.lines_seen_by(None)
        same = 0
        while same < min(len(lines), len(self._printed)) and lines[same] == self._printed[same]:
            same += 1
        if same < len(self._printed):
            click.echo(f'{{"taken_back": {len(self._printed) - same}}}')
        click.echo(as_text(lines[same:]), nl=False)
        self._match, self._printed = match, lines
