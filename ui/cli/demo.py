import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

from trainer import sample
from ui.cli import options


@click.command()
@click.option(
    "--trainees",
    metavar="N",
    type=click.IntRange(1, sample.MOST_TRAINEES),
    default=sample.USUAL_TRAINEES,
    show_default=True,
    help="The size of the class.",
)
@click.option(
    "--answers",
    metavar="N",
    type=click.IntRange(0, sample.MOST_ANSWERS),
    help="The total, with exam answers. By default, what suits the class.",
)
@click.option("--seed", metavar="S", default="1", help="The same seed gives the same class.")
def demo(trainees: int, answers: int | None, seed: str) -> None:
    """Fill an empty data folder with a sample class."""
    from drills.registry import DRILLS
    from trainer.i18n.prose import counted
    from trainer.sample.fill import fill_sample

    folder = options.chosen_folder()
    with _progress_line() as show:
        total = fill_sample(
            folder, DRILLS, trainees=trainees, answers=answers, seed=seed, on_progress=show
        )
    click.echo(
        f"Made a sample class of {counted(trainees, 'trainee')} "
        f"with {counted(total, 'answer')} in {folder}.\n"
        f"Its supervisor is {sample.SUPERVISOR}, with the password {sample.PASSWORD}."
    )


@contextmanager
def _progress_line() -> Iterator[Callable[[int, int], None]]:
    is_watched, shown = sys.stderr is not None and sys.stderr.isatty(), ""

    def show(done: int, total: int) -> None:
        nonlocal shown
        line = f"Making the sample class: {100 * done // max(total, 1)}%"
        if is_watched and line != shown:
            shown = line
            click.echo(f"\r{line}", err=True, nl=False)

    try:
        yield show
    finally:
        if shown:
            click.echo(f"\r{' ' * len(shown)}\r", err=True, nl=False)
