"""The fields for a new password, and the recovery code that a supervisor is shown once."""

from collections.abc import Callable

from trainer.base.errors import Malformed
from trainer.i18n.messages import tr
from trainer.site.settings import the_site
from trainer.site.supervisors import SHORTEST_PASSWORD
from ui.app.context import AppContext
from ui.frames.documents import offer_document
from ui.frames.form import FormScreen, Values, ask_for_values
from ui.widgets import fields
from ui.widgets.buttons import Button
from ui.widgets.labels import Label


def new_password_fields(label: str = "") -> dict[str, fields.Field]:
    return {
        "password": fields.secret(
            label or tr("New password"),
            tr("At least {number} characters", number=SHORTEST_PASSWORD),
        ),
        "again": fields.secret(tr("Repeat the password")),
    }


def new_password(values: Values) -> str:
    if values["password"] != values["again"]:
        raise Malformed(tr("The two entries are different. Type both again."))
    return str(values["password"])


def show_recovery_code(app: AppContext, name: str, code: str, then: Callable[[], object]) -> None:
    body: list[str | Label] = [
        tr(
            "If {name} forgets the password, this code lets them choose a new one. "
            "Print the code or write it down, and keep it in a safe place. "
            "It cannot be shown again.",
            name=name,
        ),
        Label(code, "code"),
    ]
    extras = [Button(tr("Print or save…"), lambda: _save_recovery_code(app, name, code))]
    form = FormScreen(
        tr("Recovery code"), body, {}, tr("I have kept the code"), cancel="", extras=extras
    )
    ask_for_values(app, form, lambda _: then())


def _save_recovery_code(app: AppContext, name: str, code: str) -> None:
    from ui.pdf.recovery import write_recovery_sheet

    site, is_sample = the_site(app.records).name, app.records.actions.are_a_sample()
    offer_document(
        app,
        tr("Recovery code of {name}", name=name),
        lambda _, output: write_recovery_sheet(output, site, name, code, is_sample=is_sample),
    )
