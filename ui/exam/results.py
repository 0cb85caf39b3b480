"""An exam's result, the review of its questions, and disputing one."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from drills.registry import DRILLS
from trainer.exams.attempt_text import candidate_words
from trainer.exams.disputes import Dispute, contest
from trainer.exams.paper import paper_of
from trainer.i18n.messages import tr
from trainer.i18n.prose import sentences
from trainer.records import Records
from ui.app.context import AppContext
from ui.exam.result_screen import ResultScreen
from ui.frames.documents import offer_document
from ui.frames.form import FormScreen, ask_for_values, fill_in
from ui.pdf.exam_result import write_exam_result
from ui.pdf.writer import Output
from ui.question.review import ReviewNote, review
from ui.widgets import fields


def show_result(
    app: AppContext, sitting: str, then: Callable[[], object] | None = None, *, is_own: bool = False
) -> None:
    """Only someone looking at their own exam can dispute an answer."""
    _ResultController(app, sitting, then, is_own)


class _ResultController(QObject):
    def __init__(
        self, app: AppContext, sitting: str, then: Callable[[], object] | None, is_own: bool
    ) -> None:
        super().__init__()
        self._app, self._sitting, self._then, self._is_own = app, sitting, then, is_own
        self._paper = paper = paper_of(app.records, DRILLS, sitting)
        person = app.records.trainees.get(paper.attempt.trainee)
        self._name = candidate_words(paper.attempt, person)
        screen = ResultScreen(paper, self._name)
        screen.print_wanted.connect(self._ask_what_to_print)
        self.setParent(screen)
        screen.closed.connect(self._close)
        screen.questions.opened.connect(self._review)
        app.navigator.push(screen)

    def _close(self) -> None:
        self._app.navigator.pop()
        if self._then:
            self._then()

    def _ask_what_to_print(self) -> None:
        options = [(tr("A result slip"), False), (tr("The whole marked exam"), True)]
        asked = {"kind": fields.one_of(tr("Document"), options, False)}
        form = FormScreen(tr("Print or save the result"), [], asked, tr("Continue"))
        ask_for_values(self._app, form, lambda values: self._print(is_whole=values["kind"]))

    def _print(self, *, is_whole: bool) -> None:
        def write(records: Records, output: Output) -> None:
            write_exam_result(
                output,
                self._paper,
                self._name,
                is_whole=is_whole,
                is_sample=records.actions.are_a_sample(),
            )

        title = (
            tr("Marked exam of {name}", name=self._name)
            if is_whole
            else tr("Exam result of {name}", name=self._name)
        )
        offer_document(self._app, title, write)

    def _review(self, first: int) -> None:
        lines = self._paper.lines
        screen = review(self._app, lambda index: lines[index].mark, len(lines), first)
        screen.add_remarks(self._remark, (tr("Dispute this answer"), "C", self._contest))

    def _remark(self, index: int) -> ReviewNote:
        line = self._paper.lines[index]
        if line.dispute:
            return ReviewNote(dispute_words(line.dispute))
        if self._is_own and self._paper.may_contest(line):
            text = tr(
                "If you think that your answer was correct, you can ask a supervisor to look at it."
            )
            return ReviewNote(text, buttons_apply=True)
        return ReviewNote("")

    def _contest(self, index: int) -> None:
        text = tr(
            "A supervisor will see the table, your answer and your reason. "
            "The supervisor's decision is final."
        )
        asked = {"reason": fields.text(tr("Your reason"))}
        fill_in(
            self._app,
            FormScreen(
                tr("Dispute question {number}", number=index + 1),
                [text],
                asked,
                tr("Dispute this answer"),
            ),
            lambda records, values: contest(records, self._sitting, index + 1, values["reason"]),
            lambda _: self._reopen(index),
        )

    def _reopen(self, index: int) -> None:
        """Replaces the review and the result with ones that show the new dispute."""
        self._app.navigator.pop()
        self._app.navigator.pop()
        _ResultController(self._app, self._sitting, self._then, self._is_own)._review(index)


def dispute_words(dispute: Dispute) -> str:
    said = tr("Reason for the dispute: “{reason}”", reason=dispute.reason)
    if (ruling := dispute.ruling) is None:
        return sentences(said, tr("A supervisor has not decided yet."))
    return sentences(
        said,
        tr(
            "Decision by {supervisor}: {decision}. Note: “{note}”",
            supervisor=ruling.supervisor,
            decision=dispute.state,
            note=ruling.note,
        ),
    )
