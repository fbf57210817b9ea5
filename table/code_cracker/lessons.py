"""The rules of Code Cracker, each at the moment when it first matters."""

from collections.abc import Iterator

from games.code_cracker.moves import CHIP
from games.code_cracker.state import DICE, CrackerState, Phase
from games.text import _
from table.tutor import Lesson


def lessons(state: CrackerState, after_choice: CrackerState | None) -> Iterator[Lesson]:
    if state.phase is Phase.REVEAL:
        yield Lesson(
            "safes", _("Shuffle the safes into a pile. Three lie face up: turn one over now.")
        )
    elif state.phase is Phase.ROLL:
        yield from _before_a_turn(state)
    elif after_choice:
        yield from _at_a_choice(state, after_choice)
    elif state.dice == DICE:
        yield Lesson(
            "fresh", _("Five dice aside, two of them chips: roll all five again, or stop.")
        )


def _before_a_turn(state: CrackerState) -> Iterator[Lesson]:
    yield Lesson(
        "goal", _("Crack the safes' codes to win the most millions. Start by rolling five dice.")
    )
    if state.under_pile:
        yield Lesson(
            "lost", _("A bust sends cracked safes under the pile, without their markers. Roll!")
        )
    if any(safe and safe.covered for safe in state.safes):
        yield Lesson(
            "markers-stay", _("Markers stay for you. Only a safe's last digit wins it. Roll!")
        )
    if len(state.loot) == 1 and state.turns_played:
        yield Lesson(
            "solo", _("Alone, put the pile's top card back in the box after each turn. Roll!")
        )
    if state.pile < len(state.safes):
        yield Lesson(
            "end", _("The game ends when the pile can no longer refill the three safes. Roll!")
        )


def _at_a_choice(state: CrackerState, after: CrackerState) -> Iterator[Lesson]:
    yield Lesson(
        "cover", _("A die may cover a matching digit. Keep at least one, then roll on or stop.")
    )
    if after.cracked:
        yield Lesson(
            "cracked", _("Cracked! Stop to take the safe. If you roll on, a bust loses it.")
        )
    if after.turns_played > state.turns_played:
        yield Lesson(
            "fifth-die", _("Keeping all five dice without two chips ends your turn, like a stop.")
        )
    if CHIP in state.rolled:
        yield Lesson(
            "chips", _("Chips cover nothing, but five kept dice with two chips earn a new roll.")
        )
    if after.phase is Phase.ROLL_OR_STOP:
        yield Lesson(
            "bust", _("If your next roll shows no chip and no free digit, your turn ends: a bust.")
        )
    yield Lesson("choose", _("You choose: tap a lit digit to cover it, or to leave it free."))
