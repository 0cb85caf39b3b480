"""Chips that lie beside a bet: a payout, what a player pushes out, or the trainee's answer."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtGui import QColor, QPen

from trainer.engine.chips import Cut
from trainer.engine.table import Wager, WagerRef
from ui.table.canvas import Canvas
from ui.table.chips import paint_piles
from ui.table.geometry import Rect, around
from ui.table.ink import fill_rounded, outline_rounded, tint, write, written_width
from ui.table.layout import Layout
from ui.table.markers import Badge
from ui.table.pile_layout import CHIP_EDGE, CHIP_FACE, PileSpot, piles_of
from ui.widgets import colours

_LABEL_HEIGHT = 13
_MOST_PILES = 8
_NOTE_HEIGHT = 11


class Handful(NamedTuple):
    cut: Cut
    label: str = ""
    colour: str = colours.TEXT


class HandfulLayout(NamedTuple):
    handful: Handful
    rect: Rect
    piles: list[PileSpot]


def lay_out_beside(
    layout: Layout, place: WagerRef, handfuls: Sequence[Handful]
) -> list[HandfulLayout]:
    """They stand in a row, on whichever side of the bet has room, and never cover that bet."""
    own = place._replace(wager=Wager.HAND) if place.wager.is_bonus else place
    spot = next((each for each in layout.boxes[place.box - 1].stakes if each.place == own), None)
    if spot is None:
        return []
    bet, plan = around(spot.stacks), layout.plan
    groups = [piles_of(each.cut)[:_MOST_PILES] for each in handfuls]
    step = plan.chip * (1.04 if sum(map(len, groups)) <= _MOST_PILES else 0.8)
    widths = [
        max(step * len(piles), written_width(each.label, 7.5) + 12) + 4
        for each, piles in zip(handfuls, groups, strict=True)
    ]
    left = (
        bet.right + 2
        if bet.right + sum(widths) < plan.width - 4
        else max(bet.left - 2 - sum(widths), 0)
    )
    box = layout.boxes[place.box - 1]
    others = (
        it.left
        for each in box.stakes
        if each.place.hand
        for it in each.stacks
        if it.left >= bet.right
    )
    # With no frame of their own, chips that reached another bet would look like part of it.
    if not handfuls[0].label and bet.right + sum(widths) > min([box.outline.right + 4, *others]):
        left = max(bet.centre_x - sum(widths) / 2, 0)
        bet = bet._replace(top=plan.insurance.bottom + plan.drop(bet.centre_x) - bet.height)
    found = []
    for handful, piles, width in zip(handfuls, groups, widths, strict=True):
        chip = step / 1.04
        height = chip * (CHIP_FACE + CHIP_EDGE * max((each.height for each in piles), default=1))
        has_notes = any(each.repeats > 1 for each in piles)
        row = Rect(
            left + (width - step * len(piles)) / 2, max(bet.bottom - height, 2), chip, height
        )
        rects = (row.moved(at * step, 0) for at in range(len(piles)))
        spots = [
            PileSpot(pile, it, Rect(it.left, it.bottom, chip, _NOTE_HEIGHT))
            for pile, it in zip(piles, rects, strict=True)
        ]
        below = _NOTE_HEIGHT * has_notes + _LABEL_HEIGHT * bool(handful.label)
        found.append(
            HandfulLayout(handful, Rect(left, row.top - 2, width - 2, height + below + 5), spots)
        )
        left += width
    return found


def paint_beside(canvas: Canvas, laid: Sequence[HandfulLayout]) -> None:
    for handful, rect, piles in laid:
        if handful.label:
            fill_rounded(canvas.painter, rect, 6, tint(Badge.PLAIN.value[0], 0.92))
            outline_rounded(canvas.painter, rect, 6, QPen(QColor(handful.colour), 1))
            words = rect.below(rect.height - _LABEL_HEIGHT - 1).inset(3, 0)
            write(canvas.painter, words, handful.label, QColor(handful.colour), 7.5)
        paint_piles(canvas, piles)
