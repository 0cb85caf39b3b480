"""A table test on paper: blank for the assessor, or filled in."""

from collections.abc import Sequence

from trainer.exams.attempts import Outcome
from trainer.exams.table_tests import LineMark, TableTest
from trainer.i18n.formats import date_text
from trainer.i18n.messages import tr, tr_context
from trainer.i18n.prose import dotted, labelled
from ui.pdf.blocks import Blanks, Block, Figures, Grid, GridColumn, SignatureLines, Text
from ui.pdf.document import write_document
from ui.pdf.writer import Target

_ROOM_TO_WRITE = " \n \n "


def write_blank_table_test(
    target: Target, site: str, lines: Sequence[str], *, is_sample: bool = False
) -> None:
    rows = [(title, *["☐"] * len(LineMark), _ROOM_TO_WRITE) for title in lines]
    columns = [
        GridColumn(tr("Checklist"), 2.2),
        *(GridColumn(each.label, 0.9) for each in LineMark),
        GridColumn(tr("Comment"), 4),
    ]
    blocks: list[Block] = [
        Blanks([tr("Name"), tr("Date")]),
        Blanks([tr("Assessor"), tr("Job title")]),
        Grid(columns, rows),
        Text(labelled(tr("Result"), f"☐ {Outcome.PASSED.label}     ☐ {Outcome.FAILED.label}")),
        SignatureLines([tr("Assessor"), tr("Trainee")]),
    ]
    write_document(target, tr("Table test"), blocks, subtitle=site, is_sample=is_sample)


def write_table_test(
    target: Target, site: str, name: str, test: TableTest, *, is_sample: bool = False
) -> None:
    blocks: list[Block] = [
        Figures([(test.result, tr("Result")), (date_text(test.day), tr("Date"))]),
        Text(labelled(tr("Assessor"), dotted(test.assessor, test.rank))),
    ]
    if test.lines:
        columns = [
            GridColumn(tr("Checklist"), 2),
            GridColumn(tr_context("table test", "Mark")),
            GridColumn(tr("Comment"), 4),
        ]
        blocks.append(
            Grid(columns, [(title, mark.label, comment) for title, mark, comment in test.lines])
        )
    blocks.append(SignatureLines([tr("Assessor"), tr("Trainee")]))
    write_document(
        target, tr("Table test of {name}", name=name), blocks, subtitle=site, is_sample=is_sample
    )
