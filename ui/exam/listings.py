"""How tries, disputes, certificates, supervisors and the log look as rows."""

from collections.abc import Mapping

from trainer.exams.attempt_text import circumstances, score_words
from trainer.exams.attempts import Outcome, Try
from trainer.exams.certificates import Issued, Status
from trainer.exams.disputes import Dispute
from trainer.i18n.formats import NOTHING, date_words, moment_words
from trainer.records.house_versions import code_of, version_of
from trainer.site.audit_log import LogLine
from trainer.site.houses import Listed
from trainer.site.keyring import Supervisor
from ui.screens.list_page import Listing
from ui.widgets import colours
from ui.widgets.rows import Cell, Column

OUTCOME_COLOURS = {
    Outcome.UNFINISHED: colours.GOLD,
    Outcome.VOIDED: colours.MUTED,
    Outcome.PASSED: colours.RIGHT,
    Outcome.FAILED: colours.WRONG,
    Outcome.NOT_ACCEPTED: colours.GOLD,
    Outcome.DAMAGED: colours.WRONG,
}
STATUS_COLOURS = dict.fromkeys(Status, colours.WRONG) | {
    Status.VALID: colours.RIGHT,
    Status.EXPIRED: colours.GOLD,
}


def tries_listing(title: str, empty: str, names: Mapping[str, str] | None = None) -> Listing[Try]:
    """With `names` the first column says whose try it is, and otherwise which kind."""
    columns = [
        Column("Trainee", 2.3) if names is not None else Column("Exam", 1),
        Column("Started", 2.3),
        Column("Outcome", 1.5),
        Column("Score", 2.3),
        Column("Notes", 3.2),
    ]
    return Listing(
        title,
        columns,
        lambda each: (
            names[each.trainee] if names is not None else "Mock" if each.is_mock else "Real",
            moment_words(each.started),
            Cell(each.outcome, OUTCOME_COLOURS[each.outcome]),
            score_words(each),
            Cell(circumstances(each), colours.MUTED),
        ),
        empty,
    )


def disputes_listing(names: Mapping[str, str]) -> Listing[Dispute]:
    return Listing(
        "Disputes",
        [
            Column("Trainee", 2.2),
            Column("Raised", 2.2),
            Column("Question", 1.1),
            Column("Their reason", 4),
            Column("State", 1.5),
        ],
        lambda each: (
            names[each.trainee],
            moment_words(each.raised),
            str(each.position),
            each.reason,
            Cell(each.state, colours.MUTED if each.ruling else colours.GOLD),
        ),
        "No disputes. A trainee can contest a question from the review of a real exam.",
    )


CERTIFICATES: Listing[Issued] = Listing(
    "Certificates",
    [
        Column("Trainee", 2.6),
        Column("Id", 2.6),
        Column("House", 1.8),
        Column("Issued", 1.6),
        Column("Valid until", 1.6),
        Column("Status", 1.2),
    ],
    lambda each: (
        each.certificate.name,
        each.certificate.id,
        each.certificate.house,
        date_words(each.certificate.issued),
        date_words(each.certificate.expires),
        Cell(each.status.capitalize(), STATUS_COLOURS[each.status]),
    ),
    "No certificates yet. Sign off a pass under Exams to issue one.",
)

SUPERVISORS: Listing[Supervisor] = Listing(
    "Site",
    [Column("Supervisor", 4), Column("Key", 2), Column("State", 1)],
    lambda each: (
        each.name,
        Cell(each.key, colours.MUTED),
        Cell("Active", colours.RIGHT) if each.is_active else Cell("Disabled", colours.MUTED),
    ),
    "",
)

AUDIT_LOG: Listing[LogLine] = Listing(
    "Audit log",
    [Column("When", 2.1), Column("Supervisor", 1.8), Column("Action", 5.2), Column("Signature", 2)],
    lambda each: (
        moment_words(each.when) if each.when else NOTHING,
        each.supervisor,
        each.words,
        Cell(f"✕ {each.fault}", colours.WRONG) if each.fault else Cell("✓ Sound", colours.RIGHT),
    ),
    "",
)

HOUSES: Listing[Listed] = Listing(
    "Houses",
    [
        Column("House", 3),
        Column("Currency", 1),
        Column("Rules", 1.2),
        Column("Versions", 1, is_figure=True),
        Column("Last saved", 3.2),
        Column("Used for", 1.1),
    ],
    lambda each: (
        each.house.name,
        each.house.currency,
        Cell(code_of(version_of(each.house)), colours.MUTED),
        str(len(each.versions) or NOTHING),
        f"{date_words(each.versions[-1].saved.date())}, by {each.versions[-1].supervisor}"
        if each.versions
        else Cell("Built in", colours.MUTED),
        Cell("Exams", colours.RIGHT) if each.is_for_exams else "Practice",
    ),
    "",
)
