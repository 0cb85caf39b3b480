"""The sheet that holds a supervisor's recovery code."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from trainer.i18n.messages import tr
from ui.pdf import inks
from ui.pdf.blocks import Block, Heading, Pictures, SignatureLines, Text
from ui.pdf.document import write_document
from ui.pdf.fonts import Face
from ui.pdf.lettering import CENTRE, Style, write_within
from ui.pdf.paper import PaperSize
from ui.pdf.writer import Target

_CODE = Style(32, is_bold=True, align=CENTRE, face=Face.MONO)


def write_recovery_sheet(
    target: Target,
    site: str,
    supervisor: str,
    code: str,
    paper: PaperSize | None = None,
    *,
    is_sample: bool = False,
) -> None:
    blocks: list[Block] = [
        Text(tr("Supervisor: {name}", name=supervisor)),
        Pictures(30, [("", partial(_paint_code, code))]),
        Heading(tr("When you need this code")),
        Text(
            tr(
                "If you forget your password, Dealer Trainer asks for this code. You can then "
                "choose a new password. The app cannot show the code again."
            )
        ),
        Heading(tr("Keep this code safe")),
        Text(
            tr(
                "Anyone who has this code can use your account and sign certificates in your name. "
                "Keep this sheet in a safe or a locked drawer, away from the PC."
            )
        ),
        Text(
            tr(
                "If you saved a PDF, print it and then delete the file. "
                "Do not email or photograph the code."
            )
        ),
        SignatureLines([tr("Stored by"), tr("Date")]),
    ]
    title = tr("Dealer Trainer recovery code")
    write_document(target, title, blocks, subtitle=site, paper=paper, is_sample=is_sample)


def _paint_code(code: str, painter: QPainter, rect: QRectF) -> None:
    painter.setPen(QPen(QColor(inks.GREEN), 1.2))
    painter.setBrush(QColor(inks.WASH))
    painter.drawRoundedRect(rect, 6, 6)
    line = QRectF(rect.left() + 16, 0, rect.width() - 32, _CODE.line_height)
    line.moveCenter(rect.center())
    write_within(painter, line, code, _CODE)
