"""Adding and disabling supervisors, and their passwords."""

from trainer.records import Records
from trainer.site import supervisors
from trainer.site.keyring import Supervisor
from ui.accounts.recovery_code import show_recovery_code
from ui.screens.form import FormScreen
from ui.screens.form_work import Values, fill_in, new_password, new_password_fields
from ui.supervisor.context import SupervisorContext
from ui.widgets import fields

_THEIR_OWN = "Let them type the password themselves, since it is what signs in their name."


def add(context: SupervisorContext) -> None:
    def work(records: Records, values: Values) -> tuple[str, str]:
        code = supervisors.add_supervisor(
            records, context.session, values["name"], new_password(values)
        )
        return values["name"].strip(), code

    asked = {"name": fields.text("Name"), **new_password_fields("Their password")}
    form = FormScreen("Add a supervisor", [_THEIR_OWN], asked, "Add")
    fill_in(
        context.app,
        form,
        work,
        lambda added: show_recovery_code(context.app, *added, context.refresh),
    )


def reset_password(context: SupervisorContext, other: Supervisor) -> None:
    body = [
        f"{other.name} gets a new key, which you endorse. What the old key signed stays valid.",
        _THEIR_OWN,
    ]
    fill_in(
        context.app,
        FormScreen("Reset a password", body, new_password_fields(), "Reset"),
        lambda records, values: supervisors.reset_password(
            records, context.session, other.id, new_password(values)
        ),
        lambda code: show_recovery_code(context.app, other.name, code, context.refresh),
    )


def change_password(context: SupervisorContext) -> None:
    asked = {"old": fields.secret("Present password"), **new_password_fields()}
    context.ask(
        FormScreen("Change my password", ["Your recovery code stays as it is."], asked, "Change"),
        lambda records, values: supervisors.change_password(
            records, context.session, values["old"], new_password(values)
        ),
        "Your password is changed.",
    )


def toggle(context: SupervisorContext, other: Supervisor) -> None:
    verb, effect = "Enable", "can sign in again."
    if other.is_active:
        verb, effect = "Disable", "can no longer sign in. What they have signed stays valid."
    context.ask(
        FormScreen(f"{verb} a supervisor", [f"{other.name} {effect}"], {}, verb),
        lambda records, _: supervisors.set_active(
            records, context.session, other.id, active=not other.is_active
        ),
    )
