"""The bare table: rail, cloth, and all that is printed on it."""

from fractions import Fraction
from functools import lru_cache, partial
from math import atan, ceil, degrees
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QPen, QRadialGradient

from trainer.engine.house import House
from trainer.i18n.messages import tr
from trainer.i18n.prose import dotted
from ui.table.canvas import Canvas
from ui.table.geometry import Rect
from ui.table.ink import tint, write, written_width
from ui.table.labels import side_bet_label
from ui.table.plan import RAIL, FeltPlan
from ui.widgets import colours

_LIT_CLOTH = "#1f7553"
_DARK_CLOTH = "#0c3a2a"
PRINT = "#e9d79f"
_CORNER = 9
_RAIL_STRIPES = (
    # Depth, thickness and colour: padded leather, its sheen, and a wooden trim.
    (RAIL / 2 - 2, RAIL + 3, "#1d130e"),
    (5, 12, "#33211a"),
    (4, 7, "#442d22"),
    (3, 2.5, "#573b2c"),
    (RAIL - 2, 3.5, "#8a5a2b"),
    (RAIL - 2.8, 1, "#c2924f"),
)
_WEAVE_SIZE = 96


class FeltWords(NamedTuple):
    blackjack: str
    rules: str
    insurance: str
    side_bets: tuple[str, ...]


def felt_words(house: House) -> FeltWords:
    blackjack = tr("BLACKJACK PAYS {odds}", odds=_odds(house.blackjack.pays))
    sides = tuple(side_bet_label(house, at) for at in range(len(house.side_bets)))
    return FeltWords(blackjack, _rules(house), _insurance(house), sides)


def _odds(odds: Fraction) -> str:
    # Translators: odds as they are printed on the table, such as 3 TO 2.
    return tr("{win} TO {bet}", win=odds.numerator, bet=odds.denominator)


def _rules(house: House) -> str:
    if house.dealer.draws_soft_17:
        dealer = tr("DEALER DRAWS TO 16 AND ON SOFT 17")
    else:
        dealer = tr("DEALER DRAWS TO 16 AND STANDS ON ALL 17s")
    return dotted(dealer, tr("22 IS A PUSH") if house.dealer.pushes_on_22 else "")


def _insurance(house: House) -> str:
    if not house.insurance:
        return ""
    pays = house.insurance.pays
    if len(set(pays.values())) == 1:
        return tr("INSURANCE PAYS {odds}", odds=_odds(next(iter(pays.values()))))
    [on_a_ten] = (odds for up, odds in pays.items() if up != "A")
    return tr(
        "INSURANCE PAYS {on_an_ace} ON AN ACE, {on_a_ten} ON A TEN",
        on_an_ace=_odds(pays["A"]),
        on_a_ten=_odds(on_a_ten),
    )


def paint_felt(canvas: Canvas, plan: FeltPlan, words: FeltWords) -> None:
    if canvas.has_pixels:
        canvas.copy(_felt_picture(plan, words, canvas.scale), 0, 0)
    else:
        canvas.painter.save()
        _draw_felt(canvas.painter, plan, words)
        canvas.painter.restore()


def rail_point(plan: FeltPlan, x: float, depth: float) -> QPointF:
    """Return the point that lies `depth` from the curved rail."""
    return QPointF(x, depth + plan.drop(x))


def follow_rail(path: QPainterPath, plan: FeltPlan, start: float, end: float, depth: float) -> None:
    """Continue a path, which has reached `start`, at an even depth from the rail."""
    half = (end - start) / 2
    bend = depth + plan.drop(start) + plan.slope(start) * half
    path.quadTo(start + half, bend, end, depth + plan.drop(end))


def along_rail(plan: FeltPlan, rect: Rect) -> QPainterPath:
    """A rounded rectangle, bent to follow the rail."""
    at = partial(rail_point, plan)
    left, top, right, bottom = rect.left, rect.top, rect.right, rect.bottom
    path = QPainterPath(at(left, top + _CORNER))
    path.quadTo(at(left, top), at(left + _CORNER, top))
    follow_rail(path, plan, left + _CORNER, right - _CORNER, top)
    path.quadTo(at(right, top), at(right, top + _CORNER))
    path.lineTo(at(right, bottom - _CORNER))
    path.quadTo(at(right, bottom), at(right - _CORNER, bottom))
    follow_rail(path, plan, right - _CORNER, left + _CORNER, bottom)
    path.quadTo(at(left, bottom), at(left, bottom - _CORNER))
    path.closeSubpath()
    return path


