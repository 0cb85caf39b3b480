"""An exam's result, by section, with every question."""

from PySide6.QtCore import Signal

from drills.registry import DRILLS
from trainer.blueprints.result import Score
from trainer.coach.advice import exam_advice
from trainer.exams.attempt_text import (
    circumstances,
    pace_words,
    reason_words,
    score_words,
    skill_words,
)
from trainer.exams.attempts import Attempt, Outcome
from trainer.exams.paper import Paper, PaperLine
from trainer.i18n.formats import NOTHING, moment_text
from trainer.i18n.messages import tr
from trainer.i18n.prose import dotted, labelled, sentences
from trainer.questions.feedback import answer_words
from ui.exam.listings import OUTCOME_TONES, mark_cell
from ui.frames.summary import SummaryFrame
from ui.widgets import colours
from ui.widgets.buttons import PRIMARY, keyed_button
from ui.widgets.cells import Cell, Column, Row, count_cell, seconds_cell
from ui.widgets.labels import Figure, Label
from ui.widgets.layouts import grid
from ui.widgets.rows import RowsView
from ui.widgets.tags import NEUTRAL, WARNING

_MOST_ACROSS = 6


class ResultScreen(SummaryFrame):
    print_wanted = Signal()

    def __init__(self, paper: Paper, name: str) -> None:
        super().__init__()
        attempt, house = paper.attempt, paper.lines[0].mark.question.table.house
        headline, outcome = Label(role="title"), attempt.outcome
        text = labelled(outcome.label, score_words(attempt)) if attempt.result else outcome.label
        headline.say(text, OUTCOME_TONES[outcome].colour)
        kind = tr("Practice exam (no certificate)") if attempt.is_mock else attempt.blueprint.label
        about = dotted(kind, name, house.name, moment_text(attempt.started), pace_words(attempt))
        remarks = Label(wrap=True)
        remarks.say(_remarks(paper), colours.WRONG if paper.broken_seal else colours.GOLD)
        self.questions = RowsView(tr("Questions"), _columns())
        self.questions.show_rows([_row(line) for line in paper.lines])
        first_miss = next((line.position - 1 for line in paper.lines if not line.mark.is_right), 0)
        review = keyed_button(
            tr("Review the questions"), lambda: self.questions.opened.emit(first_miss), "R", PRIMARY
        )
        sections = [_figure(each) for each in attempt.result.sections] if attempt.result else []
        reason = [Label(reason_words(paper), wrap=True)] if reason_words(paper) else []
        self.lay_out(
            [
                headline,
                *reason,
                Label(about, "muted", wrap=True),
                *([remarks] if remarks.text() else []),
            ],
            exam_advice(paper, DRILLS) if attempt.result else None,
            [grid(sections, min(len(sections), _MOST_ACROSS), gap=10)] if sections else [],
            self.questions,
            [review, keyed_button(tr("Print or save…"), self.print_wanted.emit, "Ctrl+P")],
        )


def _columns() -> list[Column]:
    return [
        Column(tr("Question"), 0),
        Column(tr("Skill"), 3),
        Column(tr("Answer given"), 2),
        Column(tr("Correct answer"), 2),
        Column(tr("Time"), 0, is_figure=True),
        Column(tr("Result"), 0.5),
    ]


def _figure(score: Score) -> Figure:
    figure = Figure(tr("{section} ({needed} needed)", section=score.title, needed=score.needed))
    sign, colour = ("✓", colours.TEXT) if score.is_met else ("✕", colours.WRONG)
    figure.value.say(f"{sign} {score.correct}/{score.asked}", colour)
    return figure


def _remarks(paper: Paper) -> str:
    if paper.broken_seal:
        return sentences(tr("This exam cannot be signed off."), paper.broken_seal)
    return sentences(_first_marking(paper.attempt), circumstances(paper.attempt))


def _first_marking(attempt: Attempt) -> str:
    first = attempt.first_result
    if first is None or first == attempt.result:
        return ""
    outcome = Outcome.PASSED if first.passed else Outcome.FAILED
    return tr(
        "Result before the dispute: {result}, {score}.",
        result=outcome.label,
        score=first.score_text,
    )


def _row(line: PaperLine) -> Row:
    question, entry = line.mark.question, line.mark.entry
    house = question.table.house
    mark = mark_cell(line.mark.is_right) if entry else Cell(tr("Not answered"), tone=NEUTRAL)
    if line.dispute:
        mark = Cell(line.dispute.state if line.dispute.ruling else tr("Disputed"), tone=WARNING)
    return (
        count_cell(line.position),
        skill_words(line),
        answer_words(house, entry) if entry else Cell(NOTHING, colours.MUTED),
        answer_words(house, question.current_key),
        seconds_cell(line.taken_ms),
        mark,
    )
