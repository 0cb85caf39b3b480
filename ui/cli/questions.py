import json
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click
from click.core import ParameterSource

from trainer.base.errors import Refused
from trainer.i18n.messages import Message, tr
from trainer.i18n.prose import dotted
from ui.cli import options

if TYPE_CHECKING:
    from trainer.questions.model import Question
    from trainer.questions.sets import QuestionSet

MOST_ON_PAPER = 500


@click.command(help=Message("Print a set of questions with their answers.").text)
@options.house
@options.drill
@options.count
@options.seed
@click.option(
    "--exam",
    is_flag=True,
    help=Message("Give the questions of the practice exam for this house and seed, in order.").text,
)
@click.option(
    "--output",
    metavar="FILE",
    help=Message(
        "Save a PDF with the tables, and the answers at the end. The maximum is 500 questions."
    ).text,
)
@options.paper
@options.as_json
def questions(
    house: str,
    drill: str,
    count: int,
    seed: str | None,
    exam: bool,
    output: str | None,
    paper: str | None,
    as_json: bool,
) -> None:
    from drills.registry import DRILLS
    from trainer.questions.notation import write_question
    from trainer.questions.sets import QuestionSet
    from ui.cli.text import question_text

    source = click.get_current_context().get_parameter_source
    if exam and {source("drill"), source("count")} != {ParameterSource.DEFAULT}:
        raise click.UsageError(
            tr("An exam follows the exam settings. Do not give --drill or --count with --exam.")
        )
    if output is not None:
        _check_printable(output, count)
    chosen = QuestionSet(DRILLS, options.chosen_house(house), drill, seed)
    asked = _mock_exam(chosen) if exam else map(chosen.question, range(count))
    title = tr("Practice exam") if exam else chosen.title
    origin = tr("{house} · seed {seed}", house=chosen.house.name, seed=chosen.seed)
    if output is not None:
        asked = list(asked)
        _write_pdf(Path(output), title, origin, asked, paper)
        if not as_json:
            click.echo(dotted(tr("The file is saved: {path}", path=output), title, origin))
            return
    if not as_json:
        click.echo(f"{title} · {origin}")
    for number, question in enumerate(asked, 1):
        click.echo(
            json.dumps(write_question(question))
            if as_json
            else f"\n{question_text(number, question)}"
        )


def _check_printable(output: str, count: int) -> None:
    from trainer.i18n.prose import quoted

    if not output.lower().endswith(".pdf"):
        raise Refused(tr("The file name {name} must end in .pdf.", name=quoted(output)))
    if count > MOST_ON_PAPER:
        raise Refused(
            tr(
                "A PDF can hold a maximum of {maximum} questions. Give a lower --count.",
                maximum=MOST_ON_PAPER,
            )
        )


def _write_pdf(
    file: Path, title: str, subtitle: str, asked: "list[Question]", paper: str | None
) -> None:
    from ui.pdf.headless import ensure_qt

    ensure_qt()
    from ui.pdf.paper import PaperSize
    from ui.pdf.question_set import write_question_set

    write_question_set(file, title, subtitle, asked, PaperSize(paper) if paper else None)


def _mock_exam(chosen: "QuestionSet") -> "Iterable[Question]":
    from drills.registry import DRILLS
    from trainer.exams.mock import mock_form
    from trainer.records import records_if_any
    from trainer.site.settings import blueprint_for

    with records_if_any(options.chosen_folder()) as records:
        blueprint = blueprint_for(records, DRILLS, chosen.house)
    return [each.question for each in mock_form(blueprint, DRILLS, chosen.house, chosen.seed)]
