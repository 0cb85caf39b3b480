"""An exam's result, the review of its questions, and contesting one."""

from collections.abc import Callable

from drills.registry import DRILLS
from trainer.exams.attempt_text import candidate_words
from trainer.exams.disputes import Dispute, contest
from trainer.exams.paper import Paper, paper_of
from ui.app.context import AppContext
from ui.exam.result_screen import ResultScreen
from ui.question.review import review
from ui.question.review_screen import Remark
from ui.screens.form import FormScreen
from ui.screens.form_work import fill_in
from ui.widgets import fields


def show_result(
    app: AppContext, sitting: str, then: Callable[[], object] | None = None, *, is_own: bool = False
) -> None:
    """Only someone looking at their own exam can contest it."""
    paper = paper_of(app.records, DRILLS, sitting)
    person = app.records.trainees.get(paper.attempt.trainee)
    screen = ResultScreen(paper, candidate_words(paper.attempt, person))

    def close() -> None:
        app.navigator.pop()
        if then:
            then()

    def reopen(index: int) -> None:
        app.navigator.pop()
        app.navigator.pop()
        show_result(app, sitting, then, is_own=is_own)
        if isinstance(result := app.navigator.top, ResultScreen):
            result.questions.opened.emit(index)

    def open_review(first: int) -> None:
        review(app, lambda index: paper.lines[index].mark, len(paper.lines), first).add_remarks(
            lambda index: _remark(paper, index, is_own),
            (
                "Contest it",
                "C",
                lambda index: _contest(app, sitting, index + 1, lambda: reopen(index)),
            ),
        )

    screen.closed.connect(close)
    screen.questions.opened.connect(open_review)
    app.navigator.push(screen)


def dispute_words(dispute: Dispute) -> str:
    said = f"Contested: “{dispute.reason}”"
    if (ruling := dispute.ruling) is None:
        return f"{said} It awaits the inspector."
    return f"{said} {dispute.state} by {ruling.supervisor}: “{ruling.note}”"


def _remark(paper: Paper, index: int, is_own: bool) -> Remark:
    line = paper.lines[index]
    if line.dispute:
        return Remark(dispute_words(line.dispute))
    if is_own and paper.may_contest(line):
        return Remark("If you think that this mark is wrong, a supervisor will look at it.", True)
    return Remark("")


def _contest(app: AppContext, sitting: str, position: int, then: Callable[[], object]) -> None:
    body = ["A supervisor sees the table, your answer and your reason. Their decision is final."]
    fill_in(
        app,
        FormScreen(
            f"Contest question {position}",
            body,
            {"reason": fields.text("Your reason")},
            "Contest it",
        ),
        lambda records, values: contest(records, sitting, position, values["reason"]),
        lambda _: then(),
    )
