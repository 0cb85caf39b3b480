"""Every attempt at an exam, with all that supervisors have since decided about it."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from trainer.base.errors import Malformed
from trainer.blueprints.blueprint import Blueprint, next_try
from trainer.blueprints.notation import read_blueprint
from trainer.blueprints.result import Result, mark_sitting
from trainer.engine.notation import Json
from trainer.exams.chain import standing_links
from trainer.i18n.messages import tr_context
from trainer.records import Records
from trainer.records.answers import Mode
from trainer.records.people import Trainee
from trainer.records.sittings import LinkKind, SittingRow
from trainer.site.entries import Act, Entry, entry_from_row
from trainer.site.ledger import Ledger

_ABOUT_SITTINGS = (
    Act.SITTING_STARTED,
    Act.TRY_GRANTED,
    Act.SITTING_FINISHED,
    Act.SITTING_VOIDED,
    Act.SITTING_REDATED,
    Act.TABLE_TEST_FAILED,
    Act.TIME_GRANTED,
    Act.DISPUTE_RULED,
    Act.CERTIFICATE_ISSUED,
)
_OPENING_AND_CLOSING = {Act.SITTING_STARTED, Act.SITTING_FINISHED}
_UNREADABLE = Blueprint((), 0, 0, 0, 0, 0, 0, 0)


class Outcome(StrEnum):
    """Exports hold these values, so they never change."""

    UNFINISHED = "Unfinished"
    VOIDED = "Voided"
    PASSED = "Passed"
    FAILED = "Not passed"
    DAMAGED = "Damaged"
    NOT_ACCEPTED = "Not accepted"

    @property
    def label(self) -> str:
        return {
            Outcome.UNFINISHED: tr_context("exam", "Unfinished"),
            Outcome.VOIDED: tr_context("exam", "Voided"),
            Outcome.PASSED: tr_context("exam", "Passed"),
            Outcome.FAILED: tr_context("exam", "Not passed"),
            Outcome.DAMAGED: tr_context("exam", "Damaged"),
            Outcome.NOT_ACCEPTED: tr_context("exam", "Not accepted"),
        }[self]


class Attempt(NamedTuple):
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
    is_redated: bool = False
    """A supervisor has corrected the day of `started`."""
    is_forked: bool = False
    """It went on, or was voided, on a second PC too. Only one ending counts."""
    began_as: tuple[str, str | None] | None = None
    """The candidate's name and staff id at the start. None in format 1, and once erased."""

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


def all_attempts(records: Records, trainee: str | None = None) -> list[Attempt]:
    """Oldest first."""
    found = _with_decisions(records, records.sittings.listed(trainee=trainee), trainee)
    return sorted(found, key=lambda each: each.started)


def find_attempt(records: Records, sitting: str) -> Attempt:
    [row] = records.sittings.listed(id_=sitting)
    return _with_decisions(records, [row], row.trainee)[0]


def candidate_of(attempt: Attempt, person: Trainee) -> Trainee:
    """The person, with the name and staff id that the exam began under."""
    name, staff_id = attempt.began_as or (person.name, person.staff_id)
    return person._replace(name=name, staff_id=staff_id)


def _with_decisions(
    records: Records, rows: Sequence[SittingRow], trainee: str | None
) -> list[Attempt]:
    ledger = Ledger(records)
    decisions, unaccepted = defaultdict(list), set()
    for row in records.actions.of_kinds(_ABOUT_SITTINGS, trainee):
        if ledger.keyring.vouches_for(row):
            entry = entry_from_row(row)
            decisions[entry.body.get("sitting", entry.subject)].append(entry)
        elif row.kind in _OPENING_AND_CLOSING and ledger.keyring.is_intact(row):
            unaccepted.add((row.subject, row.kind))
    starts, found = _starts_by_person(records, decisions.values()), []
    for each in rows:
        own = {entry.kind: entry for entry in decisions[each.id]}
        # Only a sitting that was resumed can have forked, which saves a query for all the others.
        if each.interruptions and each.mode is Mode.EXAM and records.sittings.is_forked(each.id):
            attempt = _read_try(_on_its_standing_branch(records, each), decisions[each.id])
            attempt = attempt._replace(is_forked=True)
        else:
            attempt = _read_try(each, decisions[each.id])
        waits = any((each.id, kind) in unaccepted for kind in _OPENING_AND_CLOSING - own.keys())
        is_early = _is_past_limit(attempt, own, starts[each.trainee])
        found.append(attempt._replace(is_accepted=not waits, is_past_limit=is_early))
    return found


