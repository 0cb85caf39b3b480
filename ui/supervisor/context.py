"""A supervisor's time at the window, from sign-in until they leave, hand over or fall idle."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from trainer.records import Records
from trainer.reports.scope import USUAL_DAYS, Scope, last_days
from trainer.site.session import IDLE_MINUTES, Session
from ui.app.context import AppContext
from ui.screens.form import FormScreen
from ui.screens.form_work import Values, fill_in
from ui.screens.list_page import ListPage
from ui.screens.shell import Shell
from ui.widgets.buttons import shortcut
from ui.widgets.following import Follower

_Thing = TypeVar("_Thing")
_SIGNS_OF_LIFE = (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress, QEvent.Type.Wheel)


class SupervisorContext(QObject):
    def __init__(self, app: AppContext, session: Session) -> None:
        super().__init__()
        self.app, self.session, self.records = app, session, app.records
        self.navigator, self.window = app.navigator, app.window
        self.background, self.scheduler = app.background, app.scheduler
        self.scope = Scope(None, None, *last_days(USUAL_DAYS, self.records.clock.today()))

    def open(self, pages: Mapping[str, Callable[[], QWidget]]) -> None:
        self.shell = Shell(self.session.name, pages)
        self.shell.signed_out.connect(self.sign_out)
        self.setParent(self.shell)
        self.navigator.start_over(self.shell)
        self.window.windowHandle().installEventFilter(self)
        self._watch = QTimer(self, interval=1000)
        self._watch.timeout.connect(self.sign_out_if_idle)
        self._watch.start()

    def refresh(self) -> None:
        self.shell.refresh()

    def names(self) -> dict[str, str]:
        return self.records.trainees.labels()

    def load(self, page: ListPage[_Thing], read: Callable[[Records], Sequence[_Thing]]) -> QWidget:
        """Now, and again whenever a sync brings news."""

        def show() -> None:
            self.background.run(read, page, page.show_things)

        Follower(page, show, self.app.roster_changed)
        show()
        return page

    def ask(
        self, form: FormScreen, work: Callable[[Records, Values], object], done: str = ""
    ) -> None:
        """Put a form, do its work, and show the page again as the records now stand."""

        def finish(_: object) -> None:
            self.refresh()
            if done:
                self.app.notify(done)

        fill_in(self.app, form, work, finish)

    def read_out(self, title: str, *paragraphs: str) -> None:
        """For words that are too long for their row."""
        form = FormScreen(title, paragraphs, {}, "Close", cancel="")
        form.submitted.connect(self.navigator.pop)
        shortcut(form, "Esc", self.navigator.pop)
        self.navigator.push(form)

    def sign_out(self) -> None:
        self._watch.stop()
        self.session.end()
        self.navigator.show_welcome()

    def sign_out_if_idle(self) -> None:
        if not self.session.is_over:
            return
        if isinstance(dialog := QApplication.activeModalWidget(), QDialog):
            dialog.reject()
            return
        self.sign_out()
        self.app.notify(f"The supervisor was signed out after {IDLE_MINUTES} idle minutes.")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in _SIGNS_OF_LIFE:
            return False
        self.session.touch()
        return self.session.is_over
