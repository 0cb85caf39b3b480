"""Visits every screen by pressing every button. It also takes the manual's screenshots:

python -m tests.ui.tour FOLDER WIDTH HEIGHT [LANGUAGE | pseudo]
"""

import re
import shutil
import sys
import tempfile
import time
import unicodedata
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest.mock import patch

from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QTabWidget

from drills.course import DEFAULT_COURSE
from drills.registry import DRILLS
from tests.i18n.pseudo import pseudo_language
from tests.pcs import sync
from tests.school import finish, finish_part
from tests.support import wrong_answer
from trainer import sample
from trainer.base.this_pc import remember
from trainer.exams import class_exams, invigilation
from trainer.houses.catalogue import find_house
from trainer.i18n.language import language_named, set_language
from trainer.i18n.messages import tr
from trainer.questions.sets import QuestionSet
from trainer.records import Records
from trainer.sample.fill import fill_sample
from trainer.site.settings import found_site
from trainer.site.supervisors import add_supervisor, sign_in
from trainer.sync.exam_notes import SeatStatus
from trainer.sync.seat import Seat
from ui.accounts.passwords import show_recovery_code
from ui.app.context import AppContext
from ui.exam.sitting import SittingController
from ui.frames import documents
from ui.frames.shell import Shell
from ui.frames.side_bar import SideBarButton
from ui.frames.tabbed import TabbedScreen
from ui.launch import application
from ui.launch.recovery import RecoveryDialog
from ui.question.practice_screen import PracticeScreen
from ui.supervisor.area import open_supervisor_area
from ui.supervisor.exams.room import show_exam_room
from ui.trainee.area import open_trainee_area
from ui.widgets import file_dialogs, guard
from ui.widgets.buttons import Button
from ui.widgets.dialogs import Dialog
from ui.widgets.labels import Label
from ui.widgets.rows import RowsView

_DEEPEST = 2


def fill_for_the_tour(folder):
    fill_sample(folder, DRILLS, trainees=12, answers=2500, course=DEFAULT_COURSE)
    return folder


