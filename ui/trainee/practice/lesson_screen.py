"""A skill's lesson, beside a worked example on its table."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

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
from ui.widgets.layouts import SPACE, Grow, column, panel, row
from ui.widgets.zoom import sized

_OTHER_CLOSING_KEYS = (Qt.Key.Key_F1, Qt.Key.Key_Escape)


class LessonScreen(Screen):
    closed = Signal()

    def __init__(self, lesson: Lesson, action: str = "Try one") -> None:
        super().__init__()
        self.lesson = lesson
        self._guard = Guard()
        scene = scene_of(lesson.example)._replace(figures=True)
        self.table, close_up = TableView(), sized(CloseUp(), height=180)
        self.table.show_scene(scene)
        close_up.show_scene(scene)
        button = keyless(Button(action, self.closed.emit, "Space", PRIMARY))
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
        Label(f"Lesson · {lesson.example.drill.title}", "muted"),
        Label(lesson.title, "headline", wrap=True),
        gap=2,
    )
    lines = (Label(line, wrap=True) for line in lesson.lines)
    return column(heading, *lines, SPACE, *foot, gap=14, margin=(24, 20))


def _worked_example(lesson: Lesson) -> QBoxLayout:
    answer = Label(role="headline")
    answer.say(lesson.answer, colours.RIGHT)
    return column(
        Label(f"Example: {lesson.example.framing.prompt}", "strong", wrap=True),
        answer,
        Label(lesson.reason, wrap=True),
        *map(_step, lesson.working),
        gap=5,
        margin=(22, 16),
    )


def _step(step: Working) -> QBoxLayout:
    label = sized(Label(step.label, "muted", wrap=True), width=240)
    return row(label, Grow(Label(step.sum, "strong", wrap=True)))
