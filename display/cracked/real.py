"""The play screen for real cards."""

from collections.abc import Mapping
from functools import partial

from display import icons, theme
from display.box import Box
from display.cracked import table
from display.cracked.cards import SHAPE, draw_card, draw_keys
from display.cracked.catch_up import CatchUpScreen
from display.cracked.hands import HandEntry, ShowScreen
from display.cracked.picker import Picker
from display.cracked.screen import FOOTER, CrackedScreen
from display.cracked.teach import teach_cards
from display.screens.dialog import Answer, Dialog
from display.screens.teaching import DrawPiece
from display.screen import Stage
from display.ui import Ui
from games.cracked.cards import ACTIONS, PLUS2, Card, fits, is_number, what_fits
from games.cracked.moves import NUMBER_PILE
from games.cracked.rules import what_comes_next
from games.cracked.state import CrackedState, Phase
from games.errors import Refused
from games.text import _
from table.cracked.real import RealHost
from table.cracked.sightings import Doubt
from table.inputs import PLAYER_BUTTONS, Press
from table.sights import CARDS
from table.sitting import Sitting


class RealScreen(CrackedScreen[RealHost]):
    def __init__(self, stage: Stage, sitting: Sitting[CrackedState]) -> None:
        super().__init__(stage, RealHost(stage.room, sitting))

    def draw_game(self, ui: Ui, area: Box) -> None:
        host = self.host
        seats, area = area.cut_top(table.SEATS_HEIGHT)
        footer, area = area.cut_bottom(FOOTER)
        table.draw_seats(ui, seats, host.players, host.view)
        if host.answers:
            table.draw_answers(ui, area, host)
            self.draw_answer_buttons(ui, footer)
        elif host.doubt:
            self._draw_doubt(ui, area, footer, host.doubt)
        else:
            watching = host.by_camera and not host.tapping_in
            (self._draw_table if watching else self._draw_keys)(ui, area)
            self._draw_footer(ui, footer)

    def go(self) -> None:
        host = self.host
        seat = None if host.view.over or host.doubt or host.answers else host.bot_to_tell
        if seat is None:
            super().go()
        else:
            self.stage.open(HandEntry(self.stage, host, seat))

    def on_press(self, press: Press) -> None:
        """A player's own button claims the win."""
        host = self.host
        if press.button not in PLAYER_BUTTONS or host.answers or host.view.over:
            super().on_press(press)
            return
        button = PLAYER_BUTTONS.index(press.button)
        if button < len(host.players):
            self._claim([seat for seat in host.claimants if seat % len(PLAYER_BUTTONS) == button])

    def piece_looks(self) -> Mapping[str, DrawPiece]:
        return {CARDS: draw_card}

    def menu_answers(self) -> list[Answer]:
        host = self.host
        answers = [Answer("catch-up", _("Catch up"), self._catch_up), *super().menu_answers()]
        if host.coaching.available:
            answers.append(Answer("my-hand", _("Hint for my hand"), self._enter_hand))
        if host.by_camera:
            answers.append(Answer("teach", _("Teach me your cards"), self._teach))
        return answers

    def _draw_table(self, ui: Ui, area: Box) -> None:
        host, view = self.host, self.host.view
        buttons, area = area.cut_right(190)
        caption, piles = table.draw_felt(ui, area).cut_bottom(46, 4)
        table.draw_piles(ui, piles, host, self._correct)
        plain = view.phase in (Phase.TURN, Phase.DRAWN) and not view.penalty
        words = what_fits(view.top) if plain else what_comes_next(view)
        if host.pile_hidden and view.phase is not Phase.REVEAL:
            words = _("A pile shows no whole card.")
        ui.text(words, caption, 20)
        claim, tap_in, catch_up = buttons.rows(3)
        self._draw_claim(ui, claim)
        ui.button("tap-in", tap_in, _("Tap a card in"), self._tap_in, icon=icons.cards, size=22)
        ui.button("catch-up", catch_up, _("Catch up"), self._catch_up, icon=icons.right, size=22)

    def _draw_keys(self, ui: Ui, area: Box) -> None:
        host, view = self.host, self.host.view
        side, area = area.cut_left(104)
        claim, side = side.cut_bottom(51, 4)
        top, action = side.cut_top(132, 4)
        ui.target(
            "number-pile", draw_card(ui, top, view.top), partial(self._correct, NUMBER_PILE, 0)
        )
        draw_card(ui, action, view.top_action)
        self._draw_claim(ui, claim)
        (pair,) = draw_keys(ui, area, ACTIONS, host.tap, self._could_be_laid, spare=1)
        ui.option("pair", pair, _("Pair"), host.pair is not None, host.toggle_pair)

    def _could_be_laid(self, card: Card) -> bool:
        view, pair = self.host.view, self.host.pair
        if view.penalty:
            return card == PLUS2
        if not is_number(card):
            return view.phase is Phase.TURN and pair is None
        if pair == []:
            return any(fits((card, f"red-{digit}"), view.top) for digit in range(10))
        return fits((*(pair or ()), card), view.top)

    def _draw_claim(self, ui: Ui, box: Box) -> None:
        claimants = self.host.claimants
        colour = theme.BRASS if claimants else theme.PANEL
        icon = icons.open_lock if box.w > 150 else None
        ui.button("claim", box, _("Cracked!"), partial(self._claim, claimants), colour, icon, 22)

    def _draw_doubt(self, ui: Ui, area: Box, footer: Box, doubt: Doubt) -> None:
        buttons, area = area.cut_right(190)
        area = table.draw_felt(ui, area)
        cards: list[Card | None] = [*doubt.yes] or [None, *doubt.no]
        row = area.centred(len(cards) * (area.h * SHAPE + 8), area.h)
        for card, cell in zip(cards, row.columns(len(cards)), strict=True):
            box = draw_card(ui, cell, card)
            if card is None:
                ui.icon(icons.question, box.centred(80), theme.BRASS)
        tap_in, teach = buttons.rows(2)
        ui.button("tap-in", tap_in, _("Tap a card in"), self._tap_in, icon=icons.cards, size=22)
        ui.button("teach", teach, _("Teach me your cards"), self._teach, icon=icons.camera, size=22)
        yes, no = (_("Yes"), _("No")) if doubt.yes else (_("Tap a card in"), _("Nothing was laid"))
        if doubt.about_a_pair:
            yes, no = _("Two cards"), _("One card")
        ui.go_and_stop(footer, (yes, self.go), (no, self.stop))

    def _draw_footer(self, ui: Ui, footer: Box) -> None:
        host, view = self.host, self.host.view
        if host.bot_to_tell is not None:
            ui.go_and_stop(footer, (_("Enter the cards"), self.go), (_("Stop"), None))
        elif host.bots.seat is not None:
            ui.go_and_stop(footer, (_("Done"), self.go), (_("Stop"), None))
        elif view.phase is Phase.REVEAL:
            ui.go_and_stop(footer, (_("Tap a card in"), self.go), (_("Stop"), None))
        elif view.phase is Phase.DRAWN:
            ui.go_and_stop(footer, (_("Lay it"), None), (_("Keep it"), self.stop))
        elif view.penalty:
            drew = _("Drew {n} cards", n=view.penalty)
            ui.button("stop", footer, drew, self.stop, theme.STOP, icons.stop)
        else:
            ui.go_and_stop(
                footer, (_("Drew and will play"), self.go), (_("Drew and kept"), self.stop)
            )

    def _tap_in(self) -> None:
        self.host.doubt, self.host.tapping_in = None, True

    def _correct(self, pile: str, depth: int) -> None:
        correct = partial(self.host.correct, pile, depth)
        specials = () if pile == NUMBER_PILE else ACTIONS
        self.stage.open(Picker(self.stage, _("Which card is it really?"), correct, specials))

    def _claim(self, seats: list[int]) -> None:
        if not seats:
            raise Refused(
                _("A win needs exactly four cards in hand. If I have miscounted, catch up.")
            )
        if len(seats) == 1:
            self.stage.open(ShowScreen(self.stage, self.host, seats[0]))
            return
        names = self.host.players
        answers = [Answer(f"seat-{s}", names[s], partial(self._claim, [s])) for s in seats]
        self.stage.open(Dialog(self.stage, _("Who has cracked their code?"), [], answers))

    def _catch_up(self) -> None:
        self.stage.open(CatchUpScreen(self.stage, self.host))

    def _enter_hand(self) -> None:
        self.stage.open(HandEntry(self.stage, self.host, self.host.view.turn))

    def _teach(self) -> None:
        teach_cards(self.stage)
