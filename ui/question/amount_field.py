"""Where an amount is typed. Its figures shrink before any of them is pushed out of sight."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLineEdit

from trainer.i18n.messages import tr
from ui.widgets.zoom import px, sized

_LONGEST_ENTRY = 24
_FULL_SIZE, _LEAST_SIZE = 28, 14
_EDGES = 32


class AmountField(QLineEdit):
    def __init__(self) -> None:
        super().__init__()
        sized(self, width=200, height=58)
        self.setProperty("role", "amount")
        self.setAccessibleName(tr("Amount"))
        self.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.setMaxLength(_LONGEST_ENTRY)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.textChanged.connect(self._fit)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        full, room = px(_FULL_SIZE), self.width() - px(_EDGES)
        at_full = self.fontMetrics().horizontalAdvance(self.text()) * full
        at_full //= self.fontInfo().pixelSize()
        size = max(full * room // max(at_full, 1), px(_LEAST_SIZE))
        style = f"font-size: {size}px" if at_full > room else ""
        if style != self.styleSheet():
            self.setStyleSheet(style)
