from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from trainer.engine.money import figure
from trainer.i18n.messages import Message
from ui.frames.shell import Page, Shell
from ui.widgets.tags import Tag

Key = Qt.Key
KEYPAD = Qt.KeyboardModifier.KeypadModifier
LETTERS = {
    "take": "t",
    "push": "p",
    "draw": "d",
    "stand": "s",
    "allow": "a",
    "refuse": "r",
    "inspector": "i",
    "soft": "s",
    "too-many": "t",
    "offer": "o",
    "peek": "p",
    "play-on": "n",
    "card": "c",
    "next-hand": "n",
}
KEYPAD_CALLS = {
    **dict.fromkeys(("take", "stand", "refuse", "too-many", "peek", "next-hand"), Key.Key_Minus),
    **dict.fromkeys(("draw", "allow", "soft", "play-on", "card"), Key.Key_Plus),
    **dict.fromkeys(("push", "inspector", "offer"), Key.Key_Asterisk),
}
_KEYPAD_NAMES = "Insert End Down PageDown Left Clear Right Home Up PageUp Delete"
NUM_LOCK_OFF = {
    digit: Key[f"Key_{name}"]
    for digit, name in zip("0123456789.", _KEYPAD_NAMES.split(), strict=True)
}


def digits(answer):
    return figure(answer.amount) if answer.amount else str(answer.number or "")


class User:
    """Sends keys to whatever has the focus, and clicks what can be seen."""

    def __init__(self, qtbot, app):
        self.qtbot, self.app, self.window = qtbot, app, app.window

    @property
    def screen(self):
        return self.app.navigator.top

    @property
    def facing(self):
        return QApplication.activeModalWidget() or self.window

    def settle(self):
        lanes = (self.app.background, self.app.scheduler.syncing.worker)
        self.qtbot.wait(1)
        self.qtbot.waitUntil(lambda: all(lane.is_idle for lane in lanes), timeout=30_000)
        self.qtbot.wait(1)

    def press(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        self.qtbot.keyClick(self.facing.focusWidget(), key, modifier)

    def hold(self, key):
        for _ in range(5):
            repeat = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, "", True)
            QApplication.sendEvent(self.facing.focusWidget(), repeat)

    def type(self, text):
        for letter in text:
            event = QKeyEvent(
                QEvent.Type.KeyPress, ord(letter.upper()[0]), Qt.KeyboardModifier.NoModifier, letter
            )
            QApplication.sendEvent(self.facing.focusWidget(), event)

    def enter(self, text):
        self.type(text)
        self.press(Key.Key_Return)
        self.settle()

    def answer(self, answer):
        self.type(digits(answer))
        self.press(LETTERS.get(answer.call, Key.Key_Return))

    def answer_on_keypad(self, answer):
        for digit in digits(answer):
            self.press(NUM_LOCK_OFF[digit], KEYPAD)
        self.press(KEYPAD_CALLS.get(answer.call, Key.Key_Enter), KEYPAD)

    def buttons(self):
        return {
            each.accessibleName(): each
            for each in self.facing.findChildren(QAbstractButton)
            if each.isVisible()
        }

    def click(self, name):
        self.qtbot.mouseClick(self.buttons()[name], Qt.MouseButton.LeftButton)
        self.settle()

    def save_as_pdf(self, button):
        """Clicks a button that offers to print or to save, and chooses to save."""

        def choose():
            if QApplication.activeModalWidget():
                timer.stop()
                self.buttons()["Save as PDF…"].click()

        timer = QTimer(interval=5)
        timer.timeout.connect(choose)
        timer.start()
        self.click(button)
        with self.qtbot.waitActive(self.window):
            self.window.activateWindow()

    def open_page(self, page):
        """Shows a page by itself, beside a side bar."""
        only = Page("only", Message("Page"), "target", lambda _: page)
        self.app.navigator.start_over(Shell(self.app, "Ana", [only], None))
        self.settle()

    def reads(self, words):
        labels = [each.text() for each in self.facing.findChildren(QLabel) if each.isVisible()]
        tags = [each.text for each in self.facing.findChildren(Tag) if each.isVisible()]
        return any(words in text for text in labels + tags)

    def waits_to_read(self, words):
        self.qtbot.waitUntil(lambda: self.reads(words), timeout=30_000)

    def fill(self, **typed):
        """Type into a form's fields, and press Enter."""
        for name, text in typed.items():
            self.screen.fields[name].widget.setFocus()
            self.press(Key.Key_A, Qt.KeyboardModifier.ControlModifier)
            self.type(text)
        self.enter("")
