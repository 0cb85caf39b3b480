"""The prompt, the amount and the row of calls."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from trainer.base.errors import Malformed
from trainer.engine.chips import Cut, as_chips
from trainer.engine.figures import grouped
from trainer.engine.house import Chip, House
from trainer.engine.money import UNIT, Cents, figure, parse_amount, symbol
from trainer.i18n.messages import tr
from trainer.i18n.prose import sentences
from trainer.questions.chip_payouts import clumsy_remark, count_chips, gathered
from trainer.questions.marking import read_entry
from trainer.questions.model import Answer, Call, Framing, Question
from ui.question import keys
from ui.question.amount_field import AmountField
from ui.question.tray import Tray
from ui.table.close_up import ChipsView
from ui.widgets import colours
from ui.widgets.buttons import PLAIN, PRIMARY, Button, keyless
from ui.widgets.guard import Guard
from ui.widgets.labels import Label
from ui.widgets.layouts import SPACE, Grow, column, one_layout_pass, row
from ui.widgets.zoom import sized


class _Addition(NamedTuple):
    handful: tuple[Chip, int]
    text_before: str


class EntryPanel(QWidget):
    """With `chips_only`, money is clicked from the tray and shows as chips, never as a figure."""

    answered = Signal(object)
    """An `Answer` that could be read."""
    chips_changed = Signal(object)
    """The amount so far, as a `Cut`."""
    box_typed = Signal(int)
    """A box that the trainee wants to count, in a question that takes no number."""

    def __init__(self, house: House, *, chips_only: bool = False) -> None:
        super().__init__()
        self.clumsy = ""
        """A remark on the last answer, if it was right but cut in far too many chips."""
        self._house, self._chips_only = house, chips_only
        self._question: Question | None = None
        self._calls: tuple[Call, ...] = ()
        self._additions: list[_Addition] = []
        self._guard = Guard()
        self.prompt = Label(role="headline", wrap=True)
        self.hint = Label(role="muted", wrap=True)
        self.amount = AmountField()
        self.amount.installEventFilter(self)
        self.tray = Tray(house, chips_only=chips_only)
        self.cut_chips = sized(ChipsView(), width=200, height=76)
        self.cut_chips.setAccessibleName(tr("Chips chosen so far"))
        self.cut_chips.hide()
        self.amount.textChanged.connect(self._read_back)
        self.amount.textChanged.connect(self._report_chips)
        self._is_reading_back = self._may_look_closer = False
        self._counted_chip: Cents = 0
        self.tray.added.connect(self.add_chips)
        self.tray.taken_back.connect(self.take_back_chips)
        self.tray.cleared.connect(self.clear)
        self.buttons = {call: self._call_button(call) for call in Call}
        calls = row(self.amount, self.cut_chips, *self.buttons.values(), SPACE, gap=8)
        for button in self.buttons.values():
            button.hide()
            calls.setAlignment(button, Qt.AlignmentFlag.AlignBottom)
        left = column(self.prompt, self.hint, SPACE, calls, gap=6)
        self.setLayout(row(Grow(left), self.tray, gap=16))

    def ask(self, question: Question) -> None:
        """Digits typed ahead stay in the amount."""
        framing = question.framing
        is_new = question is not self._question
        self._question, self._calls = question, framing.calls
        self._counted_chip, self._may_look_closer = framing.counted_chip, framing.may_look_closer
        self.prompt.setText(framing.prompt)
        self.hint.say(self._hint(framing))
        if (self._must_cut or self._may_look_closer) and is_new:
            self.clear()
        self._read_back()
        with one_layout_pass(self):
            for call, button in self.buttons.items():
                if call in framing.calls and button.accessibleName() != framing.label(call):
                    button.relabel(framing.label(call), keys.key_hint(call))
                if button.isHidden() == (call in framing.calls):
                    button.setVisible(call in framing.calls)
            self.tray.setVisible(self.takes_chips)
            self.amount.setPlaceholderText(
                "" if self._takes_number else symbol(self._house.currency)
            )
            self.amount.setAccessibleName(tr("Number") if self._takes_number else tr("Amount"))
            self._show_amount()
        self._report_chips()
        self._guard.raise_()

    def focus_amount(self) -> None:
        if self.amount.isVisible():
            self.amount.setFocus()

    def keep_table_pace(self) -> None:
        self._guard.is_brief = True

    def clear(self) -> None:
        self._additions.clear()
        self.amount.clear()
        self.cut_chips.show_cut(())

    def warn(self, text: str) -> None:
        self.hint.say(text, colours.WRONG)

    def take_key(self, event: QKeyEvent) -> bool:
        """Act on a key if it means something here, and say whether it did."""
        if call := keys.call_for(event, self._calls):
            if not event.isAutoRepeat():
                self._make_call(call)
        elif keys.is_slash(event) and Call.SOFT in self._calls:
            self._type_slash()
        elif keys.is_backspace(event):
            self._backspace()
        elif text := keys.typed_text(event):
            self._type(text)
        else:
            return keys.is_next(event)
        self._show_amount()
        return True

    def give_number(self, answer: Answer) -> None:
        """Enters an answer as if it had been typed, if its call is on offer."""
        if answer.call in self._calls and not self._guard.is_up:
            self.amount.setText(str(answer.number))
            self._make_call(answer.call)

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

    @property
    def _takes_number(self) -> bool:
        return any(call.has_number for call in self._calls)

    @property
    def _must_cut(self) -> bool:
        return self._chips_only and (self._takes_amount or bool(self._counted_chip))

    @property
    def takes_chips(self) -> bool:
        return self._question is not None and (self._takes_amount or self._must_cut)

    @property
    def _typed_amount(self) -> Cents | None:
        """None if it cannot be read."""
        try:
            return parse_amount(self.amount.text().strip() or "0")
        except Malformed:
            return None

    @property
    def _cut(self) -> Cut:
        return gathered(addition.handful for addition in self._additions)

    def _hint(self, framing: Framing) -> str:
        return framing.chips_hint if self._must_cut else framing.hint

    def _unreadable_reason(self, call: Call, fault: Malformed) -> str:
        """The usual reasons speak of decimals, which some houses have no chip for."""
        if self._must_cut and call.has_amount and not self._typed_amount:
            return tr("Click chips to make the amount first.")
        has_cents = any(chip.value % UNIT for chip in self._house.chips)
        if has_cents or not call.has_amount or self._typed_amount is not None:
            return str(fault)
        example = figure(15 * self._house.bet_step)
        return tr(
            "Type only digits, such as {example}. Do not type a thousands separator.",
            example=example,
        )

    def _read_back(self) -> None:
        """A long row of noughts is hard to check, so the hint gives it in groups."""
        amount = self._typed_amount or 0
        is_long = grouped(amount) != figure(amount) and self._takes_amount and not self._must_cut
        if is_long:
            self.hint.say(self._house.money(amount), colours.TEXT)
        elif self._question and self._is_reading_back:
            self.hint.say(self._hint(self._question.framing))
        self._is_reading_back = is_long

    def _report_chips(self) -> None:
        """Clicked chips stay as they were clicked. A typed amount is cut as a dealer would."""
        amount, cut = (self._typed_amount or 0) * self.takes_chips, self._cut
        if amount != sum(chip.value * count for chip, count in cut):
            cut = () if amount % self._house.smallest_chip else as_chips(self._house, amount)
        self.chips_changed.emit(cut)

    def _type_slash(self) -> None:
        """The first is the slash of 7/17. A second clears, for a keypad has no Backspace."""
        if "/" in self.amount.text():
            self.clear()
        elif self.amount.text():
            self.amount.insert("/")

    def _backspace(self) -> None:
        if self._must_cut:
            self.take_back_chips()
        else:
            self.amount.backspace()

    def _show_amount(self) -> None:
        is_wanted = self._takes_amount or self._takes_number or bool(self.amount.text())
        self.amount.setVisible(is_wanted and not self._must_cut)
        self.cut_chips.setVisible(self._must_cut)
        self.focus_amount()

    def _type(self, text: str) -> None:
        if self._may_look_closer and text.isdecimal():
            self.box_typed.emit(int(text))
        elif self._must_cut:
            self.warn(tr("You chose Chips only. Click chips to make the amount."))
        elif self.amount.text() or not (text.isalpha() or text in "+-*"):
            self.amount.insert(text)
        else:
            self.warn(tr("The key {key} does nothing in this question.", key=text.upper()))

    def _make_call(self, call: Call) -> None:
        if self._guard.is_up or self._question is None:
            return
        try:
            entry = (
                count_chips(self._question, self._cut)
                if self._must_cut and call is Call.COUNT
                else read_entry(self._question, call, self.amount.text())
            )
        except Malformed as fault:
            self.warn(
                sentences(tr("This answer was not counted."), self._unreadable_reason(call, fault))
            )
            self._guard.raise_()
            if not (call.has_amount or call.has_number):
                self.clear()
            self.amount.selectAll()
            return
        is_right = entry == self._question.key
        self.clumsy = clumsy_remark(self._house, self._cut, entry.amount) if is_right else ""
        self.clear()
        self._question = None
        self.answered.emit(entry)

    def add_chips(self, handful: tuple[Chip, int]) -> None:
        (chip, count), typed = handful, self.amount.text()
        so_far = self._typed_amount or 0
        if self._question:
            self.hint.say(self._hint(self._question.framing))
        self._additions.append(_Addition(handful, typed))
        self.amount.setText(figure(so_far + count * chip.value))
        self.cut_chips.show_cut(self._cut)

    def take_back_chips(self) -> None:
        self.amount.setText(self._additions.pop().text_before if self._additions else "")
        self.cut_chips.show_cut(self._cut)

    def _call_button(self, call: Call) -> Button:
        hint = keys.key_hint(call)
        look = PRIMARY if hint == "Enter" else PLAIN
        button = Button(call.label, lambda: self._make_call(call), hint, look, stacked=True)
        return keyless(button)
