"""Totals for each trainee and day, derived from the answers so that reports need not scan them.

A day has some hundreds of counters. They are packed side by side into one big integer, so that
adding up two days is a single addition.
"""

import json
import struct
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import StrEnum
from functools import cache, partial
from operator import itemgetter
from typing import NamedTuple

from trainer.questions.model import Difficulty
from trainer.records.copies import CancelCheck
from trainer.records.store import OF_PERSON, Store, compact

IDLE_AFTER_MS = 120_000
"""No answer counts for more time than this."""

_SLOT_BITS = 32
_FULL_SLOT = (1 << _SLOT_BITS) - 1
_ANSWERS_IN_A_TRANSACTION = 5000
_AMONG = "person IN (SELECT value FROM json_each(?))"

Picker = Callable[[Sequence[int]], Sequence[int]]


class Band(StrEnum):
    """Answers that can fairly be compared with one another."""

    AIDED = "aided"
    PLAIN = "plain"
    HARD = "hard"


def band_of(aided: int, difficulty: int) -> Band:
    if aided:
        return Band.AIDED
    return Band.HARD if difficulty >= Difficulty.MIXED_STACKS else Band.PLAIN


ANSWERED, RIGHT, UNAIDED = "answered", "right", "unaided"
TIMED, TIMED_TENTHS = "timed", "timed tenths"


@cache
def skill_counter(what: str, band: Band, skill: str) -> str:
    """`what` is `ANSWERED` or `RIGHT`."""
    return f"{what}/{band}/{skill}"


def mistake_counter(code: str) -> str:
    return f"mistake/{code}"


class DayTotal(NamedTuple):
    person: str
    day: str
    house_version: str
    overpaid: int
    underpaid: int
    settled: int
    counts: int


_new_day: Callable[[tuple[object, ...]], DayTotal] = partial(tuple.__new__, DayTotal)


class StoredSummary(NamedTuple):
    """What the reports have worked out from one person's days."""

    basis: str
    """Stands for everything besides those days that it depends on."""
    counts: int
    figures: str


