"""Calls rolls, turns and refusals aloud, so that eyes can stay on the table."""

from collections.abc import Sequence
from typing import Any

from display.canvas import Words
from display.dice import FACE_NAMES
from display.screens.play import match_in_play
from display.stage import Stage
from firmware.voice import Voice
from games.match import Match
from games.text import _
from table.cues import Cue, Sound
from table.inputs import Part, PartStatus
from table.preferences import SPEECH, VOLUME


class Announcer:
    """It reads only public moves and cues, so it cannot speak a secret."""

    def __init__(self, stage: Stage, voice: Voice) -> None:
        self._stage = stage
        self.voice = voice
        self._match: Match[Any] | None = None

    def follow(self, cues: Sequence[Cue]) -> None:
        stage = self._stage
        before, after = self._match, match_in_play(stage)
        self._match = after
        volume = stage.room.memory.get(VOLUME)
        if not (volume and stage.room.memory.get(SPEECH)):
            self.voice.hush()
            self.voice.fault = None
            self._show_fault()
            return
        said: list[Words] = [cue.words for cue in cues if cue.words]
        if any(cue.sound is Sound.REFUSED for cue in cues):
            self.voice.hush()
        if after and after is not before:
            shared = _shared_past(before, after)
            if shared is not before:
                # A correction or a take-back makes what is being said untrue.
                self.voice.hush()
            said = [*_rolls(after, shared or after), *said, *_turn(before, after)]
        if said:
            self.voice.say(" ".join(map(stage.ui.say, said)), stage.language, volume)
        self.voice.update()
        self._show_fault()

    def close(self) -> None:
        self.voice.hush()

    def _show_fault(self) -> None:
        fault = self.voice.fault
        words = _("Speech does not work ({cause}). Check the speaker.", cause=(fault or "")[:60])
        trouble = words if fault else None
        if trouble != self._stage.room.troubles.get(Part.SPEAKER):
            self._stage.handle(PartStatus(Part.SPEAKER, trouble))


def _shared_past(one: Match[Any] | None, other: Match[Any] | None) -> Match[Any] | None:
    while one and other and one is not other:
        one, other = (one.previous, other) if one.length > other.length else (one, other.previous)
    return one and other


def _rolls(match: Match[Any], since: Match[Any]) -> list[Words]:
    moves = (move for _before, move, _after in match.history(since.length) if move.private is None)
    rolls = (sorted(match.rules.faces_rolled(move)) for move in moves)
    return [
        _("{faces}.", faces=[FACE_NAMES.get(face, face) for face in faces])
        for faces in rolls
        if faces
    ]


def _turn(before: Match[Any] | None, after: Match[Any]) -> list[Words]:
    state, players = after.state, after.setup.players
    if state.over:
        winners = [players[seat] for seat in state.winners]
        return [_("{name} wins!", name=winners) if winners else _("The game is over.")]
    if before and before.state.turn == state.turn:
        return []
    return [_("Your turn, {name}.", name=players[state.turn])]
