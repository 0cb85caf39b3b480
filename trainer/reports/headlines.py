"""The few figures at the head of a report, each with its caption."""

from trainer.engine.money import UNIT, in_currency
from trainer.i18n.formats import NOTHING, date_text, duration_text, number_text, seconds_text
from trainer.i18n.messages import tr, tr_plural
from trainer.reports.overview import Overview
from trainer.reports.personal import Personal
from trainer.reports.readiness import Standing
from trainer.reports.trainee_line import TraineeLine


def class_figures(overview: Overview) -> list[tuple[str, str]]:
    figures = [
        (number_text(len(overview.with_standing(Standing.READY))), tr("Ready for the exam")),
        (number_text(len(overview.with_standing(Standing.NEEDS_HELP))), tr("Need help")),
        (number_text(len(overview.alerts)), tr("Alerts in the register")),
    ]
    if not overview.money:
        return [*figures, (NOTHING, tr("Overpaid")), (NOTHING, tr("Underpaid"))]
    line = overview.money[0]
    overpaid, underpaid, thousand = (
        in_currency(amount, line.currency)
        for amount in (
            line.per_thousand(line.overpaid),
            line.per_thousand(line.underpaid),
            1000 * UNIT,
        )
    )
    return [
        *figures,
        (overpaid, tr("Overpaid for every {amount} bet", amount=thousand)),
        (underpaid, tr("Underpaid for every {amount} bet", amount=thousand)),
    ]


def personal_figures(personal: Personal) -> list[tuple[str, str]]:
    overall = personal.progress.overall
    return [
        (number_text(overall.answered), tr("Questions answered")),
        (str(personal.line.overall), tr("Accuracy")),
        (seconds_text(overall.median_ms), tr("Typical time")),
        (seconds_text(personal.progress.shoe_median_ms), tr("Typical time in a shoe")),
        (duration_text(overall.practice_ms), tr("Practice time")),
    ]


def standing_words(line: TraineeLine) -> str:
    labels = [line.trainee.state] if line.trainee.is_archived else []
    if held := line.certificate:
        until = date_text(held.expires)
        labels.append(tr("Certified in {house} until {date}", house=held.house, date=until))
    elif line.standing is Standing.CERTIFIED and (last_day := line.registered.valid_until):
        labels.append(tr("Certified until {date} (earlier record)", date=date_text(last_day)))
    else:
        labels.append(line.standing.label)
        if line.outdated:
            labels.append(tr("Certified in {house}", house=line.outdated.certificate.house))
    if line.outdated:
        labels.append(
            tr_plural(
                "{count} rule has changed since the exam",
                "{count} rules have changed since the exam",
                len(line.outdated.changes),
            )
        )
    return " · ".join(labels)
