"""Every attempt at an exam, with all that supervisors have since decided about it."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set
from datetime import date, datetime
from enum import StrEnum
from functools import lru_cache
from itertools import combinations
from math import inf
from typing import NamedTuple

from trainer.base.errors import Malformed
from trainer.blueprints.adaptive import Ending
from trainer.blueprints.blueprint import Blueprint, next_try
from trainer.blueprints.notation import read_blueprint
from trainer.blueprints.result import Marks, Result, mark_adaptive, mark_sitting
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
    Act.CANDIDATE_ADMITTED,
    Act.SITTING_STARTED,
    Act.SITTING_REOPENED,
    Act.TRY_GRANTED,
    Act.SITTING_FINISHED,
    Act.SITTING_VOIDED,
    Act.SITTING_REDATED,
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
    extra_time: int = 0
    """A percentage in an adaptive exam, and minutes in a fixed exam."""
    void_reason: str | None = None
    asked: int = 0
    """The questions that were reached, once it is finished."""
    unanswered: int = 0
    credited: frozenset[int] = frozenset()
    first_result: Result | None = None
    """As marked when it was handed in."""
    result: Result | None = None
    """With any credited questions."""
    certificate: str | None = None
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
    overlaps: bool = False
    """The same person had another exam open at the same time, on a PC that did not know."""
    began_as: tuple[str, str | None] | None = None
    """The candidate's name and staff id at the start. None in format 1, and once erased."""

    @property
    def allowed_ms(self) -> int:
        return self.blueprint.allowed_ms(self.asked or self.blueprint.questions, self.extra_time)

    @property
    def extra_minutes(self) -> int:
        usual = self._replace(extra_time=0).allowed_ms
        return round((self.allowed_ms - usual) / 60_000)

    @property
    def has_blocks_left(self) -> bool:
        """Whether a credited dispute has left a failed adaptive exam undecided."""
        decision = self.result and self.result.decision
        is_undecided = bool(decision and decision.ending is Ending.BLOCKS_LEFT)
        return is_undecided and self.outcome is Outcome.FAILED

    @property
    def left_ms(self) -> int:
        return max(0, self.allowed_ms - self.used_ms)

    @property
    def pace_ms(self) -> int | None:
        """The time used, for each question answered."""
        answered = self.asked - self.unanswered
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
    found = _with_decisions(records, records.sittings.listed(trainee=trainee))
    return sorted(found, key=lambda each: each.started)


def find_attempt(records: Records, sitting: str) -> Attempt:
    [row] = records.sittings.listed(id_=sitting)
    return _with_decisions(records, [row])[0]


def candidate_of(attempt: Attempt, person: Trainee) -> Trainee:
    """The person, with the name and staff id that the exam began under."""
    name, staff_id = attempt.began_as or (person.name, person.staff_id)
    return person._replace(name=name, staff_id=staff_id)


def _with_decisions(records: Records, rows: Sequence[SittingRow]) -> list[Attempt]:
    ledger = Ledger(records)
    logged = records.actions.of_people(_ABOUT_SITTINGS, {each.trainee for each in rows})
    persons = records.trainees.persons(row.trainee for row in logged)
    decisions, unaccepted = defaultdict(list), set()
    for row in logged:
        if ledger.keyring.vouches_for(row):
            entry = entry_from_row(row)
            decisions[entry.body.get("sitting", entry.subject)].append(entry)
        elif row.kind in _OPENING_AND_CLOSING and ledger.keyring.is_intact(row):
            unaccepted.add((row.subject, row.kind))
    starts, found = _starts_by_person(persons, decisions.values()), []
    overlapping = _overlapping(persons, decisions)
    for each in rows:
        own = {entry.kind: entry for entry in decisions[each.id]}
        # Only a sitting that was resumed can have forked, which saves a query for all the others.
        if each.interruptions and each.mode is Mode.EXAM and records.sittings.is_forked(each.id):
            attempt = _read_try(_on_its_standing_branch(records, each), decisions[each.id])
            attempt = attempt._replace(is_forked=True)
        else:
            attempt = _read_try(each, decisions[each.id])
        waits = any((each.id, kind) in unaccepted for kind in _OPENING_AND_CLOSING - own.keys())
        is_early = _is_past_limit(attempt, own, starts[each.trainee, attempt.blueprint.id])
        found.append(
            attempt._replace(
                is_accepted=not waits, is_past_limit=is_early, overlaps=each.id in overlapping
            )
        )
    return found


def starts_of(records: Records, trainee: str, exam: str = "") -> list[datetime]:
    """When each of this person's attempts at the exam with that id began, by the log."""
    by_sitting = defaultdict(list)
    kinds = (Act.SITTING_STARTED, Act.SITTING_REDATED)
    for entry in Ledger(records).of_kinds(*kinds, trainee=trainee):
        by_sitting[entry.subject].append(entry)
    starts = _starts_by_person(records.trainees.persons(), by_sitting.values())
    return [at for (_, id_), own in starts.items() if id_ == exam for at in own]


