"""Controls the welcome screen. Each way in is imported when taken, which keeps start-up fast."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from trainer import sample
from trainer.base.errors import Refused
from trainer.base.this_pc import this_pc
from trainer.i18n.messages import tr
from trainer.records.people import Trainee
from trainer.records.preferences import THIS_PC
from ui.app.context import AppContext
from ui.start.welcome_screen import WelcomeScreen
from ui.widgets.buttons import QUIET, Button, keyed_button
from ui.widgets.following import Follower

_LAST_TRAINEE = "last trainee"


class WelcomeController(QObject):
    def __init__(self, app: AppContext) -> None:
        super().__init__()
        self._app, self._records = app, app.records
        self._has_site = app.records.actions.exist()
        last = app.records.preferences.get(THIS_PC, _LAST_TRAINEE)
        self._screen = screen = WelcomeScreen(app.records.trainees.active(), last, self._buttons())
        self.setParent(screen)
        if app.records.actions.are_a_sample():
            screen.show_footnote(
                tr(
                    "Sample supervisor: {name}. Password: {password}",
                    name=sample.SUPERVISOR,
                    password=sample.PASSWORD,
                )
            )
        screen.added.connect(self._add)
        screen.picked.connect(self._enter)
        Follower(screen, self._refresh_if_untouched, app.roster_changed)
        app.navigator.start_over(screen)

    def _buttons(self) -> list[Button]:
        text = tr("Supervisor sign-in") if self._has_site else tr("Set up a site")
        supervisor = keyed_button(text, self._supervise, "F2", QUIET)
        supervisor.setEnabled(self._has_site or not this_pc(self._records.folder).has_joined)
        buttons = [supervisor, keyed_button(tr("Check a certificate"), self._check, "F3", QUIET)]
        if not self._has_site:
            if self._records.is_empty():
                buttons.append(keyed_button(tr("Try a sample class"), self._sample, "F4"))
            buttons.append(keyed_button(tr("Connect this PC"), self._connect, "F5", QUIET))
            buttons.append(keyed_button(tr("Restore a backup"), self._restore, "F6", QUIET))
            buttons.append(keyed_button(tr("Open a take-home file"), self._take_home, "F7", QUIET))
        return [*buttons, keyed_button(tr("Language"), self._choose_language, "F9", QUIET)]

    def _choose_language(self) -> None:
        from ui.frames.language_chooser import choose_language

        choose_language(self._app, THIS_PC, self._app.navigator.show_welcome)

    def _add(self, name: str) -> None:
        if self._has_site and _requires_pins(self._app):
            self._screen.refuse(
                tr(
                    "Choose your name from the list. "
                    "If it is not there, ask a supervisor to add you."
                )
            )
            return
        try:
            self._enter(self._records.trainees.find_or_add(name))
        except Refused as refusal:
            self._screen.refuse(str(refusal))

    def _enter(self, trainee: Trainee) -> None:
        self._records.preferences.set(THIS_PC, _LAST_TRAINEE, trainee.id)
        admit(self._app, trainee, lambda: self._app.navigator.show_trainee(trainee))

    def _refresh_if_untouched(self) -> None:
        if self._app.navigator.top is self._screen and not self._screen.name.text():
            self._app.navigator.show_welcome()

    def _supervise(self) -> None:
        from ui.start import site_entry

        (site_entry.sign_in if self._has_site else site_entry.set_up)(self._app)

    def _check(self) -> None:
        from ui.exam.check_certificate import CertificateCheck

        CertificateCheck(self._app)

    def _sample(self) -> None:
        from ui.start.sample import open_sample_class

        open_sample_class(self._app)

    def _take_home(self) -> None:
        from drills.course import DEFAULT_COURSE
        from trainer.course.home_files import HomeFile
        from trainer.course.take_home import open_take_home
        from ui.widgets import file_dialogs

        app, kind = self._app, file_dialogs.kind(tr("Take-home files"), HomeFile.TAKE_HOME)
        if file := file_dialogs.file_to_open(app.window, tr("Open a take-home file"), kind):
            app.background.run(
                lambda records: open_take_home(records, DEFAULT_COURSE, file),
                self,
                self._enter,
                app.warn,
            )

    def _connect(self) -> None:
        from ui.storage.connect import connect

        connect(self._app, self._app.navigator.show_welcome)

    def _restore(self) -> None:
        from ui.storage.restore import restore

        restore(self._app, None, self._app.navigator.show_welcome)


def admit(app: AppContext, trainee: Trainee, then: Callable[[], object]) -> None:
    """Calls `then` at once, or after the trainee's PIN if they have one."""
    if app.records.secrets.has_pin(trainee.id):
        from ui.accounts.pins import ask_for_pin

        ask_for_pin(app, trainee, then)
    elif app.records.actions.exist() and _requires_pins(app):
        app.warn(tr("This site requires a PIN. Ask a supervisor for your first PIN."))
    else:
        then()


def _requires_pins(app: AppContext) -> bool:
    from trainer.site.policy import site_policy

    return site_policy(app.records).requires_pins
