"""The overview as tables."""

from collections.abc import Sequence
from datetime import date

from trainer.i18n.formats import date_text
from trainer.i18n.messages import Message, tr, tr_context
from trainer.records import Records
from trainer.reports.goal_progress import GoalProgress
from trainer.reports.office_sheets import (
    attempts_sheet,
    name_column,
    pass_rates_sheet,
    real_attempts,
    register_sheet,
)
from trainer.reports.overview import Overview
from trainer.reports.progress import TOO_FEW, Share
from trainer.reports.sheet import Sheet, SheetColumn, Unit, Value

SAMPLE = Message("This is a sample class. The people and the figures are not real.")


def day_column() -> SheetColumn:
    return SheetColumn("day", tr("Date"), Unit.DAY, 1.4)


def score_columns() -> list[SheetColumn]:
    return [
        SheetColumn("answered", tr("Answered"), Unit.COUNT),
        SheetColumn("right", tr_context("number of answers", "Correct"), Unit.COUNT),
        SheetColumn("accuracy", tr("Accuracy"), Unit.PERCENT),
    ]


def percent_value(share: Share) -> Value:
    return TOO_FEW() if share.answered and share.percent is None else share.percent


def trainees(overview: Overview) -> Sheet:
    headings = [
        name_column(),
        SheetColumn("staff_id", tr("Staff ID")),
        SheetColumn("group", tr("Group"), share=1.5),
        SheetColumn("standing", tr("Status"), share=1.3),
        SheetColumn("chance", tr("Chance of passing"), Unit.PERCENT),
        *score_columns(),
        SheetColumn("mean_time", tr("Average time"), Unit.SECONDS),
        SheetColumn("last_practised", tr("Last practised"), Unit.DAY, 1.4),
        SheetColumn("certified_until", tr("Certified until"), Unit.DAY, 1.4),
        SheetColumn("basis", tr("Basis of the estimate"), share=8),
    ]
    rows: list[list[Value]] = [
        [
            line.trainee.name,
            line.trainee.staff_id,
            line.trainee.group,
            line.standing.label,
            line.readiness.chance if line.readiness.has_enough_answers else TOO_FEW(),
            *line.overall,
            percent_value(line.overall),
            line.mean_ms,
            line.last_day,
            line.certificate.expires if line.certificate else line.registered.valid_until,
            line.readiness.basis,
        ]
        for line in overview.lines
    ]
    return Sheet(tr("Trainees"), headings, rows, "trainees")


def families(overview: Overview) -> Sheet:
    headings = [
        name_column(),
        *(SheetColumn(family.name, family.title, Unit.PERCENT) for family in overview.families),
    ]
    rows = [
        [
            line.trainee.label,
            *(percent_value(line.share(each)) for each in overview.families.values()),
        ]
        for line in overview.lines
    ]
    return Sheet(tr("Accuracy by skill group"), headings, rows, "families")


def skills(overview: Overview) -> Sheet:
    headings = [
        name_column(),
        SheetColumn("staff_id", tr("Staff ID")),
        SheetColumn("family", tr("Skill group")),
        SheetColumn("skill", tr("Skill"), share=3.4),
        *score_columns(),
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
    return Sheet(tr("Skills"), headings, rows, "skills")


def days(overview: Overview) -> Sheet:
    rows: list[list[Value]] = [
        [date.fromisoformat(day), *share, percent_value(share)]
        for day, share in overview.days().items()
    ]
    headings = [day_column(), *score_columns()]
    return Sheet(tr("Answers by day"), headings, rows, "days")


def mistakes(overview: Overview) -> Sheet:
    headings = [
        SheetColumn("mistake", tr("Mistake"), share=4),
        SheetColumn("times", tr_context("number of answers", "Count"), Unit.COUNT),
        SheetColumn("trainees", tr("Trainees"), Unit.COUNT),
    ]
    return Sheet(tr("Mistakes"), headings, overview.mistakes, "mistakes")


def money(overview: Overview) -> Sheet:
    headings = [
        SheetColumn("currency", tr("Currency")),
        SheetColumn("settled", tr("Total bet"), Unit.CENTS, 1.5),
        SheetColumn("overpaid", tr("Overpaid"), Unit.CENTS, 1.5),
        SheetColumn("underpaid", tr("Underpaid"), Unit.CENTS, 1.5),
        # Translators: the money paid wrongly for every 1,000 that players bet.
        SheetColumn("overpaid_per_thousand", tr("Overpaid per 1,000 bet"), Unit.CENTS, 1.5),
        SheetColumn("underpaid_per_thousand", tr("Underpaid per 1,000 bet"), Unit.CENTS, 1.5),
    ]
    rows = [
        (*line, line.per_thousand(line.overpaid), line.per_thousand(line.underpaid))
        for line in overview.money
    ]
    return Sheet(tr("Payout errors"), headings, rows, "money")


def attention(overview: Overview) -> Sheet:
    names = {line.trainee.id: line.trainee.label for line in overview.lines}
    archived = tr("An archived trainee")
    rows: list[list[Value]] = [
        [names.get(each.trainee, archived), tr("A dispute is open"), each.raised.date()]
        for each in overview.open_disputes
    ]
    rows += [[line.trainee.label, *alert] for line, alert in overview.alerts]
    rows += [
        [line.trainee.label, tr("The trainee has stopped practising"), line.last_day]
        for line in overview.stopped
    ]
    headings = [name_column(), SheetColumn("what", tr("Reason"), share=2.4), day_column()]
    return Sheet(tr("Needs attention"), headings, rows, "attention")


def outdated(overview: Overview) -> Sheet:
    headings = [
        name_column(),
        SheetColumn("certified_in", tr("House"), share=2),
        SheetColumn("rules", tr("Rules version"), share=1.2),
        SheetColumn("examined", tr("Exam date"), Unit.DAY, 1.4),
        SheetColumn("changed_since", tr("Rules changed since the exam"), share=6),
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
    return Sheet(tr("Certified under earlier rules"), headings, rows, "outdated")


def goals(overview: Overview) -> Sheet:
    return goal_sheet(overview.goals, overview.today)


def goal_sheet(progress: Sequence[GoalProgress], today: date) -> Sheet:
    answered, _, accuracy = score_columns()
    headings = [
        name_column(),
        SheetColumn("goal", tr("Goal"), share=5),
        SheetColumn("due", tr("Due date"), Unit.DAY, 1.4),
        answered,
        accuracy,
        SheetColumn("state", tr("Status"), share=1.2),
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
    return Sheet(tr("Goals"), headings, rows, "goals")


def about(overview: Overview) -> Sheet:
    rows = [
        (tr("Site"), overview.site),
        (tr("Filter"), str(overview.scope)),
        (tr("Created on"), date_text(overview.today)),
    ]
    if overview.is_sample:
        rows.append((tr("Note"), SAMPLE()))
    headings = [SheetColumn("fact", tr("Item")), SheetColumn("value", tr("Details"), share=6)]
    return Sheet(tr("About this report"), headings, rows, "about")


def exam_sheets(records: Records, overview: Overview) -> list[Sheet]:
    attempts = real_attempts(records, overview.scope)
    return [pass_rates_sheet(attempts), attempts_sheet(attempts, records.trainees.labels())]


def class_sheets(records: Records, overview: Overview) -> list[Sheet]:
    makers = (trainees, families, skills, days, mistakes, money, attention, outdated, goals, about)
    listed = register_sheet([line.registered for line in overview.lines])
    return [*(make(overview) for make in makers), listed, *exam_sheets(records, overview)]
