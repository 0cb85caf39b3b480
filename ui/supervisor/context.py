"""What every supervisor's page is given, from sign-in until they leave or fall idle."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QDialog

from trainer.i18n.messages import tr
from trainer.records import Records
from trainer.reports.scope import usual_scope
from trainer.site.roles import Right
from trainer.site.session import IDLE_MINUTES, Session
from ui.app.context import AppContext
from ui.app.screen import Screen
from ui.frames.form import FormScreen, Values, fill_in
from ui.frames.language_chooser import language_button
from ui.frames.list_page import ListPage
from ui.frames.shell import Page, Shell
from ui.supervisor.read_ahead import ReadAhead
from ui.widgets.buttons import shortcut
from ui.widgets.following import Follower

_Thing = TypeVar("_Thing")
_USER_INPUT = (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress, QEvent.Type.Wheel)


class SupervisorContext(QObject):
    def __init__(
        self,
        app: AppContext,
        session: Session,
        pages: Sequence[Page["SupervisorContext"]],
        ahead: ReadAhead | None,
    ) -> None:
        super().__init__()
        self.app, self.session, self.records = app, session, app.records
        self.navigator, self.window = app.navigator, app.window
        self.background, self.scheduler = app.background, app.scheduler
        self.scope, self.ahead = usual_scope(self.records.clock.today()), ahead
        app.languages.speak_to(session.supervisor)
        language = language_button(app, session.supervisor, self._show_again)
        self.shell = Shell(app, session.name, pages, self, foot=[language])
        self.shell.signed_out.connect(self.sign_out)
        self.setParent(self.shell)
        self.navigator.start_over(self.shell)
        self.window.windowHandle().installEventFilter(self)
        self._idle_timer = QTimer(self, interval=1000)
        self._idle_timer.timeout.connect(self.sign_out_if_idle)
        self._idle_timer.start()

    def refresh(self) -> None:
        self.shell.refresh()

    def _show_again(self) -> None:
        if self.shell.may_close():
            self._idle_timer.stop()
            self.navigator.show_supervisor(self.session, self.shell.page_id)

    def may(self, right: Right) -> bool:
        return self.session.role.has(right)

    def only_with(self, right: Right, *things: _Thing) -> list[_Thing]:
        """Leaves out buttons and actions that this role cannot use."""
        return list(things) if self.may(right) else []

    def names(self) -> dict[str, str]:
        return self.records.trainees.labels()

    def load(self, page: ListPage[_Thing], read: Callable[[Records], Sequence[_Thing]]) -> Screen:
        """Fills a list page now, and again whenever a sync brings news."""

        def show() -> None:
            self.background.run(read, page, page.show_things)

        Follower(page, show, self.app.roster_changed)
        show()
        return page

    def ask(
        self, form: FormScreen, work: Callable[[Records, Values], object], done: str = ""
    ) -> None:
        """Shows a form, does its work, and then refreshes the page."""

        def finish(_: object) -> None:
            self.refresh()
            if done:
                self.app.notify(done)

        fill_in(self.app, form, work, finish)

    def read_out(self, title: str, *paragraphs: str) -> None:
        """Shows in full a text that is too long for its row."""
        form = FormScreen(title, list(filter(None, paragraphs)), {}, tr("Close"), cancel="")
        form.submitted.connect(self.navigator.pop)
        shortcut(form, "Esc", self.navigator.pop)
        self.navigator.push(form)

    def sign_out(self) -> None:
        self._idle_timer.stop()
        self.session.end()
        self.navigator.show_welcome()

    def sign_out_if_idle(self) -> None:
        if not self.session.is_over:
            return
        if isinstance(dialog := QApplication.activeModalWidget(), QDialog):
            dialog.reject()
            return
        self.sign_out()
        self.app.notify(
            tr(
                "The supervisor was signed out, because the app was not used for {number} minutes.",
                number=IDLE_MINUTES,
            )
        )

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in _USER_INPUT:
            return False
        self.session.touch()
        return self.session.is_over
