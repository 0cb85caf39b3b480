"""A skill's lesson, beside a worked example on its table."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from trainer.i18n.messages import tr
from trainer.questions.lessons import Lesson
from trainer.questions.model import Working
from ui.app.screen import Screen
from ui.question import keys
from ui.table.close_up import CloseUp
from ui.table.scene import scene_of
from ui.table.view import TableView
from ui.widgets import colours
from ui.widgets.buttons import PRIMARY, Button, keyless
from ui.widgets.guard import Guard
from ui.widgets.labels import Label
from ui.widgets.layouts import SPACE, Grow, column, panel, row, scrolling
from ui.widgets.zoom import sized

_OTHER_CLOSING_KEYS = (Qt.Key.Key_F1, Qt.Key.Key_Escape)


class LessonScreen(Screen):
    uses_f1 = True
    closed = Signal()

    def __init__(self, lesson: Lesson, action: str) -> None:
        super().__init__()
        self.lesson = lesson
        self._guard = Guard()
        scene = scene_of(lesson.example)._replace(figures=True)
        self.table, close_up = TableView(), sized(CloseUp(), height=150)
        self.table.show_scene(scene)
        close_up.show_scene(scene)
        button = keyless(Button(action, self.closed.emit, tr("Space"), PRIMARY))
        teaching = sized(panel(_teaching(lesson, close_up, button), "bar"), width=380)
        example = column(Grow(self.table), panel(_worked_example(lesson), "bar"), gap=0)
        self.setLayout(row(teaching, Grow(example), gap=0))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def showEvent(self, event: QShowEvent) -> None:
        self._guard.raise_()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        closes = keys.is_next(event) or event.key() in _OTHER_CLOSING_KEYS
        if closes and not (event.isAutoRepeat() or self._guard.is_up):
            self.closed.emit()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """The one button has keys of its own, so Tab has nowhere to go."""
        return True


def _teaching(lesson: Lesson, *foot: QWidget) -> QBoxLayout:
    heading = column(
        Label(tr("Lesson: {drill}", drill=lesson.example.drill.title), "muted"),
        Label(lesson.title, "headline", wrap=True),
        gap=2,
    )
    lines = (Label(line, wrap=True) for line in lesson.lines)
    words = scrolling(panel(column(heading, *lines, SPACE, gap=12, margin=(24, 0)), "bar"))
    return column(Grow(words), column(*foot, gap=10, margin=(24, 0)), margin=(0, 16))


def _worked_example(lesson: Lesson) -> QBoxLayout:
    answer = Label(role="headline")
    answer.say(lesson.answer, colours.RIGHT)
    return column(
        Label(
            tr("Example: {question}", question=lesson.example.framing.prompt), "strong", wrap=True
        ),
        answer,
        Label(lesson.reason, wrap=True),
        *map(_step, lesson.working),
        gap=5,
        margin=(22, 16),
    )


def _step(step: Working) -> QBoxLayout:
    label = sized(Label(step.label, "muted", wrap=True), width=240)
    return row(label, Grow(Label(step.sum, "strong", wrap=True)))
