"""Shows a form, and does its work off the window's thread."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from trainer.base.output_files import safe_file_name
from trainer.records import Records
from ui.app.background import Background
from ui.app.context import AppContext
from ui.screens.form import FormScreen
from ui.widgets import file_dialogs

Values = dict[str, Any]
_Result = TypeVar("_Result")


def show_form(app: AppContext, form: FormScreen, submit: Callable[[], object]) -> None:
    """Shows a form that closes when it is cancelled, and stays open when it is submitted."""
    # Qt keeps a lambda alive, but not the object of a bound method.
    form.submitted.connect(lambda: submit())
    form.cancelled.connect(app.navigator.pop)
    app.navigator.push(form)


def ask_for_values(app: AppContext, form: FormScreen, then: Callable[[Values], object]) -> None:
    """Shows a form that cannot be refused, and passes its values on."""

    def accept() -> None:
        app.navigator.pop()
        then(form.values())

    show_form(app, form, accept)


def fill_in(
    app: AppContext,
    form: FormScreen,
    work: Callable[[Records, Values], _Result],
    done: Callable[[_Result], object],
    worker: Background | None = None,
) -> None:
    """Shows a form, and runs `work` on its values. A refusal leaves it open, as it was typed."""
    background = worker or app.background

    def submit() -> None:
        values = form.values()
        form.show_busy()
        background.run(lambda records: work(records, values), form, succeed, form.refuse)

    def succeed(result: _Result) -> None:
        app.navigator.pop()
        done(result)

    show_form(app, form, submit)


def save_file(
    app: AppContext, name: str, suffix: str, write: Callable[[Records, Path], object]
) -> None:
    """Asks where a file should go, writes it, and says so."""
    if file := file_dialogs.where_to_save(app.window, safe_file_name(name) + suffix):
        app.notify(f"Writing {file.name}…")
        app.background.run(
            lambda records: write(records, file),
            app,
            lambda _: app.notify(f"Saved {file}", file),
            app.warn,
        )
