"""A form as a dialog over its page, and the ways to show one."""

from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import groupby
from typing import Any, TypeGuard, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QLineEdit, QPlainTextEdit, QWidget

from trainer.base.errors import Refused
from trainer.i18n.messages import tr
from trainer.records import Records
from ui.app.background import Background
from ui.app.context import AppContext
from ui.frames.dialog import DialogScreen
from ui.widgets import colours
from ui.widgets.buttons import ENTER_KEYS, PRIMARY, Button, keyed_button
from ui.widgets.fields import Field
from ui.widgets.flow import Flow
from ui.widgets.guard import Guard
from ui.widgets.labels import Label
from ui.widgets.layouts import Grow, Item, column, row

Values = dict[str, Any]
_Result = TypeVar("_Result")


class FormScreen(DialogScreen):
    """With an empty `action` or `cancel`, the form has no such button.

    Neighbouring fields that are named in `side_by_side` share one line.
    """

    submitted = Signal()
    cancelled = Signal()

    def __init__(
        self,
        title: str,
        body: Sequence[str | Item],
        fields: Mapping[str, Field],
        action: str,
        *,
        cancel: str | None = None,
        extras: Sequence[Button] = (),
        side_by_side: Collection[str] = (),
    ) -> None:
        super().__init__()
        cancel = tr("Cancel") if cancel is None else cancel
        self.fields = fields
        self._guard = Guard()
        self.message = Label(wrap=True)
        has_lines = any(isinstance(each.widget, QPlainTextEdit) for each in fields.values())
        self.submit = Button(action, self._submit, "Ctrl+Enter" if has_lines else "Enter", PRIMARY)
        self._cancel = keyed_button(cancel, self.cancelled.emit, "Esc")
        words = [Label(each, wrap=True) if isinstance(each, str) else each for each in body]
        lines = groupby(fields, lambda name: name in side_by_side or name)
        rows = (row(*(Grow(_labelled(fields[name])) for name in names)) for _, names in lines)
        inputs = [column(*rows, gap=10)] if fields else []
        self.lay_out(
            title, [*words, *inputs], self.message, Flow(self.submit, self._cancel, *extras)
        )
        self._cancel.setVisible(bool(cancel))
        if not action:
            self.submit.hide()
        self.message.hide()
        self.setFocusProxy(next((field.widget for field in fields.values()), self.submit))

    def values(self) -> dict[str, Any]:
        return {name: field.read() for name, field in self.fields.items()}

    def show_busy(self) -> None:
        self._set_ready(False)
        self.say(tr("Please wait…"), colours.MUTED)

    def refuse(self, cause: str) -> None:
        """Shows why the form was refused, and keeps what was typed."""
        self.say(cause, colours.WRONG)
        self._set_ready(True)
        passwords = [each.widget for each in self.fields.values() if _is_password(each.widget)]
        if len(passwords) == 1 and not isinstance(self.focusWidget(), QLineEdit):
            passwords[0].setFocus()
        if _is_password(self.focusWidget()):
            self.select_text()

    def select_text(self) -> None:
        """Selects the text, so that the next scan or paste replaces it."""
        if isinstance(typing := self.focusWidget(), QLineEdit):
            typing.selectAll()

    def say(self, text: str, colour: str) -> None:
        self.message.say(text, colour)
        self.message.show()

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

    def _submit(self) -> None:
        for field in self.fields.values():
            try:
                field.read()
            except Refused as refusal:
                field.widget.setFocus()
                self.refuse(str(refusal))
                return
        self.submitted.emit()

    def _set_ready(self, is_ready: bool) -> None:
        self.submit.setEnabled(is_ready)
        self._cancel.setEnabled(is_ready)


def _labelled(field: Field) -> QLayout:
    if not field.label:
        return column(field.widget)
    return column(Label(field.label, "muted", wrap=True), field.widget, gap=3)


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
