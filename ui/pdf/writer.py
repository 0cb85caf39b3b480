"""Blank PDF pages. They have 96 units to the inch, so what suits a screen suits them too."""

from collections.abc import Callable, Iterable
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontDatabase, QPageSize, QPainter, QPdfWriter, QPen

from trainer.base.errors import Refused
from trainer.base.output_files import replacing
from ui.pdf.paper import PaperSize, usual_paper

_UNITS_PER_INCH = 96
MM = _UNITS_PER_INCH / 25.4

_SIZES = {PaperSize.A4: QPageSize.PageSizeId.A4, PaperSize.LETTER: QPageSize.PageSizeId.Letter}


def page_rect(paper: PaperSize | None) -> QRectF:
    return QRectF(_page_size(paper).rectPixels(_UNITS_PER_INCH))


def write_pdf(
    file: Path, title: str, paper: PaperSize | None, pages: Iterable[Callable[[QPainter], None]]
) -> None:
    if not QFontDatabase.families():
        raise Refused("No font is installed on this PC, so a PDF would be blank.")
    with replacing(file) as draft:
        draft.write_bytes(_painted(title, paper, pages))


def draw_rule(painter: QPainter, start: QPointF, width: float, colour: str, weight: float) -> None:
    painter.setPen(QPen(QColor(colour), weight, c=Qt.PenCapStyle.FlatCap))
    painter.drawLine(start, start + QPointF(width, 0))


def _page_size(paper: PaperSize | None) -> QPageSize:
    return QPageSize(_SIZES[paper or usual_paper()])


def _painted(
    title: str, paper: PaperSize | None, pages: Iterable[Callable[[QPainter], None]]
) -> memoryview:
    """Paint the PDF in memory, because Qt doesn't say when a write to a file fails."""
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator("Dealer Trainer")
    writer.setResolution(_UNITS_PER_INCH)
    writer.setPageSize(_page_size(paper))
    writer.setPageMargins(QMarginsF())
    with QPainter(writer) as painter:
        for number, paint in enumerate(pages):
            if number:
                writer.newPage()
            painter.save()
            try:
                paint(painter)
            finally:
                painter.restore()
    return memoryview(buffer.data().data())
