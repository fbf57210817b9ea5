"""The modes of a turn, whoever holds the tiles."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import ClassVar

from coach.da_vinci.odds import Odds, odds_for
from games.da_vinci.moves import COLOURS, Colour, Draw, Guess, Place, Stop, Value, plain_miss
from games.da_vinci.rules import what_comes_next
from games.da_vinci.state import Phase, Spot, VinciState
from games.rules import Move
from games.text import Text, _
from table.host import Host
from table.modes.base import Action, Command, Mode
from table.thinking import Thought
from table.tutor import Lesson

ORDER = _("A row rises from its low end. Of two equal numbers, black is the lower.")
_LESSONS = {
    "goal": _("Expose the other rows before yours is exposed. Draw a tile: which colour?"),
    "guess": _("Rows rise from the low end, black before white. Tap a hidden tile and guess it."),
    "empty": _("The pool is empty, so nobody draws any more. Tap a tile and guess."),
    "dash": _("A drawn tile may be a dash, which can stand anywhere. Tap a tile and guess."),
    "stop": _("Guess again, or press Stop to keep your drawn tile hidden. A miss would expose it."),
}


@dataclass
class RowsShown:
    """What a mode shows, and what each tap does. Secrets are drawn if `view` holds any."""

    view: VinciState
    marked: Spot | None = None
    """As in `all_rows`, the drawn tile is a row of its own."""
    value: Value | None = None
    """Called, read or suggested for the marked tile."""
    tiles: Mapping[Spot, Action] = field(default_factory=dict)
    colours: Mapping[Colour, Action] = field(default_factory=dict)
    on_gap: Callable[[int], object] | None = None
    on_value: Callable[[Value], object] | None = None
    odds: Mapping[Value, float] | None = None


@dataclass(eq=False)
class RowsMode(Mode):
    host: Host[VinciState]
    words: ClassVar[Text]
    when_followed: ClassVar[Text | None] = None
    """In the place of the prompt, while the camera sees every row."""

    def layout(self) -> RowsShown:
        return RowsShown(self.host.own_view)

    def prompt(self) -> Text:
        return self.followed_prompt() or self.words

    def followed_prompt(self) -> Text | None:
        return self.when_followed if getattr(self.host, "follows", False) else None

    def advice(self) -> Sequence[Text]:
        dashes = self.host.view.options.dashes
        return [
            _("Draw a tile, point at somebody's hidden tile, and call its number."),
            _("Right: it is tipped over. Guess again, or stop and keep your drawn tile hidden."),
            _("Wrong: your drawn tile goes into your row face up. The last hidden row wins."),
            _("{order} A dash may stand anywhere.", order=ORDER) if dashes else ORDER,
        ]


class Drawing(RowsMode):
    words = _("Draw a tile. Which colour?")
    when_followed = _("Draw a tile, and guess.")

    def layout(self) -> RowsShown:
        view, play = self.host.own_view, self.host.play
        draws = {c: partial(play, Draw(colour=c)) for c in COLOURS if view.in_pool(c)}
        return RowsShown(view, colours=draws)

    def go(self) -> Command | None:
        first, *other = self.layout().colours.values()
        return None if other else Command(self.words, first)

    def lessons(self) -> Iterable[Lesson]:
        return [Lesson("goal", _LESSONS["goal"])]


class Pointing(RowsMode):
    """Marks a hidden tile, with its odds if the coach is on. Without it, the rules forbid notes."""

    spot: Spot | None = None
    value: Value | None = None
    _odds: Thought[Odds] | None = None

    def point(self, spot: Spot | None, value: Value | None = None) -> None:
        self.spot, self.value = spot, value

    def propose(self, move: Move) -> None:
        if isinstance(move, Guess) and move.call:
            self.point(move.call[:2], move.call[2])

    def tick(self) -> bool:
        # Beneath another mode, `own_view` may hold secrets that this one must not show.
        if self.host.coaching.on and self.host.mode is self and not self._odds:
            self._odds = Thought(self.host.executor, partial(odds_for, self.host.own_view))
        return self._odds is not None and self._odds.tick()

    def layout(self) -> RowsShown:
        view, odds = self.host.own_view, self.host.coaching.on and self._odds and self._odds.answer
        tiles = {spot: partial(self.point, spot) for spot in view.targets()}
        of_spot = odds[self.spot] if odds and self.spot else None
        return RowsShown(view, self.spot, self.value, tiles, odds=of_spot)


@dataclass(eq=False)
class Calling(Pointing):
    """The player points at a tile and calls its number, or stops after a hit."""

    when_followed = _("Guess, or put your drawn tile in.")
    get_answer: Callable[[Guess], object]
    placing: Callable[[], Mode]
    real_tiles: bool = False
    """Then a miss need not be entered."""

    def layout(self) -> RowsShown:
        return replace(super().layout(), on_value=self.spot and partial(self._call, self.spot))

    def prompt(self) -> Text:
        if self.spot:
            return _("Which number do you call?")
        must = self.host.view.phase is Phase.GUESS
        if followed := self.followed_prompt():
            if not self.host.view.drawn:
                return _("Guess. Press Go if it is wrong.")
            return _("Guess a hidden tile.") if must else followed
        return _("Point at a hidden tile.") if must else _("Point at another tile, or stop.")

    def go(self) -> Command:
        if self.spot and self.value is not None:
            return Command(_("Yes"), partial(self._call, self.spot, self.value))
        if self.real_tiles and not self.spot:
            return Command(_("Guessed wrong"), partial(self.host.play, plain_miss()))
        return Command(_("Tap a hidden tile"))

    def stop(self) -> Command:
        view = self.host.view
        if view.phase is Phase.GUESS:
            return Command(_("Stop"), refusal=what_comes_next(view))
        if view.drawn:
            return Command(_("Stop and keep it hidden"), partial(self.host.open, self.placing()))
        return Command(_("Stop"), partial(self.host.play, Stop()))

    def back(self) -> bool:
        pointed = self.spot is not None
        self.point(None)
        return pointed

    def lessons(self) -> Iterable[Lesson]:
        view = self.host.view
        due = {"guess": True, "empty": not view.pool, "dash": view.options.dashes}
        due = due if view.phase is Phase.GUESS else {"stop": view.drawn is not None}
        return [Lesson(key, _LESSONS[key]) for key in due if due[key]]

    def _call(self, spot: Spot, value: Value) -> None:
        self.value = value
        self.get_answer(Guess(player=spot[0], tile=spot[1], value=value, hit=False))


@dataclass(eq=False)
class Placing(RowsMode):
    words = _("Tap the gap where your drawn tile goes.")
    place: Callable[[Place], object]
    value: Value | None = None
    """What a real tile shows that a miss has exposed. One tap corrects it."""

    def layout(self) -> RowsShown:
        layout = RowsShown(self.host.own_view, (len(self.host.players), 0), self.value)
        layout.on_gap = lambda at: self.place(Place(at=at, value=self.value))
        layout.on_value = None if self.value is None else partial(setattr, self, "value")
        return layout


@dataclass(eq=False)
class Forfeiting(RowsMode):
    words = _("Choose one of your own tiles to expose.")
    expose: Callable[[Spot], object]

    def layout(self) -> RowsShown:
        view = self.host.own_view
        hidden = [(view.turn, at) for at, tile in enumerate(view.rows[view.turn]) if tile.hidden]
        return RowsShown(view, tiles={spot: partial(self.expose, spot) for spot in hidden})
