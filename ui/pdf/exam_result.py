"""An exam's result on paper: a slip with the wrong answers, or the whole marked exam."""

from collections.abc import Sequence

from drills.registry import DRILLS
from trainer.coach.advice import exam_advice
from trainer.exams.attempt_text import (
    circumstances,
    pace_words,
    reason_words,
    score_words,
    skill_words,
)
from trainer.exams.paper import Paper, PaperLine
from trainer.i18n.formats import moment_text
from trainer.i18n.messages import tr
from trainer.i18n.prose import dotted, labelled
from trainer.questions.feedback import answer_words
from ui.pdf.blocks import Block, Figures, Grid, GridColumn, Heading, PageBreak, Text
from ui.pdf.document import write_document
from ui.pdf.question_set import question_picture, table_legend
from ui.pdf.writer import Target


def write_exam_result(
    target: Target, paper: Paper, name: str, *, is_whole: bool, is_sample: bool = False
) -> None:
    attempt, house = paper.attempt, paper.lines[0].mark.question.table.house
    figures = [(attempt.outcome.label, tr("Result")), (score_words(attempt), tr("Score"))]
    advice = exam_advice(paper, DRILLS).next_step if attempt.result else ""
    notes = (
        reason_words(paper),
        pace_words(attempt),
        circumstances(attempt),
        paper.broken_seal,
        advice,
    )
    blocks: list[Block] = [Figures(figures), *(Text(each) for each in notes if each)]
    if attempt.result and attempt.result.sections:
        rows = [(each.title, str(each)) for each in attempt.result.sections]
        blocks.append(Grid([GridColumn(tr("Section")), GridColumn(tr("Score"))], rows))
    if wrong := [line for line in paper.lines if not line.mark.is_right]:
        blocks += [Heading(tr("Wrong answers")), _grid(wrong)]
    if is_whole:
        blocks += [PageBreak(), table_legend()]
        blocks += [
            question_picture(line.position, line.mark.question, _marking(line))
            for line in paper.lines
        ]
    else:
        blocks.append(Text(tr("This slip is not a certificate.")))
    kind = tr("Practice exam (no certificate)") if attempt.is_mock else attempt.blueprint.label
    subtitle = dotted(kind, house.name, moment_text(attempt.started))
    write_document(
        target,
        tr("Exam result of {name}", name=name),
        blocks,
        subtitle=subtitle,
        is_sample=is_sample,
    )


def _grid(lines: Sequence[PaperLine]) -> Grid:
    columns = [
        GridColumn(tr("Question"), 0.8),
        GridColumn(tr("Skill"), 3),
        GridColumn(tr("Answer given"), 2),
        GridColumn(tr("Correct answer"), 2),
    ]
    rows = [
        (str(each.position), skill_words(each), dotted(_given(each), _dispute(each)), _key(each))
        for each in lines
    ]
    return Grid(columns, rows)


def _marking(line: PaperLine) -> str:
    given = labelled(tr("Answer given"), _given(line))
    if line.mark.is_right:
        return dotted(f"✓ {tr('Correct')}", given)
    return dotted(
        f"✕ {tr('Wrong')}", given, labelled(tr("Correct answer"), _key(line)), _dispute(line)
    )


def _given(line: PaperLine) -> str:
    entry = line.mark.entry
    return answer_words(line.mark.question.table.house, entry) if entry else tr("Not answered")


def _key(line: PaperLine) -> str:
    question = line.mark.question
    return answer_words(question.table.house, question.current_key)


def _dispute(line: PaperLine) -> str:
    return labelled(tr("Dispute"), line.dispute.state) if line.dispute else ""
