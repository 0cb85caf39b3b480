import click

from ui.cli import options


@click.command()
@options.trainee
@options.house
@options.drill
@options.count
@options.seed
def practice(trainee: str, house: str, drill: str, count: int, seed: str | None) -> None:
    """Open straight into a set of questions."""
    from drills.registry import DRILLS
    from trainer.questions.sets import QuestionSet
    from ui.launch.startup import open_app_as

    questions = QuestionSet(DRILLS, options.chosen_house(house), drill, seed)
    open_app_as(options.chosen_folder(), trainee, lambda flow: flow.open_set(questions, count))
