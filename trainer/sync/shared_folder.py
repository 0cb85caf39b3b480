"""Sync backend that exchanges files through a shared folder.

Each PC appends numbered, checksummed files to a stream of its own.
A reader keeps its place in each stream and takes files only in order, so one that turns up late
is never skipped. They lie in hundreds, so looking for more costs the same however many there are.
"""

import gzip
import hashlib
import json
import platform
import re
import shutil
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from trainer.base.errors import Malformed, Refused, TooNew, Unreachable, cause_text
from trainer.base.output_files import replacing
from trainer.engine.notation import Json
from trainer.i18n.messages import tr
from trainer.records.merge import FORMAT, Batch, Incomplete
from trainer.records.store import new_id
from trainer.records.sync_backend import SyncGroup, Take

_FILES_IN_A_FOLDER = 100
_GROUP_FILE = re.compile(r"room-[0-9a-f]{32}\.json")
_STREAM = re.compile(r"pc-[0-9a-f]{32}")
_FILE = re.compile(r"(\d{9})-([0-9a-f]{32})\.json\.gz")


class SharedFolder:
    """Its cursor holds, for each stream, the number and the names of the last files read."""

    def __init__(self, folder: Path, data_folder: Path) -> None:
        self._folder = folder
        self._pc = f"{platform.node()} {data_folder}"

    def group(self, is_known: Callable[[str], bool]) -> SyncGroup | None:
        """PCs that start at once may each write one. Any of them will do."""
        with self._reaching():
            found = {file: _read_group(file) for file in sorted(self._folder.glob("room-*.json"))}
        groups = [group for group in found.values() if group]
        if not groups and (spoilt := [file for file in found if _GROUP_FILE.fullmatch(file.name)]):
            raise Refused(
                tr(
                    "The file {file} is damaged or is still being copied. "
                    "If this message stays, delete the file, and run the sync command on one PC.",
                    file=spoilt[0],
                )
            )
        return max(groups, key=lambda group: (is_known(group.id), bool(group.site)), default=None)

    def create(self, group: SyncGroup) -> SyncGroup:
        with self._reaching():
            self._folder.mkdir(exist_ok=True)
            _write_once(
                self._folder / f"room-{group.id}.json", json.dumps(group._asdict()).encode()
            )
        return group

    def still_holds(self, cursor: Json) -> bool:
        read = cursor.get("read", {}).items()
        with self._reaching():
            return all(self._names(stream, number) == names for stream, (number, names) in read)

    def send(self, batch: Batch, cursor: Json) -> Json:
        read, (stream, pc) = cursor.get("read", {}), cursor.get("own", ("", ""))
        number = read.get(stream, [0])[0] + 1
        text = json.dumps({"format": FORMAT, "tables": batch}, separators=(",", ":"))
        data = gzip.compress(text.encode(), 3)
        with self._reaching():
            # A copy of this data folder, or this one before a restore, has gone on with the stream.
            if pc != self._pc or self._names(stream, number):
                stream, number = f"pc-{new_id()}", 1
            file = self._subfolder(stream, number) / f"{number:09}-{_checksum(data)}.json.gz"
            for folder in (file.parent.parent, file.parent):
                folder.mkdir(exist_ok=True)
            _write_once(file, data)
        return {"own": [stream, self._pc], "read": read | {stream: [number, [file.name]]}}

    def receive(self, cursor: Json, take: Take) -> None:
        """A stream may need rows from another, so go round until none moves twice running."""
        cursor, still = {**cursor, "read": dict(cursor.get("read", {}))}, 0
        while True:
            before, faults = dict(cursor["read"]), []
            with self._reaching():
                for stream in filter(_STREAM.fullmatch, _names_in(self._folder)):
                    try:
                        self._follow(stream, cursor, take)
                    except Malformed as fault:
                        faults.append((self._folder / stream, fault))
            still = still + 1 if cursor["read"] == before else 0
            if not faults:
                return
            if still > 1:
                folder, cause = faults[0]
                raise Refused(
                    tr(
                        "The folder {folder} could not be synced. "
                        "{cause} Everything else is synced. "
                        "If this message stays, delete that folder. "
                        "The PCs will then send everything again.",
                        folder=folder,
                        cause=cause,
                    )
                )

    def post_note(self, board: str, name: str, text: str) -> None:
        with self._reaching():
            self._board(board).mkdir(exist_ok=True)
            _write_once(self._board(board) / f"{name}.json", text.encode())

    def notes(self, board: str, name: str | None = None) -> list[str]:
        with self._reaching():
            files = self._board(board).glob(f"{name or '[!.]*'}.json")
            return [file.read_text("utf-8", errors="replace") for file in files]

    def remove_notes(self, board: str) -> None:
        shutil.rmtree(self._board(board), ignore_errors=True)

    def close(self) -> None:
        pass

    def _follow(self, stream: str, cursor: Json, take: Take) -> None:
        number = cursor["read"].get(stream, [0])[0] + 1
        while names := self._names(stream, number):
            batch: Batch = {}
            for name in names:
                for table, rows in _read(self._subfolder(stream, number) / name).items():
                    batch.setdefault(table, []).extend(rows)
            read = cursor["read"] | {stream: [number, names]}
            take(batch, cursor | {"read": read})
            cursor["read"], number = read, number + 1
        if self._goes_on_after(stream, number):
            raise Incomplete(tr("File number {number} is missing.", number=number))

    def _goes_on_after(self, stream: str, number: int) -> bool:
        own, *later = (
            self._subfolder(stream, number + step * _FILES_IN_A_FOLDER) for step in range(3)
        )
        names = filter(_FILE.fullmatch, _names_in(own) if own.exists() else ())
        return any(int(name[:9]) > number for name in names) or any(map(Path.exists, later))

    def _board(self, board: str) -> Path:
        return self._folder / f"notes-{board}"

    def _subfolder(self, stream: str, number: int) -> Path:
        return self._folder / stream / f"{number // _FILES_IN_A_FOLDER:07}"

    def _names(self, stream: str, number: int) -> list[str]:
        """More than one only if two copies of a PC wrote at the same moment."""
        try:
            names = _names_in(self._subfolder(stream, number))
        except (FileNotFoundError, NotADirectoryError):
            return []
        return sorted(
            each for each in names if each[:9] == f"{number:09}" and _FILE.fullmatch(each)
        )

    @contextmanager
    def _reaching(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise Unreachable(
                tr(
                    "The sync folder {folder} cannot be used. {cause}",
                    folder=self._folder,
                    cause=cause_text(error),
                )
            ) from None


def _names_in(folder: Path) -> list[str]:
    return sorted(each.name for each in folder.iterdir())


def _checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def _write_once(file: Path, data: bytes) -> None:
    with replacing(file, is_own=True) as draft:
        draft.write_bytes(data)


def _read_group(file: Path) -> SyncGroup | None:
    """None for a stray file, such as the empty copy that a file-sharing program can leave."""
    try:
        stored = json.loads(file.read_bytes()) if file.is_file() else {}
        return SyncGroup(*(stored[name] for name in SyncGroup._fields))
    except (ValueError, LookupError, TypeError):
        return None


def _read(file: Path) -> Batch:
    data = file.read_bytes()
    try:
        if _checksum(data) in file.name:
            value = json.loads(gzip.decompress(data))
            if value["format"] > FORMAT:
                raise TooNew(tr("Another PC has a newer Dealer Trainer. Update this PC to sync."))
            return {name: list(rows) for name, rows in value["tables"].items()}
    except (ValueError, LookupError, TypeError, AttributeError, EOFError, OSError, zlib.error):
        pass
    raise Malformed(tr("The file {file} is damaged or is still being copied.", file=file.name))
