"""One trainee's record as tables."""

from datetime import date

from trainer.exams.attempt_text import score_words
from trainer.i18n.messages import tr
from trainer.questions.model import Family, Skill
from trainer.reports import class_sheets as shared
from trainer.reports.class_sheets import day_column, percent_value, score_columns
from trainer.reports.office_sheets import register_sheet, table_tests_sheet
from trainer.reports.personal import Personal
from trainer.reports.progress import Share, Tally
from trainer.reports.sheet import Sheet, SheetColumn, Unit, Value


def _figure_columns() -> list[SheetColumn]:
    # Translators: the median time of the correct answers.
    return [*score_columns(), SheetColumn("median_time", tr("Typical time"), Unit.SECONDS, 1.2)]


def _figures(tally: Tally) -> list[Value]:
    share = Share(tally.answered, tally.correct)
    return [*share, percent_value(share), tally.median_ms]


def days(personal: Personal) -> Sheet:
    headings = [
        day_column(),
        *_figure_columns(),
        SheetColumn("like_for_like", tr("Adjusted accuracy"), Unit.PERCENT, 1.2),
        SheetColumn("like_for_like_time", tr("Adjusted time"), Unit.SECONDS, 1.6),
        SheetColumn("practice", tr("Practice time"), Unit.HOURS),
    ]
    rows = [
        [date.fromisoformat(day), *_figures(tally), *personal.like_for_like[day], tally.practice_ms]
        for day, tally in personal.progress.by_day.items()
    ]
    return Sheet(tr("Results by day"), headings, rows, "own_days")


def practised_skills(personal: Personal) -> dict[Skill, Family]:
    overview = personal.overview
    return {
        overview.skills[index]: family
        for family, indexes in overview.families.items()
        for index in indexes
        if overview.skills[index].name in personal.progress.by_skill
    }


def skills(personal: Personal) -> Sheet:
    tallies = personal.progress.by_skill
    headings = [
        SheetColumn("skill", tr("Skill"), share=3.6),
        SheetColumn("family", tr("Skill group"), share=1.2),
        *_figure_columns(),
        SheetColumn("target", tr("Target time"), Unit.SECONDS),
    ]
    rows = [
        [
            skill.title,
            family.title,
            *_figures(tallies[skill.name]),
            1000 * skill.target_seconds,
        ]
        for skill, family in practised_skills(personal).items()
    ]
    return Sheet(tr("Results by skill"), headings, rows, "own_skills")


def exams(personal: Personal) -> Sheet:
    headings = [
        SheetColumn("started", tr("Started"), Unit.MOMENT, 2.1),
        SheetColumn("kind", tr("Type"), share=1.4),
        SheetColumn("outcome", tr("Result"), share=1.3),
        SheetColumn("score", tr("Score"), share=2.2),
        SheetColumn("first_marked", tr("Score before disputes"), Unit.COUNT, 1.4),
        SheetColumn("time_used", tr("Time used"), Unit.HOURS, 1.2),
        SheetColumn("extra_minutes", tr("Extra minutes"), Unit.COUNT, 1.5),
        SheetColumn("interruptions", tr("Interruptions"), Unit.COUNT, 1.5),
    ]
    rows: list[list[Value]] = [
        [
            each.started,
            tr("Practice exam") if each.is_mock else tr("Exam"),
            each.outcome.label,
            score_words(each),
            each.first_result.overall.correct if each.first_result else None,
            each.used_ms,
            each.extra_minutes,
            each.interruptions,
        ]
        for each in personal.attempts
    ]
    return Sheet(tr("Exams"), headings, rows, "exams")


def certificates(personal: Personal) -> Sheet:
    headings = [
        SheetColumn("id", tr("Certificate ID"), share=2.4),
        SheetColumn("house", tr("House"), share=1.6),
        SheetColumn("issued", tr("Issued"), Unit.DAY, 1.4),
        SheetColumn("valid_until", tr("Valid until"), Unit.DAY, 1.4),
        SheetColumn("signed_by", tr("Signed by"), share=1.6),
        SheetColumn("status", tr("Status"), share=2.4),
    ]
    rows: list[list[Value]] = [
        [
            each.certificate.id,
            each.certificate.house,
            each.certificate.issued,
            each.certificate.expires,
            each.certificate.supervisor,
            each.status.label + (f": {each.revocation.said('reason')}" if each.revocation else ""),
        ]
        for each in personal.certificates
    ]
    return Sheet(tr("Certificates"), headings, rows, "certificates")


def table_tests(personal: Personal) -> Sheet:
    trainee = personal.line.trainee
    sheet = table_tests_sheet(personal.table_tests, {trainee.id: trainee.label})
    return sheet.only("day", "outcome", "assessor", "marks")


def notes(personal: Personal) -> Sheet:
    headings = [
        SheetColumn("written", tr("Date"), Unit.MOMENT, 1.8),
        SheetColumn("by", tr("Supervisor"), share=1.5),
        SheetColumn("note", tr("Note"), share=6),
    ]
    return Sheet(tr("Notes"), headings, personal.notes, "notes")


def personal_sheets(personal: Personal) -> list[Sheet]:
    overview = personal.overview
    own = [make(personal) for make in (days, skills, exams, certificates, notes)]
    rest = [make(overview) for make in (shared.mistakes, shared.money, shared.goals, shared.about)]
    return [
        shared.trainees(overview),
        *own,
        *rest,
        table_tests(personal),
        register_sheet([personal.line.registered]),
    ]
