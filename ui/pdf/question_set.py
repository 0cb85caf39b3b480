"""A set on paper: three or four questions to a page, and then the key."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from trainer.engine.table import HOLDER
from trainer.i18n.messages import Message, tr, tr_context
from trainer.questions.feedback import call_words, key_words, working_lines
from trainer.questions.model import Question
from ui.pdf import inks
from ui.pdf.blocks import (
    Blanks,
    Block,
    Grid,
    GridColumn,
    Heading,
    PageBreak,
    Pictures,
    SmallPrint,
    Text,
)
from ui.pdf.document import write_document
from ui.pdf.lettering import CENTRE, Style, fitted, write_within
from ui.pdf.paper import PaperSize
from ui.pdf.table_drawing import draw_close_up, draw_table
from ui.pdf.writer import MM, Target, draw_rule
from ui.table.labels import position_tag
from ui.table.scene import close_up_title, scene_of

_QUESTION_MM = 61
_CLOSE_UP_WIDTH = 44 * MM
_BLANK_WIDTH = 32 * MM
_MOST_WITH_WORKING = 20
_KEY_COLUMNS = 4
_PROMPT = Style(13, is_bold=True, leading=1.2)
_NOTE = Style(10, inks.MUTED, leading=1.2)
_CALLS = Style(12)
_LEGEND = Message(
    "A thick ring marks what the question is about. Insurance is on the dashed line. "
    "Side bets are outside the box. {holder} is the box holder and {follower} is a follower. "
    "Pale chips are already settled."
)


def write_question_set(
    target: Target,
    title: str,
    subtitle: str,
    questions: Sequence[Question],
    paper: PaperSize | None = None,
) -> None:
    blocks: list[Block] = [Blanks([tr("Name"), tr("Date")]), table_legend()]
    blocks += [question_picture(number, each) for number, each in enumerate(questions, 1)]
    blocks += [PageBreak(), Heading(tr("Answer key")), Text(subtitle), _key(questions)]
    write_document(target, title, blocks, subtitle=subtitle, paper=paper)


def table_legend() -> SmallPrint:
    return SmallPrint(_LEGEND(holder=position_tag(HOLDER), follower=position_tag(HOLDER + 1)))


def question_picture(number: int, question: Question, marking: str = "") -> Pictures:
    """`marking` takes the place of the line for an answer."""
    return Pictures(_QUESTION_MM, [("", partial(_paint_question, number, question, marking))])


def _paint_question(
    number: int, question: Question, marking: str, painter: QPainter, rect: QRectF
) -> None:
    left, top, width = rect.left(), rect.top(), rect.width()
    scene, table_width = scene_of(question), width - _CLOSE_UP_WIDTH - 6
    prompt = fitted(f"{number}. {question.framing.prompt}", _PROMPT, width, 2 * _PROMPT.line_height)
    prompt.paint(painter, left, top)
    table = QRectF(left, top + prompt.height + 6, table_width, rect.height() - prompt.height - 32)
    draw_table(painter, table, scene)
    write_within(painter, QRectF(left, table.bottom() - 26, 140, 26), _limits(question), _NOTE)
    caption = QRectF(rect.right() - _CLOSE_UP_WIDTH, table.top(), _CLOSE_UP_WIDTH, 24)
    write_within(painter, caption, _caption(question), _NOTE._replace(align=CENTRE))
    draw_close_up(
        painter, QRectF(caption.bottomLeft(), QPointF(rect.right(), table.bottom())), scene
    )
    foot = QRectF(left, rect.bottom() - 26, width, 22)
    if marking:
        write_within(painter, foot, marking, _CALLS)
    else:
        _paint_answer_line(painter, foot, question)
    draw_rule(painter, QPointF(left, rect.bottom() + 5), width, inks.RULE, 0.8)


def _paint_answer_line(painter: QPainter, line: QRectF, question: Question) -> None:
    calls = question.framing.calls
    if any(call.has_amount or call.has_number for call in calls):
        label = tr("Amount") if any(call.has_amount for call in calls) else tr("Number")
        start = line.right() - _BLANK_WIDTH
        draw_rule(painter, QPointF(start, line.bottom() - 3), _BLANK_WIDTH, inks.TEXT, 0.8)
        line.setRight(start - _CALLS.width_of(label) - 8)
        write_within(painter, QRectF(line.topRight(), QPointF(start, line.bottom())), label, _CALLS)
    if len(calls) > 1:
        words = "       ".join([tr("Circle one:"), *map(call_words, calls)])
        write_within(painter, line.adjusted(0, 0, -8, 0), words, _CALLS)


def _limits(question: Question) -> str:
    minimum, maximum = map(question.table.house.money, question.table.limits)
    return "\n".join(
        [tr("Minimum: {amount}", amount=minimum), tr("Maximum: {amount}", amount=maximum)]
    )


def _caption(question: Question) -> str:
    is_empty = not (question.framing.marked or question.table.dealer)
    return "" if is_empty else close_up_title(scene_of(question))


def _key(questions: Sequence[Question]) -> Grid:
    """A long set gives up the working, to keep its key to one page."""
    answers = [f"{number}. {key_words(each)}" for number, each in enumerate(questions, 1)]
    if len(questions) <= _MOST_WITH_WORKING:
        rows = [(answer, _why(each)) for answer, each in zip(answers, questions, strict=True)]
        return Grid(
            [GridColumn(tr_context("noun", "Answer")), GridColumn(tr("Explanation"), 3.6)], rows
        )
    depth = ceil(len(answers) / _KEY_COLUMNS)
    answers += [""] * (depth * _KEY_COLUMNS - len(answers))
    return Grid(
        [GridColumn(tr_context("noun", "Answer"))] * _KEY_COLUMNS,
        [answers[at::depth] for at in range(depth)],
    )


def _why(question: Question) -> str:
    return "; ".join(working_lines(question)) or question.explanation.rule
