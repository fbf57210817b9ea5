from games.codeknacker.moves import KnackerSetup, Options

REAL_WORDS = r"chip|turn(ed|ing)? over|ordinary die|throw|picture|scan"


def random_setup(luck):
    rows, columns = luck.randint(3, 6), luck.randint(3, 6)
    board = [[luck.choice("abc") for _column in range(columns)] for _row in range(rows)]
    return KnackerSetup(
        players=tuple("ABCD"[: luck.randint(2, 4)]),
        board=board if luck.random() < 0.8 else None,
        lead=luck.randint(4, 15),
        options=Options(diagonals=luck.random() < 0.7),
    )
