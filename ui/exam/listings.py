"""The list of exam attempts, and the tags of outcomes and certificates."""

from collections.abc import Mapping

from trainer.exams.attempt_text import circumstances, score_words
from trainer.exams.attempts import Attempt, Outcome
from trainer.exams.certificates import Status
from trainer.i18n.messages import tr
from ui.frames.list_page import Listing
from ui.widgets import colours
from ui.widgets.cells import Cell, Column, Row, date_cell
from ui.widgets.tags import BAD, GOOD, NEUTRAL, WAITING, WARNING

OUTCOME_TONES = {
    Outcome.UNFINISHED: WAITING,
    Outcome.VOIDED: NEUTRAL,
    Outcome.PASSED: GOOD,
    Outcome.FAILED: BAD,
    Outcome.NOT_ACCEPTED: WARNING,
    Outcome.DAMAGED: BAD,
}
STATUS_TONES = dict.fromkeys(Status, BAD) | {Status.VALID: GOOD, Status.EXPIRED: WARNING}


def attempts_listing(
    title: str, empty: str, names: Mapping[str, str] | None = None
) -> Listing[Attempt]:
    """With `names` the first column says whose attempt it is, and otherwise which kind."""

    def row(each: Attempt) -> Row:
        kind = tr("Practice exam") if each.is_mock else tr("Exam")
        return (
            Cell(kind if names is None else names[each.trainee], is_strong=True),
            date_cell(each.started),
            Cell(each.outcome.label, tone=OUTCOME_TONES[each.outcome]),
            Cell(score_words(each), value=each.result.overall.correct if each.result else None),
            Cell(circumstances(each), colours.MUTED),
        )

    columns = [
        Column(tr("Type") if names is None else tr("Trainee"), 2),
        Column(tr("Started")),
        Column(tr("Result")),
        Column(tr("Score")),
        Column(tr("Notes"), 3, least=230),
    ]
    return Listing(title, columns, row, empty, lambda each: each.id)


def mark_cell(is_right: bool) -> Cell:
    return Cell(tr("Correct"), tone=GOOD) if is_right else Cell(tr("Wrong"), tone=BAD)
