import json
import re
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
    from trainer.blueprints.blueprint import Blueprint
    from trainer.engine.notation import Json
    from trainer.questions.model import Question
    from trainer.questions.sets import QuestionSet

MOST_ON_PAPER = 500


def _positions(context: click.Context, option: click.Parameter, typed: str | None) -> set[int]:
    parts = (typed or "").replace(",", " ").split()
    if not all(re.fullmatch("[1-9][0-9]{0,5}", each) for each in parts):
        raise click.BadParameter(
            tr("Give question numbers with commas between them, such as 3,72.")
        )
    return set(map(int, parts))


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
@options.adaptive
@options.exam_name
@click.option(
    "--missed",
    metavar="N,N",
    callback=_positions,
    help=Message(
        "Give the exam of a trainee who answers these questions wrongly, such as 3,72."
    ).text,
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
    adaptive: bool,
    exam_name: str | None,
    missed: set[int],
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
    if not exam and (adaptive or missed or exam_name is not None):
        raise click.UsageError(tr("Add --exam to use --adaptive, --exam-name or --missed."))
    if output is not None:
        _check_printable(output, count)
    chosen = QuestionSet(DRILLS, options.chosen_house(house), drill, seed)
    asked: Iterable[Question] = map(chosen.question, range(count))
    places: list[Json] = []
    if exam:
        asked, places = _mock_exam(
            options.exam_in(chosen.house, exam_name, adaptive), chosen, missed
        )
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
            json.dumps(write_question(question) | (places[number - 1] if exam else {}))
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


def _mock_exam(
    blueprint: "Blueprint", chosen: "QuestionSet", missed: set[int]
) -> "tuple[list[Question], list[Json]]":
    """The questions, and the keys that each one adds to its JSON."""
    from drills.registry import DRILLS
    from trainer.blueprints.parts import whole_exam

    form, rule = (
        whole_exam(blueprint, DRILLS, chosen.house, chosen.seed, missed),
        blueprint.adaptive,
    )
    places = [
        {"part": rule.part_of(at) if rule else 0}
        | ({"follows_up": each.follows_up} if each.follows_up else {})
        for at, each in enumerate(form, 1)
    ]
    return [each.question for each in form], places


@click.command(help=Message("Describe an exam, and the chance of passing it.").text)
@options.house
@options.adaptive
@options.exam_name
@options.as_json
def blueprint(house: str, adaptive: bool, exam_name: str | None, as_json: bool) -> None:
    from drills.registry import DRILLS
    from trainer.blueprints import description
    from trainer.blueprints.notation import write_summary
    from trainer.exams.attempt_text import terms_words

    rules = options.chosen_house(house)
    exam = options.exam_in(rules, exam_name, adaptive)
    if as_json:
        click.echo(json.dumps(write_summary(exam, DRILLS, rules)))
        return
    click.echo(dotted(exam.label, rules.name))
    click.echo(terms_words(exam))
    click.echo(description.length_words(exam, DRILLS))
    click.echo(description.coverage_words(exam, DRILLS, rules))
    for accuracy, chance, _ in description.chance_table(exam):
        click.echo(
            tr(
                "With an accuracy of {accuracy}, the chance of passing is {chance}.",
                accuracy=accuracy,
                chance=chance,
            )
        )
