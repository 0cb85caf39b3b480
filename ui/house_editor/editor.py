"""What every editor of a setting has in common."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from trainer.i18n.formats import decimal_mark
from ui.widgets.zoom import sized

_LONGEST_ENTRY = 200


class Editor(QWidget):
    edited = Signal()
    grown = Signal()
    """It has new fields, which Tab must reach in turn."""

    def entered(self) -> object:
        """What the form holds, valid or not."""
        raise NotImplementedError

    def field(self, name: str, text: str, width: int = 110) -> QLineEdit:
        field = sized(QLineEdit(text, maxLength=_LONGEST_ENTRY), width)
        field.setAccessibleName(name)
        field.textChanged.connect(self.edited)
        return field

    def amount_field(self, name: str, written: str) -> QLineEdit:
        return self.field(name, written.replace(".", decimal_mark()))
