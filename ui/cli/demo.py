import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

from trainer import sample
from trainer.i18n.formats import number_text
from trainer.i18n.messages import Message, tr
from ui.cli import options


@click.command(help=Message("Fill an empty data folder with a sample class.").text)
@click.option(
    "--trainees",
    metavar="N",
    type=click.IntRange(1, sample.MOST_TRAINEES),
    default=sample.USUAL_TRAINEES,
    show_default=True,
    help=Message("The number of trainees.").text,
)
@click.option(
    "--answers",
    metavar="N",
    type=click.IntRange(0, sample.MOST_ANSWERS),
    help=Message(
        "The total number of answers, including exam answers. "
        "The default depends on the number of trainees."
    ).text,
)
@click.option(
    "--seed", metavar="S", default="1", help=Message("The same seed gives the same class.").text
)
def demo(trainees: int, answers: int | None, seed: str) -> None:
    from drills.course import DEFAULT_COURSE
    from drills.registry import DRILLS
    from trainer.sample.fill import fill_sample

    folder = options.chosen_folder()
    with _progress_line() as show:
        total = fill_sample(
            folder,
            DRILLS,
            course=DEFAULT_COURSE,
            trainees=trainees,
            answers=answers,
            seed=seed,
            on_progress=show,
        )
    click.echo(
        "\n".join(
            [
                tr(
                    "A sample class is ready in {folder}. Trainees: {trainees}. "
                    "Answers: {answers}.",
                    folder=folder,
                    trainees=number_text(trainees),
                    answers=number_text(total),
                ),
                tr(
                    "Sample supervisor: {name}. Password: {password}",
                    name=sample.SUPERVISOR,
                    password=sample.PASSWORD,
                ),
            ]
        )
    )


@contextmanager
def _progress_line() -> Iterator[Callable[[int, int], None]]:
    is_watched, shown = sys.stderr is not None and sys.stderr.isatty(), ""

    def show(done: int, total: int) -> None:
        nonlocal shown
        line = tr("Making the sample class: {percent}%", percent=100 * done // max(total, 1))
        if is_watched and line != shown:
            shown = line
            click.echo(f"\r{line}", err=True, nl=False)

    try:
        yield show
    finally:
        if shown:
            click.echo(f"\r{' ' * len(shown)}\r", err=True, nl=False)
