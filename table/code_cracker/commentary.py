"""What the device says about a game of Code Cracker."""

from collections.abc import Iterator

from games.code_cracker.moves import Keep, Roll
from games.code_cracker.state import DICE, CrackerState, Phase
from games.rules import Move
from games.text import Text, _, ngettext
from table.cues import Cue, Sound


def cues(name: str, before: CrackerState, move: Move, after: CrackerState) -> Iterator[Cue]:
    turn_ended = after.turns_played > before.turns_played
    won = after.scores[before.turn] - before.scores[before.turn]
    if isinstance(move, Roll):
        yield Cue(Sound.FAILURE, _bust(name, before)) if turn_ended else Cue(Sound.READ)
    elif won:
        yield Cue(Sound.SUCCESS, _("{name} takes {n} million!", name=name, n=won))
    elif turn_ended:
        yield Cue(Sound.TICK)
    elif isinstance(move, Keep) and after.dice == DICE:
        yield Cue(Sound.SUCCESS, _("Two chips: five fresh dice!"), interim=True)
    elif len(after.cracked) > len(before.cracked):
        yield Cue(Sound.SUCCESS, _("Cracked! It is yours once you stop."), interim=True)
    if after.last_solo_turn and not before.last_solo_turn:
        yield Cue(words=_("The pile is empty: this is your last turn."))


def _bust(name: str, before: CrackerState) -> Text:
    if not before.cracked:
        return _("Bust! No die matches for {name}.", name=name)
    return ngettext(
        "Bust! The cracked safe goes under the pile.",
        "Bust! The {n} cracked safes go under the pile.",
        len(before.cracked),
    )


def advice(state: CrackerState) -> list[Text]:
    if state.phase is Phase.REVEAL:
        return [
            _("Turn over the top card of the pile."),
            _("Type its digits and tap its value, or pick it from the safes that I know."),
        ]
    if state.phase is Phase.KEEP:
        return [
            _("Each die may cover one lit digit. Tap digits to choose; keep at least one die."),
            _("Chips cover nothing, but five dice aside with two chips earn five fresh dice."),
            _("Go keeps your choice and rolls on. Stop keeps it and ends your turn."),
            _("Is a die misread? Tap it, then tap its true face."),
        ]
    points = [
        _("Throw the dice. You need a chip, or a digit that is still free on a safe."),
        _("A roll with neither is a bust: your turn ends and cracked safes are lost."),
        _("Whoever covers a safe's last digit and then stops wins its millions."),
    ]
    if state.phase is Phase.ROLL_OR_STOP:
        points.append(_("Take the dice that you kept out of the tray first, or press Stop."))
    return points
