"""A business document of any length: a title, blocks, and numbered pages."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from trainer.i18n.messages import tr
from ui.pdf import inks
from ui.pdf.blocks import (
    Block,
    Page,
    paginate,
)
from ui.pdf.lettering import RIGHT, Style, paint_stamp, write_within
from ui.pdf.paper import PaperSize
from ui.pdf.strips import block_strips, title_strips
from ui.pdf.writer import MM, Target, draw_rule, output_for, write_pages

_FOOTER = Style(10, inks.MUTED)
_SAMPLE = Style(11, inks.RED, is_bold=True, align=RIGHT)
_PAGE_NUMBER_WIDTH = 130


def write_document(
    target: Target,
    title: str,
    blocks: Iterable[Block],
    *,
    subtitle: str = "",
    paper: PaperSize | None = None,
    is_sample: bool = False,
) -> None:
    output = output_for(target, paper)
    body = output.page.adjusted(18 * MM, 18 * MM, -18 * MM, -23 * MM)
    strips = [
        *title_strips(title, subtitle, body.width(), output.logo),
        *block_strips(blocks, body.size()),
    ]
    pages = paginate(strips, body.height())

    def paint(number: int, page: Page, painter: QPainter) -> None:
        _paint_body(painter, body, page)
        page_number = tr("Page {number} of {total}", number=number, total=len(pages))
        _paint_footer(painter, body, title, page_number)
        if is_sample:
            _mark_as_sample(painter, body)

    write_pages(output, title, (partial(paint, *each) for each in enumerate(pages, 1)))


def _paint_body(painter: QPainter, body: QRectF, page: Page) -> None:
    for top, strip in page:
        painter.save()
        try:
            painter.translate(body.left(), body.top() + top)
            strip.paint(painter)
        finally:
            painter.restore()


def _paint_footer(painter: QPainter, body: QRectF, title: str, page_number: str) -> None:
    top = body.bottom() + 5 * MM
    draw_rule(painter, QPointF(body.left(), top), body.width(), inks.RULE, 0.8)
    line = QRectF(body.left(), top + 4, body.width(), 16)
    short_title = QFontMetricsF(_FOOTER.font(title)).elidedText(
        " ".join(title.split()), Qt.TextElideMode.ElideRight, line.width() - _PAGE_NUMBER_WIDTH
    )
    write_within(painter, line, short_title, _FOOTER)
    write_within(painter, line, page_number, _FOOTER._replace(align=RIGHT))


def _mark_as_sample(painter: QPainter, body: QRectF) -> None:
    above = QRectF(body.left(), body.top() - 7 * MM, body.width(), 18)
    write_within(painter, above, tr("SAMPLE"), _SAMPLE)
    paint_stamp(painter, tr("SAMPLE"), body.center(), body.width() * 0.8, 0.09)
