"""The people who can be examined."""

from functools import partial

from PySide6.QtWidgets import QWidget

from trainer.records.trainees import Trainee
from trainer.site.pins import clear_pin
from ui.flows.supervisor import exams
from ui.flows.supervisor.desk import Desk
from ui.screens.form import FormScreen
from ui.screens.list_page import Listing, ListPage, RowAction
from ui.widgets import fields
from ui.widgets.buttons import PRIMARY, Button
from ui.widgets.rows import Column

_LISTING: Listing[Trainee] = Listing(
    "Trainees",
    [Column("Name")],
    lambda each: (each.label,),
    "No trainees yet. They can also add themselves.",
)


def page(desk: Desk) -> QWidget:
    actions: list[RowAction[Trainee]] = [
        RowAction("Start an exam…", partial(exams.start, desk)),
        RowAction(
            "Clear the PIN…",
            partial(_clear_pin, desk),
            lambda each: desk.records.secrets.has_pin(each.id),
        ),
    ]
    view = ListPage(_LISTING, actions, [Button("Add a trainee…", lambda: _add(desk), look=PRIMARY)])
    return desk.load(view, lambda records: records.trainees.all())


def _add(desk: Desk) -> None:
    form = FormScreen("Add a trainee", [], {"name": fields.text("Name")}, "Add")
    desk.ask(form, lambda records, values: records.trainees.find_or_add(values["name"]))


def _clear_pin(desk: Desk, trainee: Trainee) -> None:
    form = FormScreen(
        "Clear a PIN", [f"{trainee.label} can then sign in, and set a new one."], {}, "Clear it"
    )
    desk.ask(
        form, lambda records, _: clear_pin(records, desk.session, trainee.id), "The PIN is cleared."
    )
