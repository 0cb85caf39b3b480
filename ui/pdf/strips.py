"""Each kind of block, measured and cut into strips."""

from collections.abc import Iterable, Iterator
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter

from ui.pdf import inks
from ui.pdf.blocks import (
    Blanks,
    Block,
    Figures,
    Grid,
    Heading,
    Legend,
    PageBreak,
    Pictures,
    SignatureLines,
    SmallPrint,
    Strip,
    Text,
    Together,
    height_of,
)
from ui.pdf.fonts import Face
from ui.pdf.grid import grid_strips
from ui.pdf.lettering import CENTRE, Style, WrappedText, fitted, write_within
from ui.pdf.logo import LOGO_ROOM, paint_logo
from ui.pdf.writer import MM, draw_rule

_TITLE = Style(28, inks.GREEN, is_bold=True, face=Face.SERIF, leading=1.25)
_SUBTITLE = Style(13, inks.MUTED)
_HEADING = Style(18, inks.GREEN, is_bold=True, face=Face.SERIF)
_BODY = Style(12, leading=1.5)
_VALUE = Style(24, inks.GREEN, is_bold=True, leading=1.25)
_CAPTION = Style(11, inks.MUTED)
_SMALL_PRINT = Style(10, inks.MUTED, leading=1.3)
_SWATCH = QSizeF(22, 16)
_PICTURE_TITLE = Style(12, is_bold=True)
_PAD = 12
_ROOM_TO_SIGN = 15 * MM


def title_strips(title: str, subtitle: str, width: float, logo: bytes | None) -> Iterator[Strip]:
    beside = width - LOGO_ROOM.width() - _PAD if logo else width
    if logo:
        room = QRectF(QPointF(width - LOGO_ROOM.width(), 0), LOGO_ROOM)
        yield Strip(0, partial(paint_logo, room=room, logo=logo))
    lines = list(_lines(fitted(title, _TITLE, beside, 2 * _TITLE.line_height), 0))
    if subtitle:
        lines += _lines(WrappedText(subtitle, _SUBTITLE, beside), 2)
    yield from lines
    gap = 10 + (max(0, LOGO_ROOM.height() - height_of(lines) - 4) if logo else 0)
    yield Strip(8, lambda painter: draw_rule(painter, QPointF(), width, inks.GOLD, 1.2), gap)


def block_strips(blocks: Iterable[Block], room: QSizeF) -> Iterator[Strip]:
    opens_page = False
    for block in blocks:
        opens_page = opens_page or isinstance(block, PageBreak)
        for strip in _strips(block, room):
            yield strip._replace(opens_page=opens_page)
            opens_page = False


def _strips(block: Block, room: QSizeF) -> Iterator[Strip]:  # noqa: C901 - one case a block
    match block:
        case Heading(text):
            for line in _lines(WrappedText(text, _HEADING, room.width()), 20):
                yield line._replace(stays_with_next=True)
        case Text(text):
            yield from _lines(WrappedText(text, _BODY, room.width()), 8)
        case SmallPrint(text):
            yield from _lines(WrappedText(text, _SMALL_PRINT, room.width()), 6)
        case Legend(entries) if entries:
            yield _legend(block, room.width())
        case Blanks(labels) if labels:
            yield _blanks(block, room.width())
        case Together(blocks):
            strips = list(block_strips(blocks, room))
            if height_of(strips) <= room.height():
                strips[:-1] = [strip._replace(stays_with_next=True) for strip in strips[:-1]]
            yield from strips
        case Grid():
            yield from grid_strips(block, room)
        case Figures(pairs) if pairs:
            yield _figures(block, room.width())
        case Pictures(_, painters) if painters:
            yield _pictures(block, room)
        case SignatureLines(captions) if captions:
            yield _signature_lines(block, room.width())


def _lines(paragraph: WrappedText, space_above: float) -> Iterator[Strip]:
    """Neither the first line nor the last is left alone on a page."""
    count = paragraph.line_count
    for number in range(count):
        yield Strip(
            paragraph.style.line_height,
            partial(paragraph.paint, left=0, top=0, lines=slice(number, number + 1)),
            space_above=0 if number else space_above,
            stays_with_next=count > 1 and number in (0, count - 2),
        )


