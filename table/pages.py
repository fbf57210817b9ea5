"""Reads rows straight from the pages of an SQLite file that SQLite refuses.

Python's sqlite3 lacks the recovery extension. The layout is in sqlite.org/fileformat2.html.
"""

import struct
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from table.schema import PAGE_SIZE

_LOG_HEADER, _FRAME_HEADER = 32, 24
_INDEX_BRANCH, _INDEX_LEAF, _TABLE_LEAF = 2, 10, 13
_INTEGER_BYTES = (0, 1, 2, 3, 4, 6, 8)

Record = tuple[int | None, list[Any]]
"""The row's id, if its table has them, and its values."""


def readable_bytes(path: Path) -> bytes:
    """With zeros where the disk fails."""
    blocks = []
    with suppress(OSError), path.open("rb", buffering=0) as file:
        for start in range(0, path.stat().st_size, PAGE_SIZE):
            try:
                file.seek(start)
                blocks.append(file.read(PAGE_SIZE))
            except OSError:
                blocks.append(bytes(PAGE_SIZE))
    return b"".join(blocks)


def records(store: bytes, log: bytes = b"") -> Iterator[Record]:
    """From every version of every page, the newest first. Any of them may be rubbish."""
    salts = (log[16:24], log[_LOG_HEADER + 8 : _LOG_HEADER + 16])
    current: list[tuple[int, bytes]] = []
    stale: list[tuple[int, bytes]] = []
    for header, page in _frames(log):
        is_current = any(header[8:12] == salt[:4] or header[12:16] == salt[4:] for salt in salts)
        (current if is_current else stale).append((int.from_bytes(header[:4]), page))
    starts = range(0, len(store), PAGE_SIZE)
    in_file = [(start // PAGE_SIZE + 1, store[start : start + PAGE_SIZE]) for start in starts]
    pages = [*reversed(current), *in_file, *reversed(stale)]
    newest = dict(reversed(pages))
    for _number, page in pages:
        found = list(_cells(page, page[0], newest))
        # The byte that names the kind of page may be the damaged one.
        for kind in () if found else (_INDEX_LEAF, _TABLE_LEAF, _INDEX_BRANCH):
            found += _cells(page, kind, newest)
        yield from found
        if found and page[0] == _INDEX_BRANCH:
            yield from _cells(page, _INDEX_LEAF, newest)


def log_is_broken(log: bytes) -> bool:
    """Whether SQLite would drop whole commits. One may be dropped: it was cut short."""
    order = ">" if log[3:4] == b"\x83" else "<"
    salts = (log[16:24], log[_LOG_HEADER + 8 : _LOG_HEADER + 16])
    if len(log) < _LOG_HEADER:
        return False
    sums = _log_sums(order, log[:24], (0, 0))
    sound, dropped = struct.pack(">II", *sums) == log[24:32], 0
    if not sound and any(log):
        return True
    for header, page in _frames(log):
        sound = sound and len(page) == PAGE_SIZE and header[8:16] == salts[0]
        if sound:
            sums = _log_sums(order, header[:8] + page, sums)
            sound = struct.pack(">II", *sums) == header[16:]
        dropped += not sound and header[8:16] in salts and any(header[4:8])
    return dropped > 1


def _log_sums(order: str, content: bytes, sums: tuple[int, int]) -> tuple[int, int]:
    first, second = sums
    for one, other in struct.iter_unpack(f"{order}II", content):
        first = (first + one + second) & 0xFFFFFFFF
        second = (second + other + first) & 0xFFFFFFFF
    return first, second


def _frames(log: bytes) -> Iterator[tuple[bytes, bytes]]:
    for start in range(_LOG_HEADER + _FRAME_HEADER, len(log), _FRAME_HEADER + PAGE_SIZE):
        yield log[start - _FRAME_HEADER : start], log[start : start + PAGE_SIZE]


def _cells(page: bytes, kind: int, pages: Mapping[int, bytes]) -> Iterator[Record]:
    if kind not in (_INDEX_BRANCH, _INDEX_LEAF, _TABLE_LEAF):
        return
    first = 12 if kind == _INDEX_BRANCH else 8
    stated_end = first + 2 * int.from_bytes(page[3:5])
    for pointer in range(first, len(page) - 1, 2):
        start = page[pointer] << 8 | page[pointer + 1]
        if pointer < start < len(page):
            try:
                yield _cell(page, start + 4 * (kind == _INDEX_BRANCH), kind, pages)
            except (LookupError, ValueError):
                continue
        elif pointer >= stated_end:
            # The count of cells may be too low, so the list ends where it stops making sense.
            return


def _cell(page: bytes, at: int, kind: int, pages: Mapping[int, bytes]) -> Record:
    size, at = _varint(page, at)
    row_id, at = _varint(page, at) if kind == _TABLE_LEAF else (None, at)
    most = PAGE_SIZE - 35 if kind == _TABLE_LEAF else (PAGE_SIZE - 12) * 64 // 255 - 23
    if size <= most:
        return row_id, _values(page[at : at + size])
    least = (PAGE_SIZE - 12) * 32 // 255 - 23
    here = least + (size - least) % (PAGE_SIZE - 4)
    here = here if here <= most else least
    payload, following = page[at : at + here], page[at + here : at + here + 4]
    for _page in range(min(-(-(size - here) // (PAGE_SIZE - 4)), len(pages))):
        overflow = pages[int.from_bytes(following)]
        payload, following = payload + overflow[4:], overflow[:4]
    return row_id, _values(payload[:size])


def _values(payload: bytes) -> list[Any]:
    """Only nulls, whole numbers and text, since we store nothing else."""
    header_end, at = _varint(payload, 0)
    start = header_end
    values: list[Any] = []
    while at < header_end:
        kind, at = _varint(payload, at)
        if kind >= 13 and kind % 2:
            end = start + (kind - 13) // 2
            values.append(payload[start:end].decode())
        elif kind in (8, 9):
            end = start
            values.append(kind - 8)
        else:
            end = start + _INTEGER_BYTES[kind]
            values.append(int.from_bytes(payload[start:end], signed=True) if kind else None)
        start = end
    if start != len(payload):
        raise ValueError
    return values


def _varint(content: bytes, at: int) -> tuple[int, int]:
    value = 0
    for place in range(at, at + 8):
        byte = content[place]
        value = value << 7 | byte & 0x7F
        if byte < 0x80:
            return value, place + 1
    raise ValueError
