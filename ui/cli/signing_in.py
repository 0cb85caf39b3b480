"""Opening the records for a command that needs a supervisor."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

import click

from trainer.base.errors import Refused
from trainer.i18n.messages import tr
from trainer.records import Records, records_if_any
from trainer.site.access import require_supervisor
from trainer.site.roles import Right
from ui.cli import options


def ask(question: str, is_secret: bool) -> str:
    """On standard error, which leaves standard output to JSON. A pipe may answer too."""
    if sys.stdin is None:
        return ""
    if not sys.stdin.isatty():
        return sys.stdin.readline(4096).rstrip("\r\n")
    return str(click.prompt(question, hide_input=is_secret, err=True))


@contextmanager
def supervised_records(right: Right = Right.READ) -> Iterator[Records | None]:
    """None when the folder holds no records."""
    with records_if_any(options.chosen_folder()) as records:
        if records:
            require_supervisor(records, ask=ask, right=right)
        yield records


@contextmanager
def existing_records(right: Right = Right.READ) -> Iterator[Records]:
    with supervised_records(right) as records:
        if records is None:
            raise Refused(tr("There are no records in {folder}.", folder=options.chosen_folder()))
        yield records


@contextmanager
def records_to_change() -> Iterator[Records]:
    with Records(options.chosen_folder()) as records:
        require_supervisor(records, ask=ask)
        yield records
