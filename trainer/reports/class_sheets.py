"""The overview as tables."""

from collections.abc import Sequence
from datetime import date

from trainer.i18n.formats import date_text
from trainer.reports.goal_progress import GoalProgress
from trainer.reports.overview import Overview
from trainer.reports.progress import TOO_FEW, Share
from trainer.reports.sheet import Sheet, SheetColumn, Unit, Value

NAME = SheetColumn("name", "Name", share=2.4)
ANSWERED = SheetColumn("answered", "Answered", Unit.COUNT)
RIGHT = SheetColumn("right", "Right", Unit.COUNT)
ACCURACY = SheetColumn("accuracy", "Accuracy", Unit.PERCENT)
DAY = SheetColumn("day", "Day", Unit.DAY, 1.4)
SAMPLE = "Sample class: these people and figures are invented."


def percent_value(share: Share) -> Value:
    return TOO_FEW if share.answered and share.percent is None else share.percent


def trainees(overview: Overview) -> Sheet:
    headings = [
        NAME,
        SheetColumn("staff_id", "Staff id"),
        SheetColumn("group", "Group", share=1.5),
        SheetColumn("standing", "Standing", share=1.3),
        SheetColumn("chance", "Chance of passing", Unit.PERCENT),
        ANSWERED,
        RIGHT,
        ACCURACY,
        SheetColumn("mean_time", "Mean time", Unit.SECONDS),
        SheetColumn("last_practised", "Last practised", Unit.DAY, 1.4),
        SheetColumn("certified_until", "Certified until", Unit.DAY, 1.4),
        SheetColumn("basis", "The estimate rests on", share=8),
    ]
    rows: list[list[Value]] = [
        [
            line.trainee.name,
            line.trainee.staff_id,
            line.trainee.group,
            line.standing.value,
            TOO_FEW if line.readiness.chance is None else line.readiness.chance,
            *line.overall,
            percent_value(line.overall),
            line.mean_ms,
            line.last_day,
            line.certificate.expires if line.certificate else None,
            line.readiness.basis,
        ]
        for line in overview.lines
    ]
    return Sheet("Trainees", headings, rows)


def families(overview: Overview) -> Sheet:
    headings = [
        NAME,
        *(SheetColumn(family.name, family.title, Unit.PERCENT) for family in overview.families),
    ]
    rows = [
        [
            line.trainee.label,
            *(percent_value(line.share(each)) for each in overview.families.values()),
        ]
        for line in overview.lines
    ]
    return Sheet("Heat map", headings, rows)


def skills(overview: Overview) -> Sheet:
    headings = [
        NAME,
        SheetColumn("staff_id", "Staff id"),
        SheetColumn("family", "Family"),
        SheetColumn("skill", "Skill", share=3.4),
        ANSWERED,
        RIGHT,
        ACCURACY,
    ]
    rows: list[list[Value]] = [
        [
            line.trainee.name,
            line.trainee.staff_id,
            family.title,
            overview.skills[index].title,
            *share,
            percent_value(share),
        ]
        for line in overview.lines
        for family, indexes in overview.families.items()
        for index in indexes
        if (share := line.share([index])).answered
    ]
    return Sheet("Skills", headings, rows)


def days(overview: Overview) -> Sheet:
    rows: list[list[Value]] = [
        [date.fromisoformat(day), *share, percent_value(share)]
        for day, share in overview.days.items()
    ]
    return Sheet("Days", [DAY, ANSWERED, RIGHT, ACCURACY], rows)


def mistakes(overview: Overview) -> Sheet:
    headings = [
        SheetColumn("mistake", "Mistake", share=4),
        SheetColumn("times", "Times", Unit.COUNT),
        SheetColumn("trainees", "Trainees", Unit.COUNT),
    ]
    return Sheet("Mistakes", headings, overview.mistakes)


def money(overview: Overview) -> Sheet:
    headings = [
        SheetColumn("currency", "Currency"),
        SheetColumn("settled", "Settled", Unit.CENTS, 1.5),
        SheetColumn("overpaid", "Overpaid", Unit.CENTS, 1.5),
        SheetColumn("underpaid", "Underpaid", Unit.CENTS, 1.5),
        SheetColumn("overpaid_per_thousand", "Overpaid per 1,000", Unit.CENTS, 1.5),
        SheetColumn("underpaid_per_thousand", "Underpaid per 1,000", Unit.CENTS, 1.5),
    ]
    rows = [
        (*line, line.per_thousand(line.overpaid), line.per_thousand(line.underpaid))
        for line in overview.money
    ]
    return Sheet("Money", headings, rows)


def attention(overview: Overview) -> Sheet:
    names = {line.trainee.id: line.trainee.label for line in overview.lines}
    rows: list[list[Value]] = [
        [names.get(each.trainee, "An archived trainee"), "Dispute open since", each.raised.date()]
        for each in overview.open_disputes
    ]
    rows += [
        [line.trainee.label, "Certificate expires on", line.certificate.expires]
        for line in overview.expiring
        if line.certificate
    ]
    rows += [[line.trainee.label, "No practice since", line.last_day] for line in overview.stopped]
    return Sheet("Needs attention", [NAME, SheetColumn("what", "What", share=2.4), DAY], rows)


def outdated(overview: Overview) -> Sheet:
    headings = [
        NAME,
        SheetColumn("certified_in", "Certified in", share=2),
        SheetColumn("rules", "Rules", share=1.2),
        SheetColumn("examined", "Examined", Unit.DAY, 1.4),
        SheetColumn("changed_since", "Changed since", share=6),
    ]
    rows: list[list[Value]] = [
        [
            line.trainee.label,
            found.certificate.house,
            found.certificate.rules_version,
            found.certificate.examined,
            found.words,
        ]
        for line in overview.lines
        if (found := line.outdated)
    ]
    return Sheet("Rules changed", headings, rows)


def goals(overview: Overview) -> Sheet:
    return goal_sheet(overview.goals, overview.today)


def goal_sheet(progress: Sequence[GoalProgress], today: date) -> Sheet:
    headings = [
        NAME,
        SheetColumn("goal", "Goal", share=5),
        SheetColumn("due", "Due", Unit.DAY, 1.4),
        ANSWERED,
        ACCURACY,
        SheetColumn("state", "State", share=1.2),
    ]
    rows: list[list[Value]] = [
        [
            trainee.label,
            each.words,
            each.goal.due,
            share.answered,
            percent_value(share),
            each.state_of(trainee, today),
        ]
        for each in progress
        for trainee, share in each.shares.items()
    ]
    return Sheet("Goals", headings, rows)


def about(overview: Overview) -> Sheet:
    rows = [
        ("Site", overview.site),
        ("Covers", str(overview.scope)),
        ("Made on", date_text(overview.today)),
    ]
    if overview.is_sample:
        rows.append(("Note", SAMPLE))
    return Sheet(
        "About", [SheetColumn("fact", "This report"), SheetColumn("value", "Is", share=6)], rows
    )


def class_sheets(overview: Overview) -> list[Sheet]:
    makers = (trainees, families, skills, days, mistakes, money, attention, outdated, goals, about)
    return [make(overview) for make in makers]
