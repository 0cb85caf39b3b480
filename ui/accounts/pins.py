"""Asking for a trainee's PIN, and setting one."""

from collections.abc import Callable

from trainer.i18n.messages import Message, tr
from trainer.records import Records
from trainer.records.people import Trainee
from trainer.site.pins import check_pin, set_pin
from ui.accounts.passwords import new_password
from ui.app.context import AppContext
from ui.frames.form import FormScreen, Values, fill_in
from ui.widgets import fields

_WITH_A_SITE = Message(
    "A PIN stops other trainees from signing in as you. Supervisors can still see your results."
)
_WITH_NO_SITE = Message(
    "A PIN stops other people from signing in as you. It does not hide your results. "
    "This PC has no supervisor, so anyone who uses it can get a report of your results."
)


def ask_for_pin(app: AppContext, trainee: Trainee, then: Callable[[], object]) -> None:
    body = [tr("Type your PIN. If you forgot it, ask a supervisor to remove it.")]
    if not app.records.actions.exist():
        body.append(
            tr("This PC has no supervisor yet. To add one, go back and choose Set up a site.")
        )
    form = FormScreen(trainee.label, body, {"pin": fields.secret(tr("PIN"))}, tr("Continue"))
    fill_in(
        app,
        form,
        lambda records, values: check_pin(records, trainee.id, values["pin"]),
        lambda _: then(),
    )


def change_pin(app: AppContext, trainee: Trainee) -> None:
    asked = {
        "password": fields.secret(tr("New PIN"), tr("4 to 8 digits")),
        "again": fields.secret(tr("Repeat the new PIN")),
    }
    body = [_WITH_A_SITE() if app.records.actions.exist() else _WITH_NO_SITE()]
    if app.records.secrets.has_pin(trainee.id):
        asked = {"old": fields.secret(tr("Current PIN")), **asked}
        body.append(tr("To remove your PIN, type the current PIN and leave the new PIN empty."))

    def save(records: Records, values: Values) -> None:
        set_pin(records, trainee.id, new_password(values), values.get("old", ""))

    def say_done(_: None) -> None:
        has_pin = app.records.secrets.has_pin(trainee.id)
        app.notify(tr("Your PIN is set.") if has_pin else tr("You have no PIN."))

    fill_in(app, FormScreen(tr("My PIN"), body, asked, tr("Save")), save, say_done)
