"""The foot of a certificate: its QR code, its code as text, and how to check it."""

from itertools import groupby

import segno
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from trainer.exams.certificate import Certificate
from trainer.i18n.messages import Message, tr
from ui.pdf import inks
from ui.pdf.fonts import Face
from ui.pdf.lettering import Style, WrappedText
from ui.pdf.writer import MM, draw_rule

_QUIET_MODULES = 4

_SMALLEST_MODULE = 0.51 * MM
_USUAL_SIDE = 37 * MM
_STATEMENT = Message(
    "This is an in-house assessment. It is not a licence, and does not replace one."
)
_HOW_TO_CHECK = Message(
    "To check this certificate, scan or copy the code. Then choose “Check a certificate” "
    "in Dealer Trainer, or run this command:"
)
_COMMAND = "dealer-trainer verify CODE"
_ID = Style(11, inks.GREEN, is_bold=True)
_NOTE = Style(10)
_CODE = Style(8, inks.MUTED, face=Face.MONO, leading=1.25, breaks_anywhere=True)
_GAP = 6


class QrCode:
    def __init__(self, text: str) -> None:
        self._rows = segno.make_qr(text, error="m").matrix
        across = len(self._rows) + 2 * _QUIET_MODULES
        self.module = max(_SMALLEST_MODULE, _USUAL_SIDE / across)
        self.side = across * self.module
        """The length of a side, with the quiet zone."""

    def paint(self, painter: QPainter, corner: QPointF) -> None:
        painter.fillRect(QRectF(corner.x(), corner.y(), self.side, self.side), QColor("white"))
        painter.save()
        painter.translate(corner)
        painter.scale(self.module, self.module)
        painter.translate(_QUIET_MODULES, _QUIET_MODULES)
        painter.fillPath(self._dark_modules(), QColor("black"))
        painter.restore()

    def _dark_modules(self) -> QPainterPath:
        """Make one path of all the modules, so that no viewer shows seams between the rows."""
        path = QPainterPath()
        for top, row in enumerate(self._rows):
            left = 0
            for is_dark, run in groupby(row):
                length = len(list(run))
                if is_dark:
                    path.addRect(left, top, length, 1)
                left += length
        return path


def paint_proof(painter: QPainter, room: QRectF, certificate: Certificate) -> float:
    """Paint at the bottom of the room, and say how far up it reaches."""
    square = QrCode(certificate.qr_text)
    left = room.left() + square.side + _GAP
    paragraphs = _paragraphs(certificate, room.right() - left)
    words_height = sum(each.height + _GAP for each in paragraphs) - _GAP
    height = max(square.side, words_height + _GAP)
    middle = room.bottom() - height / 2
    square.paint(painter, QPointF(room.left(), middle - square.side / 2))
    top = middle - words_height / 2
    for paragraph in paragraphs:
        paragraph.paint(painter, left, top)
        top += paragraph.height + _GAP
    rule = QPointF(room.left(), room.bottom() - height - _GAP)
    draw_rule(painter, rule, room.width(), inks.GOLD, 0.6)
    return rule.y()


def _paragraphs(certificate: Certificate, width: float) -> list[WrappedText]:
    how = f"{_HOW_TO_CHECK()}\n{_COMMAND}"
    if page := certificate.checking_page:
        how = tr(
            "To check this certificate, scan the QR code with a phone. It opens {address}",
            address=page,
        )
    across = int(width / _CODE.width_of("0" * 100) * 100) - 1
    return [
        WrappedText(tr("Certificate ID: {id}", id=certificate.id), _ID, width),
        WrappedText(_STATEMENT(), _NOTE, width),
        WrappedText(how, _NOTE._replace(colour=inks.MUTED), width),
        WrappedText(_in_lines(certificate.code, across), _CODE, width),
    ]


def _in_lines(code: str, across: int) -> str:
    """No line ends in a hyphen, which PDF readers drop from what is copied."""
    lines = []
    while len(code) > across:
        line = code[:across].rstrip("-") or code[:across]
        lines.append(line)
        code = code[len(line) :]
    return "\n".join([*lines, code])
