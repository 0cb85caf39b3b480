"""Messages and questions in a window of their own."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialog, QWidget

from trainer.i18n.messages import tr
from ui.widgets.buttons import PRIMARY, Button
from ui.widgets.flow import Flow
from ui.widgets.labels import Label
from ui.widgets.layouts import Item, column
from ui.widgets.zoom import sized


class Dialog(QDialog):
    def __init__(self, parent: QWidget | None, title: str, *body: Item) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.buttons = Flow()
        heading = Label(title, "heading", wrap=True)
        self.setLayout(column(heading, *body, self.buttons, gap=14, margin=(24, 20)))
        sized(self, width=540)

    def add_button(self, button: Button, *, focused: bool = False) -> None:
        self.buttons.add(button)
        if focused:
            button.setFocus()

    def run(self) -> bool:
        """Wait for an answer, and say whether it was yes."""
        self.resize(self.width(), self.heightForWidth(self.width()))
        try:
            return self.exec() == QDialog.DialogCode.Accepted
        finally:
            self.deleteLater()


def tell(parent: QWidget | None, title: str, text: str, *, closes_after_ms: int = 0) -> None:
    dialog = Dialog(parent, title, Label(text, wrap=True))
    dialog.add_button(Button(tr("OK"), dialog.accept, "Enter", PRIMARY), focused=True)
    if closes_after_ms:
        QTimer.singleShot(closes_after_ms, dialog, dialog.accept)
    dialog.run()


def confirm(parent: QWidget, title: str, text: str, *, yes: str, no: str = "") -> bool:
    """The safe answer, `no`, has the focus."""
    dialog = Dialog(parent, title, Label(text, wrap=True))
    dialog.add_button(Button(yes, dialog.accept))
    dialog.add_button(Button(no or tr("Cancel"), dialog.reject, "Esc", PRIMARY), focused=True)
    return dialog.run()


def confirm_leaving(parent: QWidget) -> bool:
    text = tr("Your changes are lost unless you save them.")
    return confirm(parent, tr("Leave without saving?"), text, yes=tr("Leave"), no=tr("Stay"))
