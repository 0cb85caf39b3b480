"""A set on paper: three questions to a page, and then the key."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from trainer.questions.feedback import call_words, key_words, working_lines
from trainer.questions.model import Question
from ui.pdf import inks
from ui.pdf.blocks import Block, Grid, GridColumn, Heading, PageBreak, Pictures, Text
from ui.pdf.document import write_document
from ui.pdf.lettering import CENTRE, Style, write_within
from ui.pdf.paper import PaperSize
from ui.pdf.table_drawing import draw_close_up, draw_table
from ui.pdf.writer import MM, draw_rule
from ui.table.scene import bettor_name, scene_of

_QUESTION_MM = 66
_CLOSE_UP_WIDTH = 44 * MM
_MOST_WITH_WORKING = 20
_KEY_COLUMNS = 4
_PROMPT = Style(13, is_bold=True, leading=1.2)
_NOTE = Style(10, inks.MUTED, leading=1.2)
_CALLS = Style(12)
_LEGEND = (
    "A heavy ring marks what is asked about. Insurance lies on the dashed line, and side bets "
    "beyond the box. H is the holder and P2 a follower. Pale stakes are settled."
)


def write_question_set(
    file: Path,
    title: str,
    subtitle: str,
    questions: Sequence[Question],
    paper: PaperSize | None = None,
) -> None:
    blocks: list[Block] = [
        Pictures(_QUESTION_MM, [("", partial(_paint_question, number, question))])
        for number, question in enumerate(questions, 1)
    ]
    blocks += [PageBreak(), Heading("Answer key"), Text(subtitle), _key(questions)]
    write_document(file, title, blocks, subtitle=f"{subtitle}\n{_LEGEND}", paper=paper)


def _paint_question(number: int, question: Question, painter: QPainter, rect: QRectF) -> None:
    left, top, width = rect.left(), rect.top(), rect.width()
    scene, table_width = scene_of(question), width - _CLOSE_UP_WIDTH - 6
    prompt = f"{number}. {question.framing.prompt}"
    write_within(painter, QRectF(left, top, width, 20), prompt, _PROMPT)
    table = QRectF(left, top + 26, table_width, rect.height() - 56)
    draw_table(painter, table, scene)
    write_within(painter, QRectF(left, table.bottom() - 26, 140, 26), _limits(question), _NOTE)
    caption = QRectF(rect.right() - _CLOSE_UP_WIDTH, table.top(), _CLOSE_UP_WIDTH, 14)
    write_within(painter, caption, _caption(question), _NOTE._replace(align=CENTRE))
    draw_close_up(
        painter, QRectF(caption.bottomLeft(), QPointF(rect.right(), table.bottom())), scene
    )
    _paint_answer_line(painter, QRectF(left, rect.bottom() - 26, width, 22), question)
    draw_rule(painter, QPointF(left, rect.bottom() + 5), width, inks.RULE, 0.8)


def _paint_answer_line(painter: QPainter, line: QRectF, question: Question) -> None:
    calls = question.framing.calls
    if len(calls) > 1:
        words = "Circle one:      " + "         ".join(map(call_words, calls))
        write_within(painter, line.adjusted(0, 0, -_CLOSE_UP_WIDTH - 60, 0), words, _CALLS)
    if any(call.has_amount or call.has_number for call in calls):
        start = line.right() - _CLOSE_UP_WIDTH
        label = "Amount" if any(call.has_amount for call in calls) else "Number"
        write_within(painter, QRectF(start - 56, line.top(), 54, line.height()), label, _CALLS)
        draw_rule(painter, QPointF(start, line.bottom() - 3), _CLOSE_UP_WIDTH, inks.TEXT, 0.8)


def _limits(question: Question) -> str:
    least, most = map(question.table.house.money, question.table.limits)
    return f"Minimum {least}\nMaximum {most}"


def _caption(question: Question) -> str:
    if marked := question.framing.marked:
        return f"Box {marked[0].box} · {bettor_name(marked[0].position)}"
    return "The dealer's cards" if question.table.dealer else ""


def _key(questions: Sequence[Question]) -> Grid:
    """A long set gives up the working, to keep its key to one page."""
    answers = [f"{number}. {key_words(each)}" for number, each in enumerate(questions, 1)]
    if len(questions) <= _MOST_WITH_WORKING:
        rows = [(answer, _why(each)) for answer, each in zip(answers, questions, strict=True)]
        return Grid([GridColumn("Answer"), GridColumn("Why", 3.6)], rows)
    depth = ceil(len(answers) / _KEY_COLUMNS)
    answers += [""] * (depth * _KEY_COLUMNS - len(answers))
    return Grid([GridColumn("Answer")] * _KEY_COLUMNS, [answers[at::depth] for at in range(depth)])


def _why(question: Question) -> str:
    return "; ".join(working_lines(question)) or question.explanation.rule
