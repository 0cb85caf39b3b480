"""An exam's result, by section, with every question."""

from PySide6.QtCore import Signal

from trainer.blueprints.result import Score
from trainer.exams.attempt_text import circumstances, pace_words, score_words
from trainer.exams.attempts import Attempt
from trainer.exams.paper import Paper, PaperLine
from trainer.i18n.formats import moment_text, seconds_text
from trainer.questions.feedback import answer_words
from ui.app.screen import Screen
from ui.exam.listings import OUTCOME_COLOURS
from ui.widgets import colours
from ui.widgets.buttons import PRIMARY, keyed_button
from ui.widgets.labels import Figure, Label
from ui.widgets.layouts import Grow, column, grid, row
from ui.widgets.rows import Cell, Column, Row, RowsView

_COLUMNS = (
    Column("No.", 0.6),
    Column("Skill", 3.6),
    Column("Answer given", 2),
    Column("Right answer", 2),
    Column("Time", 1, is_figure=True),
    Column("Mark", 2.4),
)
_MOST_ACROSS = 6


class ResultScreen(Screen):
    closed = Signal()

    def __init__(self, paper: Paper, name: str) -> None:
        super().__init__()
        attempt, house = paper.attempt, paper.lines[0].mark.question.table.house
        headline = Label(role="title")
        score = f": {score_words(attempt)}" if attempt.result else ""
        headline.say(f"{attempt.outcome}{score}", OUTCOME_COLOURS[attempt.outcome])
        kind = "Mock exam, which certifies nothing" if attempt.is_mock else "Exam"
        about = f"{kind}  ·  {name}  ·  {house.name}  ·  {moment_text(attempt.started)}"
        self.questions = RowsView("Questions", _COLUMNS)
        self.questions.show_rows([_row(line) for line in paper.lines])
        first_miss = next((line.position - 1 for line in paper.lines if not line.mark.is_right), 0)
        review = keyed_button(
            "Review the questions", lambda: self.questions.opened.emit(first_miss), "R", PRIMARY
        )
        remarks = Label(wrap=True)
        remarks.say(_remarks(paper), colours.WRONG if paper.broken_seal else colours.GOLD)
        sections = [_figure(each) for each in attempt.result.sections] if attempt.result else []
        heading = row(Grow(headline), Label(pace_words(attempt)))
        self.setLayout(
            column(
                column(heading, Label(about, "muted"), gap=2),
                grid(sections, min(len(sections), _MOST_ACROSS)),
                Grow(self.questions),
                row(review, keyed_button("Done", self.closed.emit, "Esc"), Grow(remarks)),
                gap=14,
                margin=(60, 24),
            )
        )
        self.setFocusProxy(review)


def _figure(score: Score) -> Figure:
    figure = Figure(f"{score.title}, {score.needed} needed")
    sign, colour = ("✓", colours.TEXT) if score.is_met else ("✕", colours.WRONG)
    figure.value.say(f"{sign} {score.correct} of {score.asked}", colour)
    return figure


def _remarks(paper: Paper) -> str:
    if paper.broken_seal:
        return f"This exam cannot be certified, because {paper.broken_seal}."
    return " ".join(filter(None, (_first_marking(paper.attempt), circumstances(paper.attempt))))


def _first_marking(attempt: Attempt) -> str:
    first = attempt.first_result
    if first is None or first == attempt.result:
        return ""
    return f"First marked {first.overall}: {'passed' if first.passed else 'not passed'}."


def _row(line: PaperLine) -> Row:
    question, entry = line.mark.question, line.mark.entry
    house = question.table.house
    mark = Cell("✓ Right", colours.RIGHT) if line.mark.is_right else Cell("✕ Wrong", colours.WRONG)
    if entry is None:
        mark = Cell("✕ Not answered", colours.MUTED)
    if line.dispute:
        state = line.dispute.state.lower() if line.dispute.ruling else "contested"
        mark = Cell(f"✕ Wrong, {state}", colours.GOLD)
    return (
        str(line.position),
        question.skill_title,
        answer_words(house, entry) if entry else Cell("none", colours.MUTED),
        answer_words(house, question.current_key),
        seconds_text(line.taken_ms),
        mark,
    )
