from games.code_cracker.moves import CrackerSetup, Options


def random_setup(luck):
    players = tuple("ABCDEF"[: luck.randint(1, 6)])
    return CrackerSetup(players=players, options=Options(safes=luck.choice([3, 4, 6, 22])))
