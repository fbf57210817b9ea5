"""Before a game with real cards: its first number card, which a record names in its first line."""

from collections.abc import Sequence

from display import theme
from display.box import Box
from display.cracked.cards import draw_card, draw_keys
from display.cracked.real import RealScreen
from display.cracked.table import draw_felt
from display.cracked.teach import teach_cards
from display.screen import Screen
from display.screen import Stage
from display.ui import Ui
from games.cracked.cards import SKIP, Card, is_number
from games.cracked.moves import NUMBER_PILE
from games.cracked.state import CrackedState
from games.text import _
from kits.cracked import art
from table.cracked.host import CAMERA
from table.cues import Sound
from table.sights import Sight, Watch
from table.sights.cards import PilesSeen, WatchPiles
from table.sitting import Sitting


class FirstCardScreen(Screen):
    def __init__(self, stage: Stage, sitting: Sitting[CrackedState]) -> None:
        """`sitting` has no top card. It gives way to one that has."""
        super().__init__(stage)
        self._sitting = sitting
        self._watch = WatchPiles(next_serial())
        self._by_camera = sitting.choices.get("cards") == CAMERA
        self._lying: Card | None = None
        """A card that needs confirming: unsure, or perhaps left from the last game."""

    def draw(self, ui: Ui) -> None:
        body = self.titled(ui, _("Deal, and turn over the first number card"))
        if not (self._by_camera and self.room.camera_works):
            note, keys = body.cut_top(56)
            ui.text(_("Seven cards and a code for everybody. Then tap the first card."), note, 24)
            draw_keys(ui, keys, (), self._begin)
            return
        footer, body = body.cut_bottom(62)
        note, mat = body.cut_top(56)
        ui.text(_("Seven cards and a code for everybody. Lay out the mat like this."), note, 24)
        self._draw_mat(ui, draw_felt(ui, mat))
        teach, tap_in, go = footer.columns(3)
        ui.button("teach", teach, _("Teach me your cards"), self._teach, size=22)
        ui.button("tap-in", tap_in, _("Tap a card in"), self._tap_in, size=22)
        ui.button("go", go, _("That one"), self.go if self._lying else None, theme.GO)

    def go(self) -> None:
        if self._lying:
            self._begin(self._lying)

    def back(self) -> None:
        self._sitting.discard()
        super().back()

    def watches(self) -> Sequence[Watch]:
        return (self._watch,) if self._by_camera else ()

    def on_sight(self, sight: Sight) -> None:
        if not isinstance(sight, PilesSeen):
            return
        if sight.hidden:
            self._lying = None
        for change in sight.changes:
            if change.pile == NUMBER_PILE and is_number(change.top.card):
                self._lying = change.top.card
                if change.top.sure and not change.first and change.top.card != change.before:
                    self.go()

    def _draw_mat(self, ui: Ui, area: Box) -> None:
        piles = (
            (art.BACK, _("Draw pile")),
            (self._lying, _("Number cards")),
            (SKIP, _("Action cards")),
        )
        for (card, name), cell in zip(piles, area.columns(3), strict=True):
            label, place = cell.cut_bottom(34)
            draw_card(ui, place, card, faded=card == SKIP)
            ui.heading(name, label, 24)

    def _begin(self, card: Card) -> None:
        setup = self._sitting.match.setup.model_copy(update={"top": card})
        self._sitting.discard()
        seed = self.room.seeds.getrandbits(64)
        sitting = Sitting.begin(self.room.store, setup, self._sitting.choices, seed)
        self.stage.go_home()
        self.stage.open(RealScreen(self.stage, sitting))
        self.stage.cues.add(Sound.READ)

    def _tap_in(self) -> None:
        self._by_camera = False

    def _teach(self) -> None:
        teach_cards(self.stage)