@lru_cache(maxsize=1)
def _felt_picture(plan: FeltPlan, words: FeltWords, scale: float) -> QImage:
    width, height = (ceil(round(length * scale, 3)) for length in (plan.width, plan.height))
    picture = QImage(width, height, QImage.Format.Format_RGB32)
    picture.fill(QColor(colours.BACKGROUND))
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(scale, scale)
        _draw_felt(painter, plan, words)
        painter.resetTransform()
        painter.fillRect(picture.rect(), QBrush(_weave()))
    return picture


def _draw_felt(painter: QPainter, plan: FeltPlan, words: FeltWords) -> None:
    _draw_cloth(painter, plan)
    for reach in (22, 14, 7):
        _stroke_arc(painter, plan, RAIL, reach, tint("black", 0.09))
    for depth, thickness, colour in _RAIL_STRIPES:
        _stroke_arc(painter, plan, depth, thickness, QColor(colour))
    if words.insurance:
        _draw_insurance_line(painter, plan, words.insurance)
    for lane in plan.lanes:
        painter.strokePath(along_rail(plan, lane), QPen(tint(colours.ON_FELT, 0.5), 1.2))
        for spot, text in zip(plan.side_spots(lane), words.side_bets, strict=True):
            _draw_side_spot(painter, plan, spot, text)
    headline, rules = plan.lettering.rows(2)
    _write_spaced(painter, headline, words.blackjack)
    write(painter, rules, words.rules, tint(colours.ON_FELT, 0.75), 7.5)


def _draw_side_spot(painter: QPainter, plan: FeltPlan, room: Rect, text: str) -> None:
    width = min(room.width - 2, 40)
    spot = Rect(room.centre_x - width / 2, room.top + plan.drop(room.centre_x) + 3, width, 22)
    painter.setPen(QPen(tint(colours.ON_FELT, 0.3), 1))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(QRectF(*spot))
    write(painter, spot.inset(width / 8, 0), text, tint(colours.ON_FELT, 0.55), 7.5)


def _draw_cloth(painter: QPainter, plan: FeltPlan) -> None:
    cloth = _arc(plan, RAIL / 2)
    cloth.lineTo(plan.width + RAIL, plan.height + 1)
    cloth.lineTo(-RAIL, plan.height + 1)
    light = QRadialGradient(QPointF(plan.width / 2, plan.height * 0.62), plan.width * 0.6)
    light.setColorAt(0, QColor(_LIT_CLOTH))
    light.setColorAt(0.55, QColor("#165c42"))
    light.setColorAt(1, QColor(_DARK_CLOTH))
    painter.fillPath(cloth, light)


def _weave() -> QImage:
    """Faint specks, which also hide the bands in the cloth's gradient."""
    opacities = bytes(byte % 15 for byte in Random(0).randbytes(_WEAVE_SIZE**2))
    specks = QImage(opacities, _WEAVE_SIZE, _WEAVE_SIZE, _WEAVE_SIZE, QImage.Format.Format_Alpha8)
    return specks.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def _arc(plan: FeltPlan, depth: float) -> QPainterPath:
    path = QPainterPath(rail_point(plan, -RAIL, depth))
    follow_rail(path, plan, -RAIL, plan.width + RAIL, depth)
    return path


def _stroke_arc(
    painter: QPainter, plan: FeltPlan, depth: float, width: float, colour: QColor
) -> None:
    painter.strokePath(_arc(plan, depth), QPen(colour, width))


def _draw_insurance_line(painter: QPainter, plan: FeltPlan, text: str) -> None:
    band = plan.insurance
    _stroke_arc(painter, plan, band.centre_y, band.height, tint("black", 0.13))
    for depth in (band.top, band.bottom):
        _stroke_arc(painter, plan, depth, 1.2, tint(PRINT, 0.55))
    size, spacing = 9.5, 2.5
    widths = [written_width(letter, size) + spacing for letter in text]
    repeats = 3 if sum(widths) < band.width / 3.5 else 1
    for stretch in band.columns([1] * repeats):
        x = stretch.centre_x - sum(widths) / 2
        for letter, width in zip(text, widths, strict=True):
            painter.save()
            painter.translate(x + width / 2, band.centre_y + plan.drop(x + width / 2))
            painter.rotate(degrees(atan(plan.slope(x + width / 2))))
            write(painter, Rect(-width / 2, 0, width, 0), letter, tint(PRINT, 0.42), size)
            painter.restore()
            x += width


def _write_spaced(painter: QPainter, rect: Rect, text: str) -> None:
    widths = [written_width(letter, 12) + 2.5 for letter in text]
    line = rect.inset(max(rect.width - sum(widths), 0) / 2, 0)
    for letter, cell in zip(text, line.columns(widths), strict=True):
        write(painter, cell, letter, tint(PRINT, 0.9), 12)
