"""The few figures at the head of a report, each with its caption."""

from trainer.engine.money import in_currency
from trainer.i18n.formats import NOTHING, date_text, duration_text, seconds_text
from trainer.i18n.prose import counted
from trainer.reports.overview import Overview
from trainer.reports.personal import Personal
from trainer.reports.readiness import Standing
from trainer.reports.trainee_line import TraineeLine


def class_figures(overview: Overview) -> list[tuple[str, str]]:
    expiring = "certificate expiring" if len(overview.expiring) == 1 else "certificates expiring"
    figures = [
        (str(len(overview.with_standing(Standing.READY))), "ready for the exam"),
        (str(len(overview.with_standing(Standing.NEEDS_HELP))), "need help"),
        (str(len(overview.expiring)), expiring),
    ]
    if not overview.money:
        return [*figures, (NOTHING, "overpaid"), (NOTHING, "underpaid")]
    line = overview.money[0]
    return figures + [
        (in_currency(line.per_thousand(amount), line.currency), f"{way} per 1,000")
        for amount, way in ((line.overpaid, "overpaid"), (line.underpaid, "underpaid"))
    ]


def personal_figures(personal: Personal) -> list[tuple[str, str]]:
    overall = personal.progress.overall
    return [
        (f"{overall.answered:,}", "answered"),
        (str(personal.line.overall), "right"),
        (seconds_text(overall.median_ms), "median, when right"),
        (seconds_text(personal.progress.shoe_median_ms), "median, in a shoe"),
        (duration_text(overall.practice_ms), "of practice"),
    ]


def standing_words(line: TraineeLine) -> str:
    words = line.standing.value
    if line.certificate:
        words = f"Certified in {line.certificate.house} to {date_text(line.certificate.expires)}"
    if line.outdated:
        was = "" if line.certificate else f". Certified in {line.outdated.certificate.house}"
        words += f"{was}, and {counted(len(line.outdated.changes), 'rule')} changed since"
    return f"{line.trainee.state}. {words}" if line.trainee.is_archived else words
