import json

import click

from ui.cli import options


@click.command()
@options.house
@options.drill
@options.count
@options.seed
@options.as_json
def questions(house: str, drill: str, count: int, seed: str | None, as_json: bool) -> None:
    """Print a set of questions with their answers."""
    from drills.registry import DRILLS
    from trainer.houses.catalogue import find_house
    from trainer.practice.sets import QuestionSet
    from trainer.question_notation import write_question
    from ui.cli.text import question_text

    chosen = QuestionSet(DRILLS, find_house(house), drill, seed)
    if not as_json:
        click.echo(f"{chosen.title} · {chosen.house.name} · seed {chosen.seed}")
    for index in range(count):
        question = chosen.question(index)
        if as_json:
            click.echo(json.dumps(write_question(question)))
        else:
            click.echo(f"\n{question_text(index + 1, question)}")
