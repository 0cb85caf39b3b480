"""The fields for a new password, and the recovery code that a supervisor is shown once."""

from collections.abc import Callable, Sequence

from trainer.base.errors import Malformed
from trainer.i18n.messages import tr
from trainer.site import supervisors
from trainer.site.session import Session
from trainer.site.settings import the_site
from trainer.site.supervisors import SHORTEST_PASSWORD
from ui.app.context import AppContext
from ui.frames.documents import offer_document
from ui.frames.form import FormScreen, Values, ask_for_values, fill_in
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


def supervisor_field(app: AppContext) -> fields.Field:
    names = [each.name for each in supervisors.all_supervisors(app.records) if each.is_active]
    return fields.one_of(tr("Supervisor"), [(name, name) for name in names] or [(tr("Nobody"), "")])


def ask_for_password(
    app: AppContext, then: Callable[[Session], object], extras: Sequence[Button] = ()
) -> FormScreen:
    asked = {"name": supervisor_field(app), "password": fields.secret(tr("Password"))}
    form = FormScreen(tr("Supervisor sign-in"), [], asked, tr("Sign in"), extras=extras)
    form.setFocusProxy(asked["password"].widget)
    fill_in(
        app,
        form,
        lambda records, values: supervisors.sign_in(records, values["name"], values["password"]),
        then,
    )
    return form
