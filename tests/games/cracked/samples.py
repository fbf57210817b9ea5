import random

from games.cracked.cards import NUMBERS, STAND_IN_CODES
from games.cracked.moves import CrackedSetup, Hand, Options, Secret
from games.cracked.rules import RULES
from games.match import Match
from table.cracked.dealer import deal

REAL_WORDS = r"catch up|tap in|drew a card\?|for my hand|for the bot"


def random_setup(luck):
    players = tuple("ABCDEFGH"[: luck.randint(2, 8)])
    options = Options(
        reset=luck.random() < 0.7, reverse_skips=luck.random() < 0.3, offers=len(players) % 2 == 0
    )
    return CrackedSetup(players=players, options=options, top=luck.choice(NUMBERS))


def random_move(match, luck):
    """Games with an even number of players are dealt. The others have real cards."""
    if len(match.setup.players) % 2 == 0 and (dealt := deal(match, lambda _purpose: luck)):
        return dealt
    by_kind = {}
    for move in match.legal_moves():
        by_kind.setdefault(move.do, []).append(move)
    return luck.choice(luck.choice(list(by_kind.values())))


def with_other_secrets(match, seat, luck):
    """The same play, in which the other hands were never told, and now are told wrongly."""
    other = Match.start(RULES, match.setup)
    for _before, move, _after in match.history():
        if not isinstance(move, Secret) or move.player == seat:
            other = other.play(move)
    for player, hand in enumerate(other.state.hands):
        if player != seat:
            unseen = sorted(other.state.unseen().elements())
            cards, code = tuple(luck.sample(unseen, hand.size)), luck.choice(STAND_IN_CODES)
            other = other.play(Hand(player=player, cards=cards, code=code, private=(player,)))
    return other


def dealt_game(seed, players, most_moves=400, prefer=None):
    """The match after each move of a dealt game. `prefer` is a kind of move to favour."""
    luck = random.Random(seed)
    setup = CrackedSetup(
        players=tuple("ABCDEFGH"[:players]), options=Options(offers=True), top=luck.choice(NUMBERS)
    )
    match = Match.start(RULES, setup)
    while not match.state.over and match.length < most_moves:
        move = deal(match, lambda _purpose: luck)
        if move is None:
            moves = list(match.legal_moves())
            liked = [move for move in moves if move.do == prefer and luck.random() < 0.6]
            move = luck.choice(liked or moves)
        match = match.play(move)
        yield match
