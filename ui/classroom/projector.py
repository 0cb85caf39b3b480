"""A set for a whole room: each question full screen, and then its answer."""

from collections.abc import Callable

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QFont, QFontMetrics, QHideEvent, QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from trainer.i18n.messages import tr
from trainer.questions.feedback import calls_on_offer, key_words, working_lines
from trainer.questions.model import Question
from ui.app.screen import Screen
from ui.table.close_up import CloseUp
from ui.table.scene import scene_of
from ui.table.view import TableView
from ui.widgets import colours
from ui.widgets.buttons import ENTER_KEYS, QUIET, Button, keyed_button, keyless
from ui.widgets.guard import Guard
from ui.widgets.labels import Label
from ui.widgets.layouts import Grow, column, panel, row

_FORWARD = (*ENTER_KEYS, Qt.Key.Key_Space, Qt.Key.Key_Right, Qt.Key.Key_PageDown)
_BACK = (Qt.Key.Key_Left, Qt.Key.Key_PageUp)
_SMALLEST_TEXT = 10


class _FittedLabel(Label):
    """A label whose text is as large as fits, up to a share of the window's height."""

    def __init__(self, share: float, *, is_bold: bool = False) -> None:
        super().__init__(wrap=True)
        self._share = share
        self._weight = QFont.Weight.DemiBold if is_bold else QFont.Weight.Normal
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def say(self, text: str, colour: str | None = None) -> None:
        super().say(text, colour)
        self._fit()

    def heightForWidth(self, width: int) -> int:
        """The text is sized to the label, so the label must not be sized to the text."""
        return -1

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        size = max(round(self.window().height() * self._share), _SMALLEST_TEXT)
        while size > _SMALLEST_TEXT and self._height_at(size) > self.height():
            size -= 1
        self.setStyleSheet(f"font-size: {size}px; font-weight: {self._weight.value};")

    def _height_at(self, size: int) -> int:
        font = QFont(self.font())
        font.setPixelSize(size)
        font.setWeight(self._weight)
        room, wrap = QRect(0, 0, self.width(), 0), Qt.TextFlag.TextWordWrap.value
        return QFontMetrics(font).boundingRect(room, wrap, self.text()).height()


class ProjectorScreen(Screen):
    closed = Signal()

    def __init__(self, load: Callable[[int], Question], count: int, code: str) -> None:
        super().__init__()
        self._load, self._count = load, count
        self._guard = Guard()
        self._state_before: Qt.WindowState | None = None
        self.table, self.close_up = TableView(), CloseUp()
        self.position, self.code = _FittedLabel(0.04), _FittedLabel(0.05, is_bold=True)
        self.prompt = _FittedLabel(0.052, is_bold=True)
        self.answer = _FittedLabel(0.066, is_bold=True)
        self.reason = _FittedLabel(0.037)
        self._keys = Label(role="muted")
        self._lay_out()
        self.code.say(code, colours.GOLD)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._show_step(0)

    def fill_screen(self) -> None:
        """Goes full screen until this screen is left, or its supervisor is signed out."""
        self._state_before = self.window().windowState()
        self.window().setWindowState(self._state_before | Qt.WindowState.WindowFullScreen)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous() and self._state_before is not None:
            state, self._state_before = self._state_before, None
            self.window().setWindowState(state)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat() and event.key() in (*_FORWARD, *_BACK):
            self._turn(1 if event.key() in _FORWARD else -1)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._turn(1)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its first click has revealed the answer, which the second must not take away."""

    def focusNextPrevChild(self, forwards: bool) -> bool:
        return True

    def _lay_out(self) -> None:
        self.code.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.reason.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        back = keyless(Button(tr("Back"), lambda: self._turn(-1), "←", QUIET))
        leave = keyless(keyed_button(tr("Leave"), self.closed.emit, "Esc", QUIET))
        bar = row(Grow(self.position), self._keys, back, leave, Grow(self.code), margin=(20, 0))
        words = column(Grow(self.prompt, 5), Grow(self.answer, 5), Grow(self.reason, 11), gap=0)
        foot = row(Grow(self.close_up, 3), Grow(words, 7), gap=24, margin=(20, 10))
        parts = ((panel(bar, "bar"), 7), (self.table, 56), (panel(foot, "bar"), 37))
        for part, _ in parts:
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setLayout(column(*(Grow(*each) for each in parts), gap=0))

    def _turn(self, by: int) -> None:
        if 0 <= self._step + by < 2 * self._count and not self._guard.is_up:
            self._guard.raise_()
            self._show_step(self._step + by)

    def _show_step(self, step: int) -> None:
        """Each question takes two steps: asked, and then answered."""
        self._step = step
        index, is_revealed = divmod(step, 2)
        question = self._load(index)
        self.table.show_scene(scene_of(question))
        self.close_up.show_scene(scene_of(question))
        self.position.say(tr("Question {number} of {total}", number=index + 1, total=self._count))
        self.prompt.say(question.framing.prompt)
        if is_revealed:
            self._show_answer(question, is_last=index + 1 == self._count)
        else:
            self.answer.say("")
            self.reason.say(calls_on_offer(question), colours.MUTED)
            self._keys.setText(tr("Press Space to show the answer"))

    def _show_answer(self, question: Question, *, is_last: bool) -> None:
        rule = question.explanation.rule
        self.answer.say(key_words(question), colours.RIGHT)
        self.reason.say("\n".join((rule, "   ·   ".join(working_lines(question)))).strip())
        self._keys.setText(
            tr("This is the last question") if is_last else tr("Press Space for the next question")
        )
