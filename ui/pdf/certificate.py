"""Certificates, one to a page. One that is no longer in force is stamped."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from types import MappingProxyType

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from trainer.base.errors import Refused
from trainer.exams.certificate import Certificate
from trainer.exams.certificates import Issued, Status
from trainer.exams.table_tests import TableTest
from trainer.i18n.formats import (
    and_list,
    date_text,
)
from trainer.i18n.messages import Message, tr
from ui.pdf import inks
from ui.pdf.blocks import Strip
from ui.pdf.fonts import Face, missing_characters
from ui.pdf.lettering import CENTRE, Style, fitted, paint_stamp, write_within
from ui.pdf.logo import paint_logo
from ui.pdf.ornament import paint_divider, paint_frame, paint_seal
from ui.pdf.paper import PaperSize
from ui.pdf.proof import paint_proof
from ui.pdf.writer import MM, Output, Target, draw_rule, output_for, write_pages

_PROSE = Style(16, inks.MUTED, align=CENTRE, face=Face.SERIF, leading=1.3)
_SMALL = _PROSE._replace(size=13)
_STRONG = _PROSE._replace(colour=inks.TEXT, is_bold=True)
_SITE = _PROSE._replace(size=22, colour=inks.TEXT)
_TITLE = _PROSE._replace(size=58, colour=inks.GREEN, leading=1.1)
_NAME = _STRONG._replace(size=42, leading=1.2)
_HOUSE = _STRONG._replace(size=21, colour=inks.GREEN)
_MARK = Style(12, inks.RED, is_bold=True, align=CENTRE)
_READABLE = 11
_SEAL_RADIUS = 46
_SIGNATURE_WIDTH = 280
_LEAST_SPACING = 0.4
_SPACE_BELOW = 22
_STAMPS = {
    Status.EXPIRED: Message("EXPIRED"),
    Status.REVOKED: Message("REVOKED"),
    Status.ALTERED: Message("ALTERED"),
    Status.UNKNOWN_SIGNER: Message("UNKNOWN SIGNER"),
    Status.NOT_FOUND: Message("NOT FOUND"),
}


def write_certificates(
    target: Target,
    certificates: Sequence[Certificate],
    paper: PaperSize | None = None,
    stamps: Mapping[str, str] = MappingProxyType({}),
) -> None:
    """`stamps` maps a certificate's id to a word to print across it, such as REVOKED."""
    if not certificates:
        raise Refused(tr("There is no certificate to print."))
    output, title = output_for(target, paper), tr("Certificates")
    if len(certificates) == 1:
        title = tr("Certificate of {name}", name=certificates[0].name)
    pages = (partial(_paint, output, each, stamps.get(each.id)) for each in certificates)
    write_pages(output, title, pages)


def _paint(output: Output, certificate: Certificate, stamp: str | None, painter: QPainter) -> None:
    page = output.page
    paint_frame(painter, page.adjusted(11 * MM, 11 * MM, -11 * MM, -11 * MM))
    room = page.adjusted(25 * MM, 22 * MM, -25 * MM, -19 * MM)
    room.setBottom(paint_proof(painter, room, certificate))
    _paint_spread(painter, room, list(_strips(certificate, room.width(), output.logo)))
    marks = [word for word in (stamp, tr("SAMPLE") if certificate.is_sample else None) if word]
    if marks:
        above = QRectF(room.left(), room.top() - 17, room.width(), 18)
        write_within(painter, above, " · ".join(marks), _MARK)
        paint_stamp(painter, marks[0], room.center(), room.width() * 0.9, 0.36 if stamp else 0.16)


def _paint_spread(painter: QPainter, room: QRectF, strips: list[Strip]) -> None:
    """The spaces stretch or shrink to fill the room. If that isn't enough, everything shrinks."""
    solid = sum(strip.height for strip in strips)
    spaces = sum(strip.space_above for strip in strips) + _SPACE_BELOW
    spacing = max(_LEAST_SPACING, (room.height() - solid) / spaces)
    scale = room.height() / (solid + spaces * spacing)
    painter.save()
    painter.translate(room.center().x() - room.width() * scale / 2, room.top())
    painter.scale(scale, scale)
    for strip in strips:
        painter.translate(0, strip.space_above * spacing)
        strip.paint(painter)
        painter.translate(0, strip.height)
    painter.restore()