def _side_by_side(count: int, width: float, gap: float) -> tuple[list[float], float]:
    """Where each of several equal things starts, and their width."""
    each = (width - gap * (count - 1)) / count
    return [place * (each + gap) for place in range(count)], each


def _figures(block: Figures, width: float) -> Strip:
    lefts, each = _side_by_side(len(block.pairs), width, 10)
    inner = each - 2 * _PAD
    widest = max(_VALUE.width_of(value) for value, _ in block.pairs)
    style = _VALUE._replace(size=max(13, int(_VALUE.size * min(1, inner / (widest + 4)))))
    values = [WrappedText(value, style, inner) for value, _ in block.pairs]
    captions = [WrappedText(caption, _CAPTION, inner) for _, caption in block.pairs]
    captions_top = _PAD + max(value.height for value in values)
    height = captions_top + max(caption.height for caption in captions) + _PAD

    def paint(painter: QPainter) -> None:
        painter.setBrush(QColor(inks.WASH))
        for left, value, caption in zip(lefts, values, captions, strict=True):
            painter.setPen(Qt.PenStyle.NoPen)
            painter.drawRoundedRect(QRectF(left, 0, each, height), 5, 5)
            value.paint(painter, left + _PAD, _PAD)
            caption.paint(painter, left + _PAD, captions_top)

    return Strip(height, paint, 12)


def _pictures(block: Pictures, room: QSizeF) -> Strip:
    lefts, each = _side_by_side(len(block.painters), room.width(), 24)
    top = 24 if any(title for title, _ in block.painters) else 0
    height = min(block.height_mm * MM, room.height() - top)

    def paint(painter: QPainter) -> None:
        for left, (title, draw) in zip(lefts, block.painters, strict=True):
            write_within(painter, QRectF(left, 0, each, 20), title, _PICTURE_TITLE)
            painter.save()
            try:
                painter.setFont(Style(10).font())
                draw(painter, QRectF(left, top, each, height))
            finally:
                painter.restore()

    return Strip(top + height, paint, 14)


def _legend(block: Legend, width: float) -> Strip:
    lefts, each = _side_by_side(len(block.entries), width, 8)
    indent = _SWATCH.width() + 5
    meanings = [WrappedText(meaning, _SMALL_PRINT, each - indent) for _, meaning in block.entries]

    def paint(painter: QPainter) -> None:
        for left, (cell, _), meaning in zip(lefts, block.entries, meanings, strict=True):
            swatch = QRectF(QPointF(left, 0), _SWATCH)
            painter.fillRect(swatch, QColor(cell.fill_colour))
            write_within(painter, swatch, cell.text, Style(11, align=CENTRE))
            meaning.paint(painter, left + indent, 1.5)

    return Strip(
        max(_SWATCH.height(), *(meaning.height for meaning in meanings)),
        paint,
        8,
        stays_with_next=True,
    )


def _blanks(block: Blanks, width: float) -> Strip:
    lefts, each = _side_by_side(len(block.labels), width, 24)

    def paint(painter: QPainter) -> None:
        for left, label in zip(lefts, block.labels, strict=True):
            WrappedText(label, _BODY, each).paint(painter, left, 0)
            taken = _BODY.width_of(label) + 8
            draw_rule(painter, QPointF(left + taken, 15), each - taken, inks.TEXT, 0.8)

    return Strip(_BODY.line_height, paint, 12)


def _signature_lines(block: SignatureLines, width: float) -> Strip:
    lefts, each = _side_by_side(max(2, len(block.captions)), width, 32)
    captions = [WrappedText(caption, _CAPTION, each) for caption in block.captions]

    def paint(painter: QPainter) -> None:
        for left, caption in zip(lefts, captions, strict=False):
            draw_rule(painter, QPointF(left, _ROOM_TO_SIGN), each, inks.TEXT, 0.8)
            caption.paint(painter, left, _ROOM_TO_SIGN + 4)

    return Strip(_ROOM_TO_SIGN + 4 + max(caption.height for caption in captions), paint, 10)
