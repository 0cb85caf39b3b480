"""The two signs on the table: the limits with the bonuses, and the side bets' pay tables."""

from typing import NamedTuple

from PySide6.QtGui import QColor, QPainter, QPen

from trainer.engine.house import House, Limits, SideBet
from trainer.engine.money import write_odds
from trainer.houses.examples import range_text
from trainer.i18n.messages import tr
from ui.table.canvas import Canvas
from ui.table.felt import PRINT
from ui.table.geometry import Rect
from ui.table.ink import elided, fill_rounded, outline_rounded, tint, write, written_width
from ui.table.labels import side_bet_label
from ui.table.markers import Badge, paint_badge
from ui.table.plan import FeltPlan
from ui.table.scene import Scene
from ui.widgets import colours

_LARGEST_LETTER, _LINE_HEIGHT = 8.5, 1.8
_TITLE_HEIGHT = 15
_MOST_ROWS = 6


class Sign(NamedTuple):
    title: str
    limits: str
    lines: tuple[tuple[str, str], ...]
    """Each has words, and the odds that stand at their right."""

    @property
    def rows(self) -> int:
        """A long list has two columns."""
        return len(self.lines) if len(self.lines) <= _MOST_ROWS else -(-len(self.lines) // 2)

    @property
    def heading_height(self) -> float:
        return _TITLE_HEIGHT * (1 + bool(self.limits)) + 14


def paint_signs(canvas: Canvas, plan: FeltPlan, scene: Scene) -> None:
    """They are painted apart from the felt, so that new limits do not redraw the felt."""
    house = scene.table.house
    canvas.stamp(plan.limits_sign, _draw_sign, limits_sign(house, scene.table.limits))
    if scene.has_new_limits:
        sign = _board(plan.limits_sign, limits_sign(house, scene.table.limits))
        outline_rounded(canvas.painter, sign, 6, QPen(QColor(colours.GOLD), 2.5))
        paint_badge(
            canvas, Rect(sign.left, sign.top - 11, sign.width, 16), tr("New limits"), Badge.MARKED
        )
    if house.side_bets:
        asked = house.side_bet(scene.marked[0].side) if scene.marked else None
        canvas.stamp(plan.side_bets_sign, _draw_sign, side_bets_sign(house, asked))


def limits_sign(house: House, limits: Limits) -> Sign:
    lines = [(each.kind.title(), write_odds(each.pays)) for each in house.bonuses]
    if odds := house.blackjack.suited_pays:
        lines.insert(0, (tr("Suited blackjack"), write_odds(odds)))
    return Sign(house.name, _limits(house, limits), tuple(lines))


def side_bets_sign(house: House, asked: SideBet | None) -> Sign:
    """Several pay tables would be too small to read, so the sign turns to the one in question."""
    labels = {each.id: side_bet_label(house, at) for at, each in enumerate(house.side_bets)}
    if house.side_bets[1:] and not asked:
        lines = (
            (f"{labels[it.id]}  {it.name}", range_text(house, it.limits)) for it in house.side_bets
        )
        return Sign(tr("Side bets"), "", tuple(lines))
    bet = asked or house.side_bets[0]
    title = f"{labels[bet.id]}  {bet.name}" if house.side_bets[1:] else bet.name
    pays = ((bet.kind.outcomes[each](), write_odds(odds)) for each, odds in bet.pays.items())
    return Sign(title, _limits(house, bet.limits), tuple(pays))


def _limits(house: House, limits: Limits) -> str:
    minimum, maximum = map(house.money, limits)
    # Translators: a table's limits, on a small sign.
    return tr("min {minimum} · max {maximum}", minimum=minimum, maximum=maximum)


def _board(room: Rect, sign: Sign) -> Rect:
    needed = sign.heading_height + sign.rows * _LARGEST_LETTER * _LINE_HEIGHT
    return room.below(max(room.height - needed, 0))


def _draw_sign(painter: QPainter, room: Rect, sign: Sign) -> None:
    rect, rows = _board(room, sign), sign.rows
    fill_rounded(painter, rect.moved(0, 2), 6, tint("black", 0.25))
    fill_rounded(painter, rect, 6, QColor("#101a17"))
    outline_rounded(painter, rect.inset(2.5, 2.5), 4, QPen(tint(PRINT, 0.45), 0.8))
    inside = rect.inset(9, 6)
    title = inside._replace(height=_TITLE_HEIGHT)
    write(painter, title, elided(sign.title, 9.5, title.width), QColor(colours.GOLD), 9.5)
    write(painter, title.moved(0, _TITLE_HEIGHT), sign.limits, QColor(colours.TEXT), 9)
    if rows:
        columns = inside.below(sign.heading_height - 12).columns([1] * -(-len(sign.lines) // rows))
        cells = (cell for column in columns for cell in column.inset(3, 0).rows(rows))
        for cell, line in zip(cells, sign.lines, strict=False):
            _write_line(painter, cell, *line)


def _write_line(painter: QPainter, cell: Rect, words: str, odds: str) -> None:
    size = min(cell.height / _LINE_HEIGHT * 1.1, _LARGEST_LETTER)
    right = min(written_width(odds, size), cell.width / 2)
    left = min(written_width(words, size), cell.width - right - 4)
    write(painter, cell._replace(width=left), words, QColor(colours.ON_FELT), size, narrowest=0.62)
    write(
        painter,
        Rect(cell.right - right, cell.top, right, cell.height),
        odds,
        QColor(colours.TEXT),
        size,
    )
