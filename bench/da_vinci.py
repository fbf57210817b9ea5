"""Da Vinci Code's referee and coach."""

import random
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

import click

from bench.coaching import duel, hint_costs, hint_ms
from bench.command import benchmark
from bench.da_vinci_games import dealers_move, played_out, random_setup
from bench.timing import percentile
from coach.base import Strength, View
from coach.da_vinci.coach import COACH
from games.da_vinci import dealing, search
from games.da_vinci.moves import Guess, Hand, Options, Place, VinciSetup
from games.da_vinci.rules import RULES
from games.da_vinci.state import Phase, VinciState
from games.errors import RuleError
from games.match import Match
from games.records import as_text, replay
from games.rules import Move

_FOUR_WITH_DASHES = VinciSetup(players=tuple("ABCD"), options=Options(dashes=True))
Player = Callable[[VinciState, random.Random], Move]


@benchmark(games=2000)
def records(games: int) -> None:
    """Dealt games, replayed as public records."""
    lines = 0
    for seed in range(games):
        luck = random.Random(f"records/{seed}")
        match = played_out(Match.start(RULES, random_setup(luck)), luck)
        public = replay(as_text(match.lines_seen_by(None)))
        assert public.summary() == match.summary()
        lines += public.length
    print(f"{games} dealt games, {lines} public moves: none refused")


@benchmark(games=40)
def checks(games: int) -> None:
    """Every true guess and placement, and beside each a lie, which is often refused."""
    times, refused = [], 0
    for match in _crowded_games(games):
        state = RULES.start(_FOUR_WITH_DASHES)
        for _before, move, _after in match.history():
            if isinstance(move, Hand):
                continue
            for tried in _with_a_lie(move):
                started, refused = time.process_time(), refused + 1
                with suppress(RuleError):
                    RULES.apply(state, tried)
                    refused -= 1
                times.append((time.process_time() - started) * 1000)
            state = RULES.apply(state, move)
    print(
        f"{len(times)} checks, {refused} refused: median {percentile(times, 0.5):.2f} ms, "
        f"99th percentile {percentile(times, 0.99):.2f} ms, slowest {max(times):.2f} ms"
    )


@benchmark(games=12)
def hints(games: int) -> None:
    """What a hint costs, with four players and dashes."""
    positions = []
    for match in _crowded_games(games):
        while match.previous:
            match = match.previous
            if match.state.phase in (Phase.GUESS, Phase.GUESS_OR_STOP):
                positions.append(match)
    print(hint_costs(hint_ms(reversed(positions))))


@benchmark(seed=8, games=200)
def duels(seed: int, games: int) -> None:
    """The master bot against weaker ones."""
    rivals: dict[str, Player] = {
        "random guesses, stopping after a hit": partial(_guess_at_random, 0),
        "random guesses, going on half the time": partial(_guess_at_random, 0.5),
        "Practised": _bot(Strength.MEDIUM),
    }
    for name, rival in rivals.items():
        share = duel(partial(_duel, _bot(Strength.STRONG), rival), games, seed)
        print(f"Master against {name}: {share}")


def _crowded_games(games: int) -> Iterator[Match[VinciState]]:
    for seed in range(games):
        yield played_out(Match.start(RULES, _FOUR_WITH_DASHES), random.Random(f"crowded/{seed}"))


def _with_a_lie(move: Move) -> list[Move]:
    if isinstance(move, Guess):
        return [move, move.model_copy(update={"hit": not move.hit})]
    if isinstance(move, Place):
        return [move, move.model_copy(update={"at": abs(move.at - 1)})]
    return []


def _bot(strength: Strength) -> Player:
    def move(state: VinciState, luck: random.Random) -> Move:
        plan = COACH.plan(View(state.turn, state, _FOUR_WITH_DASHES, ()), strength, luck)
        assert plan
        return plan.move

    return move


def _guess_at_random(going_on: float, state: VinciState, luck: random.Random) -> Move:
    """The baseline. It forgets nothing, and uses its own tiles to rule guesses out."""
    if state.drawn and (
        state.phase is Phase.PLACE
        or (state.phase is Phase.GUESS_OR_STOP and luck.random() >= going_on)
    ):
        shown = state.drawn.value if state.phase is Phase.PLACE else None
        return Place(at=luck.choice(dealing.gaps_for_drawn(state)), value=shown)
    if state.phase is Phase.DRAW:
        return luck.choice(list(RULES.legal_moves(state)))
    possible = search.possible_values(state.all_rows)
    seat, index, value = luck.choice(
        [(s, i, v) for s, i in state.targets() for v in possible[s][i]]
    )
    return Guess(player=seat, tile=index, value=value, hit=True)


def _duel(challenger: Player, rival: Player, luck: random.Random, seat: int) -> tuple[int, ...]:
    match, seed = Match.start(RULES, VinciSetup(players=("A", "B"))), luck.getrandbits(64)
    while not (state := match.state).over:
        player = challenger if state.turn == seat else rival
        move = dealers_move(state, seed) or player(match.view(state.turn), luck)
        match = match.play(dealing.answered(state, move) if isinstance(move, Guess) else move)
    return state.winners


main = click.Group(commands=[records, checks, duels, hints], help=__doc__)
