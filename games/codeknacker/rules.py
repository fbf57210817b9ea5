"""The rules of Die Codeknacker."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import product

from games.codeknacker.moves import (
    CODE_LENGTH,
    DIE,
    FACES,
    GLASS,
    LONGEST_SIDE,
    SAFE_CARDS,
    Board,
    Card,
    Claim,
    KnackerSetup,
    Roll,
    Timeout,
)
from games.codeknacker.runs import runs_from
from games.codeknacker.state import KnackerState, Phase, Search, Verdict
from games.errors import RuleError
from games.rules import Move, Rules
from games.text import Text, _


class Codeknacker(Rules[KnackerSetup, KnackerState]):
    name = "codeknacker"
    title = "Die Codeknacker"
    seats = range(2, 5)
    setup_type = KnackerSetup
    move_types = (Roll, Card, Claim, Timeout)
    die_sides = DIE

    def start(self, setup: KnackerSetup) -> KnackerState:
        if setup.lead < 1:
            raise RuleError(_("Burt needs a head start of at least one square."))
        if setup.board is not None:
            _check_board(setup.board)
        detectives = (0,) * len(setup.players)
        return KnackerState(setup.board, setup.options.diagonals, detectives, setup.lead)

    def apply(self, state: KnackerState, move: Move) -> KnackerState:
        if move.private is not None:
            raise RuleError(_("Everything in Die Codeknacker happens in the open."))
        match move, state.phase, state.search:
            case Roll() as roll, Phase.ROLL, _:
                return _roll(state, roll)
            case Card() as card, Phase.CARD, _:
                return _turn_over(state, card)
            case Claim() as claim, Phase.SEARCH, Search() as search:
                return _claim(state, search, claim)
            case Timeout(), Phase.SEARCH, Search() as search:
                return _end_search(state, search)
        raise RuleError(_what_comes_next(state))

    def legal_moves(self, state: KnackerState) -> Iterator[Move]:
        if state.phase is Phase.ROLL:
            yield from (Roll(face=face) for face in FACES)
        elif state.phase is Phase.CARD:
            yield from _some_cards(state.board)
        elif state.search:
            yield Timeout()
            yield from _claims(state, state.search)

    def summary(self, state: KnackerState) -> Mapping[str, object]:
        return {"detectives": list(state.detectives), "burt": state.burt}

    def faces_rolled(self, move: Move) -> tuple[str, ...]:
        return (move.face,) if isinstance(move, Roll) else ()


def burt_steps(players: int) -> int:
    return 2 if players == 2 else 1


def _check_board(board: Board) -> None:
    if not board or not board[0] or any(len(row) != len(board[0]) for row in board):
        raise RuleError(_("The board must be rows of symbols, all of the same length."))
    if max(len(board), len(board[0])) > LONGEST_SIDE:
        raise RuleError(_("A board has at most {n} rows and {n} columns.", n=LONGEST_SIDE))


def _what_comes_next(state: KnackerState) -> Text:
    if state.phase is Phase.ROLL:
        return _("No search is on. The die comes next.")
    if state.phase is Phase.CARD:
        return _("After a magnifying glass, a code card is turned over.")
    return _("The search is on. It ends with a 5, with the last claim, or with the sand.")


def _roll(state: KnackerState, roll: Roll) -> KnackerState:
    if roll.face not in FACES:
        raise RuleError(_('The die shows 1, 2, 3 or "glass".'))
    state = replace(state, search=None)
    if roll.face != GLASS:
        return _pass_turn(_advance(state, state.turn, int(roll.face)))
    burt = state.burt + burt_steps(len(state.detectives))
    return replace(state, burt=burt, phase=Phase.CARD, glasses=state.glasses + 1)


def _turn_over(state: KnackerState, card: Card) -> KnackerState:
    code = card.code
    if code is not None:
        if len(code) != CODE_LENGTH:
            raise RuleError(_("A code has exactly five symbols."))
        # "Key" is the board's "key", unless the board has both.
        names = {symbol for row in state.board or () for symbol in row}
        folded = {name.casefold(): name for name in sorted(names)}
        code = tuple(name if name in names else folded.get(name.casefold(), name) for name in code)
    return replace(state, phase=Phase.SEARCH, search=Search(code))


def _claim(state: KnackerState, search: Search, claim: Claim) -> KnackerState:
    players = len(state.detectives)
    if claim.player >= players:
        raise RuleError(_("The seats at this table are 0 to {last}.", last=players - 1))
    if claim.length not in SAFE_CARDS:
        raise RuleError(_("A claim is for 3, 4 or 5 symbols."))
    if search.verdict_on(claim.player):
        raise RuleError(_("Each player places their chip only once in a search."))
    if claim.length not in search.cards_left:
        raise RuleError(
            _(
                "A claim must beat the safe card that is held. Left: {cards}.",
                cards=search.cards_left,
            )
        )
    verdict = _judge(state, search, claim)
    search = replace(search, verdicts=(*search.verdicts, verdict))
    if not search.cards_left or len(search.verdicts) == players:
        return _end_search(state, search)
    return replace(state, search=search)


def _judge(state: KnackerState, search: Search, claim: Claim) -> Verdict:
    board, cell = state.board, claim.cell
    if board and cell and (cell[0] >= len(board) or cell[1] >= len(board[0])):
        raise RuleError(
            _(
                "The chip must lie on the board: rows 0 to {row}, columns 0 to {column}.",
                row=len(board) - 1,
                column=len(board[0]) - 1,
            )
        )
    if claim.right is not None:
        return Verdict(claim.player, claim.length, cell, claim.right)
    if board is None or search.code is None:
        raise RuleError(_('With the board or the card unread, a claim must say if it is "right".'))
    if cell is None:
        raise RuleError(_('A claim names the "cell" on which its run starts.'))
    run = max(runs_from(board, search.code, cell, state.diagonals), key=len)
    right = len(run) >= claim.length
    return Verdict(claim.player, claim.length, cell, right, run[: claim.length] if right else ())


def _end_search(state: KnackerState, search: Search) -> KnackerState:
    if search.leader:
        state = _advance(state, search.leader.player, search.leader.length)
    return _pass_turn(replace(state, search=search, phase=Phase.ROLL))


def _advance(state: KnackerState, seat: int, squares: int) -> KnackerState:
    detectives = list(state.detectives)
    detectives[seat] += squares
    return replace(state, detectives=tuple(detectives))


def _pass_turn(state: KnackerState) -> KnackerState:
    return replace(state, turn=(state.turn + 1) % len(state.detectives))


def _some_cards(board: Board | None) -> Iterator[Card]:
    """An unread card, and each row and column of the board as a code."""
    yield Card(code=None)
    for line in (*board, *zip(*board, strict=True)) if board else ():
        yield Card(code=(line * CODE_LENGTH)[:CODE_LENGTH])


def _claims(state: KnackerState, search: Search) -> Iterator[Claim]:
    players = [seat for seat in range(len(state.detectives)) if not search.verdict_on(seat)]
    for player, length in product(players, search.cards_left):
        if state.board and search.code:
            cells = product(range(len(state.board)), range(len(state.board[0])))
            yield from (Claim(player=player, length=length, cell=cell) for cell in cells)
        else:
            yield from (Claim(player=player, length=length, right=r) for r in (True, False))


RULES = Codeknacker()
