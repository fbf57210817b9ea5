from bench import da_vinci_games
from games.da_vinci import search
from games.da_vinci.moves import Hand
from games.match import Match

REAL_WORDS = r"typed? in|stands? them up|for the bot"
random_setup = da_vinci_games.random_setup


def random_move(match, luck):
    dealt = da_vinci_games.dealers_move(match.state, match.setup.model_dump_json())
    return dealt or da_vinci_games.players_move(match.state, luck)


def with_other_secrets(match, seat, luck):
    """Any arrangement that `seat` cannot rule out, written into this round's private lines."""
    filled = search.arrangement(match.view(seat).all_rows, luck.choice)
    rows, drawn = filled[: len(match.state.rows)], filled[-1][0] if match.state.drawn else None
    moves = []
    for before, move, after in reversed(match.history()):
        if after.rounds_played == match.state.rounds_played and move.do != "show":
            if move.do == "place":
                drawn = rows[before.turn].pop(move.at)
            elif isinstance(move, Hand):
                mine = None if move.drawn is None else drawn
                move = Hand(values=rows[move.private[0]], drawn=mine, private=move.private)
        moves.append(move)
    other = Match.start(match.rules, match.setup)
    for move in reversed(moves):
        other = other.play(move)
    return other
