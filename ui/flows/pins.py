"""Asking for a trainee's PIN, and setting one."""

from collections.abc import Callable

from trainer.records.trainees import Trainee
from trainer.site.pins import check_pin, set_pin
from ui.flows.forms import fill_in, new_password
from ui.screens.form import FormScreen
from ui.widgets import fields
from ui.window import Window


def ask_for_pin(window: Window, trainee: Trainee, then: Callable[[], object]) -> None:
    body = ["Type your PIN. If you have forgotten it, a supervisor can clear it."]
    form = FormScreen(trainee.label, body, {"pin": fields.secret("PIN")}, "Continue")
    fill_in(
        window,
        form,
        lambda records, values: check_pin(records, trainee.id, values["pin"]),
        lambda _: then(),
    )


def change_pin(window: Window, trainee: Trainee) -> None:
    form = FormScreen(
        "Your PIN",
        [
            "With a PIN, only you and the supervisors can open your records. "
            "Leave both empty to have none."
        ],
        {
            "password": fields.secret("PIN", "4 to 8 digits"),
            "again": fields.secret("The same again"),
        },
        "Save",
    )

    def say_done(_: None) -> None:
        has_pin = window.records.secrets.has_pin(trainee.id)
        window.notify("Your PIN is set." if has_pin else "You have no PIN.")

    fill_in(
        window,
        form,
        lambda records, values: set_pin(records, trainee.id, new_password(values)),
        say_done,
    )
