"""A trainee's own exams: practice exams to take, and results to review."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer

from drills.course import DEFAULT_COURSE
from drills.registry import DRILLS
from trainer.blueprints.blueprint import Blueprint
from trainer.course.take_home import kept_take_home
from trainer.exams import mock
from trainer.exams.adaptive_sitting import open_sitting
from trainer.exams.attempt_text import terms_words
from trainer.exams.attempts import Attempt, Outcome, all_attempts
from trainer.exams.certificates import Issued, certificates
from trainer.exams.class_exams import ClassExam, class_exams_for
from trainer.i18n.formats import date_text
from trainer.i18n.messages import tr
from trainer.i18n.prose import labelled
from trainer.questions.sets import seed_or_fresh
from trainer.records import Records
from trainer.site.blueprints import blueprint_for, outline_for
from ui.app.screen import Screen
from ui.exam.joining import join_class_exam
from ui.exam.listings import attempts_listing
from ui.exam.results import show_result
from ui.exam.sitting import SittingController
from ui.frames.list_page import ListPage, RowAction
from ui.trainee.context import TraineeContext
from ui.widgets.buttons import PRIMARY, Button
from ui.widgets.following import Follower
from ui.widgets.labels import Label
from ui.widgets.layouts import Grow, card, column, panel, row

_SYNC_EVERY_MS = 2000


def page(context: TraineeContext) -> Screen:
    return _MyExamsController(context).page


class _MyExamsController(QObject):
    def __init__(self, context: TraineeContext) -> None:
        super().__init__()
        self._context, self._app, trainee = context, context.app, context.trainee.id
        self._house = context.choices.house
        taken = kept_take_home(context.records, context.trainee, DEFAULT_COURSE)
        self._exam = taken.exam if taken else None
        actions: list[RowAction[Attempt]] = [
            RowAction(
                tr("Review"), self._review, lambda each: each.outcome is not Outcome.UNFINISHED
            ),
            RowAction(
                tr("Continue the practice exam"),
                lambda each: self._open(lambda records: mock.resume_mock(records, DRILLS, each)),
                lambda each: each.is_mock and each.outcome is Outcome.UNFINISHED,
            ),
        ]
        start = Button(
            tr("Take a practice exam"), lambda: self._open(self._start_mock), "Enter", PRIMARY
        )
        empty = tr(
            "You have not taken an exam yet. After each exam, you can review every question here."
        )
        self._terms, self._class_exams = Label(wrap=True), column(gap=8)
        note = tr(
            "A practice exam is like the real exam, but it gives no certificate. "
            "A supervisor starts the real exam."
        )
        about = panel(
            column(self._terms, Label(note, "on-felt", wrap=True), gap=4, margin=(20, 14)), "felt"
        )
        self.page = ListPage(
            attempts_listing(tr("Exam"), empty), actions, [start], [self._class_exams, about]
        )
        self.setParent(self.page)
        self._show_terms(outline_for(context.records, DRILLS, self._house, self._exam))
        self._offered: list[ClassExam] = []
        self._offer_class_exams()
        Follower(self.page, self._offer_class_exams, self._app.roster_changed)
        # A class may be waiting here for its exam to open.
        timer = QTimer(self, interval=_SYNC_EVERY_MS)
        timer.timeout.connect(self._app.scheduler.syncing.make_due)
        timer.start()
        self._app.scheduler.syncing.make_due()
        self._app.background.run(
            lambda records: (all_attempts(records, trainee), certificates(records, trainee)),
            self,
            lambda found: self._show(*found),
        )
        self._app.background.run(
            lambda records: blueprint_for(records, DRILLS, self._house, self._exam),
            self,
            self._show_terms,
        )

    def _show_terms(self, blueprint: Blueprint) -> None:
        self._terms.setText(labelled(self._house.name, terms_words(blueprint)))

    def _offer_class_exams(self) -> None:
        exams = class_exams_for(self._context.records, self._context.trainee)
        if exams != self._offered:
            self._offered = exams
            while (item := self._class_exams.takeAt(0)) and (old := item.widget()):
                old.deleteLater()
            for exam in exams:
                join = Button(
                    tr("Join the exam"), partial(self._join, exam), look=PRIMARY, icon="play"
                )
                words = Label(
                    tr("A supervisor has opened an exam: {exam}", exam=exam.title),
                    "strong",
                    wrap=True,
                )
                self._class_exams.addWidget(card(row(Grow(words), join)))
                self.page.setFocusProxy(join)
                join.setFocus()

    def _join(self, exam: ClassExam) -> None:
        join_class_exam(self._app, exam, self._context.trainee, self._context.shell.refresh)

    def _show(self, attempts: list[Attempt], issued: list[Issued]) -> None:
        self.page.show_things(attempts[::-1])
        if issued:
            certificate, status = issued[-1].certificate, issued[-1].status
            until = date_text(certificate.expires)
            words = tr(
                "Your certificate: {id}. Status: {status}. Expiry date: {date}.",
                id=certificate.id,
                status=status.label,
                date=until,
            )
            self.page.show_note(words)

    def _review(self, attempt: Attempt) -> None:
        show_result(self._app, attempt.id, self._context.shell.refresh, is_own=True)

    def _start_mock(self, records: Records) -> str:
        trainee = self._context.trainee.id
        return mock.start_mock(records, DRILLS, trainee, self._house, seed_or_fresh(), self._exam)

    def _open(self, open_sitting: Callable[[Records], str]) -> None:
        self.page.setEnabled(False)
        self._app.background.run(open_sitting, self, self._sit, self._refuse)

    def _sit(self, sitting_id: str) -> None:
        self.page.setEnabled(True)
        sitting = open_sitting(self._app.records, sitting_id, DRILLS, None)
        SittingController(self._app, sitting, self._context.shell.refresh).brief()

    def _refuse(self, cause: str) -> None:
        self.page.setEnabled(True)
        self._app.notify(cause)
