"""Which cards of a hand its code needs, and which are spare."""

from collections import Counter
from itertools import combinations

from games.cracked.cards import COLOURS, JOKER, Card, colour_of, digit_of, fits, is_number


class Needs:
    """A hand, measured against its code."""

    def __init__(self, held: tuple[Card, ...], code: str) -> None:
        self.held, self.code = held, code
        self.lacking = Counter(code) - Counter(card[-1] for card in held if is_number(card))
        self.missing = max(self.lacking.total() - held.count(JOKER), 0)

    def without(self, laid: tuple[Card, ...]) -> "Needs":
        return Needs(tuple((Counter(self.held) - Counter(laid)).elements()), self.code)

    def lost_with(self, laid: tuple[Card, ...]) -> int:
        """How many more digits would be missing."""
        return self.without(laid).missing - self.missing

    def spare_numbers(self) -> list[Card]:
        return [card for card in self.held if is_number(card) and not self.lost_with((card,))]

    def chance_to_shed(self) -> float:
        """That a spare card or pair fits a top card picked at random."""
        spare = self.spare_numbers()
        digits = [digit_of(card) for card in spare]
        fitting = {*digits, *map(sum, combinations(digits, 2))} & set(range(10))
        colours = {colour_of(card) for card in spare}
        return 1 - (1 - len(colours) / len(COLOURS)) * (1 - len(fitting) / 10)

    def can_shed_on(self, top: Card) -> bool:
        spare = self.spare_numbers()
        return any(fits(laid, top) for size in (1, 2) for laid in combinations(spare, size))

    def wants(self, card: Card | None) -> bool:
        return bool(
            self.missing
            and card
            and (card == JOKER or (is_number(card) and card[-1] in self.lacking))
        )
