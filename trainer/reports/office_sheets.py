"""The training office's records as tables: the register, exams, table tests and certificates."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from trainer.exams.attempt_text import circumstances, score_words
from trainer.exams.attempts import Attempt, Outcome, all_attempts
from trainer.exams.table_tests import TableTest
from trainer.i18n.formats import date_text
from trainer.i18n.messages import tr, tr_context
from trainer.i18n.prose import dotted, labelled
from trainer.records import Records
from trainer.records.house_versions import code_of
from trainer.reports.register import RegisterLine
from trainer.reports.scope import Scope
from trainer.reports.sheet import Sheet, SheetColumn, Unit, Value


def name_column() -> SheetColumn:
    return SheetColumn("name", tr("Name"), share=2.4)


def register_sheet(lines: Sequence[RegisterLine]) -> Sheet:
    headings = [
        name_column(),
        SheetColumn("staff_id", tr("Staff ID"), share=1.1),
        SheetColumn("group", tr("Group"), share=1.5),
        SheetColumn("status", tr("Status"), share=1.7),
        SheetColumn("valid_until", tr("Valid until"), Unit.DAY, 1.5),
        SheetColumn("source", tr("Earlier record"), share=1.5),
        SheetColumn("table_test", tr("Table test"), share=2),
        SheetColumn("licence", tr("Licence number"), share=1.5),
        SheetColumn("licence_until", tr("Licence ends"), Unit.DAY, 1.5),
        SheetColumn("next_step", tr("Next step"), share=1.8),
    ]
    rows: list[list[Value]] = [
        [
            line.trainee.name,
            line.trainee.staff_id,
            line.trainee.group,
            line.status_words,
            line.valid_until,
            (line.earlier.place or tr("Earlier record")) if line.is_earlier_record else None,
            table_test_words(line.table_test),
            *line.licence,
            line.next_step and line.next_step.label,
        ]
        for line in lines
    ]
    return Sheet(tr("Register"), headings, rows, "register")


def table_test_words(test: TableTest | None) -> str:
    return dotted(test.result, date_text(test.day)) if test else ""


def attempts_sheet(attempts: Sequence[Attempt], names: Mapping[str, str]) -> Sheet:
    headings = [
        name_column(),
        SheetColumn("started", tr("Started"), Unit.MOMENT, 2),
        SheetColumn("exam", tr("Exam"), share=1.6),
        SheetColumn("outcome", tr("Result"), share=1.3),
        SheetColumn("score", tr("Score"), share=2.2),
        SheetColumn("rules", tr("Rules version"), share=1.2),
        SheetColumn("circumstances", tr("Notes"), share=3),
    ]
    rows: list[list[Value]] = [
        [
            names[each.trainee],
            each.started,
            each.blueprint.label,
            each.outcome.label,
            score_words(each),
            code_of(each.house_version),
            circumstances(each),
        ]
        for each in attempts
    ]
    return Sheet(tr("Exam results"), headings, rows, "attempts")


def pass_rates_sheet(attempts: Sequence[Attempt]) -> Sheet:
    """Of the attempts that have a result. `attempts` are oldest first."""
    by_exam = defaultdict[str, list[Attempt]](list)
    for each in attempts:
        if each.outcome in (Outcome.PASSED, Outcome.FAILED):
            by_exam[each.blueprint.label].append(each)
    headings = [
        SheetColumn("exam", tr("Exam"), share=2.4),
        SheetColumn("attempts", tr("Attempts"), Unit.COUNT),
        SheetColumn("passed", tr_context("exam", "Passed"), Unit.COUNT),
        SheetColumn("pass_rate", tr("Pass rate"), Unit.PERCENT),
        SheetColumn("people", tr("People"), Unit.COUNT),
        SheetColumn(
            "first_pass_rate", tr("Passed their first attempt in this period"), Unit.PERCENT, 2.4
        ),
    ]
    rows: list[list[Value]] = []
    for label, own in by_exam.items():
        passed = [each.outcome is Outcome.PASSED for each in own]
        first = {each.trainee: each.outcome is Outcome.PASSED for each in reversed(own)}
        rows.append(
            [
                label,
                len(own),
                sum(passed),
                100 * sum(passed) // len(own),
                len(first),
                100 * sum(first.values()) // len(first),
            ]
        )
    return Sheet(tr("Pass rates"), headings, rows, "pass_rates")


def table_tests_sheet(tests: Sequence[TableTest], names: Mapping[str, str]) -> Sheet:
    headings = [
        name_column(),
        SheetColumn("day", tr("Date"), Unit.DAY, 1.4),
        SheetColumn("outcome", tr("Result"), share=1.2),
        SheetColumn("assessor", tr("Assessor"), share=2.4),
        SheetColumn("marks", tr("Marks and comments"), share=6),
    ]
    rows: list[list[Value]] = [
        [
            names[each.trainee],
            each.day,
            each.result,
            dotted(each.assessor, each.rank),
            "; ".join(
                labelled(title, dotted(mark.label, comment)) for title, mark, comment in each.lines
            ),
        ]
        for each in tests
    ]
    return Sheet(tr("Table tests"), headings, rows, "table_tests")


def real_attempts(records: Records, scope: Scope) -> list[Attempt]:
    """Oldest first."""
    people, versions = (
        {each.id for each in records.trainees.all() if scope.has(each)},
        scope.versions(records),
    )
    return [
        each
        for each in all_attempts(records)
        if not each.is_mock
        and each.trainee in people
        and each.house_version in versions
        and scope.covers(each.started.date())
    ]


def licence_words(line: RegisterLine) -> str:
    number, until = line.licence
    return dotted(
        number and labelled(tr("Licence number"), number),
        labelled(tr("Licence ends"), date_text(until)) if until else "",
    )