def _starts_by_person(
    persons: Mapping[str, str], by_sitting: Iterable[Sequence[Entry]]
) -> defaultdict[tuple[str, str], list[datetime]]:
    """By the person and the id of the exam."""
    starts = defaultdict(list)
    for entries in by_sitting:
        own = {entry.kind: entry for entry in entries}
        if start := own.get(Act.SITTING_STARTED):
            starts[persons[start.trainee or ""], start.body.get("exam", "")].append(
                _redated(start.when, own)
            )
    return starts


def _overlapping(persons: Mapping[str, str], decisions: Mapping[str, Sequence[Entry]]) -> set[str]:
    """The sittings that ran at the same time as another of that person's. Voided ones never do."""
    spans = defaultdict(list)
    for sitting, entries in decisions.items():
        own = {entry.kind: entry for entry in entries}
        start, finish = own.get(Act.SITTING_STARTED), own.get(Act.SITTING_FINISHED)
        if start and own.keys().isdisjoint((Act.SITTING_VOIDED, Act.SITTING_REDATED)):
            end = finish.when.timestamp() if finish else inf
            spans[persons[start.trainee or ""]].append((start.when.timestamp(), end, sitting))
    return {
        sitting
        for own_spans in spans.values()
        for (_, end, first), (start, _, second) in combinations(sorted(own_spans), 2)
        if start < end
        for sitting in (first, second)
    }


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
        finish=links[-1].body if links[-1].kind == LinkKind.FINISHED else None,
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
    # In a class exam the candidate's own PC signs the start, so the admission names them.
    naming = of(Act.CANDIDATE_ADMITTED) + of(Act.SITTING_STARTED)
    named = next((each.words for each in naming if each.words), None)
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
        extra_time=extra_time_in(decisions),
        void_reason=None if issued else void_reason,
        certificate=next((each for each in issued if each not in withdrawn), None),
        is_redated=bool(withdrawn),
        is_forked=bool(issued) and void_reason is not None,
        began_as=(named["name"], named["staff_id"]) if named else None,
    )
    # Two PCs may each rule on a question before they meet. The first ruling is the final one.
    rulings = {each.body["position"]: each.body["credited"] for each in of(Act.DISPUTE_RULED)[::-1]}
    found = found._replace(credited=frozenset(at for at in rulings if rulings[at]))
    reopened_at = max((each.body["links"] for each in of(Act.SITTING_REOPENED)), default=0)
    finishes = [each.body for each in of(Act.SITTING_FINISHED) if each.body["links"] > reopened_at]
    try:
        found, marks = (
            found._replace(blueprint=_blueprint(row.blueprint)),
            json.loads(row.finish or "{}"),
        )
        signed = [each["marks"] for each in finishes] or [{}]
        if not found.is_mock and marks not in signed:
            return found._replace(is_damaged=True)
        return _marked(found, json.loads(row.sections), marks) if marks else found
    except (ValueError, LookupError, TypeError, Malformed):
        return found._replace(is_damaged=True)


def _marked(attempt: Attempt, sections: list[int], marks: Json) -> Attempt:
    def result(credited: frozenset[int]) -> Result:
        if rule := attempt.blueprint.adaptive:
            return mark_adaptive(rule, Marks(**marks), credited)
        return mark_sitting(attempt.blueprint, sections, credited.union(marks["right"]))

    # A reopened exam was first marked with the credits that reopened it.
    first = result(frozenset(marks.get("credited", ())))
    return attempt._replace(
        asked=marks.get("asked", len(sections)),
        unanswered=marks["unanswered"],
        first_result=first,
        result=result(attempt.credited) if attempt.credited else first,
    )


def extra_time_in(entries: Iterable[Entry]) -> int:
    grants = (each.body for each in entries if each.kind == Act.TIME_GRANTED)
    return sum(each.get("minutes", 0) + each.get("percent", 0) for each in grants)


def passes_to_sign_off(records: Records, certified: Set[str], trainee: str | None) -> list[Attempt]:
    """Oldest first. This is quicker than `all_attempts`, because it checks fewer signatures.

    `certified` are the ids of sittings that are known to have had a certificate.
    """
    redated = {each.subject for each in records.actions.of_kinds([Act.SITTING_REDATED], trainee)}
    rulings = Ledger(records).of_kinds(Act.DISPUTE_RULED, trainee=trainee)
    ruled = {each.body["sitting"] for each in rulings}
    rows = [
        row
        for row in records.sittings.real_ones(trainee, but=certified - redated)
        if row.id in ruled
        or row.interruptions
        or _read_try(row._replace(mode=Mode.MOCK), []).outcome is Outcome.PASSED
    ]
    found = _with_decisions(records, rows)
    return [each for each in found if each.awaits_sign_off]
