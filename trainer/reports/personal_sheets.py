"""One trainee's record as tables."""

from datetime import date

from trainer.exams.attempt_text import score_words
from trainer.reports import class_sheets as shared
from trainer.reports.class_sheets import ACCURACY, ANSWERED, DAY, RIGHT, percent_value
from trainer.reports.personal import Personal
from trainer.reports.progress import Share, Tally
from trainer.reports.sheet import Sheet, SheetColumn, Unit, Value

_MEDIAN = SheetColumn("median_time", "Median time", Unit.SECONDS, 1.2)


def _figures(tally: Tally) -> list[Value]:
    share = Share(tally.answered, tally.correct)
    return [*share, percent_value(share), tally.median_ms]


def days(personal: Personal) -> Sheet:
    headings = [
        DAY,
        ANSWERED,
        RIGHT,
        ACCURACY,
        _MEDIAN,
        SheetColumn("like_for_like", "Like for like", Unit.PERCENT, 1.2),
        SheetColumn("like_for_like_time", "Like-for-like time", Unit.SECONDS, 1.6),
        SheetColumn("practice", "Practice", Unit.HOURS),
    ]
    rows = [
        [date.fromisoformat(day), *_figures(tally), *personal.like_for_like[day], tally.practice_ms]
        for day, tally in personal.progress.by_day.items()
    ]
    return Sheet("By day", headings, rows)


def skills(personal: Personal) -> Sheet:
    overview, tallies = personal.overview, personal.progress.by_skill
    headings = [
        SheetColumn("skill", "Skill", share=3.6),
        SheetColumn("family", "Family", share=1.2),
        ANSWERED,
        RIGHT,
        ACCURACY,
        _MEDIAN,
        SheetColumn("target", "Target", Unit.SECONDS),
    ]
    rows = [
        [
            skill.title,
            family.title,
            *_figures(tallies.get(skill.name, Tally())),
            1000 * skill.target_seconds,
        ]
        for family, indexes in overview.families.items()
        for skill in (overview.skills[index] for index in indexes)
    ]
    return Sheet("By skill", headings, rows)


def exams(personal: Personal) -> Sheet:
    headings = [
        SheetColumn("started", "Started", Unit.MOMENT, 2.1),
        SheetColumn("kind", "Kind", share=0.8),
        SheetColumn("outcome", "Outcome", share=1.3),
        SheetColumn("score", "Score", share=2.2),
        SheetColumn("first_marked", "First marked", Unit.COUNT, 1.4),
        SheetColumn("time_used", "Time used", Unit.HOURS, 1.2),
        SheetColumn("extra_minutes", "Extra minutes", Unit.COUNT, 1.5),
        SheetColumn("interruptions", "Interruptions", Unit.COUNT, 1.5),
    ]
    rows: list[list[Value]] = [
        [
            each.started,
            "Mock" if each.is_mock else "Real",
            each.outcome.value,
            score_words(each),
            each.first_result.overall.correct if each.first_result else None,
            each.used_ms,
            each.extra_minutes,
            each.interruptions,
        ]
        for each in personal.attempts
    ]
    return Sheet("Exams", headings, rows)


def certificates(personal: Personal) -> Sheet:
    headings = [
        SheetColumn("id", "Id", share=2.4),
        SheetColumn("house", "House", share=1.6),
        SheetColumn("issued", "Issued", Unit.DAY, 1.4),
        SheetColumn("valid_until", "Valid until", Unit.DAY, 1.4),
        SheetColumn("signed_by", "Signed by", share=1.6),
        SheetColumn("status", "Status", share=2.4),
    ]
    rows: list[list[Value]] = [
        [
            each.certificate.id,
            each.certificate.house,
            each.certificate.issued,
            each.certificate.expires,
            each.certificate.supervisor,
            each.status.capitalize()
            + (f": {each.revocation.said('reason')}" if each.revocation else ""),
        ]
        for each in personal.certificates
    ]
    return Sheet("Certificates", headings, rows)


def notes(personal: Personal) -> Sheet:
    headings = [
        SheetColumn("written", "Written", Unit.MOMENT, 1.8),
        SheetColumn("by", "By", share=1.5),
        SheetColumn("note", "Note", share=6),
    ]
    return Sheet("Notes", headings, personal.notes)


def personal_sheets(personal: Personal) -> list[Sheet]:
    overview = personal.overview
    own = [make(personal) for make in (days, skills, exams, certificates, notes)]
    rest = [make(overview) for make in (shared.mistakes, shared.money, shared.goals, shared.about)]
    return [shared.trainees(overview), *own, *rest]
