"""Putting a form to someone, and doing its work off the window's thread."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from trainer.base.errors import Malformed
from trainer.base.output_files import safe_file_name
from trainer.records import Records
from trainer.site.supervisors import SHORTEST_PASSWORD
from ui.app.background import Background
from ui.app.context import AppContext
from ui.screens.form import FormScreen
from ui.widgets import fields, file_dialogs

Values = dict[str, Any]
_Result = TypeVar("_Result")


def fill_in(
    app: AppContext,
    form: FormScreen,
    work: Callable[[Records, Values], _Result],
    done: Callable[[_Result], object],
    lane: Background | None = None,
) -> None:
    """A refusal shows on the form, which stays as it was typed."""
    worker = lane or app.background

    def submit() -> None:
        values = form.values()
        form.show_busy()
        worker.run(lambda records: work(records, values), form, succeed, form.refuse)

    def succeed(result: _Result) -> None:
        app.navigator.pop()
        done(result)

    form.submitted.connect(submit)
    form.cancelled.connect(app.navigator.pop)
    app.navigator.push(form)


def new_password_fields(label: str = "New password") -> dict[str, fields.Field]:
    return {
        "password": fields.secret(label, f"At least {SHORTEST_PASSWORD} characters"),
        "again": fields.secret("The same again"),
    }


def new_password(values: Values) -> str:
    if values["password"] != values["again"]:
        raise Malformed("The two entries differ, so type both again.")
    return str(values["password"])


def save_file(
    app: AppContext, name: str, suffix: str, write: Callable[[Records, Path], object]
) -> None:
    """Ask where a file should go, write it, and say so."""
    if file := file_dialogs.where_to_save(app.window, safe_file_name(name) + suffix):
        app.notify(f"Writing {file.name}…")
        app.background.run(
            lambda records: write(records, file),
            app,
            lambda _: app.notify(f"Saved {file}", file),
            app.warn,
        )
