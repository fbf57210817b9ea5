"""Our stand-in for the 22 safes, whose published codes we do not know.

Longer codes pay more, and each digit occurs about as often as any other.
"""

from games.code_cracker.state import Safe

_CODES_BY_VALUE = {
    2: ("135", "242", "413", "551", "324", "152"),
    3: ("1234", "5533", "2415", "4412", "3152", "2543"),
    4: ("12345", "53311", "24425", "31542", "45213", "14533"),
    5: ("123451", "554322", "341125", "243544"),
}
STAND_IN_DECK = tuple(
    Safe(code, value) for value, codes in _CODES_BY_VALUE.items() for code in codes
)