class Tour:
    """Calls `look(name, widget)` at each screen.

    Documents are saved in `folder`, which must have a sample class in `sample`.
    """

    def __init__(self, folder, size, look, *, is_whole=True):
        """A tour that is not whole shows the pages and the drills, and presses no button."""
        self.folder, self._size, self._look, self._is_whole = folder, size, look, is_whole
        self._seen, self._trail = set(), "start"

    def run(self):
        application.application()
        with ExitStack() as stack:
            for owner, name, value in (
                (guard, "GUARD_SECONDS", 0),
                (Dialog, "exec", lambda dialog: self._answer(dialog)),
                (file_dialogs, "where_to_save", lambda _, name: self.folder / name),
                (file_dialogs, "file_to_open", self._file_to_open),
                (file_dialogs, "folder_to_use", lambda *_: None),
                (documents, "choose_printer", lambda _: None),
            ):
                stack.enter_context(patch.object(owner, name, value))
            self._new_site()
            self._sample_class()

    def _new_site(self):
        with self._app_on(self.folder / "new") as app:
            app.navigator.show_welcome()
            self._explore("first-start", skip=("F4",))
            session, code = found_site(app.records, "Zed", find_house("trilux"), "Sam", "x" * 12)
            self._pages("new-site", open_supervisor_area(app, session).shell, presses=False)
            show_recovery_code(app, "Sam", code, lambda: None)
            self._explore("recovery-code", skip=("Enter",))
            self._pages(
                "new-trainee",
                open_trainee_area(app, app.records.trainees.add("Ana")).shell,
                presses=False,
            )
            app.navigator.show_trainee(app.records.trainees.add("Bo"))
            self._show("introduction")
            app.navigator.top.submit.click()
            for stop in range(4):
                self._show(f"tour-{stop}")
                app.navigator.top.focusProxy().click()
            RecoveryDialog(app.records.folder, "", None).run()

    def _sample_class(self):
        with self._app_on(self.folder / "sample") as app:
            app.navigator.show_welcome()
            self._explore("welcome")
            trainee = app.records.trainees.active()[0]
            area = open_trainee_area(app, trainee)
            houses = find_house("three-sevens"), find_house("trilux")
            self._pages("trainee", area.shell)
            for drill in DRILLS.values():
                for house in [each for each in houses if drill.skills_for(each)][:1]:
                    area.open_set(QuestionSet(DRILLS, house, drill.name, "1"), 3)
                    self._practise(drill.name)
            session = sign_in(app.records, sample.SUPERVISOR, sample.PASSWORD)
            add_supervisor(app.records, session, "Kim", "x" * 12)
            if self._is_whole:
                self._exam(session, app.records.trainees.add("Ana"))
            self._pages("supervisor", open_supervisor_area(app, session).shell)
            if self._is_whole:
                self._class_exam(session)

    @contextmanager
    def _app_on(self, folder):
        with Records(folder) as records:
            self.app = app = AppContext(records, application.AppRoutes)
            app.window.resize(*self._size)
            app.window.show()
            try:
                yield app
            finally:
                app.close()
                app.window.hide()
                app.window.deleteLater()
                QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def _pages(self, area, shell, *, presses=True):
        for page in shell.buttons:
            shell.visit(page)
            self._explore(f"{area}-{page}", depth=0 if presses else _DEEPEST)
        if presses:
            for button in shell.findChildren(SideBarButton)[len(shell.buttons) : -1]:
                self._follow(f"{area}-{_slug(button)}", button.click, _DEEPEST - 1)

    def _practise(self, name):
        navigator, screen = self.app.navigator, self.app.navigator.top
        for is_right in (False, True, True):
            if navigator.top is not screen:
                self._show(f"{name}-lesson")
                navigator.top.closed.emit()
            self._show(f"{name}-question")
            question = screen.run.question
            screen.entry.answered.emit(question.key if is_right else _likely_mistake(question))
            if not is_right:
                self._show(f"{name}-feedback")
                screen.feedback.findChildren(Button)[-1].click()
                self._show(f"{name}-lesson")
                navigator.pop()
                screen.resume()
            screen.go_on()
        if navigator.top is screen:
            screen.finished.emit()
        self._show(f"{name}-summary")
        navigator.top.closed.emit()

    def _exam(self, session, trainee):
        app, top = self.app, lambda: self.app.navigator.top
        approved = invigilation.approve_exam(app.records, session, DRILLS, trainee.id)
        SittingController(app, approved, lambda: None).brief()
        self._show("exam-briefing")
        top().submit.click()
        self._show("exam-warm-up")
        top().finished.emit()
        top().submit.click()
        self._show("exam-question")
        top().show_panel(top().hand_in)
        top().hand_in.offer(3)
        self._show("exam-finish")
        sitting = top().sitting
        sitting.submit(_likely_mistake(sitting.question(1)))
        sitting.save()
        finish_part(sitting)
        top()._go_on()
        self._show("exam-next-part")
        finish(sitting)
        top().finished.emit()
        self._explore("exam-result", skip=("Esc",))
        app.navigator.pop()

    def _class_exam(self, session):
        app, records = self.app, self.app.records
        remember(records.folder, place=str(self.folder / "share"))
        sync(self.folder / "share", records)
        exam = class_exams.open_class_exam(records, session, DRILLS, None)
        waiting, working = records.trainees.add("Bo"), records.trainees.add("Eva")
        open_trainee_area(app, waiting).shell.visit("exam")
        self._show("class-exam-offer")
        self._press(tr("Join the exam"))
        self._show("class-exam-join")
        app.navigator.top.cancelled.emit()
        shutil.rmtree(next((self.folder / "share").glob("notes-*")))
        seats = [Seat(records, exam, each.id) for each in (waiting, working)]
        class_exams.admit(records, session, exam, seats[1].request)
        seats[1].status = SeatStatus(52, 70, 245_000)
        for seat in seats:
            seat.keep_in_touch(records)
        show_exam_room(app, session, exam)
        while not app.navigator.top.things:
            self._settle()
        self._show("class-exam-room")
        for label in (tr("Admit…"), tr("Give extra time…"), tr("Close the exam…")):
            self._follow(f"class-exam-{_slug(label)}", lambda it=label: self._press(it), _DEEPEST)

    def _explore(self, name, depth=0, skip=("Esc",)):
        """Shows the screen, and then follows each of its rows and buttons."""
        screen = self.app.navigator.top
        self._show(name)
        for tabs in screen.findChildren(QTabWidget):
            for at in [*range(1, tabs.count()), 0]:
                tabs.setCurrentIndex(at)
                self._show(f"{name}-tab{at}" if at else name)
        if depth >= _DEEPEST or not self._is_whole:
            return
        for at in range(len(self._lists())):
            self._follow(f"{name}-row", lambda at=at: self._open_a_row(at), depth)
        for label in [each.accessibleName() for each in self._buttons(skip)]:
            self._follow(f"{name}-{_slug(label)}", lambda label=label: self._press(label), depth)

    def _follow(self, name, act, depth):
        navigator = self.app.navigator
        screen, height = navigator.top, navigator.count()
        page = getattr(screen, "page_id", None)
        self._trail = name
        act()
        self._settle()
        if navigator.count() > height:
            top = navigator.top
            if self._is_a_repeat(top):
                pass
            elif isinstance(top, PracticeScreen) or top.is_dialog:
                self._explore(name, _DEEPEST)
                self._send_if_it_makes_a_document(top)
            else:
                self._explore(name, depth + 1, skip=("Esc", "Ctrl+S", "Ctrl+Enter"))
        while navigator.count() > height:
            navigator.pop()
        if page and screen.page_id != page:
            screen.visit(page)
        self.app.window.notice.hide()
        self._settle()

    def _is_a_repeat(self, screen):
        """Many buttons lead to the same screen. Forms differ by their titles."""
        kind = type(screen), screen.is_dialog and screen.findChild(Label).text()
        is_repeat = kind in self._seen and type(screen) is not TabbedScreen
        self._seen.add(kind)
        return is_repeat and not _makes_a_document(screen)

    def _send_if_it_makes_a_document(self, form):
        if _makes_a_document(form):
            form.submit.click()
            self._settle()

    def _within(self):
        screen = self.app.navigator.top
        return screen.page if isinstance(screen, Shell) else screen

    def _lists(self):
        return [
            each
            for each in self._within().findChildren(RowsView)
            if each.isVisible() and each.row_count
        ]

    def _buttons(self, skip=()):
        return [
            each
            for each in self._within().findChildren(Button)
            if each.isVisible()
            and not each.isCheckable()
            and each.hint not in skip
            and each.icon_name != "download"
        ]

    def _open_a_row(self, at):
        view = self._lists()[at]
        view.setCurrentIndex(view.model().index(0, 0))
        view.opened.emit(view.shown_rows[0])

    def _press(self, label):
        """A button that acts on a row gets the first row to which it applies."""
        for button in (each for each in self._buttons() if each.accessibleName() == label):
            for view in self._lists():
                for row in view.shown_rows:
                    if not button.isEnabled():
                        view.choose_row(row)
            button.click()
            return

    def _answer(self, dialog):
        """Takes the last button, which saves a document or is the safe answer."""
        dialog.show()
        self._settle()
        self._look(f"{self._trail}-dialog", dialog)
        if not isinstance(dialog, RecoveryDialog):
            dialog.findChildren(QAbstractButton)[-1].click()
        dialog.hide()
        return dialog.result()

    def _file_to_open(self, window, title, kinds):
        if "*.csv" not in kinds:
            return None
        (file := self.folder / "1.csv").write_text("Nome,Gruppo\nZoë Qi,A\n,B\nTBC,C\n", "cp1252")
        return file

    def _show(self, name):
        self._settle()
        if name not in self._seen:
            self._seen.add(name)
            self._look(name, self.app.window)

    def _settle(self):
        for _ in range(3):
            QApplication.processEvents()
            while not self.app.background.is_idle:
                QApplication.processEvents()
                time.sleep(0.001)
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def _likely_mistake(question):
    slips = [each.answer for each in question.drill.slips(question.situation)]
    return next(
        (each for each in slips if each not in (None, question.key)), wrong_answer(question)
    )


def _makes_a_document(screen):
    return getattr(screen, "fields", {}).keys() & {"paper", "kind"}


def _slug(button):
    label = button if isinstance(button, str) else button.accessibleName()
    plain = unicodedata.normalize("NFKD", label.split(" ö")[0]).encode("ascii", "ignore").decode()
    return "-".join(re.findall("[a-z]+", plain.lower())[:3])


if __name__ == "__main__":
    pictures, width, height, code = [*sys.argv[1:], "en"][:4]
    Path(pictures).mkdir(parents=True, exist_ok=True)
    set_language(pseudo_language() if code == "pseudo" else language_named(code))
    with tempfile.TemporaryDirectory() as scratch:
        tour = Tour(
            Path(scratch),
            (int(width), int(height)),
            lambda name, widget: widget.grab().save(f"{pictures}/{name}.png"),
        )
        fill_for_the_tour(tour.folder / "sample")
        tour.run()
        for document in tour.folder.glob("*.pdf"):
            shutil.copy(document, pictures)
