"""What a supervisor should look at once several PCs' records have met."""

from collections import defaultdict
from itertools import combinations
from typing import NamedTuple

from trainer.base.names import match_key
from trainer.base.search import likeness_key
from trainer.exams.attempts import all_attempts
from trainer.exams.certificates import Status, certificates
from trainer.exams.secrecy import live_exams
from trainer.i18n.formats import and_list, moment_text
from trainer.i18n.messages import ContextMessage, Labelled, Message, tr, tr_plural
from trainer.i18n.prose import quoted
from trainer.records import Records
from trainer.records.edits import DETAILS, Edit
from trainer.records.merge import Conflict
from trainer.records.people import Trainee
from trainer.records.trainees import trainee_in
from trainer.site.audit_log import audit_log
from trainer.site.identities import TWIN_OF_A_LEAVER, ignored_edits

_TABLES_WITH_QUESTIONS_OR_MARKS = (
    "sitting_questions",
    "sitting_links",
    "answers",
    "answer_details",
)
_SECRET = Message("The content may be part of an exam. It is hidden while any exam is unfinished.")


class FindingKind(Labelled):
    UNACCEPTED = ContextMessage("Not accepted", "audit log entries")
    UNSIGNED_CHANGE = Message("Change ignored")
    CONFLICT = Message("Conflict")
    PAST_LIMIT = Message("Too many attempts")
    FORKED_EXAM = Message("Exam on two PCs")
    TWO_CERTIFICATES = Message("Two certificates")
    LEAVER = Message("Deleted on another PC")
    DOUBLE = Message("Possible duplicate")


class Finding(NamedTuple):
    kind: FindingKind
    words: str
    profiles: tuple[Trainee, ...] = ()
    detail: str = ""
    reference: str = ""
    """Names the stored row, for whoever looks into the database."""

    def __str__(self) -> str:
        return f"{self.words} {self.reference}".rstrip()


def findings(records: Records) -> list[Finding]:
    names = records.trainees.labels()
    found = []
    if waiting := sum(line.is_unaccepted for line in audit_log(records)):
        words = tr_plural(
            "{count} audit log entry does not count yet, because this PC does not trust who "
            "signed it.",
            "{count} audit log entries do not count yet, because this PC does not trust who "
            "signed them.",
            waiting,
        )
        found.append(Finding(FindingKind.UNACCEPTED, words))
    found += dict.fromkeys(_ignored(each, names[each.trainee]) for each in ignored_edits(records))
    keeps_secrets = bool(live_exams(records))
    for conflict in records.merger.conflicts():
        is_secret = keeps_secrets and conflict.kind in _TABLES_WITH_QUESTIONS_OR_MARKS
        detail = _SECRET() if is_secret else conflict.theirs
        found.append(conflict_finding(conflict)._replace(detail=detail))
    for each in all_attempts(records):
        name, date = names[each.trainee], moment_text(each.started)
        if each.is_past_limit:
            found.append(
                Finding(
                    FindingKind.PAST_LIMIT,
                    tr(
                        "{name} started an exam on {date}. It was over the limit on attempts.",
                        name=name,
                        date=date,
                    ),
                )
            )
        if each.is_forked:
            words = tr(
                "{name} started an exam on {date}, and it continued on two PCs. "
                "The result with a certificate counts. "
                "If there is no certificate, the result that finished first counts.",
                name=name,
                date=date,
            )
            found.append(Finding(FindingKind.FORKED_EXAM, words))
    people = records.trainees.known()
    return found + _certified_twice(records) + _half_erased(records, people) + _doubles(people)


def _ignored(edit: Edit, who: str) -> Finding:
    if edit.table == DETAILS:
        words = tr(
            "Another PC changed {old_name} to {new_name}. "
            "No supervisor of this site signed the change, so it does not count.",
            old_name=who,
            new_name=trainee_in(edit).label,
        )
    else:
        words = tr(
            "Another PC changed the PIN of {name}. "
            "The change was made without the current PIN, so it does not count.",
            name=who,
        )
    advice = tr(
        "To remove this notice, edit the trainee on the People page, check the details, and save."
    )
    return Finding(FindingKind.UNSIGNED_CHANGE, words, detail=advice)


def _certified_twice(records: Records) -> list[Finding]:
    by_sitting = defaultdict(list)
    for each in certificates(records):
        if each.status is Status.VALID:
            by_sitting[each.sitting].append(each.certificate)
    return [
        Finding(
            FindingKind.TWO_CERTIFICATES,
            tr(
                "{name} has several certificates for one exam: {ids}. "
                "Keep one and revoke the others.",
                name=own[0].name,
                ids=and_list(each.id for each in own),
            ),
        )
        for own in by_sitting.values()
        if len(own) > 1
    ]


def _half_erased(records: Records, people: list[Trainee]) -> list[Finding]:
    elsewhere = records.trainees.erased_somewhere()
    return [
        Finding(
            FindingKind.LEAVER,
            tr(
                "The personal data of {name} was deleted on another PC, but is still on this PC. "
                "If this person has left, delete their personal data on the People page.",
                name=each.label,
            ),
        )
        for each in people
        if each.id in elsewhere or records.preferences.get(each.id, TWIN_OF_A_LEAVER)
    ]


def conflict_finding(conflict: Conflict) -> Finding:
    words = tr(
        "Another PC has a different version of one record. "
        "This PC uses its own version, and also keeps the other version."
    )
    reference = tr("Database table: {table}. Record ID: {id}.", table=conflict.kind, id=conflict.id)
    return Finding(FindingKind.CONFLICT, words, reference=reference)


def _doubles(people: list[Trainee]) -> list[Finding]:
    """Like names that no staff id tells apart, and strangers with one staff id."""
    by_name, by_id = defaultdict(list), defaultdict(list)
    for each in people:
        by_name[likeness_key(each.name)].append(each)
        if each.staff_id:
            by_id[match_key(each.staff_id)].append(each)
    namesakes = [
        Finding(
            FindingKind.DOUBLE,
            tr(
                "{name} and {other_name} may be the same person.",
                name=one.label,
                other_name=other.label,
            ),
            (one, other),
        )
        for group in by_name.values()
        for one, other in combinations(sorted(group, key=lambda each: not each.staff_id), 2)
        if not other.staff_id
    ]
    return namesakes + [
        Finding(
            FindingKind.DOUBLE,
            tr(
                "{name} and {other_name} both have the staff ID {staff_id}.",
                name=one.name,
                other_name=other.name,
                staff_id=quoted(one.staff_id),
            ),
            (one, other),
        )
        for group in by_id.values()
        for one, other in combinations(group, 2)
    ]
