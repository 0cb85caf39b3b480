"""A short tour of the table, which points to one part at a time."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from trainer.i18n.messages import Message, tr
from trainer.questions.model import Question
from ui.question.table_screen import TableScreen
from ui.table.geometry import Rect
from ui.table.plan import FeltPlan, plan_felt, table_scale
from ui.widgets import colours
from ui.widgets.buttons import PRIMARY, QUIET, Button, keyed_button, keyless
from ui.widgets.flow import Flow
from ui.widgets.labels import Label
from ui.widgets.layouts import SPACE, column, panel

_SHADE = QColor(0, 0, 0, 130)


class _Stop(NamedTuple):
    title: Message
    words: Message
    place: Callable[[FeltPlan, int], Rect]
    """It is given the number of the box that is asked about."""


def _box(plan: FeltPlan, number: int) -> Rect:
    lane = plan.lanes[number - 1]
    top = plan.drop(lane.centre_x)
    return Rect(lane.left, top, lane.width, plan.card_room(lane).bottom - top)


_STOPS = (
    _Stop(
        Message("You are the dealer"),
        Message("These are your cards. The players sit across the table, with box 1 on your left."),
        lambda plan, _: plan.dealer.inset(plan.dealer.width / 4, 0),
    ),
    _Stop(
        Message("Each player has a box"),
        Message(
            "A gold ring marks the bet that the question is about. "
            "The close-up at the bottom left shows its chips, so that you can count them."
        ),
        _box,
    ),
    _Stop(
        Message("The sign has the limits"),
        Message("Every bet must be between the minimum and the maximum."),
        lambda plan, _: plan.limits_sign,
    ),
    _Stop(
        Message("Pay from the tray"),
        Message(
            "Type an amount, or click chips. Then press the button of your action, or its key. "
            "After a wrong answer, you see the rule and the correct answer."
        ),
        lambda plan, _: plan.tray,
    ),
)


class _Spotlight(QWidget):
    def __init__(self, question: Question) -> None:
        super().__init__()
        self._question, self.stop = question, _STOPS[0]

    def paintEvent(self, event: QPaintEvent) -> None:
        scale, house = table_scale(self.width(), self.height()), self._question.table.house
        plan = plan_felt(house, self.width() / scale, self.height() / scale)
        place = QRectF(*self.stop.place(plan, self._question.situation.box.number).inset(-5, -3))
        shade = QPainterPath()
        shade.addRect(0, 0, plan.width, plan.height)
        shade.addRoundedRect(place, 10, 10)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(scale, scale)
            painter.fillPath(shade, _SHADE)
            painter.setPen(QPen(QColor(colours.TEXT), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(place, 10, 10)


class TourScreen(TableScreen):
    closed = Signal()

    def __init__(self, question: Question) -> None:
        skip = keyless(keyed_button(tr("Skip"), lambda: self.closed.emit(), "Esc", QUIET))
        super().__init__(tr("A tour of the table"), skip)
        self._heading, self._words = Label(role="headline", wrap=True), Label(wrap=True)
        self._spotlight, self._shown = _Spotlight(question), 0
        self.table.setLayout(column(self._spotlight))
        go_on = Button(tr("Next"), self._go_on, "Enter", PRIMARY)
        self.panels.addWidget(panel(column(self._heading, self._words, SPACE, Flow(go_on))))
        self.show_table(question)
        self.setFocusProxy(go_on)
        self._go_on()

    def _go_on(self) -> None:
        if self._shown == len(_STOPS):
            self.closed.emit()
            return
        self._spotlight.stop = stop = _STOPS[self._shown]
        self._shown += 1
        self._heading.setText(stop.title())
        self._words.setText(stop.words())
        self.status.setText(tr("{number} of {total}", number=self._shown, total=len(_STOPS)))
        self.progress.show_share(self._shown / len(_STOPS))
        self._spotlight.update()
