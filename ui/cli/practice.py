from typing import TYPE_CHECKING

import click

from ui.cli import options

if TYPE_CHECKING:
    from ui.window import Window


@click.command()
@click.option("--trainee", metavar="NAME", required=True, help="Added if new.")
@options.house
@options.drill
@options.count
@options.seed
def practice(trainee: str, house: str, drill: str, count: int, seed: str | None) -> None:
    """Open straight into a set of questions."""
    from drills.registry import DRILLS
    from trainer.houses.catalogue import find_house
    from trainer.names import clean_name
    from trainer.practice.sets import QuestionSet
    from trainer.records import Records
    from ui.launch import open_app

    name = clean_name(trainee)
    questions = QuestionSet(DRILLS, find_house(house), drill, seed)

    def first(window: "Window") -> None:
        from ui.flows.trainee import TraineeFlow

        with Records(window.records.folder) as patient:
            who = patient.trainees.find_or_add(name)
        TraineeFlow(window, who).open_set(questions, count)

    open_app(options.chosen_folder(), first)
