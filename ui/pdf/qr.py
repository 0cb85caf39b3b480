"""A QR code as vectors, large enough for a phone to read off paper."""

from itertools import groupby

import segno
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from ui.pdf.writer import MM

_QUIET_MODULES = 4

_SMALLEST_MODULE = 0.51 * MM
_USUAL_SIDE = 37 * MM


class QrCode:
    def __init__(self, text: str) -> None:
        self._rows = segno.make_qr(text, error="m").matrix
        across = len(self._rows) + 2 * _QUIET_MODULES
        self.module = max(_SMALLEST_MODULE, _USUAL_SIDE / across)
        self.side = across * self.module
        """With the quiet zone."""

    def paint(self, painter: QPainter, corner: QPointF) -> None:
        painter.fillRect(QRectF(corner.x(), corner.y(), self.side, self.side), QColor("white"))
        painter.save()
        painter.translate(corner)
        painter.scale(self.module, self.module)
        painter.translate(_QUIET_MODULES, _QUIET_MODULES)
        painter.fillPath(self._dark_modules(), QColor("black"))
        painter.restore()

    def _dark_modules(self) -> QPainterPath:
        """One path, so that no viewer shows seams between the rows."""
        path = QPainterPath()
        for top, row in enumerate(self._rows):
            left = 0
            for is_dark, run in groupby(row):
                length = len(list(run))
                if is_dark:
                    path.addRect(left, top, length, 1)
                left += length
        return path
