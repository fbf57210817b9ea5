"""The modes in which real tiles are laid in the tray, or else tapped in."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from games.da_vinci.clashes import tile_name
from games.da_vinci.moves import VALUES, Place, Show, Value, as_value
from games.da_vinci.turns import bonus
from games.text import Text, _, ngettext
from table.camera import next_serial
from table.cues import Sound
from table.da_vinci.clash import WHICH_VALUE, Clashing, submit
from table.da_vinci.turn import Placing, RowsMode, RowsShown
from table.modes.base import Command
from table.sights import Sight
from table.sights.tiles import TileRead, TilesSeen, WatchTiles


@dataclass(eq=False)
class TrayMode(RowsMode):
    tile_set: Callable[[], str | None]
    attempt: int = field(default_factory=next_serial)
    overruled: bool = False
    """People have taken over from the camera."""
    seen: TilesSeen | None = None

    def read(self, tiles: list[TileRead]) -> None:
        """Called with those tiles in the tray that are not yet face up in a row."""

    @property
    def by_camera(self) -> bool:
        return bool(self.watches()) and self.host.camera.works and not self.overruled

    def watches(self) -> Sequence[WatchTiles]:
        name = self.tile_set() if self.host.bots.seat is None else None
        return [WatchTiles(self.attempt, name, self.host.camera.tray)] if name else []

    def on_sight(self, sight: Sight) -> None:
        if not isinstance(sight, TilesSeen) or self.overruled or self.host.mode is not self:
            return
        self.seen, view = sight, self.host.view
        self.host.camera.note(sight.evidence)
        # The winner may lay down the whole row, and an earlier tile may still lie there.
        face_up = {(tile.colour, str(tile.shown)) for row in view.rows for tile in row}
        new = (tile for tile in sight.tiles if (tile.colour, tile.value) not in face_up)
        self.read([tile for tile in new if as_value(tile.value) in view.values])


class ExposingDrawn(TrayMode):
    """Asks what the tile shows that a miss exposes."""

    when_followed = _("Lay your drawn tile in your row, face up.")
    value: Value | None = None

    def read(self, tiles: list[TileRead]) -> None:
        """A sure reading is taken, and an unsure one is offered."""
        tiles, self.value = [tile for tile in tiles if tile.sure] or tiles, None
        cues, drawn = self.host.cues, self.host.view.drawn
        if not (tiles and drawn):
            return
        value = as_value(tiles[0].value)
        if len(tiles) > 1:
            cues.add(Sound.QUESTION, _("Lay only the drawn tile in the tray."))
        elif tiles[0].colour != drawn.colour:
            name = tile_name("w" if drawn.colour == "b" else "b", value)
            words = _("I see the {tile}, but the other colour was drawn.", tile=name)
            cues.add(Sound.QUESTION, words)
        elif tiles[0].sure:
            self.choose_value(value)
            cues.add(Sound.READ)
        else:
            self.value = value
            cues.add(Sound.QUESTION)

    def layout(self) -> RowsShown:
        view = self.host.own_view
        return RowsShown(view, (len(view.rows), 0), self.value, on_value=self.choose_value)

    def choose_value(self, value: Value) -> None:
        self.overruled, self.value = True, None
        self.host.open(Placing(self.host, self._place, value))

    def prompt(self) -> Text:
        if self.value is not None and (drawn := self.host.view.drawn):
            return _("Is it the {tile}?", tile=tile_name(drawn.colour, self.value))
        in_tray = _("Lay your drawn tile in the tray, face up.")
        return self.followed_prompt() or (in_tray if self.by_camera else WHICH_VALUE)

    def go(self) -> Command | None:
        value = self.value
        return None if value is None else Command(_("Yes"), partial(self.choose_value, value))

    def _place(self, move: Place) -> None:
        seen, drawn = self.seen, self.host.view.drawn
        submit(self.host, move)
        if drawn and seen and len(seen.tiles) == 1 and not self.host.find(Clashing):
            (tile,) = seen.tiles
            # In the other colour and with another number, it was some other tile.
            same = (tile.colour == drawn.colour, tile.value == str(move.value))
            if any(same) and not (tile.sure and all(same)):
                self.host.camera.learn(seen.evidence, 0, f"{drawn.colour}{move.value}")


@dataclass(eq=False)
class ShowingWinnersTiles(TrayMode):
    when_followed = _("Tip your row over, with the drawn tile.")
    values: list[Value] = field(default_factory=list)

    @property
    def lacking(self) -> int:
        return len(self.host.view.unshown) - len(self.values)

    def read(self, tiles: list[TileRead]) -> None:
        """Unsure tiles are left for people to tap in."""
        if tiles:
            self.values = sorted((as_value(t.value) for t in tiles if t.sure), key=VALUES.index)
            self.host.cues.add(Sound.QUESTION if self.lacking else Sound.READ)

    def layout(self) -> RowsShown:
        return RowsShown(self.host.own_view, on_value=self._add if self.lacking else None)

    def _add(self, value: Value) -> None:
        self.values, self.overruled = [*self.values, value][: len(self.host.view.unshown)], True

    def drop_value(self, index: int) -> None:
        del self.values[index]
        self.overruled = True

    def prompt(self) -> Text:
        if self.by_camera and not self.values:
            return self.followed_prompt() or _("Lay your hidden tiles in the tray, face up.")
        if (count := self.lacking) > 0:
            return ngettext("Tap in {n} more hidden tile.", "Tap in {n} more hidden tiles.", count)
        return _("Tap the tiles that are too many.") if count else _("Are these your hidden tiles?")

    def go(self) -> Command:
        score = partial(submit, self.host, Show(values=tuple(self.values)))
        return Command(_("Score {n} more", n=bonus(self.values)), None if self.lacking else score)

    def back(self) -> bool:
        if had_values := bool(self.values):
            self.drop_value(-1)
        return had_values

    def advice(self) -> Sequence[Text]:
        return [
            _("The winner scores the sum of all their hidden tiles, the drawn one too."),
            _("Is a tile wrong? Tap it, then tap its true number."),
        ]
