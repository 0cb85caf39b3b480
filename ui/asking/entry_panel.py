"""The prompt, the amount and the row of calls."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from trainer.engine.house import House
from trainer.engine.money import Cents, figure, parse_amount, symbol
from trainer.errors import Malformed
from trainer.marking import read_entry
from trainer.questions import Call, Question
from ui import colours
from ui.asking import keys
from ui.asking.tray import Tray
from ui.widgets.buttons import PLAIN, PRIMARY, Button, keyless
from ui.widgets.guard import Guard
from ui.widgets.labels import Label
from ui.widgets.layouts import SPACE, Grow, column, row
from ui.widgets.zoom import sized

_LONGEST_ENTRY = 24


class EntryPanel(QWidget):
    answered = Signal(object)
    """An `Answer` that could be read."""

    def __init__(self, house: House) -> None:
        super().__init__()
        self._question: Question | None = None
        self._calls: tuple[Call, ...] = ()
        self._before_chips: list[str] = []
        self._guard = Guard()
        self.prompt = Label(role="headline", wrap=True)
        self.hint = Label(role="muted", wrap=True)
        self.amount = self._amount_field(house)
        self.tray = sized(Tray(house), width=330)
        self.tray.added.connect(self._add_chips)
        self.tray.taken_back.connect(self._take_back_chips)
        self.tray.cleared.connect(self.clear)
        self.buttons = {call: self._call_button(call) for call in Call}
        calls = row(self.amount, *self.buttons.values(), SPACE, gap=8)
        left = column(self.prompt, self.hint, SPACE, calls, gap=6)
        self.setLayout(row(Grow(left), self.tray, gap=16))

    def ask(self, question: Question) -> None:
        """Digits typed ahead stay in the amount."""
        framing = question.framing
        self._question, self._calls = question, framing.calls
        self.prompt.setText(framing.prompt)
        self.hint.say(framing.hint)
        for call, button in self.buttons.items():
            if button.isHidden() == (call in framing.calls):
                button.setVisible(call in framing.calls)
        self.tray.setVisible(self._takes_amount)
        self._show_amount()
        self._guard.raise_()

    def clear(self) -> None:
        self._before_chips.clear()
        self.amount.clear()

    def warn(self, text: str) -> None:
        self.hint.say(text, colours.WRONG)

    def take_key(self, event: QKeyEvent) -> bool:
        """Act on a key if it means something here, and say whether it did."""
        if call := keys.call_for(event, self._calls):
            if not event.isAutoRepeat():
                self._make_call(call)
        elif keys.is_rub_out(event):
            self.amount.backspace()
        elif text := keys.typed_text(event):
            self._type(text)
        else:
            return keys.is_next(event)
        self._show_amount()
        return True

    def type_ahead(self, event: QKeyEvent) -> None:
        if (text := keys.typed_text(event)) and text in "0123456789.,":
            self.amount.insert(text)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Calls and the keypad come before the field's own use of a key."""
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        return self.isVisible() and self.take_key(event)

    @property
    def _takes_amount(self) -> bool:
        return any(call.has_amount for call in self._calls)

    def _show_amount(self) -> None:
        self.amount.setVisible(self._takes_amount or bool(self.amount.text()))
        if self.amount.isVisible():
            self.amount.setFocus()

    def _type(self, text: str) -> None:
        if self.amount.text() or not (text.isalpha() or text in "+-*"):
            self.amount.insert(text)
        else:
            self.warn(f"The key {text.upper()} is not one of this question's calls.")

    def _make_call(self, call: Call) -> None:
        if self._guard.is_up or self._question is None:
            return
        try:
            entry = read_entry(self._question, call, self.amount.text())
        except Malformed as fault:
            self.warn(f"Not scored. {fault.sentence}")
            self._guard.raise_()
            if not call.has_amount:
                self.clear()
            self.amount.selectAll()
            return
        self.clear()
        self._question = None
        self.answered.emit(entry)

    def _add_chips(self, amount: Cents) -> None:
        typed = self.amount.text()
        try:
            so_far = parse_amount(typed)
        except Malformed:
            so_far = 0
        self._before_chips.append(typed)
        self.amount.setText(figure(so_far + amount))

    def _take_back_chips(self) -> None:
        self.amount.setText(self._before_chips.pop() if self._before_chips else "")

    def _amount_field(self, house: House) -> QLineEdit:
        field = sized(QLineEdit(), width=200, height=58)
        field.setProperty("role", "amount")
        field.setAccessibleName("Amount")
        field.setPlaceholderText(symbol(house.currency))
        field.setAlignment(Qt.AlignmentFlag.AlignRight)
        field.setMaxLength(_LONGEST_ENTRY)
        field.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        field.installEventFilter(self)
        return field

    def _call_button(self, call: Call) -> Button:
        hint = keys.key_hint(call)
        look = PRIMARY if hint == "Enter" else PLAIN
        button = Button(call.capitalize(), lambda: self._make_call(call), hint, look, stacked=True)
        return keyless(button)
