"""The notes that the PCs of a class exam leave for each other, about once a second.

A candidate's PC posts its status, signed with its own key. The supervisor's PC posts the log
entries that must reach a running exam. Anyone can write a note, so none is believed unchecked.
"""

import json
import platform
import re
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from typing import NamedTuple

from trainer.base.errors import Refused
from trainer.base.this_pc import this_pc
from trainer.exams.class_exams import JoinRequest
from trainer.records import Records
from trainer.records.actions import ActionRow
from trainer.records.store import compact
from trainer.records.sync_backend import SyncBackend
from trainer.site.entries import Act
from trainer.site.keys import Signer, is_signed
from trainer.site.ledger import Ledger
from trainer.sync.addresses import open_backend

_DECISIONS = "decisions"
_FOR_A_RUNNING_EXAM = (Act.TIME_GRANTED, Act.SITTING_VOIDED)
_CONTEXT = b"dealer-trainer exam status 1"
_LONGEST_PC_NAME = 60


class SeatStatus(NamedTuple):
    """All that leaves a candidate's PC before the exam ends."""

    answered: int = 0
    asked: int = 0
    """0 until the exam begins."""
    left_ms: int = 0
    is_finished: bool = False


class SeatNote(NamedTuple):
    request: JoinRequest
    status: SeatStatus
    beat: int
    """It rises with every note, which shows that the PC is alive without comparing clocks."""


class NoteBoard:
    """Keeps its connection, and opens a new one after a failure. Use it on one thread."""

    def __init__(self, class_exam: str) -> None:
        self._board = class_exam
        self._backend: SyncBackend | None = None

    def post_seat(self, records: Records, note: SeatNote, signer: Signer) -> None:
        text = compact(note)
        signature = signer.sign(_CONTEXT + text.encode()).hex()
        with self._connected(records) as backend:
            backend.post_note(self._board, signer.id, compact([text, signature]))

    def seats(self, records: Records) -> list[SeatNote]:
        with self._connected(records) as backend:
            return list(filter(None, map(_read_seat, backend.notes(self._board))))

    def post_decisions(self, records: Records) -> None:
        """Without their words, so that no name or reason is left in a note."""
        admitted = Ledger(records).of_kinds(Act.CANDIDATE_ADMITTED)
        rows = records.actions.about_any(
            {each.subject for each in admitted if each.body["class"] == self._board}
        )
        posted = [row._replace(words=None) for row in rows if row.kind in _FOR_A_RUNNING_EXAM]
        with self._connected(records) as backend:
            backend.post_note(self._board, _DECISIONS, compact(posted))

    def take_decisions(self, records: Records, sitting: str) -> None:
        """Stores the sound ones about this sitting, so that they outlast an interruption."""
        with self._connected(records) as backend:
            notes = backend.notes(self._board, _DECISIONS)
        known = {row.id for row in records.actions.about(sitting)}
        for text in notes:
            with suppress(ValueError, LookupError, TypeError, RecursionError):
                for row in map(ActionRow._make, json.loads(text)):
                    is_new = row.subject == sitting and row.id not in known
                    if is_new and Ledger(records).keyring.vouches_for_copy(row):
                        records.actions.add_unless_known(row)

    def clear(self, records: Records) -> None:
        with self._connected(records) as backend:
            backend.remove_notes(self._board)

    def close(self) -> None:
        backend, self._backend = self._backend, None
        if backend:
            backend.close()

    @contextmanager
    def _connected(self, records: Records) -> Iterator[SyncBackend]:
        self._backend = self._backend or open_backend(this_pc(records.folder).place, records)
        try:
            yield self._backend
        except Refused:
            self.close()
            raise


def pass_on_decisions(records: Records, sitting: str) -> None:
    """For a decision that was not made on the class's own page, which passes them on by itself."""
    entries = Ledger(records).about(sitting)
    for class_exam in {
        each.body["class"] for each in entries if each.kind == Act.CANDIDATE_ADMITTED
    }:
        with suppress(Refused), closing(NoteBoard(class_exam)) as board:
            board.post_decisions(records)


def this_pc_name() -> str:
    return platform.node()[:_LONGEST_PC_NAME]


def _read_seat(stored: str) -> SeatNote | None:
    with suppress(ValueError, TypeError, AttributeError, RecursionError):
        text, signature = json.loads(stored)
        request, status, beat = json.loads(text)
        note = SeatNote(JoinRequest(*request), SeatStatus._make(map(int, status)), int(beat))
        is_plain = re.fullmatch("[0-9a-f]{32}", note.request.sitting) and all(
            map(str.isprintable, request)
        )
        public = bytes.fromhex(note.request.public)
        if is_plain and is_signed(public, _CONTEXT + text.encode(), signature):
            return note
    return None
