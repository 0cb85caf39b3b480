"""The class report and a trainee's personnel record."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from trainer.i18n.formats import (
    NOTHING,
    date_text,
    percent_text,
)
from trainer.i18n.messages import Message, tr
from trainer.i18n.prose import dotted
from trainer.reports import class_sheets, personal_sheets
from trainer.reports.headlines import class_figures, personal_figures, standing_words
from trainer.reports.office_sheets import licence_words
from trainer.reports.overview import Overview
from trainer.reports.personal import Personal
from trainer.reports.progress import FAIR_PERCENT, FEWEST_FOR_A_PERCENTAGE, TARGET_PERCENT
from trainer.reports.readiness import FEWEST_ANSWERS, READY_PERCENT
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
    Legend,
    Pictures,
    Shaded,
    SignatureLines,
    SmallPrint,
    Text,
    Together,
)
from ui.pdf.document import write_document
from ui.pdf.writer import Target
from ui.widgets.meter import accuracy_level

_ON_PAPER = Inks(inks.TEXT, inks.MUTED, inks.RULE, inks.GREEN, inks.GOLD, "#d9774f")
_FILLS = ("#f6cdc2", "#f7e7b9", "#cde9dc")
_MOST_BARS = 6
_CLASS_SIZE = 24
_TOO_FEW = "*"
_TIMES_NOTE = Message(
    "The typical time is the median time of the correct answers. Adjusted figures show "
    "each day as if it had the trainee's usual mix of questions."
)
_BRIEF = (
    "name",
    "staff_id",
    "standing",
    "chance",
    "answered",
    "accuracy",
    "mean_time",
    "last_practised",
)


def write_class_report(target: Target, overview: Overview, exams: Sequence[Sheet] = ()) -> None:
    blocks: list[Block] = [Figures(class_figures(overview))]
    if days := overview.days():
        blocks += [Pictures(42, [(tr("Answers by day"), _chart(series.class_series(days)))])]
    if bars := mistake_bars(overview.mistakes[:_MOST_BARS]):
        paint = partial(paint_bars, bars=bars, inks=_ON_PAPER)
        blocks += [Pictures(8 + 6.5 * len(bars), [(tr("Most common mistakes"), paint)])]
    blocks += sheet_blocks(class_sheets.money(overview), tr("No bets were settled in this period."))
    blocks += sheet_blocks(class_sheets.attention(overview), tr("Nobody needs attention."))
    if overview.lines:
        blocks += [_trainees(overview), _heat_map(overview)]
    else:
        blocks += sheet_blocks(class_sheets.trainees(overview), tr("There are no trainees."))
    blocks += [block for sheet in exams for block in sheet_blocks(sheet)]
    blocks += sheet_blocks(class_sheets.outdated(overview))
    blocks += sheet_blocks(
        class_sheets.goals(overview).only("name", "goal", "answered", "accuracy", "state")
    )
    write_document(
        target,
        tr("Class report"),
        blocks,
        subtitle=_subtitle(overview),
        is_sample=overview.is_sample,
    )


def write_personnel_record(target: Target, personal: Personal) -> None:
    overview, line = personal.overview, personal.line
    accuracy, speed = series.personal_series(personal)
    blocks: list[Block] = [
        Figures(personal_figures(personal)),
        Text(tr("Status: {status}", status=standing_words(line))),
        Text(dotted(licence_words(line.registered), line.readiness.basis)),
    ]
    if accuracy.points:
        charts = [
            (series.ACCURACY_TITLE(), _chart(accuracy)),
            (series.SPEED_TITLE(), _chart(speed)),
        ]
        blocks.append(Pictures(48, charts))
    blocks += sheet_blocks(personal_sheets.exams(personal), tr("No exams have been taken."))
    blocks += sheet_blocks(
        personal_sheets.certificates(personal), tr("No certificates have been issued.")
    )
    blocks += sheet_blocks(personal_sheets.table_tests(personal))
    blocks += sheet_blocks(personal_sheets.notes(personal))
    blocks += sheet_blocks(
        class_sheets.goals(overview).only("goal", "answered", "accuracy", "state")
    )
    if (skills := personal_sheets.skills(personal)).rows:
        blocks += [Heading(skills.title), _accuracy_legend(), _grid(skills, is_shaded=True)]
        blocks += [*sheet_blocks(personal_sheets.days(personal)), SmallPrint(_TIMES_NOTE())]
    blocks.append(SignatureLines([tr("Trainee"), tr("Supervisor"), tr("Date")]))
    title = tr("Training record of {name}", name=line.trainee.label)
    scope = overview.scope._replace(group=line.trainee.group or tr("No group"))
    subtitle = _subtitle(overview._replace(scope=scope))
    write_document(target, title, blocks, subtitle=subtitle, is_sample=overview.is_sample)


def _subtitle(overview: Overview) -> str:
    created = tr("Created on {date}", date=date_text(overview.today))
    return " · ".join(filter(None, (overview.site, str(overview.scope), created)))


def _trainees(overview: Overview) -> Together:
    sheet = class_sheets.trainees(overview).only(*_BRIEF)
    legend = tr(
        "Each status is for today. Ready: the estimated chance of passing is {ready} or more, "
        "and the trainee is fast enough. Needs help: accuracy is below {fair}. "
        "New: fewer than {minimum} answers so far. Estimates use recent answers without aids, "
        "with the exam's mix of questions.",
        ready=percent_text(READY_PERCENT),
        fair=percent_text(FAIR_PERCENT),
        minimum=FEWEST_ANSWERS,
    )
    grid = _grid(sheet)._replace(rows_on_a_page=_CLASS_SIZE)
    return Together([Heading(sheet.title), SmallPrint(legend), grid])


def _heat_map(overview: Overview) -> Together:
    sheet = class_sheets.families(overview)
    (name, *families), rows, _ = _grid(sheet, is_shaded=True)
    columns = [name._replace(share=7), *(each._replace(is_turned=True) for each in families)]
    return Together([Heading(sheet.title), _accuracy_legend(), Grid(columns, rows, _CLASS_SIZE)])


def _accuracy_legend() -> Legend:
    fair, almost, good = map(percent_text, (FAIR_PERCENT, TARGET_PERCENT - 1, TARGET_PERCENT))
    few = tr("Fewer than {minimum} answers", minimum=FEWEST_FOR_A_PERCENTAGE)
    return Legend(
        [
            (Shaded("", _FILLS[2]), tr("{percent} or more", percent=good)),
            (Shaded("", _FILLS[1]), tr("{low} to {high}", low=fair, high=almost)),
            (Shaded("", _FILLS[0]), tr("Below {percent}", percent=fair)),
            (Shaded(_TOO_FEW, inks.WASH), few),
            (Shaded(NOTHING, inks.WASH), tr("No answers")),
        ]
    )


def sheet_blocks(sheet: Sheet, empty: str = "") -> list[Block]:
    """Turn a sheet into blocks. With no rows and no `empty` text, it is left out."""
    if not sheet.rows:
        return [Heading(sheet.title), Text(empty)] if empty else []
    return [Heading(sheet.title), _grid(sheet)]


def _grid(sheet: Sheet, *, is_shaded: bool = False) -> Grid:
    def cell(words: str, value: Value, unit: Unit) -> str | Shaded:
        if not is_shaded or unit is not Unit.PERCENT or value is None:
            return words
        return Shaded(words, _FILLS[accuracy_level(value)]) if isinstance(value, int) else _TOO_FEW

    units = [each.unit for each in sheet.headings]
    rows = [
        list(map(cell, words, values, units))
        for words, values in zip(sheet.in_words(), sheet.rows, strict=True)
    ]
    return Grid(
        [GridColumn(each.title, each.share, each.is_figure) for each in sheet.headings], rows
    )


def _chart(shown: Series) -> Callable[[QPainter, QRectF], None]:
    def paint(painter: QPainter, rect: QRectF) -> None:
        if shown.points:
            paint_line_chart(painter, rect, shown, _ON_PAPER)
        else:
            painter.setPen(QColor(inks.MUTED))
            painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, tr("Too few answers"))

    return paint
