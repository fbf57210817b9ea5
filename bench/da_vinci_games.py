"""Da Vinci Code played at random with real secrets, for benchmarks and tests."""

import random

from games.da_vinci import dealing
from games.da_vinci.moves import COLOURS, Draw, Expose, Guess, Options, Place, Stop, VinciSetup
from games.da_vinci.state import Phase, VinciState
from games.match import Match
from games.rules import Move


def random_setup(luck: random.Random) -> VinciSetup:
    dashes = luck.random() < 0.6
    options = Options(
        dashes=dashes,
        tournament=luck.random() < 0.25,
        early_dashes=dashes and luck.random() < 0.3,
        forfeit=luck.random() < 0.3,
    )
    return VinciSetup(players=tuple("ABCD"[: luck.randint(2, 4)]), options=options)


def dealers_move(state: VinciState, seed: object) -> Move | None:
    return dealing.next_move(
        state, lambda why, faces: random.Random(f"{seed}/{why}").shuffle(faces)
    )


def players_move(state: VinciState, luck: random.Random, skill: float = 0.35) -> Move:
    """A truthful move. `skill` is the share of guesses that are right other than by chance."""
    if state.phase is Phase.DRAW:
        return Draw(colour=luck.choice([c for c in COLOURS if state.in_pool(c)]))
    if state.phase is Phase.FORFEIT:
        hidden = [(i, t.secret) for i, t in enumerate(state.rows[state.turn]) if t.hidden]
        index, value = luck.choice(hidden)
        assert value is not None
        return Expose(tile=index, value=value)
    if state.phase is Phase.GUESS or (state.phase is Phase.GUESS_OR_STOP and luck.random() < 0.5):
        seat, index = luck.choice(state.targets())
        truth = state.rows[seat][index].secret
        assert truth is not None
        call = truth if luck.random() < skill else luck.choice(state.values)
        return dealing.answered(state, Guess(player=seat, tile=index, value=call, hit=False))
    if state.drawn is None:
        return Stop()
    shown = state.drawn.secret if state.phase is Phase.PLACE else None
    return Place(at=luck.choice(dealing.gaps_for_drawn(state)), value=shown)


def played_out(match: Match[VinciState], luck: random.Random) -> Match[VinciState]:
    seed, skill = luck.getrandbits(64), luck.uniform(0.1, 0.6)
    while not match.state.over:
        move = dealers_move(match.state, seed) or players_move(match.state, luck, skill)
        match = match.play(move)
    return match
