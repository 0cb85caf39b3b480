"""The fields for a new password, and the recovery code that a supervisor is shown once."""

from collections.abc import Callable

from trainer.base.errors import Malformed
from trainer.site.settings import the_site
from trainer.site.supervisors import SHORTEST_PASSWORD
from ui.app.context import AppContext
from ui.frames.form import FormScreen, Values, ask_for_values
from ui.frames.long_work import save_file
from ui.widgets import fields
from ui.widgets.buttons import Button
from ui.widgets.labels import Label


def new_password_fields(label: str = "New password") -> dict[str, fields.Field]:
    return {
        "password": fields.secret(label, f"At least {SHORTEST_PASSWORD} characters"),
        "again": fields.secret("The same again"),
    }


def new_password(values: Values) -> str:
    if values["password"] != values["again"]:
        raise Malformed("The two entries differ, so type both again.")
    return str(values["password"])


def show_recovery_code(app: AppContext, name: str, code: str, then: Callable[[], object]) -> None:
    body: list[str | Label] = [
        f"If {name} forgets the password, this code lets them choose another. "
        "Print it or write it down, and lock it away. It cannot be shown again.",
        Label(code, "code"),
    ]
    extras = [Button("Save as PDF, to print…", lambda: _save_recovery_code(app, name, code))]
    form = FormScreen("The recovery code", body, {}, "It is kept safe", cancel="", extras=extras)
    ask_for_values(app, form, lambda _: then())


def _save_recovery_code(app: AppContext, name: str, code: str) -> None:
    from ui.pdf.recovery import write_recovery_sheet

    site, is_sample = the_site(app.records).name, app.records.actions.are_a_sample()
    save_file(
        app,
        f"Recovery code of {name}",
        ".pdf",
        lambda _, file: write_recovery_sheet(file, site, name, code, is_sample=is_sample),
    )
