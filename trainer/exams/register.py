"""Every try at an exam, with all that supervisors have since decided about it."""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from trainer.engine.notation import Json
from trainer.errors import Malformed
from trainer.exams.blueprint import Blueprint
from trainer.exams.blueprint_notation import read_blueprint
from trainer.exams.result import Result, mark_sitting
from trainer.exams.try_limit import next_try
from trainer.records import Records
from trainer.records.answers import Mode
from trainer.records.sittings import SittingRow
from trainer.site.entries import Act, Entry, read_entry
from trainer.site.ledger import Ledger

_ABOUT_SITTINGS = (
    Act.SITTING_STARTED,
    Act.TRY_GRANTED,
    Act.SITTING_FINISHED,
    Act.SITTING_VOIDED,
    Act.TABLE_TEST_FAILED,
    Act.TIME_GRANTED,
    Act.DISPUTE_RULED,
    Act.CERTIFICATE_ISSUED,
)
_OPENING_AND_CLOSING = {Act.SITTING_STARTED, Act.SITTING_FINISHED}
_UNREADABLE = Blueprint((), 0, 0, 0, 0, 0, 0, 0)


class Outcome(StrEnum):
    UNFINISHED = "Unfinished"
    VOIDED = "Voided"
    PASSED = "Passed"
    FAILED = "Not passed"
    DAMAGED = "Damaged"
    NOT_ACCEPTED = "Not accepted"


class Try(NamedTuple):
    id: str
    trainee: str
    started: datetime
    is_mock: bool
    house_version: str
    seed: str | None
    blueprint: Blueprint
    used_ms: int
    interruptions: int
    extra_minutes: int = 0
    void_reason: str | None = None
    unanswered: int = 0
    first_result: Result | None = None
    """As marked when it was handed in."""
    result: Result | None = None
    """With any credited questions."""
    certificate: str | None = None
    failed_table_test: bool = False
    is_damaged: bool = False
    """Its rows cannot be read, or disagree with the log. `broken_seal` is the full check."""
    is_accepted: bool = True
    """Whether a supervisor whom this PC trusts started it, and saw it through."""
    is_past_limit: bool = False
    """It began too soon with no grant, which only a PC unaware of earlier tries allows."""

    @property
    def allowed_ms(self) -> int:
        return 60_000 * (self.blueprint.minutes + self.extra_minutes)

    @property
    def left_ms(self) -> int:
        return max(0, self.allowed_ms - self.used_ms)

    @property
    def pace_ms(self) -> int | None:
        """The time used, for each question answered."""
        answered = self.blueprint.questions - self.unanswered
        return self.used_ms // answered if self.result and answered else None

    @property
    def outcome(self) -> Outcome:
        if self.void_reason is not None:
            return Outcome.VOIDED
        if not self.is_accepted:
            return Outcome.NOT_ACCEPTED
        if self.is_damaged:
            return Outcome.DAMAGED
        if self.result is None:
            return Outcome.UNFINISHED
        return Outcome.PASSED if self.result.passed else Outcome.FAILED

    @property
    def awaits_sign_off(self) -> bool:
        return self.outcome is Outcome.PASSED and not self.is_mock and not self.certificate


def tries(records: Records, trainee: str | None = None) -> list[Try]:
    """Oldest first."""
    return _with_decisions(records, records.sittings.listed(trainee=trainee), trainee)


def find_try(records: Records, sitting: str) -> Try:
    [row] = records.sittings.listed(id_=sitting)
    return _with_decisions(records, [row], row.trainee)[0]


def _with_decisions(records: Records, rows: Sequence[SittingRow], trainee: str | None) -> list[Try]:
    ledger, persons = Ledger(records), records.trainees.persons()
    decisions, starts, unaccepted = defaultdict(list), defaultdict(list), set()
    for row in records.actions.of_kinds(_ABOUT_SITTINGS, trainee):
        if ledger.keyring.vouches_for(row):
            entry = read_entry(row)
            decisions[entry.body.get("sitting", entry.subject)].append(entry)
            if entry.kind == Act.SITTING_STARTED:
                starts[persons[entry.trainee or ""]].append(entry.when)
        elif row.kind in _OPENING_AND_CLOSING and ledger.keyring.is_intact(row):
            unaccepted.add((row.subject, row.kind))
    found = []
    for each in rows:
        own = {entry.kind: entry for entry in decisions[each.id]}
        attempt = _read_try(each, decisions[each.id])
        waits = any((each.id, kind) in unaccepted for kind in _OPENING_AND_CLOSING - own.keys())
        is_early = _is_past_limit(attempt, own, starts[each.trainee])
        found.append(attempt._replace(is_accepted=not waits, is_past_limit=is_early))
    return found


def _is_past_limit(attempt: Try, decisions: Mapping[str, Entry], starts: list[datetime]) -> bool:
    start = decisions.get(Act.SITTING_STARTED)
    if start is None or Act.TRY_GRANTED in decisions or attempt.is_damaged:
        return False
    wait = next_try(attempt.blueprint, [each for each in starts if each < start.when])
    return wait is not None and start.when < wait.until


@lru_cache(maxsize=32)
def _blueprint(text: str) -> Blueprint:
    return read_blueprint(json.loads(text))


def _read_try(row: SittingRow, decisions: list[Entry]) -> Try:
    def of(kind: Act) -> list[Entry]:
        return [entry for entry in decisions if entry.kind == kind]

    found = Try(
        id=row.id,
        trainee=row.trainee,
        started=row.started,
        is_mock=row.mode is not Mode.EXAM,
        house_version=row.house_version,
        seed=row.seed,
        blueprint=_UNREADABLE,
        used_ms=row.used_ms,
        interruptions=row.interruptions,
        extra_minutes=sum(entry.body["minutes"] for entry in of(Act.TIME_GRANTED)),
        void_reason=next((entry.said("reason") for entry in of(Act.SITTING_VOIDED)), None),
        certificate=next((entry.subject for entry in of(Act.CERTIFICATE_ISSUED)), None),
        failed_table_test=bool(of(Act.TABLE_TEST_FAILED)),
    )
    # Two PCs may each rule on a question before they meet. The first ruling is the final one.
    rulings = {each.body["position"]: each.body["credited"] for each in of(Act.DISPUTE_RULED)[::-1]}
    credited = {position for position, is_credited in rulings.items() if is_credited}
    try:
        found, marks = (
            found._replace(blueprint=_blueprint(row.blueprint)),
            json.loads(row.finish or "{}"),
        )
        signed: Json = next((entry.body["marks"] for entry in of(Act.SITTING_FINISHED)), {})
        if not found.is_mock and marks != signed:
            return found._replace(is_damaged=True)
        return _marked(found, json.loads(row.sections), marks, credited) if marks else found
    except (ValueError, LookupError, TypeError, Malformed):
        return found._replace(is_damaged=True)


def _marked(attempt: Try, sections: list[int], marks: Json, credited: set[int]) -> Try:
    right = set(marks["right"])
    first = mark_sitting(attempt.blueprint, sections, right)
    result = mark_sitting(attempt.blueprint, sections, right | credited) if credited else first
    return attempt._replace(unanswered=marks["unanswered"], first_result=first, result=result)
