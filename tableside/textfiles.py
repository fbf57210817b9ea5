"""Reads text files as people save them."""

import codecs
from pathlib import Path

from games.errors import DataError
from games.text import _
from table.files import read_bytes

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


class NotText(DataError):
    line = 1


def read_text(path: Path, most_bytes: int) -> str:
    """UTF-8, or UTF-16 or UTF-32 with a byte-order mark. Raises DataError."""
    content = read_bytes(path, most_bytes)
    encoding = next((name for mark, name in _MARKS if content.startswith(mark)), "utf-8-sig")
    if encoding == "utf-8-sig" and b"\0" in content:
        raise NotText(_("This is not a text file in UTF-8, or in UTF-16 with a byte-order mark."))
    try:
        return content.decode(encoding)
    except UnicodeDecodeError as error:
        problem = NotText(_("The text is cut off or in an old encoding. Save it as UTF-8."))
        problem.line = content[: error.start].count(b"\n") + 1
        raise problem from None
