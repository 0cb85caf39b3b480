"""First PINs, on slips to cut apart."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from trainer.i18n.messages import tr
from trainer.records.people import Trainee
from ui.pdf import inks
from ui.pdf.blocks import Block, Pictures, Text
from ui.pdf.document import write_document
from ui.pdf.fonts import Face
from ui.pdf.lettering import Style, write_within
from ui.pdf.writer import Target

_NAME, _NOTE = Style(14, is_bold=True), Style(10, inks.MUTED, leading=1.2)
_PIN = Style(24, is_bold=True, face=Face.MONO)


def write_pin_slips(target: Target, site: str, pins: Mapping[Trainee, str]) -> None:
    blocks: list[Block] = [
        Text(
            tr(
                "Cut the slips apart, and give each person their own. "
                "If you saved a PDF, delete it afterwards."
            )
        )
    ]
    blocks += [Pictures(26, [("", partial(_paint, each.label, pin))]) for each, pin in pins.items()]
    write_document(target, tr("First PINs"), blocks, subtitle=site)


def _paint(name: str, pin: str, painter: QPainter, rect: QRectF) -> None:
    painter.setPen(QPen(QColor(inks.MUTED), 0.8, Qt.PenStyle.DashLine))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(rect)
    left, top, width = rect.left() + 16, rect.top() + 14, rect.width() * 0.65
    write_within(painter, QRectF(left, top, width, 24), name, _NAME)
    note = tr("This is your PIN for Dealer Trainer. Keep it secret. To change it, choose My PIN.")
    write_within(painter, QRectF(left, top + 28, width, 40), note, _NOTE)
    write_within(painter, QRectF(left + width + 16, rect.center().y() - 18, 150, 36), pin, _PIN)
