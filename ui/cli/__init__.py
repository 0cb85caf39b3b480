"""The command line. Each command imports what it needs when it runs, and only some need Qt.

Click takes its help as plain text, so each one is marked as a `Message` and passed as `.text`.
"""

import io
import sys
from typing import Any

import click

from trainer.base.errors import Damaged, Refused
from trainer.i18n.messages import Message, tr
from trainer.i18n.prose import sentences
from ui.cli import (
    backups,
    certificates,
    demo,
    house,
    office,
    options,
    practice,
    questions,
    report,
    roster,
    settle,
    sync,
)
from ui.cli.language import add_language_option


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Refused as refusal:
            is_damage = isinstance(refusal, Damaged)
            click.echo(backups.with_way_back(refusal) if is_damage else str(refusal), err=True)
            ctx.exit(1)


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
    help=Message("Train and certify casino blackjack dealers. With no command, open the app.").text,
)
@click.version_option(package_name="dealer-trainer")
@options.data
@click.pass_context
def cli(context: click.Context) -> None:
    if context.invoked_subcommand is None:
        from ui.launch.startup import open_app

        open_app(options.chosen_folder())


for command in (
    practice.practice,
    questions.questions,
    questions.blueprint,
    office.register,
    office.audit,
    office.verifier,
    settle.settle,
    report.report,
    practice.exam,
    certificates.certificates,
    certificates.verify,
    certificates.keys,
    demo.demo,
    roster.roster,
    house.house,
    backups.backup,
    backups.restore,
    backups.check,
    sync.merge,
    sync.sync,
):
    cli.add_command(options.data(command))
add_language_option(cli)


def main() -> None:
    # Windows would write piped output in a code page that lacks many names and the card suits.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        cli(prog_name="dealer-trainer")
    except Exception as error:
        from trainer.base.crash_log import describe, log_fault

        log = log_fault(options.last_folder(), error)
        where = tr("The details are in {file}.", file=log) if log else f"\n{describe(error)}"
        sys.exit(sentences(tr("Something went wrong. The records are safe."), where))
