"""Blank pages, in a PDF or on a printer. They have 96 units to the inch, as a screen has."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFontDatabase,
    QPagedPaintDevice,
    QPageSize,
    QPainter,
    QPdfWriter,
    QPen,
)

from trainer.base.errors import Refused
from trainer.base.output_files import replacing
from trainer.i18n.messages import tr
from ui.pdf.paper import PaperSize, usual_paper

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter

_UNITS_PER_INCH = 96
MM = _UNITS_PER_INCH / 25.4

_SIZES = {PaperSize.A4: QPageSize.PageSizeId.A4, PaperSize.LETTER: QPageSize.PageSizeId.Letter}

PagePainter: TypeAlias = Callable[[QPainter], None]


class Output(NamedTuple):
    """Where a document goes, and the site's logo to put on it."""

    device: "Path | QPrinter"
    logo: bytes | None = None
    paper: PaperSize | None = None

    @property
    def page_size(self) -> QPageSize:
        """A printer's own paper comes first. The page is scaled if that is not A4 or Letter."""
        if not isinstance(self.device, Path):
            loaded = self.device.pageLayout().pageSize()
            if loaded.id() in _SIZES.values():
                return loaded
        return QPageSize(_SIZES[self.paper or usual_paper()])

    @property
    def page(self) -> QRectF:
        return QRectF(self.page_size.rectPixels(_UNITS_PER_INCH))


Target: TypeAlias = Path | Output
"""What every writer takes. A path alone stands for a PDF with no logo."""


def output_for(target: Target, paper: PaperSize | None) -> Output:
    output = Output(target) if isinstance(target, Path) else target
    return output._replace(paper=paper or output.paper)


def write_pages(output: Output, title: str, pages: Iterable[PagePainter]) -> None:
    if not QFontDatabase.families():
        raise Refused(tr("This PC has no fonts, so the pages would be blank. Install a font."))
    if isinstance(output.device, Path):
        with replacing(output.device) as draft:
            draft.write_bytes(_as_pdf(title, output.page_size, pages))
    else:
        _print(output.device, title, output.page, pages)


def draw_rule(painter: QPainter, start: QPointF, width: float, colour: str, weight: float) -> None:
    painter.setPen(QPen(QColor(colour), weight, c=Qt.PenCapStyle.FlatCap))
    painter.drawLine(start, start + QPointF(width, 0))


def _as_pdf(title: str, size: QPageSize, pages: Iterable[PagePainter]) -> memoryview:
    """Paint the PDF in memory, because Qt doesn't say when a write to a file fails."""
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator("Dealer Trainer")
    writer.setResolution(_UNITS_PER_INCH)
    writer.setPageSize(size)
    writer.setPageMargins(QMarginsF())
    with QPainter(writer) as painter:
        _paint_pages(painter, writer, pages)
    return memoryview(buffer.data().data())


def _print(printer: "QPrinter", title: str, page: QRectF, pages: Iterable[PagePainter]) -> None:
    ranges = printer.pageRanges()
    chosen = [each for at, each in enumerate(pages, 1) if ranges.isEmpty() or ranges.contains(at)]
    if not chosen:
        raise Refused(
            tr("The document does not have the pages that you chose. Choose other pages.")
        )
    printer.setDocName(title)
    printer.setFullPage(True)
    paper = printer.pageLayout().fullRectPixels(printer.resolution())
    scale = min(paper.width() / page.width(), paper.height() / page.height())
    with QPainter() as painter:
        if has_begun := painter.begin(printer):
            painter.scale(scale, scale)
            _paint_pages(painter, printer, chosen)
    if not has_begun or printer.printerState() == printer.PrinterState.Error:
        raise Refused(
            tr("The printer did not accept the document. Check the printer, or save a PDF.")
        )


def _paint_pages(
    painter: QPainter, device: QPagedPaintDevice, pages: Iterable[PagePainter]
) -> None:
    for number, paint in enumerate(pages):
        if number:
            device.newPage()
        painter.save()
        try:
            paint(painter)
        finally:
            painter.restore()
