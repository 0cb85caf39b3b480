"""What a supervisor should look at once several PCs' records have met."""

from collections import defaultdict
from enum import StrEnum
from itertools import combinations
from typing import NamedTuple

from trainer.base.names import match_key
from trainer.exams.attempts import all_attempts
from trainer.exams.certificates import Status, certificates
from trainer.exams.secrecy import live_exams
from trainer.i18n.formats import moment_text
from trainer.i18n.prose import counted, listed, quoted
from trainer.records import Records
from trainer.records.edits import DETAILS, Edit
from trainer.records.merge import Conflict
from trainer.records.people import Trainee
from trainer.records.trainees import trainee_in
from trainer.site.audit_log import NOT_ACCEPTED, audit_log
from trainer.site.identities import TWIN_OF_A_LEAVER, ignored_edits

_TABLES_WITH_QUESTIONS_OR_MARKS = ("sitting_questions", "answers", "answer_details")
_SECRET = "The content may be part of an exam, so it is hidden until no exam is unfinished."


class FindingKind(StrEnum):
    UNACCEPTED = "Not accepted"
    UNSIGNED_CHANGE = "Change ignored"
    CONFLICT = "Conflict"
    PAST_LIMIT = "Too many tries"
    FORKED_EXAM = "Exam on two PCs"
    TWO_CERTIFICATES = "Certified twice"
    LEAVER = "A leaver?"
    DOUBLE = "One person?"


class Finding(NamedTuple):
    kind: FindingKind
    words: str
    profiles: tuple[Trainee, ...] = ()
    detail: str = ""


def findings(records: Records) -> list[Finding]:
    names = records.trainees.labels()
    found = []
    if waiting := sum(line.fault == NOT_ACCEPTED for line in audit_log(records)):
        entries = counted(waiting, "entry", "entries")
        words = (
            f"The log has {entries} signed by nobody whom this PC trusts, which do not count yet."
        )
        found.append(Finding(FindingKind.UNACCEPTED, words))
    found += dict.fromkeys(_ignored(each, names[each.trainee]) for each in ignored_edits(records))
    keeps_secrets = bool(live_exams(records))
    for conflict in records.merger.conflicts():
        is_secret = keeps_secrets and conflict.kind in _TABLES_WITH_QUESTIONS_OR_MARKS
        detail = _SECRET if is_secret else conflict.theirs
        found.append(conflict_finding(conflict)._replace(detail=detail))
    for each in all_attempts(records):
        began = f"{names[each.trainee]} began an exam on {moment_text(each.started)}"
        if each.is_past_limit:
            found.append(Finding(FindingKind.PAST_LIMIT, f"{began}, past the limit on tries."))
        if each.is_forked:
            words = (
                f"{began}, and it went on at two PCs. The certified result counts, "
                "or else the one that finished first."
            )
            found.append(Finding(FindingKind.FORKED_EXAM, words))
    people = records.trainees.known()
    return found + _certified_twice(records) + _half_erased(records, people) + _doubles(people)


def _ignored(edit: Edit, who: str) -> Finding:
    if edit.table == DETAILS:
        words = (
            f"Another PC changed {who} to {trainee_in(edit).label}. "
            "No supervisor of this site signed the change, so it does not count."
        )
    else:
        words = (
            f"Another PC changed the PIN of {who}. "
            "The change was made without the current PIN, so it does not count."
        )
    advice = "To remove this notice, edit the trainee under Trainees, check the details, and save."
    return Finding(FindingKind.UNSIGNED_CHANGE, words, detail=advice)


def _certified_twice(records: Records) -> list[Finding]:
    by_sitting = defaultdict(list)
    for each in certificates(records):
        if each.status is Status.VALID:
            by_sitting[each.sitting].append(each.certificate)
    return [
        Finding(
            FindingKind.TWO_CERTIFICATES,
            f"One pass of {own[0].name} was signed off as {listed(each.id for each in own)}, "
            "so revoke all but one.",
        )
        for own in by_sitting.values()
        if len(own) > 1
    ]


def _half_erased(records: Records, people: list[Trainee]) -> list[Finding]:
    elsewhere = records.trainees.erased_somewhere()
    return [
        Finding(
            FindingKind.LEAVER,
            f"{each.label} was erased on another PC, but not with effect here. "
            "If they have left, erase them under Trainees.",
        )
        for each in people
        if each.id in elsewhere or records.preferences.get(each.id, TWIN_OF_A_LEAVER)
    ]


def conflict_finding(conflict: Conflict) -> Finding:
    words = (
        f"Another PC has different content for the id {conflict.id} in {conflict.kind}. "
        "This PC's stands, and the other is kept beside it."
    )
    return Finding(FindingKind.CONFLICT, words)


def _doubles(people: list[Trainee]) -> list[Finding]:
    """Namesakes that no staff id tells apart, and strangers with one staff id."""
    by_name, by_id = defaultdict(list), defaultdict(list)
    for each in people:
        by_name[match_key(each.name)].append(each)
        if each.staff_id:
            by_id[match_key(each.staff_id)].append(each)
    namesakes = [
        Finding(
            FindingKind.DOUBLE, f"{one.label} and {other.label} may be one person.", (one, other)
        )
        for group in by_name.values()
        for one, other in combinations(sorted(group, key=lambda each: not each.staff_id), 2)
        if not other.staff_id
    ]
    return namesakes + [
        Finding(
            FindingKind.DOUBLE,
            f"{one.name} and {other.name} both have the staff id {quoted(one.staff_id)}.",
            (one, other),
        )
        for group in by_id.values()
        for one, other in combinations(group, 2)
    ]