def starts_of(records: Records, trainee: str) -> list[datetime]:
    """When each of this person's real exams began, by the log. They all count as tries."""
    by_sitting = defaultdict(list)
    kinds = (Act.SITTING_STARTED, Act.SITTING_REDATED)
    for entry in Ledger(records).of_kinds(*kinds, trainee=trainee):
        by_sitting[entry.subject].append(entry)
    return [at for own in _starts_by_person(records, by_sitting.values()).values() for at in own]


def _starts_by_person(
    records: Records, by_sitting: Iterable[Sequence[Entry]]
) -> defaultdict[str, list[datetime]]:
    persons, starts = records.trainees.persons(), defaultdict(list)
    for entries in by_sitting:
        own = {entry.kind: entry for entry in entries}
        if start := own.get(Act.SITTING_STARTED):
            starts[persons[start.trainee or ""]].append(_redated(start.when, own))
    return starts


def _redated(moment: datetime, decisions: Mapping[str, Entry]) -> datetime:
    """`decisions` holds the last entry of each kind."""
    if correction := decisions.get(Act.SITTING_REDATED):
        return datetime.combine(date.fromisoformat(correction.body["day"]), moment.timetz())
    return moment


def _on_its_standing_branch(records: Records, row: SittingRow) -> SittingRow:
    links = standing_links(records, row.id)
    return row._replace(
        used_ms=links[-1].used_ms,
        interruptions=sum(link.kind == LinkKind.INTERRUPTED for link in links),
        finish=next((link.body for link in links if link.kind == LinkKind.FINISHED), None),
    )


def _is_past_limit(
    attempt: Attempt, decisions: Mapping[str, Entry], starts: list[datetime]
) -> bool:
    start = decisions.get(Act.SITTING_STARTED)
    if start is None or Act.TRY_GRANTED in decisions or attempt.is_damaged:
        return False
    began = _redated(start.when, decisions)
    wait = next_try(attempt.blueprint, [each for each in starts if each < began])
    return wait is not None and began < wait.until


@lru_cache(maxsize=32)
def _blueprint(text: str) -> Blueprint:
    return read_blueprint(json.loads(text))


def _read_try(row: SittingRow, decisions: list[Entry]) -> Attempt:
    def of(kind: Act) -> list[Entry]:
        return [entry for entry in decisions if entry.kind == kind]

    withdrawn = {entry.body.get("withdrawn") for entry in of(Act.SITTING_REDATED)}
    issued = [each.subject for each in of(Act.CERTIFICATE_ISSUED)]
    void_reason = next((entry.said("reason") for entry in of(Act.SITTING_VOIDED)), None)
    named = next((each.words for each in of(Act.SITTING_STARTED) if each.words), None)
    found = Attempt(
        id=row.id,
        trainee=row.trainee,
        started=_redated(row.started, {entry.kind: entry for entry in decisions}),
        is_mock=row.mode is not Mode.EXAM,
        house_version=row.house_version,
        seed=row.seed,
        blueprint=_UNREADABLE,
        used_ms=row.used_ms,
        interruptions=row.interruptions,
        extra_minutes=sum(entry.body["minutes"] for entry in of(Act.TIME_GRANTED)),
        void_reason=None if issued else void_reason,
        certificate=next((each for each in issued if each not in withdrawn), None),
        is_redated=bool(withdrawn),
        is_forked=bool(issued) and void_reason is not None,
        began_as=(named["name"], named["staff_id"]) if named else None,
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
        signed = [entry.body["marks"] for entry in of(Act.SITTING_FINISHED)] or [{}]
        if not found.is_mock and marks not in signed:
            return found._replace(is_damaged=True)
        return _marked(found, json.loads(row.sections), marks, credited) if marks else found
    except (ValueError, LookupError, TypeError, Malformed):
        return found._replace(is_damaged=True)


def _marked(attempt: Attempt, sections: list[int], marks: Json, credited: set[int]) -> Attempt:
    right = set(marks["right"])
    first = mark_sitting(attempt.blueprint, sections, right)
    result = mark_sitting(attempt.blueprint, sections, right | credited) if credited else first
    return attempt._replace(unanswered=marks["unanswered"], first_result=first, result=result)
