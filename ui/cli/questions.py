import json
from collections.abc import Iterable
from typing import TYPE_CHECKING

import click
from click.core import ParameterSource

from ui.cli import options

if TYPE_CHECKING:
    from trainer.practice.sets import QuestionSet
    from trainer.questions import Question


@click.command()
@options.house
@options.drill
@options.count
@options.seed
@click.option("--exam", is_flag=True, help="The mock exam of this house and seed, in order.")
@options.as_json
def questions(
    house: str, drill: str, count: int, seed: str | None, exam: bool, as_json: bool
) -> None:
    """Print a set of questions with their answers."""
    from drills.registry import DRILLS
    from trainer.practice.sets import QuestionSet
    from trainer.question_notation import write_question
    from ui.cli.text import question_text

    source = click.get_current_context().get_parameter_source
    if exam and {source("drill"), source("count")} != {ParameterSource.DEFAULT}:
        raise click.UsageError("An exam follows its blueprint, so it takes no --drill or --count.")
    chosen = QuestionSet(DRILLS, options.chosen_house(house), drill, seed)
    asked = _mock_exam(chosen) if exam else map(chosen.question, range(count))
    if not as_json:
        click.echo(
            f"{'Mock exam' if exam else chosen.title} · {chosen.house.name} · seed {chosen.seed}"
        )
    for number, question in enumerate(asked, 1):
        click.echo(
            json.dumps(write_question(question))
            if as_json
            else f"\n{question_text(number, question)}"
        )


def _mock_exam(chosen: "QuestionSet") -> "Iterable[Question]":
    from drills.registry import DRILLS
    from trainer.exams.mock import mock_form
    from trainer.records import records_if_any
    from trainer.site.settings import blueprint_for

    with records_if_any(options.chosen_folder()) as records:
        blueprint = blueprint_for(records, DRILLS, chosen.house)
    return [each.question for each in mock_form(blueprint, DRILLS, chosen.house, chosen.seed)]
