"""The print-and-play kit."""

from games.codeknacker import kit
from games.codeknacker.moves import SAFE_CARDS, Board
from games.text import _
from kits.codeknacker import art
from kits.codeknacker.geometry import BOARD
from kits.image import Image
from kits.printing import Booklet, Cutout


def printed_layout() -> Board:
    """The symbols on the board itself, so that it can be played before any tile is cut."""
    tiles = kit.tiles(kit.SYMBOLS)
    cells = [name for n in range(len(tiles)) for name in tiles[n * 11 % len(tiles)][:: (-1) ** n]]
    return tuple(tuple(cells[row * kit.SIDE :][: kit.SIDE]) for row in range(kit.SIDE))


def print_kit(booklet: Booklet) -> None:
    booklet.page(_("the board"))
    booklet.place(_piece(art.board(printed_layout())), 0, 0)
    starts = kit.HEAD_START
    booklet.paragraphs(
        [
            _("Lay the board beside the dice tray, and keep its four corner markers uncovered."),
            _(
                "The detectives start on the torch. Burt starts on {two} with two players, "
                "on {three} with three and on {four} with four.",
                two=starts[2],
                three=starts[3],
                four=starts[4],
            ),
            _("Use an ordinary die: 4, 5 and 6 are the magnifying glass."),
            _("For a new board, shuffle the 27 tiles and lay them on the grid, three to a row."),
        ],
        BOARD + 3,
    )
    both_sides = zip(kit.tiles(kit.SYMBOLS), kit.tiles(kit.NUMBERS), strict=True)
    tiles = [_piece(art.cells(sides)) for sides in both_sides]
    booklet.sheets(_("tiles. Cut out, fold symbols and numbers back to back, and glue"), tiles, 4)
    for side, caption in (
        (kit.SYMBOLS, _("cards with symbols")),
        (kit.NUMBERS, _("cards for master detectives")),
    ):
        booklet.sheets(caption, [_piece(art.card(code)) for code in kit.codes(side)])
    seats = range(len(art.SEATS))
    pieces = [
        *(art.safe_card(length) for length in SAFE_CARDS),
        art.detective_card(),
        *(art.pawn(seat) for seat in (*seats, None)),
        *(art.chip(seat) for seat in seats),
    ]
    caption = _("safe cards, detective card, chips, and pawns to fold into tents")
    booklet.sheets(caption, [_piece(picture) for picture in pieces], 3)


def _piece(picture: Image) -> Cutout:
    return Cutout.at_scale(picture, art.PRINT)