def _strips(certificate: Certificate, width: float, logo: bytes | None) -> Iterator[Strip]:
    words = partial(_words, width)
    if logo:
        room = QRectF(width / 4, 0, width / 2, 2 * _SEAL_RADIUS)
        yield Strip(room.height(), partial(paint_logo, room=room, logo=logo, is_centred=True), 8)
    else:
        seal = partial(paint_seal, centre=QPointF(width / 2, _SEAL_RADIUS), radius=_SEAL_RADIUS)
        yield Strip(2 * _SEAL_RADIUS, seal, 8)
    yield words(certificate.site, _SITE, 12)
    yield words(tr("Certificate"), _TITLE, 14)
    yield words(tr("Blackjack dealer assessment"), _PROSE._replace(size=19), 0)
    if certificate.exam:
        yield words(certificate.exam.label, _PROSE, 0)
    yield Strip(12, partial(paint_divider, centre=QPointF(width / 2, 6), width=340), 18)
    yield words(tr("Awarded to"), _PROSE, 22)
    yield words(certificate.name, _NAME, 8)
    if certificate.staff_id:
        yield words(tr("Staff ID: {staff_id}", staff_id=certificate.staff_id), _SMALL, 0)
    yield words(tr("This person has passed the dealer exam under these house rules:"), _PROSE, 14)
    yield words(certificate.house, _HOUSE, 6)
    yield words(tr("Rules version {version}", version=certificate.rules_version), _SMALL, 0)
    yield Strip(58, partial(_paint_facts, certificate, width), 24)
    yield words(_table_test_words(certificate.table_test), _SMALL._replace(colour=inks.TEXT), 12)
    yield Strip(40, partial(_paint_signature_line, width), 20)
    yield words(certificate.supervisor, _STRONG._replace(size=15), 0)
    yield words(tr("Supervisor"), _SMALL, 0)


def _words(width: float, text: str, style: Style, space_above: float) -> Strip:
    """Long text shrinks to about the height of one line, but stays large enough to read."""
    paragraph = fitted(text, style, width, style.line_height * 1.35)
    if paragraph.style.size < _READABLE:
        paragraph = fitted(text, style._replace(size=_READABLE), width, 3 * style.line_height)
    return Strip(paragraph.height, partial(paragraph.paint, left=0, top=0), space_above)


def _paint_facts(certificate: Certificate, width: float, painter: QPainter) -> None:
    score = tr(
        "{correct} of {asked} ({needed} needed)",
        correct=certificate.correct,
        asked=certificate.asked,
        needed=certificate.needed,
    )
    if certificate.exam and certificate.exam.is_adaptive:
        score = tr("{correct} of {asked}", correct=certificate.correct, asked=certificate.asked)
    facts = (
        (tr("Score"), score, 0.31),
        (tr("Exam date"), date_text(certificate.examined), 0.23),
        (tr("Issued"), date_text(certificate.issued), 0.23),
        (tr("Valid until"), date_text(certificate.expires), 0.23),
    )
    left = 0.0
    for caption, value, share in facts:
        write_within(painter, QRectF(left, 9, width * share, 18), caption, _SMALL)
        write_within(painter, QRectF(left, 28, width * share, 21), value, _STRONG)
        left += width * share
    for top in (0, 58):
        draw_rule(painter, QPointF(0, top), width, inks.GOLD, 0.6)


def _paint_signature_line(width: float, painter: QPainter) -> None:
    start = QPointF((width - _SIGNATURE_WIDTH) / 2, 35)
    draw_rule(painter, start, _SIGNATURE_WIDTH, inks.TEXT, 0.8)


def _table_test_words(test: TableTest | None) -> str:
    if test is None:
        return tr("No table test is recorded.")
    day, assessor = date_text(test.day), ", ".join(filter(None, (test.assessor, test.rank)))
    if test.passed:
        return tr("Table test passed on {date}. Assessor: {assessor}", date=day, assessor=assessor)
    return tr("Table test not passed on {date}. Assessor: {assessor}", date=day, assessor=assessor)


def write_issued(target: Target, issued: Sequence[Issued], paper: PaperSize | None = None) -> None:
    if any(not each.certificate.code for each in issued):
        raise Refused(
            tr("The certificate cannot be printed, because its holder's personal data was deleted.")
        )
    stamps = {
        each.certificate.id: _STAMPS[each.status]()
        for each in issued
        if each.status is not Status.VALID
    }
    write_certificates(target, [each.certificate for each in issued], paper, stamps)


def font_warning(names: Sequence[str]) -> str:
    names = list(dict.fromkeys(names))
    if not (lacking := [name for name in names if missing_characters(name)]):
        return ""
    return tr(
        "This PC has no font for some letters in {names}. They will print as empty boxes. "
        "Install a font that has these letters.",
        names=and_list(lacking),
    )
