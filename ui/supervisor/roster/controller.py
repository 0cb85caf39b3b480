"""The roster's page: everyone, and what can be done for each."""

from functools import partial

from shiboken6 import isValid

from trainer.i18n.messages import tr
from trainer.records.people import Trainee
from ui.app.screen import Screen
from ui.frames.list_page import RowAction
from ui.supervisor.context import SupervisorContext
from ui.supervisor.exams import controller as exams
from ui.supervisor.reports.personal import open_page
from ui.supervisor.roster.forms import RosterForms
from ui.supervisor.roster.importing import import_file, paste_list
from ui.supervisor.roster.page import RosterPage
from ui.widgets.buttons import PRIMARY, Button
from ui.widgets.following import Follower


def page(context: SupervisorContext) -> Screen:
    def reload() -> None:
        if isValid(view):
            context.background.run(lambda records: records.trainees.all(), view, view.show_roster)

    forms = RosterForms(context, reload)
    top = [
        Button(tr("Import a file…"), partial(import_file, context)),
        Button(tr("Paste a list…"), partial(paste_list, context)),
        Button(tr("Add a trainee…"), forms.add, look=PRIMARY, icon="plus"),
    ]
    for_several = [
        Button(tr("Set group…"), lambda: forms.group_several(view.search.text())),
        Button(tr("Archive several…"), lambda: forms.archive_several(view.search.text())),
    ]
    view: RosterPage = RosterPage(_actions(context, forms), top, for_several)
    Follower(view, reload, context.app.roster_changed)
    reload()
    return view


def _actions(context: SupervisorContext, forms: RosterForms) -> list[RowAction[Trainee]]:
    has_pin = context.records.secrets.has_pin
    return [
        RowAction(tr("Open"), partial(open_page, context)),
        RowAction(tr("Start an exam…"), partial(exams.start, context), _is_active),
        RowAction(tr("Remove the PIN…"), forms.clear_pin, lambda each: has_pin(each.id)),
        RowAction(tr("Edit…"), forms.edit, _is_known),
        RowAction(tr("Archive"), partial(forms.set_archived, archived=True), _is_active),
        RowAction(
            tr("Make active"),
            partial(forms.set_archived, archived=False),
            lambda each: each.is_archived and _is_known(each),
        ),
        RowAction(tr("Merge profiles…"), forms.join, _is_known),
        RowAction(tr("Delete personal data…"), forms.erase, _is_known),
    ]


def _is_active(trainee: Trainee) -> bool:
    return not trainee.is_archived


def _is_known(trainee: Trainee) -> bool:
    return not trainee.is_erased
