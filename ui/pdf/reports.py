"""The class report and a trainee's personnel record."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from trainer.i18n.formats import date_text
from trainer.reports import class_sheets, personal_sheets
from trainer.reports.headlines import class_figures, personal_figures, standing_words
from trainer.reports.overview import Overview
from trainer.reports.personal import Personal
from trainer.reports.readiness import READY_PERCENT
from trainer.reports.sheet import Sheet, Unit, Value
from ui.charts import series
from ui.charts.bars import mistake_bars, paint_bars
from ui.charts.line import Inks, Series, paint_line_chart
from ui.pdf import inks
from ui.pdf.blocks import (
    Block,
    Figures,
    Grid,
    GridColumn,
    Heading,
    Pictures,
    Shaded,
    SignatureLines,
    Text,
)
from ui.pdf.document import write_document
from ui.widgets.meter import accuracy_level

_ON_PAPER = Inks(inks.TEXT, inks.MUTED, inks.RULE, inks.GREEN, inks.GOLD, "#d9774f")
_FILLS = ("#f6cdc2", "#f7e7b9", "#cde9dc")
_MOST_BARS = 6
_HOW = (
    f"Standings are as of today. Ready means an estimated chance of passing of {READY_PERCENT}% or "
    "more, from recent unaided answers weighted as the exam is."
)


def write_class_report(file: Path, overview: Overview) -> None:
    blocks: list[Block] = [Figures(class_figures(overview))]
    if overview.days:
        blocks += [Pictures(42, [("Answers by day", _chart(series.class_series(overview)))])]
    if bars := mistake_bars(overview.mistakes[:_MOST_BARS]):
        title = "Teach next: the commonest mistakes"
        blocks += [
            Pictures(8 + 6.5 * len(bars), [(title, partial(paint_bars, bars=bars, inks=_ON_PAPER))])
        ]
    brief = class_sheets.trainees(overview).only(
        "name",
        "staff_id",
        "standing",
        "chance",
        "answered",
        "accuracy",
        "mean_time",
        "last_practised",
    )
    blocks += _section(class_sheets.money(overview), "Nothing was settled.")
    blocks += [*_section(brief, "There are no trainees."), Text(_HOW)]
    blocks += _section(class_sheets.attention(overview), "Nobody.")
    blocks += _section(class_sheets.outdated(overview))
    blocks += _section(class_sheets.families(overview), shaded=True)
    blocks += _section(
        class_sheets.goals(overview).only("name", "goal", "answered", "accuracy", "state")
    )
    write_document(
        file, "Class report", blocks, subtitle=_subtitle(overview), is_sample=overview.is_sample
    )


def write_personnel_record(file: Path, personal: Personal) -> None:
    overview, line = personal.overview, personal.line
    accuracy, speed = series.personal_series(personal)
    blocks: list[Block] = [
        Figures(personal_figures(personal)),
        Text(f"{standing_words(line)}. {line.readiness.basis}"),
    ]
    if accuracy.points:
        charts = [(series.ACCURACY_TITLE, _chart(accuracy)), (series.SPEED_TITLE, _chart(speed))]
        blocks.append(Pictures(48, charts))
    blocks += _section(personal_sheets.exams(personal), "No exam has been sat.")
    blocks += _section(personal_sheets.certificates(personal), "None has been issued.")
    blocks += _section(personal_sheets.notes(personal))
    blocks += _section(class_sheets.goals(overview).only("goal", "answered", "accuracy", "state"))
    if personal.progress.by_day:
        blocks += _section(personal_sheets.skills(personal), shaded=True)
        blocks += _section(personal_sheets.days(personal))
    blocks.append(SignatureLines(["Trainee", "Supervisor", "Date"]))
    title = f"Training record of {line.trainee.label}"
    subtitle = _subtitle(
        overview._replace(scope=overview.scope._replace(group=line.trainee.group or "No group"))
    )
    write_document(file, title, blocks, subtitle=subtitle, is_sample=overview.is_sample)


def _subtitle(overview: Overview) -> str:
    return " · ".join(
        filter(None, (overview.site, str(overview.scope), f"made {date_text(overview.today)}"))
    )


def _section(sheet: Sheet, empty: str = "", *, shaded: bool = False) -> list[Block]:
    """Turn a sheet into blocks. With no rows and no `empty` text, it is left out."""
    if not sheet.rows:
        return [Heading(sheet.title), Text(empty)] if empty else []

    def cell(words: str, value: Value, unit: Unit) -> str | Shaded:
        if shaded and unit is Unit.PERCENT and isinstance(value, int):
            return Shaded(words, _FILLS[accuracy_level(value)])
        return words

    units = [each.unit for each in sheet.headings]
    rows = [
        list(map(cell, words, values, units))
        for words, values in zip(sheet.in_words(), sheet.rows, strict=True)
    ]
    columns = [GridColumn(each.title, each.share, each.is_figure) for each in sheet.headings]
    return [Heading(sheet.title), Grid(columns, rows)]


def _chart(shown: Series) -> Callable[[QPainter, QRectF], None]:
    def paint(painter: QPainter, rect: QRectF) -> None:
        if shown.points:
            paint_line_chart(painter, rect, shown, _ON_PAPER)
        else:
            painter.setPen(QColor(inks.MUTED))
            painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, "Too few answers")

    return paint
