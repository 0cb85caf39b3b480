"""Joining a class's set by its code, and making one."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QLayout, QLineEdit, QWidget

from trainer.engine.house import House
from trainer.i18n.messages import tr
from trainer.practice.set_codes import COUNTS
from ui.app.screen import Screen
from ui.widgets import colours
from ui.widgets.buttons import ENTER_KEYS, PRIMARY, Button, keyed_button
from ui.widgets.choice import Choice
from ui.widgets.labels import Label
from ui.widgets.layouts import SPACE, Grow, card, column, page, panel, row
from ui.widgets.zoom import px, sized

_USUAL_COUNT = 20
_CODE_SIZE = 68


class JoinCard(QWidget):
    entered = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.code = sized(QLineEdit(placeholderText=tr("8 characters"), maxLength=40), width=240)
        self.code.setProperty("role", "large")
        self.code.setAccessibleName(tr("Class code"))
        self.message = Label(wrap=True)
        self.code.textEdited.connect(lambda: self.message.say(""))
        self._start = Button(
            tr("Start"), lambda: self.entered.emit(self.code.text()), "Enter", PRIMARY
        )
        heading = Label(tr("Type the code from your instructor"), "heading")
        self.setLayout(column(card(heading, row(self.code, self._start, Grow(self.message)))))
        self.setFocusProxy(self.code)

    def refuse(self, cause: str) -> None:
        self.message.say(cause, colours.WRONG)
        self.code.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and not event.isAutoRepeat():
            self._start.click()


class ClassroomPage(Screen):
    house_chosen = Signal()
    set_wanted = Signal()
    project_wanted = Signal()
    print_wanted = Signal()

    def __init__(
        self,
        houses: Sequence[tuple[str, House]],
        house: House,
        drills: Sequence[tuple[str, str]],
        join: JoinCard | None,
    ) -> None:
        super().__init__()
        self.join = join
        self.house = Choice(tr("House"), houses, house, lambda _: self.house_chosen.emit())
        self.drill = Choice(tr("Drill"), drills, drills[0][1], lambda _: self.set_wanted.emit())
        counts = [(str(count), count) for count in COUNTS]
        self.count = Choice(tr("Questions"), counts, _USUAL_COUNT, lambda _: self.set_wanted.emit())
        self.code = Label()
        self.command = Label(role="muted", wrap=True)
        copy = Button(tr("Copy"), self._copy_command)
        copy.setAccessibleName(tr("Copy the command"))
        # A trainee chooses the house in the side bar.
        shown: list[QWidget] = (
            [self.drill, self.count] if join else [self.house, self.drill, self.count]
        )
        choices = row(*map(_labelled, shown), SPACE)
        maker = card(
            Label(tr("Make a set of questions for a class"), "heading"),
            choices,
            self._code_panel(),
            row(Grow(self.command), copy),
            gap=12,
        )
        self.setLayout(
            page(Label(tr("Classroom"), "title"), *([join] if join else []), maker, SPACE)
        )
        self.setFocusProxy(join or self.drill)
        self._size_code()

    def show_set(self, code: str, command: str) -> None:
        self.code.say(code, colours.GOLD)
        self.code.setAccessibleName(tr("Code: {code}", code=" ".join(code)))
        self.command.setText(command)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._size_code()

    def _code_panel(self) -> QWidget:
        project = keyed_button(tr("Show on a projector"), self.project_wanted.emit, "F5", PRIMARY)
        print_it = keyed_button(tr("Print…"), self.print_wanted.emit, "Ctrl+P")
        buttons = column(
            project, print_it, Button(tr("New questions"), self.set_wanted.emit), gap=6
        )
        self.code.setAlignment(Qt.AlignmentFlag.AlignCenter)
        note = Label(
            tr("Everyone who types this code on the Classroom page gets the same questions."),
            "on-felt",
            wrap=True,
        )
        note.setAlignment(Qt.AlignmentFlag.AlignCenter)
        words = column(Grow(self.code), note, gap=0)
        return panel(row(Grow(words), buttons, margin=(20, 14)), "felt")

    def _size_code(self) -> None:
        style = f"font-size: {px(_CODE_SIZE)}px; font-weight: 600; font-family: monospace;"
        if style != self.code.styleSheet():
            self.code.setStyleSheet(style)

    def _copy_command(self) -> None:
        QApplication.clipboard().setText(self.command.text())


def _labelled(choice: QWidget) -> QLayout:
    return column(Label(choice.accessibleName(), "muted"), choice, gap=3)
