"""Shows stored answers again on their tables, and the rules behind them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent

from drills.registry import DRILLS
from trainer.engine.house import House
from trainer.houses.declarations import Topic
from trainer.i18n.messages import tr
from trainer.i18n.prose import dotted
from trainer.questions.marking import Mark
from ui.app.context import AppContext
from ui.frames.documents import offer_document
from ui.question import keys
from ui.question.feedback_panel import FeedbackPanel
from ui.question.table_screen import TableScreen
from ui.rules.page import RulesPage
from ui.widgets.buttons import PRIMARY, QUIET, Button, keyed_button, keyless
from ui.widgets.labels import Label


class ReviewNote(NamedTuple):
    """What the strip over the table says about one answer."""

    text: str
    buttons_apply: bool = False


class ReviewScreen(TableScreen):
    uses_f1 = True
    closed = Signal()
    rule_wanted = Signal(object, object)
    """A house, and a `Topic` of its rulebook."""

    def __init__(self, load: Callable[[int], Mark], count: int, first: int = 0) -> None:
        super().__init__(
            "", keyless(keyed_button(tr("Back"), lambda: self.closed.emit(), "Esc", QUIET))
        )
        self._load, self._count = load, count
        self._remark: Callable[[int], ReviewNote] | None = None
        self._remark_label = Label(wrap=True)
        self._remark_buttons: list[Button] = []
        self.banner.addWidget(self._remark_label, 1)
        self._previous = keyless(Button(tr("Previous"), lambda: self._turn(-1), "←"))
        self._next = keyless(Button(tr("Next"), lambda: self._turn(1), "→", PRIMARY))
        rule = keyless(keyed_button(tr("Show the rule"), self._show_rule, "F1"))
        self.feedback = FeedbackPanel(self._previous, self._next, rule)
        self.panels.addWidget(self.feedback)
        self.show_answer(first)

    def add_remarks(
        self,
        remark: Callable[[int], ReviewNote],
        *actions: tuple[str, str, Callable[[int], object]],
    ) -> None:
        """Each action is a button's text, its key, and what it does with the answer on show."""
        self._remark = remark
        for text, key, act in actions:
            button = keyless(keyed_button(text, partial(self._act, act), key, PRIMARY))
            self._remark_buttons.append(button)
            self.banner.addWidget(button)
        self.show_answer(self.index)

    def offer_mistakes(self, missed: Sequence[int]) -> None:
        """Adds a button that steps through these answers, and then starts again."""

        def go_on() -> None:
            self.show_answer(next((each for each in missed if each > self.index), missed[0]))

        self.feedback.add_button(keyless(keyed_button(tr("Next mistake"), go_on, "N")))

    def show_answer(self, index: int) -> None:
        self.index, self.mark = index, self._load(index)
        question = self.mark.question
        self.title.setText(question.framing.prompt)
        self.status.setText(
            dotted(
                question.skill_title, tr("{number} of {total}", number=index + 1, total=self._count)
            )
        )
        self.progress.show_share((index + 1) / self._count)
        self.show_answered(self.mark)
        self.feedback.show_mark(self.mark)
        self._previous.setEnabled(index > 0)
        self._next.setEnabled(index + 1 < self._count)
        remark = self._remark(index) if self._remark else ReviewNote("")
        self.show_banner(bool(remark.text))
        self._remark_label.setText(remark.text)
        for button in self._remark_buttons:
            button.setVisible(remark.buttons_apply)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Left:
            self._turn(-1)
        elif event.key() == Qt.Key.Key_Right or (keys.is_next(event) and not event.isAutoRepeat()):
            self._turn(1)

    def _act(self, act: Callable[[int], object]) -> None:
        act(self.index)

    def _turn(self, step: int) -> None:
        if 0 <= self.index + step < self._count:
            self.show_answer(self.index + step)

    def _show_rule(self) -> None:
        question = self.mark.question
        self.rule_wanted.emit(question.table.house, question.explanation.topic)


def show_rules(app: AppContext, house: House, topic: Topic | None = None) -> None:
    app.navigator.push(RulesPage(house, topic, app.navigator.pop))


def offer_rule_card(app: AppContext, house: House) -> None:
    from ui.pdf.rule_card import write_rule_card

    name = tr("Rule card of {house}", house=house.name)
    offer_document(app, name, lambda _, output: write_rule_card(output, house))


def review(
    app: AppContext, load: Callable[[int], Mark], count: int, first: int = 0
) -> ReviewScreen:
    screen = ReviewScreen(load, count, first)
    screen.closed.connect(app.navigator.pop)
    screen.rule_wanted.connect(lambda house, topic: show_rules(app, house, topic))
    app.navigator.push(screen)
    return screen


def review_answers(app: AppContext, answer_ids: Sequence[str], first: int) -> ReviewScreen:
    answers = app.records.answers
    return review(
        app, lambda index: answers.reopen(answer_ids[index], DRILLS), len(answer_ids), first
    )
