"""What the device says about a game of Da Vinci Code. It is given public states only."""

from collections.abc import Iterator

from games.da_vinci.clashes import tile_name
from games.da_vinci.moves import Amend, Draw, Expose, Guess, Place, Shift, Show, Unsay, Value
from games.da_vinci.state import Phase, Spot, VinciState
from games.rules import Move
from games.text import Text, _, ngettext
from table.cues import Cue, Sound
from table.da_vinci.draft import Draft, Step
from table.da_vinci.repair import Repair
from table.tutor import Lesson


def cues(before: VinciState, move: Move, after: VinciState, dealt: bool) -> Iterator[Cue]:
    """With real tiles, people have just said the answer and shown the tile themselves."""
    name = before.players[before.turn]
    if isinstance(move, Guess):
        cue = _answer(before, move, after)
        yield cue if dealt or move.player not in after.still_in else Cue(cue.sound)
    elif isinstance(move, Show):
        points = after.scores[before.turn]
        yield Cue(
            Sound.SUCCESS, _("{name} wins the round, and has {n} points.", name=name, n=points)
        )
    elif isinstance(move, Amend | Unsay | Shift):
        yield Cue(Sound.READ, _("Corrected."), interim=True)
    elif dealt and isinstance(move, Place) and move.value is not None and before.drawn:
        tile = tile_name(before.drawn.colour, move.value)
        yield Cue(Sound.TICK, _("{name} shows the {tile}.", name=name, tile=tile))
    elif before.phase is not Phase.DEAL or not after.rounds_played:
        yield Cue(Sound.TICK, interim=True)


def prompt(step: Step, view: VinciState, draft: Draft) -> Text:
    if step is Step.ANSWER and draft.spot and draft.value is not None:
        return _("Is it the {tile}?", tile=_called(view, draft.spot, draft.value))
    if step is Step.VALUE and draft.suggested is not None and view.drawn:
        return _("Is it the {tile}?", tile=tile_name(view.drawn.colour, draft.suggested))
    if step is Step.TARGET and view.phase is Phase.GUESS_OR_STOP:
        return _("Point at another tile, or stop.")
    if step is Step.SHOW:
        return _show_prompt(len(view.unshown) - len(draft.values))
    return {
        Step.HAND_OVER: _("Your turn."),
        Step.HAND: _("Tap what the marked tile shows."),
        Step.COLOURS: _("Tap your row's colours, lowest tile first."),
        Step.DRAW: _("Draw a tile. Which colour?"),
        Step.TARGET: _("Point at a hidden tile."),
        Step.CALL: _("Which number do you call?"),
        Step.OWN_TILE: _("Choose one of your own tiles to expose."),
        Step.VALUE: _("Tap what the marked tile shows."),
    }.get(step, _("Tap the gap where your drawn tile goes."))


def repair_prompt(repair: Repair) -> Text:
    if repair.amending:
        return _("What does the marked tile really show?")
    if repair.picked:
        return _("Tap the place where it belongs.")
    if repair.shifting:
        return _("Tap the tile that stands in the wrong place.")
    return _("This cannot all be true. What is wrong?")


def errand(view: VinciState, move: Move) -> Text | None:
    """What a person does with a bot's real tiles."""
    if isinstance(move, Draw):
        if move.colour == "b":
            return _("Draw a black tile for the bot.")
        return _("Draw a white tile for the bot.")
    if isinstance(move, Guess):
        return _(
            "The bot calls the {tile}. Right?",
            tile=_called(view, (move.player, move.tile), move.value),
        )
    if isinstance(move, Place):
        if move.value is None:
            return _("Stand the drawn tile at no. {n}, hidden.", n=move.at + 1)
        return _("Lay the drawn tile at no. {n}, face up.", n=move.at + 1)
    if isinstance(move, Expose):
        return _("Tip over the bot's tile no. {n}.", n=move.tile + 1)
    return None


def advice(step: Step, view: VinciState) -> list[Text]:
    order = _("A row rises from its low end. Of two equal numbers, black is the lower.")
    if step is Step.CLASH:
        return [
            _("No arrangement of the tiles explains all of these facts, so one of them is wrong."),
            _("Look at your own tiles. Is a row out of order, or was a no really a yes?"),
            _("Correct the fact, move the tile, or take the last entry back."),
        ]
    if step is Step.SHOW:
        return [
            _("The winner scores the sum of all their hidden tiles, the drawn one too."),
            _("Is a tile misread? Tap it, then tap its true number."),
        ]
    if step is Step.COLOURS:
        return [_("Everybody takes {n} tiles and stands them up.", n=view.tiles_dealt), order]
    points = [
        _("Draw a tile, point at somebody's hidden tile, and call its number."),
        _("Right: it is tipped over. Guess again, or stop and keep your drawn tile hidden."),
        _("Wrong: your drawn tile goes into your row face up. The last hidden row wins."),
        order,
    ]
    return (
        [*points[:3], _("{order} A dash may stand anywhere.", order=order)]
        if view.options.dashes
        else points
    )


def lessons(step: Step, view: VinciState) -> Iterator[Lesson]:
    if step is Step.DRAW:
        yield Lesson(
            "goal", _("Expose the other rows before yours is exposed. Draw a tile: which colour?")
        )
    elif step is Step.TARGET and view.phase is Phase.GUESS:
        yield Lesson(
            "guess",
            _("Rows rise from the low end, black before white. Tap a hidden tile and guess it."),
        )
        if not view.pool:
            yield Lesson(
                "empty", _("The pool is empty, so nobody draws any more. Tap a tile and guess.")
            )
        if view.options.dashes:
            yield Lesson(
                "dash",
                _("A drawn tile may be a dash, which can stand anywhere. Tap a tile and guess."),
            )
    elif step is Step.TARGET and view.drawn:
        yield Lesson(
            "stop",
            _("Guess again, or press Stop to keep your drawn tile hidden. A miss would expose it."),
        )


def _answer(before: VinciState, move: Guess, after: VinciState) -> Cue:
    owner = before.players[move.player]
    tile = _called(before, (move.player, move.tile), move.value)
    if not move.hit:
        return Cue(Sound.FAILURE, _("No, it is not the {tile}.", tile=tile))
    if move.player not in after.still_in:
        return Cue(Sound.SUCCESS, _("The {tile}! {name}'s code is cracked.", tile=tile, name=owner))
    return Cue(Sound.SUCCESS, _("Yes, the {tile}!", tile=tile))


def _called(view: VinciState, spot: Spot, value: Value) -> Text:
    return tile_name(view.rows[spot[0]][spot[1]].colour, value)


def _show_prompt(missing: int) -> Text:
    if missing > 0:
        return ngettext("Tap in {n} more hidden tile.", "Tap in {n} more hidden tiles.", missing)
    return _("Tap the tiles that are too many.") if missing else _("Are these your hidden tiles?")
