"""The list of exam tries, and the colours of outcomes and certificates."""

from collections.abc import Mapping

from trainer.exams.attempt_text import circumstances, score_words
from trainer.exams.attempts import Attempt, Outcome
from trainer.exams.certificates import Status
from trainer.i18n.formats import moment_text
from ui.frames.list_page import Listing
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


def tries_listing(
    title: str, empty: str, names: Mapping[str, str] | None = None
) -> Listing[Attempt]:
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
            moment_text(each.started),
            Cell(each.outcome, OUTCOME_COLOURS[each.outcome]),
            score_words(each),
            Cell(circumstances(each), colours.MUTED),
        ),
        empty,
    )
