"""A house's rules on one page, to keep in the pit."""

from collections.abc import Sequence
from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from trainer.engine.house import House
from trainer.houses.rulebook import rulebook
from trainer.i18n.messages import tr
from trainer.records.house_versions import code_of, version_of
from ui.pdf import inks
from ui.pdf.lettering import CENTRE, Style, WrappedText, write_within
from ui.pdf.logo import LOGO_ROOM, paint_logo
from ui.pdf.paper import PaperSize
from ui.pdf.writer import MM, Target, draw_rule, output_for, write_pages
from ui.table.chips import chip_label, value_colour

_GUTTER = 8 * MM
_TEXT_SIZES = range(14, 4, -1)
_CHIP = 13 * MM
_HEAD = 34 * MM

_Topic = list[WrappedText]


def write_rule_card(target: Target, house: House, paper: PaperSize | None = None) -> None:
    output = output_for(target, paper)
    page = output.page.adjusted(15 * MM, 13 * MM, -15 * MM, -12 * MM)
    body = page.adjusted(0, _HEAD, 0, -7 * MM)
    columns = _fitted_columns(house, (body.width() - _GUTTER) / 2, body.height())

    def paint(painter: QPainter) -> None:
        _paint_head(painter, page, house, output.logo)
        for left, topics in zip(
            (body.left(), body.center().x() + _GUTTER / 2), columns, strict=True
        ):
            top = body.top()
            for topic in topics:
                _paint_topic(painter, left, top, topic)
                top += _height(topic)
        foot = QRectF(page.left(), page.bottom() - 5 * MM, page.width(), 5 * MM)
        write_within(painter, foot, _footnote(house), Style(10, inks.MUTED))

    write_pages(output, _title(house), [paint])


def _title(house: House) -> str:
    return tr("{house}: blackjack rules", house=house.name)


def _footnote(house: House) -> str:
    notes = [tr("Rules version {version}", version=code_of(version_of(house)))]
    if house.to_confirm:
        notes.append(tr("◆ This is the usual rule. A supervisor has not confirmed it yet."))
    return "  ·  ".join(notes)


def _fitted_columns(house: House, width: float, height: float) -> list[list[_Topic]]:
    """In the largest type that fits, with the two columns as level as whole topics allow."""
    for size in _TEXT_SIZES:
        heading, text = Style(size + 1, inks.GREEN, is_bold=True), Style(size, leading=1.3)
        topics = [
            [
                WrappedText(title.label, heading, width),
                *(
                    WrappedText(
                        each.text + "\N{NO-BREAK SPACE}◆" * each.is_unconfirmed, text, width
                    )
                    for each in own
                ),
            ]
            for title, own in rulebook(house).items()
        ]
        depths = list(accumulate(map(_height, topics)))
        deepest, cut = min((max(each, depths[-1] - each), at) for at, each in enumerate(depths, 1))
        if deepest <= height:
            break
    return [topics[:cut], topics[cut:]]


def _step(paragraph: WrappedText) -> float:
    return paragraph.height + paragraph.style.size * 0.25


def _height(topic: Sequence[WrappedText]) -> float:
    return sum(map(_step, topic)) + topic[0].style.size * 0.6


def _paint_topic(painter: QPainter, left: float, top: float, topic: Sequence[WrappedText]) -> None:
    for paragraph in topic:
        paragraph.paint(painter, left, top)
        top += _step(paragraph)


def _paint_head(painter: QPainter, page: QRectF, house: House, logo: bytes | None) -> None:
    title = QRectF(page.left(), page.top(), page.width(), 12 * MM)
    if logo:
        title.setRight(page.right() - LOGO_ROOM.width() - _GUTTER)
        paint_logo(painter, QRectF(title.topRight() + QPointF(_GUTTER, -2 * MM), LOGO_ROOM), logo)
    write_within(painter, title, _title(house), Style(26, inks.GREEN, True))
    for at, chip in enumerate(house.chips):
        spot = QRectF(page.left() + at * (_CHIP + 2 * MM), title.bottom() + 2 * MM, _CHIP, _CHIP)
        ink = value_colour(chip.colour)
        painter.setPen(QPen(QColor(inks.TEXT), 0.8))
        painter.setBrush(QColor(chip.colour))
        painter.drawEllipse(spot)
        painter.setPen(QPen(ink, 3, Qt.PenStyle.DotLine, Qt.PenCapStyle.FlatCap))
        painter.drawEllipse(spot.adjusted(3, 3, -3, -3))
        label = chip_label(chip.value)
        style = Style(min(13, 52 // len(label)), ink.name(), is_bold=True, align=CENTRE)
        write_within(painter, spot, label, style)
    draw_rule(
        painter, QPointF(page.left(), page.top() + _HEAD - 4 * MM), page.width(), inks.GOLD, 1
    )
