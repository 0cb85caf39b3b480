"""The commands that open the app straight into practice or a mock exam."""

from typing import TYPE_CHECKING

import click

from trainer.i18n.messages import Message, tr
from ui.cli import options

if TYPE_CHECKING:
    from ui.trainee.context import TraineeContext


@click.command(help=Message("Open the app and start a set of questions.").text)
@options.trainee
@options.house
@options.drill
@options.count
@options.seed
def practice(trainee: str, house: str, drill: str, count: int, seed: str | None) -> None:
    from drills.registry import DRILLS
    from trainer.questions.sets import QuestionSet
    from ui.launch.startup import open_app_as

    questions = QuestionSet(DRILLS, options.chosen_house(house), drill, seed)
    open_app_as(options.chosen_folder(), trainee, lambda area: area.open_set(questions, count))


@click.command(
    help=Message("Open the app and start a practice exam, or continue an unfinished one.").text
)
@click.option(
    "--mock",
    is_flag=True,
    help=Message("This option is required. A supervisor starts a real exam in the app.").text,
)
@options.trainee
@options.house
@options.seed
@options.adaptive
@options.exam_name
def exam(
    mock: bool, trainee: str, house: str, seed: str | None, adaptive: bool, exam_name: str | None
) -> None:
    from drills.registry import DRILLS
    from trainer.questions.sets import seed_or_fresh
    from trainer.site.blueprints import blueprint_named
    from ui.launch.startup import open_app_as

    if not mock:
        raise click.UsageError(tr("Add --mock. A supervisor starts a real exam in the app."))
    rules, chosen = options.chosen_house(house), seed_or_fresh(seed)

    if adaptive and exam_name is not None:
        raise click.UsageError(options.ONLY_ONE_EXAM())

    def sit(area: "TraineeContext") -> None:
        area.open_mock(
            rules, chosen, blueprint_named(area.records, DRILLS, exam_name, is_adaptive=adaptive)
        )

    open_app_as(options.chosen_folder(), trainee, sit)
