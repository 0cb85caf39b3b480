"""The option that gives a command's output, and its help, in another language."""

from collections.abc import Iterator
from functools import partial

import click

from trainer.i18n.language import current_language, language_codes, language_named, set_language
from trainer.i18n.messages import Message, translated_if_known


def _use(context: click.Context, option: click.Parameter, code: str | None) -> None:
    if code is None:
        return
    context.call_on_close(partial(set_language, current_language()))
    set_language(language_named(code)._replace(is_requested=True))
    # Click takes its help as plain text when a command is declared.
    for each in _with_help(context.command):
        context.call_on_close(partial(setattr, each, "help", each.help))
        each.help = translated_if_known(each.help or "")


def _with_help(command: click.Command) -> Iterator[click.Command | click.Option]:
    yield command
    yield from (each for each in command.params if isinstance(each, click.Option))
    for each in command.commands.values() if isinstance(command, click.Group) else ():
        yield from _with_help(each)


def add_language_option(command: click.Command) -> None:
    """Adds it to the commands of a group too, so that it can stand anywhere."""
    click.option(
        "--language",
        type=click.Choice(language_codes(), case_sensitive=False),
        expose_value=False,
        is_eager=True,
        callback=_use,
        help=Message("The language of the output. JSON is always in English.").text,
    )(command)
    for each in command.commands.values() if isinstance(command, click.Group) else ():
        add_language_option(each)
