"""A large figure over its caption."""

from PySide6.QtWidgets import QFrame

from trainer.i18n.formats import NOTHING
from ui.widgets.labels import Label
from ui.widgets.layouts import column


class Figure(QFrame):
    def __init__(self, caption: str, value: str = NOTHING) -> None:
        super().__init__()
        self.value = Label(value, "title")
        self.caption = Label(caption, "muted")
        self.setProperty("role", "card")
        self.setLayout(column(self.value, self.caption, gap=2, margin=(18, 12)))
