"""Asking for a trainee's PIN, and setting one."""

from collections.abc import Callable

from trainer.records import Records
from trainer.records.people import Trainee
from trainer.site.pins import check_pin, set_pin
from ui.accounts.passwords import new_password
from ui.app.context import AppContext
from ui.frames.form import FormScreen, Values, fill_in
from ui.widgets import fields

_WITH_A_SITE = (
    "A PIN stops other trainees from signing in as you. Supervisors can still see your results."
)
_WITH_NO_SITE = (
    "A PIN stops other people from signing in as you. It does not hide your results: "
    "this PC has no supervisor, so anyone who uses it can get a report of them."
)


def ask_for_pin(app: AppContext, trainee: Trainee, then: Callable[[], object]) -> None:
    body = ["Type your PIN. If you have forgotten it, a supervisor can clear it."]
    if not app.records.actions.exist():
        body.append("This PC has no supervisor yet. To add one, go back and choose Set up a site.")
    form = FormScreen(trainee.label, body, {"pin": fields.secret("PIN")}, "Continue")
    fill_in(
        app,
        form,
        lambda records, values: check_pin(records, trainee.id, values["pin"]),
        lambda _: then(),
    )


def change_pin(app: AppContext, trainee: Trainee) -> None:
    asked = {
        "password": fields.secret("New PIN", "4 to 8 digits"),
        "again": fields.secret("Repeat the new PIN"),
    }
    body = [_WITH_A_SITE if app.records.actions.exist() else _WITH_NO_SITE]
    if app.records.secrets.has_pin(trainee.id):
        asked = {"old": fields.secret("Current PIN"), **asked}
        body.append("To remove your PIN, type the current PIN and leave the new PIN empty.")

    def save(records: Records, values: Values) -> None:
        set_pin(records, trainee.id, new_password(values), values.get("old", ""))

    def say_done(_: None) -> None:
        has_pin = app.records.secrets.has_pin(trainee.id)
        app.notify("Your PIN is set." if has_pin else "You have no PIN.")

    fill_in(app, FormScreen("Your PIN", body, asked, "Save"), save, say_done)
