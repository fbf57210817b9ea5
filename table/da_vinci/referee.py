"""Da Vinci Code with real tiles: the device knows what everybody sees, and checks it."""

from collections.abc import Sequence

from games.da_vinci.clashes import Clash, Fact
from games.da_vinci.moves import Colour, Deal, Expose, Guess, Hand, Place, Shift, Show, Value
from games.da_vinci.rules import RULES
from games.da_vinci.state import Phase, Spot, VinciState
from games.errors import Refused
from games.rules import Move
from games.text import Text, _
from table.cues import Sound
from table.da_vinci import commentary, hands, reading
from table.da_vinci.draft import Draft, Step
from table.da_vinci.host import BY_HAND, CAMERA, OWN_TILES, VinciHost
from table.da_vinci.repair import Repair
from table.room import Room
from table.sights import Sight, Watch
from table.sights.tiles import TilesSeen, WatchTiles
from table.sitting import Sitting


class Referee(VinciHost):
    dealt = False

    def __init__(self, room: Room, sitting: Sitting[VinciState]) -> None:
        super().__init__(room, sitting)
        self._source: str = sitting.notes.get("tiles", sitting.choices.get("tiles", BY_HAND))
        self.repair: Repair | None = None
        self._wants_hint = False
        self._clue = TilesSeen(())
        """The last reading while the drawn tile was due."""

    @property
    def step(self) -> Step:
        if self.repair:
            return Step.CLASH
        turn = self.view.turn
        if (self._wants_hint or self.bots.seat == turn) and not self.view.over:
            missing = hands.missing(self.sitting.match, turn)
            if self.holder != turn and (missing or self._wants_hint):
                return Step.HAND_OVER
            if missing:
                return Step.HAND
        return super().step

    @property
    def asked(self) -> int:
        if self.step is Step.COLOURS:
            return len(self.draft.colours) // self.view.tiles_dealt
        return self.draft.spot[0] if self.step is Step.ANSWER and self.draft.spot else super().asked

    @property
    def reads_tiles(self) -> bool:
        return self._source.startswith(CAMERA)

    @property
    def by_camera(self) -> bool:
        return bool(self.watches()) and self.room.camera_works

    def choose_colour(self, colour: Colour) -> None:
        if self.step is not Step.COLOURS:
            super().choose_colour(colour)
            return
        typed, size = self.draft.colours + colour, self.view.tiles_dealt
        if len(typed) < size * len(self.players):
            self.draft.colours = typed
        else:
            self.play(Deal(rows=tuple(typed[at : at + size] for at in range(0, len(typed), size))))

    def choose_tile(self, spot: Spot) -> None:
        if self.repair is None:
            super().choose_tile(spot)
        elif self.repair.picked is None or self.repair.picked[0] != spot[0]:
            self.repair.picked = spot
        else:
            self._correct(Shift(player=spot[0], tile=self.repair.picked[1], to=spot[1]))

    def choose_value(self, value: Value) -> None:
        draft = self.draft
        if self.repair:
            self._correct(self.repair.amend(value))
        elif self.step is Step.HAND:
            self._add_to_hand(value)
        elif self.step is Step.SHOW:
            draft.values, draft.looking = [*draft.values, value][: len(self.view.unshown)], False
        elif self.view.phase is Phase.FORFEIT and draft.spot:
            self._submit(Expose(tile=draft.spot[1], value=value))
        else:
            draft.value, draft.suggested = value, None

    def drop_value(self, index: int) -> None:
        del self.draft.values[index]
        self.draft.looking = False

    def choose_gap(self, at: int) -> None:
        clue, value, drawn = self._clue, self.draft.value, self.view.drawn
        self._submit(Place(at=at, value=value))
        if drawn and len(clue.tiles) == 1 and self.repair is None:
            (tile,) = clue.tiles
            if tile.colour == drawn.colour and not (tile.sure and tile.value == str(value)):
                self.room.learn(clue.evidence, 0, f"{tile.colour}{value}")

    def doubt(self, fact: Fact) -> None:
        """This one of the facts that clash is the wrong one."""
        assert self.repair
        if self.repair.is_new(fact):
            self._drop_held_move()
        elif fact.face_up:
            self.repair.amending = self.repair.spot_of(fact)
        else:
            self._correct(self.repair.unsay(fact))

    def use_taught_tiles(self) -> None:
        self._source = CAMERA + OWN_TILES
        self.sitting.note(tiles=self._source)

    def ask_private_hint(self) -> None:
        self.draft, self._wants_hint = Draft(self.room.next_serial()), True

    def go(self) -> None:
        if self.step is Step.ANSWER:
            self._answer(hit=True)
        elif self.step is Step.SHOW and len(self.draft.values) == len(self.view.unshown):
            self._submit(Show(values=tuple(self.draft.values)))
        else:
            super().go()
            self._give_hint_if_ready()

    def stop(self) -> None:
        if self.repair:
            self._drop_held_move()
        elif self.step is Step.ANSWER:
            self._answer(hit=False)
        else:
            super().stop()

    def back(self) -> None:
        if self.repair:
            if not self.repair.erase():
                self._drop_held_move()
        elif self.step is Step.HAND and self.draft.values:
            self.draft.erase()
        elif self._wants_hint:
            self._wants_hint, self.holder = False, None
        else:
            super().back()

    def after_change(self) -> None:
        super().after_change()
        self.repair, self.holder, self._wants_hint = None, None, False
        self._clue = TilesSeen(())

    def watches(self) -> Sequence[Watch]:
        wanted = self.step is Step.SHOW or (self.step is Step.VALUE and self.view.drawn)
        if not (wanted and self.draft.looking and self.reads_tiles):
            return ()
        return (WatchTiles(self.draft.attempt, self._source.removeprefix(CAMERA), self.room.tray),)

    def on_sight(self, sight: Sight) -> None:
        if not isinstance(sight, TilesSeen):
            return
        self.room.note(sight.evidence)
        if self.view.phase is Phase.PLACE and self.view.drawn:
            self._clue = sight
            cue = reading.read_clue(self.draft, self.view, self.view.drawn, sight)
        else:
            cue = reading.read_winners_tiles(self.draft, self.view, sight)
        self.room.cues += [cue] if cue else []

    def prompt(self) -> Text:
        if self.repair:
            return commentary.repair_prompt(self.repair)
        if self.by_camera and self.draft.suggested is None and not self.draft.values:
            if self.step is Step.SHOW:
                return _("Lay your hidden tiles in the tray, face up.")
            return _("Lay your drawn tile in the tray, face up.")
        return super().prompt()

    def errand(self, seat: int, move: Move) -> Text | None:
        return commentary.errand(self.view, move)

    def carry_out(self, seat: int, move: Move) -> None:
        self._submit(move.model_copy(update={"hit": True}) if isinstance(move, Guess) else move)

    def decline_errand(self) -> None:
        if self.step is Step.ANSWER:
            self._answer(hit=False)
        else:
            super().decline_errand()

    def _answer(self, hit: bool) -> None:
        spot, value = self.draft.spot, self.draft.value
        assert spot and value is not None
        self._submit(Guess(player=spot[0], tile=spot[1], value=value, hit=hit))

    def _submit(self, move: Move) -> None:
        try:
            self._play_as_seen_by(None, move)
        except Clash as clash:
            self.repair = Repair(clash, move, self.view.turn)
            self.room.cue(Sound.ALARM)

    def _play_as_seen_by(self, seat: int | None, move: Move) -> None:
        """Other seats' typed-in hands never stand in the way: a refusal would betray them."""
        match = self.sitting.match
        RULES.apply(match.view(seat), move)
        try:
            self.play(move)
        except Refused:
            others = (other for other in range(len(self.players)) if other != seat)
            self.play(*(Hand(values=(), private=(other,)) for other in others), move)

    def _correct(self, correction: Move) -> None:
        assert self.repair
        held, draft = self.repair.held_after(correction), self.draft
        self._play_as_seen_by(None, correction)
        if held:
            self._submit(held)
        elif self.view.drawn:
            self.draft = draft

    def _drop_held_move(self) -> None:
        self.repair = None
        self.room.cue(Sound.TICK, _("Taken back."))

    def _add_to_hand(self, value: Value) -> None:
        match, seat, for_hint = self.sitting.match, self.view.turn, self._wants_hint
        self.draft.values.append(value)
        if len(self.draft.values) < len(hands.missing(match, seat)):
            return
        typed, self.draft.values = self.draft.values, []
        try:
            self._play_as_seen_by(seat, hands.completed(match, seat, typed))
        except Refused:
            raise Refused(_("These tiles do not fit what has been said. Try again.")) from None
        if for_hint:
            self.holder = seat
            self.coaching.ask()

    def _give_hint_if_ready(self) -> None:
        if self._wants_hint and self.step not in (Step.HAND_OVER, Step.HAND):
            self._wants_hint = False
            self.coaching.ask()
