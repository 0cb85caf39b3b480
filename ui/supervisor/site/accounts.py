"""Adding and disabling supervisors, and their passwords."""

from trainer.records import Records
from trainer.site import supervisors
from trainer.site.keyring import Supervisor
from ui.screens.form import FormScreen
from ui.screens.form_work import Values, fill_in, new_password, new_password_fields
from ui.start.site_entry import show_recovery_code
from ui.supervisor.context import Desk
from ui.widgets import fields

_THEIR_OWN = "Let them type the password themselves, since it is what signs in their name."


def add(desk: Desk) -> None:
    def work(records: Records, values: Values) -> tuple[str, str]:
        code = supervisors.add_supervisor(
            records, desk.session, values["name"], new_password(values)
        )
        return values["name"].strip(), code

    asked = {"name": fields.text("Name"), **new_password_fields("Their password")}
    form = FormScreen("Add a supervisor", [_THEIR_OWN], asked, "Add")
    fill_in(
        desk.window, form, work, lambda added: show_recovery_code(desk.window, *added, desk.refresh)
    )


def reset_password(desk: Desk, other: Supervisor) -> None:
    body = [
        f"{other.name} gets a new key, which you endorse. What the old key signed stays valid.",
        _THEIR_OWN,
    ]
    fill_in(
        desk.window,
        FormScreen("Reset a password", body, new_password_fields(), "Reset"),
        lambda records, values: supervisors.reset_password(
            records, desk.session, other.id, new_password(values)
        ),
        lambda code: show_recovery_code(desk.window, other.name, code, desk.refresh),
    )


def change_password(desk: Desk) -> None:
    asked = {"old": fields.secret("Present password"), **new_password_fields()}
    desk.ask(
        FormScreen("Change my password", ["Your recovery code stays as it is."], asked, "Change"),
        lambda records, values: supervisors.change_password(
            records, desk.session, values["old"], new_password(values)
        ),
        "Your password is changed.",
    )


def toggle(desk: Desk, other: Supervisor) -> None:
    verb, effect = "Enable", "can sign in again."
    if other.is_active:
        verb, effect = "Disable", "can no longer sign in. What they have signed stays valid."
    desk.ask(
        FormScreen(f"{verb} a supervisor", [f"{other.name} {effect}"], {}, verb),
        lambda records, _: supervisors.set_active(
            records, desk.session, other.id, active=not other.is_active
        ),
    )
