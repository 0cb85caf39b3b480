"""Reads rows straight from the pages of a damaged SQLite file.

SQLite stops at the first bad page, and reads nothing once its first page is spoilt. The format is
at https://www.sqlite.org/fileformat2.html.
"""

import io
import struct
from collections.abc import Iterator
from contextlib import ExitStack
from functools import lru_cache
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

_SIZE = 4096
"""SQLite's default page size, which the app never changes. The file's header may be spoilt."""
_FILE_HEADER, _LOG_HEADER, _FRAME_HEADER = 100, 32, 24
_INTERIOR, _LEAF = 5, 13
_MOST_ON_A_PAGE, _LEAST_ON_A_PAGE = _SIZE - 35, (_SIZE - 12) * 32 // 255 - 23
_SIZES = (0, 1, 2, 3, 4, 6, 8, 8, 0, 0)
_TYPES = ("NULL", *["INTEGER"] * 6, "REAL", "INTEGER", "INTEGER")
_UNREADABLE = (ValueError, IndexError, struct.error)


class PageCell(NamedTuple):
    rowid: int
    types: tuple[str, ...]
    values: list[Any]
    """A text is given as its bytes."""


class Pages(ExitStack):
    """The file as its write-ahead log leaves it. No connection of this process may have it open."""

    def __init__(self, file: Path) -> None:
        super().__init__()
        self._file, self._log = self._open(file), self._open(Path(f"{file}-wal"))
        self._in_log = _committed_frames(self._log)
        in_file = -(-self._file.seek(0, io.SEEK_END) // _SIZE)
        self.numbers = {*range(1, in_file + 1), *self._in_log}

    def leaves(self, root: int) -> Iterator[int | None]:
        """The pages that hold a table's rows, with None for each branch that is broken."""
        waiting, seen = [root], set()
        while waiting:
            number = waiting.pop()
            page, start = self._page(number)
            if number in seen or page[start] not in (_INTERIOR, _LEAF):
                yield None
            elif page[start] == _LEAF:
                yield number
            else:
                offsets = [start + 8, *reversed(_cell_offsets(page, start, 12))]
                waiting += [int.from_bytes(page[at : at + 4]) for at in offsets]
            seen.add(number)

    def cells(self, number: int) -> list[PageCell | None]:
        """The rows on a page, with None for each that cannot be read."""
        page, start = self._page(number)
        if page[start] != _LEAF:
            return []
        offsets = _cell_offsets(page, start, 8)
        # The header also says where the rows begin, which shows up a count that is too low.
        is_short = min(offsets, default=_SIZE) != int.from_bytes(page[start + 5 : start + 7])
        return [self._cell(page, at) for at in offsets] + [None] * is_short

    def _cell(self, page: bytes, at: int) -> PageCell | None:
        try:
            size, at = _varint(page, at)
            rowid, at = _varint(page, at)
            here = size
            if size > _MOST_ON_A_PAGE:
                here = _LEAST_ON_A_PAGE + (size - _LEAST_ON_A_PAGE) % (_SIZE - 4)
                here = here if here <= _MOST_ON_A_PAGE else _LEAST_ON_A_PAGE
            record, onward, seen = page[at : at + here], page[at + here : at + here + 4], set()
            while len(record) < size and any(onward) and onward not in seen:
                seen.add(onward)
                more, _ = self._page(int.from_bytes(onward))
                record, onward = record + more[4 : 4 + size - len(record)], more[:4]
            return PageCell(rowid % 2**63, *_values(record))
        except _UNREADABLE:
            return None

    def _page(self, number: int) -> tuple[bytes, int]:
        """With the place of its header. What cannot be read is given as zeros."""
        stream = self._log if number in self._in_log else self._file
        try:
            stream.seek(self._in_log.get(number, (number - 1) * _SIZE))
            page = stream.read(_SIZE)
        except (OSError, ValueError):
            page = b""
        return page.ljust(_SIZE, b"\0"), _FILE_HEADER * (number == 1)

    def _open(self, file: Path) -> BinaryIO:
        return self.enter_context(file.open("rb", buffering=0)) if file.is_file() else io.BytesIO()


def _committed_frames(log: BinaryIO) -> dict[int, int]:
    """Where the log has each page. Checksums are not read, so one bad frame hides no later one."""
    salt, pending = log.read(_LOG_HEADER)[16:24], {}
    found: dict[int, int] = {}
    step = _FRAME_HEADER + _SIZE
    for at in range(_LOG_HEADER, log.seek(0, io.SEEK_END) - step + 1, step):
        log.seek(at)
        number, is_commit, own_salt = struct.unpack(">II8s", log.read(16))
        if own_salt == salt:
            pending[number] = at + _FRAME_HEADER
            if is_commit:
                found |= pending
                pending = {}
    return found


def _cell_offsets(page: bytes, start: int, header: int) -> tuple[int, ...]:
    count = min(int.from_bytes(page[start + 3 : start + 5]), (_SIZE - start - header) // 2)
    return struct.unpack_from(f">{count}H", page, start + header)


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """The number, and the place after it."""
    value = 0
    for end in range(at, at + 8):
        value = value << 7 | data[end] & 0x7F
        if data[end] < 0x80:
            return value, end + 1
    return value << 8 | data[at + 8], at + 9


def _values(record: bytes) -> tuple[tuple[str, ...], list[Any]]:
    types, fields, size = _layout(record[: _varint(record, 0)[0]])
    if size != len(record):
        raise ValueError("the values do not fill the record")
    values: list[Any] = []
    for code, start, end in fields:
        if code >= 12:
            values.append(record[start:end])
        elif code == 7:
            values += struct.unpack(">d", record[start:end])
        elif code == 0:
            values.append(None)
        else:
            values.append(1 if code == 9 else int.from_bytes(record[start:end], signed=True))
    return types, values


@lru_cache(maxsize=4096)
def _layout(header: bytes) -> tuple[tuple[str, ...], list[tuple[int, int, int]], int]:
    """The type of each value, its code and place in the record, and the record's size."""
    types, fields, end, at = [], [], len(header), _varint(header, 0)[1]
    while at < len(header):
        code, at = _varint(header, at)
        types.append(("BLOB", "TEXT")[code % 2] if code >= 12 else _TYPES[code])
        start, end = end, end + ((code - 12) // 2 if code >= 12 else _SIZES[code])
        fields.append((code, start, end))
    return tuple(types), fields, end