class Slots:
    """Where each counter lies in a packed integer."""

    def __init__(self, names: Iterable[str]) -> None:
        self.index = {name: at for at, name in enumerate(names)}

    def one(self, name: str) -> int:
        """What to add for a count of one. A new name takes the next slot."""
        return 1 << _SLOT_BITS * self.index.setdefault(name, len(self.index))

    def read(self, counts: int, name: str) -> int:
        at = self.index.get(name)
        return 0 if at is None else (counts & _FULL_SLOT << _SLOT_BITS * at) >> _SLOT_BITS * at

    def mask(self, *names: str) -> int:
        """Keeps these counters alone, which makes sums of them quick."""
        return sum(_FULL_SLOT << _SLOT_BITS * at for at in self.positions(names) if at >= 0)

    def count_users(self, packed: Iterable[int], mask: int) -> int:
        """Packs, for each counter in the mask, the number of these in which it is not zero."""
        ones = mask // _FULL_SLOT
        # Adding this sets a counter's top bit, unless the counter is zero.
        filling = ones * (_FULL_SLOT >> 1)
        return sum(((each & mask) + filling) >> (_SLOT_BITS - 1) & ones for each in packed)

    def positions(self, names: Iterable[str]) -> list[int]:
        """Indexes into what `unpack` gives. An unknown name points to its last item, a zero."""
        return [self.index.get(name, -1) for name in names]

    def picker(self, names: Iterable[str]) -> Picker:
        """Takes these counters out of what `unpack` gives."""
        positions = self.positions(names)
        if len(positions) > 1:
            return itemgetter(*positions)
        return lambda counts: [counts[at] for at in positions]

    def unpack(self, counts: int) -> tuple[int, ...]:
        size = len(self.index) + 1
        return struct.unpack(f"<{size}I", counts.to_bytes(size * _SLOT_BITS // 8, "little"))


class Totals:
    def __init__(self, store: Store) -> None:
        self._store = store

    def read(self, *people: str) -> tuple[Slots, list[DayTotal]]:
        """These people's days, brought up to date first."""
        self.catch_up()
        rows = self._store.each_row(
            "SELECT person, day, house_version, overpaid, underpaid, settled, counts"
            f" FROM day_totals JOIN people USING (trainee) WHERE {_AMONG}",
            [compact(people)],
        )
        days = [
            _new_day((person, day, version, over, under, settled, int.from_bytes(counts, "little")))
            for person, day, version, over, under, settled, counts in rows
        ]
        return self.slots(), days

    def slots(self) -> Slots:
        """Slots are only ever added, so these cover all the counts that were read before."""
        return self._state()[1]

    def summaries(self, bases: Mapping[str, str]) -> dict[str, StoredSummary]:
        """For each person, the summary that has the basis given and takes in all their answers."""
        self.catch_up()
        rows = self._store.rows(
            "SELECT person, basis, counts, figures FROM summaries"
            f" WHERE {_AMONG} AND json_valid(figures)",
            [compact(list(bases))],
        )
        return {
            person: StoredSummary(basis, int.from_bytes(counts, "little"), figures)
            for person, basis, counts, figures in rows
            if basis == bases[person]
        }

    def keep_summaries(self, work_out: Callable[[], Mapping[str, StoredSummary]]) -> None:
        """They are worked out with no lock held, so are not kept if another connection wrote."""
        before = self._store.rows("PRAGMA data_version")
        rows = [
            (person, each.basis, _blob(each.counts), each.figures)
            for person, each in work_out().items()
        ]
        with self._store.transaction():
            if self._store.rows("PRAGMA data_version") == before:
                self._store.write_many("REPLACE INTO summaries VALUES (?, ?, ?, ?)", rows)

    def catch_up(self, check_cancelled: CancelCheck = lambda: None) -> None:
        """Count again each day that has gained or lost an answer, in short transactions."""
        [(newest,)] = self._store.rows("SELECT coalesce(max(seq), 0) FROM answers")
        while self._state()[0] < newest:
            check_cancelled()
            with self._store.transaction():
                done, slots = self._state()
                through = max(done, min(done + _ANSWERS_IN_A_TRANSACTION, newest))
                for trainee, day in self._days_touched(done, through):
                    self._count_day(trainee, day, slots)
                self._store.write(
                    "UPDATE totals_state SET through_seq = ?, slots = ?",
                    [through, compact(list(slots.index))],
                )

    def _state(self) -> tuple[int, Slots]:
        [(through, names)] = self._store.rows("SELECT through_seq, slots FROM totals_state")
        return through, Slots(json.loads(names))

    def _days_touched(self, after: int, through: int) -> list[tuple[str, str]]:
        new = "FROM answers WHERE seq > ? AND seq <= ?"
        return self._store.rows(
            f"SELECT trainee, day {new} UNION"
            f" SELECT trainee, day FROM answers WHERE id IN (SELECT replaces {new})",
            [after, through] * 2,
        )

    def _count_day(self, trainee: str, day: str, slots: Slots) -> None:
        self._store.write("DELETE FROM day_totals WHERE trainee = ? AND day = ?", [trainee, day])
        self._store.write(f"DELETE FROM summaries WHERE person {OF_PERSON}", [trainee])
        by_house: dict[str, _Counting] = {}
        for version, *answer in self._store.rows(
            "SELECT house_version, skill, aided, difficulty, correct,"
            " NOT interrupted AND mode != 'shoe', taken_ms,"
            " mistake, money_error, money_settled, mode IN ('home', 'home-shoe')"
            " FROM standing_answers WHERE trainee = ? AND day = ?",
            [trainee, day],
        ):
            by_house.setdefault(version, _Counting()).add(_Counted(*answer))
        for version, counting in by_house.items():
            counts = sum(slots.one(name) * count for name, count in counting.counts.items())
            self._store.write(
                "INSERT INTO day_totals VALUES (?, ?, ?, ?, ?, ?, ?)",
                [
                    trainee,
                    day,
                    version,
                    counting.overpaid,
                    counting.underpaid,
                    counting.settled,
                    _blob(counts),
                ],
            )


def _blob(counts: int) -> bytes:
    return counts.to_bytes((counts.bit_length() + 7) // 8, "little")


class _Counted(NamedTuple):
    skill: str
    aided: int
    difficulty: int
    correct: int
    is_timed: int
    taken_ms: int
    mistake: str | None
    money_error: int
    money_settled: int
    is_from_home: int


class _Counting:
    def __init__(self) -> None:
        self.counts: defaultdict[str, int] = defaultdict(int)
        self.overpaid = self.underpaid = self.settled = 0

    def add(self, answer: _Counted) -> None:
        # Home work can be forged, so it stays out of every counter that readiness reads.
        if answer.is_from_home:
            answer = answer._replace(aided=True, is_timed=False, mistake=None)
        counts, band = self.counts, band_of(answer.aided, answer.difficulty)
        counts[ANSWERED] += 1
        counts[RIGHT] += answer.correct
        counts[UNAIDED] += not answer.aided
        counts[skill_counter(ANSWERED, band, answer.skill)] += 1
        counts[skill_counter(RIGHT, band, answer.skill)] += answer.correct
        if answer.mistake:
            counts[mistake_counter(answer.mistake)] += 1
        if answer.correct and answer.is_timed:
            counts[TIMED] += 1
            counts[TIMED_TENTHS] += min(answer.taken_ms, IDLE_AFTER_MS) // 100
        self.overpaid += max(answer.money_error, 0)
        self.underpaid += max(-answer.money_error, 0)
        self.settled += answer.money_settled
