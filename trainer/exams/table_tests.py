"""The hands-on test at a real table, which this app records and cannot replace."""

from collections.abc import Collection, Sequence
from datetime import date
from enum import StrEnum
from itertools import chain, repeat
from typing import NamedTuple

from trainer.base.errors import Malformed, Refused
from trainer.base.names import clean_name, clean_note
from trainer.exams.attempts import Attempt
from trainer.i18n.messages import tr, tr_context
from trainer.records import Records
from trainer.records.store import new_id
from trainer.site.dates import months_later
from trainer.site.entries import Act, Entry
from trainer.site.ledger import Ledger, record
from trainer.site.policy import Policy
from trainer.site.session import Session

_KINDS = (Act.TABLE_TEST_RECORDED, Act.TABLE_TEST_FAILED, Act.CERTIFICATE_ISSUED)


class LineMark(StrEnum):
    GOOD = "good"
    WEAK = "weak"
    FAILED = "failed"
    NOT_SEEN = "not-seen"

    @property
    def label(self) -> str:
        return {
            LineMark.GOOD: tr_context("table test", "Good"),
            LineMark.WEAK: tr_context("table test", "Needs work"),
            LineMark.FAILED: tr_context("table test", "Failed"),
            LineMark.NOT_SEEN: tr_context("table test", "Not seen"),
        }[self]


class TableTestLine(NamedTuple):
    title: str
    mark: LineMark
    comment: str = ""


class TableTest(NamedTuple):
    assessor: str
    rank: str
    day: date
    passed: bool
    lines: Sequence[TableTestLine] = ()
    trainee: str = ""
    id: str = ""
    withdrawal: str | None = None
    """Why a supervisor withdrew it. It is then still listed, but does not count."""

    @property
    def result(self) -> str:
        if self.withdrawal is not None:
            return tr_context("table test", "Withdrawn")
        return tr_context("exam", "Passed") if self.passed else tr_context("exam", "Not passed")


def record_table_test(records: Records, session: Session, trainee: str, test: TableTest) -> None:
    if test.day > records.clock.today():
        raise Malformed(
            tr("The date of the table test is in the future. Choose today or an earlier date.")
        )
    if test.passed and any(line.mark is LineMark.FAILED for line in test.lines):
        raise Malformed(
            tr("A test with a failed line cannot be passed. Change the mark or the result.")
        )
    if records.trainees.get(trainee).is_erased:
        raise Refused(
            tr("The personal data of this person was deleted. The profile cannot be changed.")
        )
    body = {
        "table_test": test.day.isoformat(),
        "passed": test.passed,
        "lines": [line[:2] for line in test.lines],
    }
    words = {
        "assessor": clean_name(test.assessor, "assessor"),
        "rank": test.rank.strip() and clean_name(test.rank, "rank"),
        "comments": [
            line.comment.strip() and clean_note(line.comment, "note") for line in test.lines
        ],
    }
    record(records, session, Act.TABLE_TEST_RECORDED, new_id(), body, words=words, trainee=trainee)


def withdraw_table_test(records: Records, session: Session, test: TableTest, reason: str) -> None:
    words = {"reason": clean_note(reason)}
    record(records, session, Act.TABLE_TEST_WITHDRAWN, test.id, words=words, trainee=test.trainee)


def table_tests(records: Records, trainee: str | None = None) -> list[TableTest]:
    """Oldest first. The first release recorded a test only with a sign-off, and with no lines."""
    persons = records.trainees.persons()
    people = {persons.get(trainee, trainee)} if trainee else set(persons.values())
    return table_tests_of(records, people)


def table_tests_of(records: Records, people: Collection[str]) -> list[TableTest]:
    ledger = Ledger(records)
    entries = ledger.of_people(people, *_KINDS)
    persons = records.trainees.persons(each.trainee for each in entries)
    withdrawals = ledger.of_people(people, Act.TABLE_TEST_WITHDRAWN)
    reasons = {each.subject: each.said("reason") for each in withdrawals}
    found = (
        table_test_in(entry)._replace(
            trainee=persons[entry.trainee or ""], withdrawal=reasons.get(entry.id)
        )
        for entry in entries
        if "table_test" in entry.body and "table_test_id" not in entry.body
    )
    return sorted(found, key=lambda test: test.day)


def table_test_in(entry: Entry) -> TableTest:
    body, comments = entry.body, entry.words.get("comments", ())
    lines = [
        TableTestLine(title, LineMark(mark), comment)
        for (title, mark), comment in zip(
            body.get("lines", ()), chain(comments, repeat("")), strict=False
        )
    ]
    passed = body.get("passed", entry.kind == Act.CERTIFICATE_ISSUED)
    day = date.fromisoformat(body["table_test"])
    return TableTest(
        entry.said("assessor"), entry.words.get("rank", ""), day, passed, lines, id=entry.id
    )


def deciding_test(tests: Sequence[TableTest], attempt: Attempt) -> TableTest | None:
    """The latest of one person's tests, unless a certificate would have run out since then."""
    earliest = months_later(attempt.started.date(), -attempt.blueprint.valid_months)
    counting = (each for each in reversed(tests) if each.withdrawal is None and each.day > earliest)
    return next(counting, None)


def why_not_sign_off(test: TableTest | None, policy: Policy) -> str | None:
    if test and not test.passed:
        return tr("This trainee failed a table test. Record a passed table test to sign off.")
    if test is None and policy.requires_table_test:
        return tr("This site requires a passed table test. Record one before you sign off.")
    return None
