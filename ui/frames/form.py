"""A form on a card in the middle of the window, and the ways to show one."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeGuard, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QLineEdit, QPlainTextEdit, QWidget

from trainer.records import Records
from ui.app.background import Background
from ui.app.context import AppContext
from ui.app.screen import Screen
from ui.widgets import colours
from ui.widgets.buttons import ENTER_KEYS, PRIMARY, Button, keyed_button
from ui.widgets.fields import Field
from ui.widgets.guard import Guard
from ui.widgets.labels import Label
from ui.widgets.layouts import SPACE, Item, column, panel, row, scrolling
from ui.widgets.zoom import sized

Values = dict[str, Any]
_Result = TypeVar("_Result")


class FormScreen(Screen):
    submitted = Signal()
    cancelled = Signal()

    def __init__(
        self,
        title: str,
        body: Sequence[str | Item],
        fields: Mapping[str, Field],
        action: str,
        *,
        cancel: str = "Cancel",
        extras: Sequence[Button] = (),
    ) -> None:
        super().__init__()
        self.fields = fields
        self._guard = Guard()
        self.message = Label(wrap=True)
        has_lines = any(isinstance(each.widget, QPlainTextEdit) for each in fields.values())
        self.submit = Button(
            action, self.submitted.emit, "Ctrl+Enter" if has_lines else "Enter", PRIMARY
        )
        self._cancel = keyed_button(cancel, self.cancelled.emit, "Esc")
        words = [Label(each, wrap=True) if isinstance(each, str) else each for each in body]
        card = column(
            Label(title, "title", wrap=True),
            *words,
            column(*map(_labelled, fields.values()), gap=8),
            self.message,
            row(self.submit, self._cancel, SPACE, *extras),
            margin=(28, 22),
        )
        centred = column(
            SPACE, row(SPACE, sized(panel(card, "card"), width=680), SPACE), SPACE, margin=(0, 12)
        )
        self._area = scrolling(panel(centred))
        self.setLayout(column(self._area))
        self._cancel.setVisible(bool(cancel))
        self.message.hide()
        self.setFocusProxy(next((field.widget for field in fields.values()), self.submit))

    def values(self) -> dict[str, Any]:
        return {name: field.read() for name, field in self.fields.items()}

    def show_busy(self) -> None:
        self._set_ready(False)
        self.say("Working…", colours.MUTED)

    def refuse(self, cause: str) -> None:
        """Shows why the form was refused, and keeps what was typed."""
        self.say(cause, colours.WRONG)
        self._set_ready(True)
        if _is_password(self.focusWidget()):
            self.select_text()

    def select_text(self) -> None:
        """Selects the text, so that the next scan or paste replaces it."""
        if isinstance(typing := self.focusWidget(), QLineEdit):
            typing.selectAll()

    def say(self, text: str, colour: str) -> None:
        self.message.say(text, colour)
        self.message.show()
        self._area.ensureWidgetVisible(self.submit)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter moves on while a password is still to come, and then presses the button."""
        if event.key() not in ENTER_KEYS or event.isAutoRepeat() or self._guard.is_up:
            return
        widgets = [field.widget for field in self.fields.values()]
        focused = self.focusWidget()
        later = widgets[widgets.index(focused) + 1 :] if focused in widgets else []
        if any(_is_password(each) and not each.text() for each in later):
            later[0].setFocus()
        else:
            self.submit.click()

    def _set_ready(self, is_ready: bool) -> None:
        self.submit.setEnabled(is_ready)
        self._cancel.setEnabled(is_ready)


def _labelled(field: Field) -> QLayout:
    if not field.label:
        return column(field.widget)
    return column(Label(field.label, "muted"), field.widget, gap=3)


def _is_password(widget: QWidget | None) -> TypeGuard[QLineEdit]:
    return isinstance(widget, QLineEdit) and widget.echoMode() is QLineEdit.EchoMode.Password


def show_form(app: AppContext, form: FormScreen, submit: Callable[[], object]) -> None:
    """Shows a form that closes when it is cancelled, and stays open when it is submitted."""
    # Qt keeps a lambda alive, but not the object of a bound method.
    form.submitted.connect(lambda: submit())
    form.cancelled.connect(app.navigator.pop)
    app.navigator.push(form)


def ask_for_values(app: AppContext, form: FormScreen, then: Callable[[Values], object]) -> None:
    """Shows a form that cannot be refused, and passes its values on."""

    def accept() -> None:
        app.navigator.pop()
        then(form.values())

    show_form(app, form, accept)


def fill_in(
    app: AppContext,
    form: FormScreen,
    work: Callable[[Records, Values], _Result],
    done: Callable[[_Result], object],
    worker: Background | None = None,
) -> None:
    """Shows a form, and runs `work` on its values. A refusal leaves it open, as it was typed."""
    background = worker or app.background

    def submit() -> None:
        values = form.values()
        form.show_busy()
        background.run(lambda records: work(records, values), form, succeed, form.refuse)

    def succeed(result: _Result) -> None:
        app.navigator.pop()
        done(result)

    show_form(app, form, submit)
