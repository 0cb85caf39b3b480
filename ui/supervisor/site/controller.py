"""The site's name, blueprint, supervisors and log."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from drills.registry import DRILLS
from trainer.blueprints.blueprint import Blueprint
from trainer.records import Records
from trainer.site import settings
from trainer.site.audit_log import LogLine, audit_log
from trainer.site.keyring import Supervisor
from trainer.site.supervisors import all_supervisors
from ui.exam.listings import AUDIT_LOG, SUPERVISORS
from ui.screens.form import FormScreen
from ui.screens.form_work import save_file
from ui.screens.list_page import ListPage, RowAction
from ui.supervisor.context import SupervisorContext
from ui.supervisor.site import accounts
from ui.widgets import fields
from ui.widgets.buttons import Button


def page(context: SupervisorContext) -> QWidget:
    site = settings.the_site(context.records)

    def is_other(each: Supervisor) -> bool:
        return each.id != context.session.supervisor

    actions: list[RowAction[Supervisor]] = [
        RowAction(
            "Change my password…",
            lambda _: accounts.change_password(context),
            lambda each: not is_other(each),
        ),
        RowAction("Reset their password…", partial(accounts.reset_password, context), is_other),
        RowAction("Disable or enable…", partial(accounts.toggle, context), is_other),
    ]
    top = [
        Button("Rename the site…", lambda: _rename(context)),
        Button("Add a supervisor…", lambda: accounts.add(context)),
    ]
    view = ListPage(SUPERVISORS, actions, top)
    view.note.say(site.name)
    return context.load(view, all_supervisors)


def log_page(context: SupervisorContext) -> QWidget:
    def read(line: LogLine) -> None:
        context.read_out(line.supervisor, line.words, line.fault)

    view = ListPage(AUDIT_LOG, [RowAction("Read in full", read)])
    view.note.say("Every supervisor's action, signed with their key and checked just now.")
    return context.load(view, audit_log)


def blueprint_page(context: SupervisorContext) -> QWidget:
    from ui.pdf.blueprint import write_blueprint_sheet
    from ui.supervisor.blueprint.page import BlueprintPage

    site = settings.the_site(context.records)
    view = BlueprintPage(
        settings.site_blueprint(context.records, DRILLS), DRILLS, site.house, site.left_out
    )

    def save(blueprint: Blueprint) -> None:
        context.background.run(
            lambda records: settings.save_blueprint(records, context.session, blueprint, DRILLS),
            view,
            lambda _: view.say("Saved. It applies to exams started from now on."),
            view.say_not_saved,
        )

    def print_it(adapted: Blueprint) -> None:
        def write(records: Records, file: Path) -> None:
            is_sample = records.actions.are_a_sample()
            write_blueprint_sheet(file, site.name, site.house, adapted, DRILLS, is_sample=is_sample)

        save_file(context.app, "Exam blueprint", ".pdf", write)

    view.saved.connect(save)
    view.print_wanted.connect(print_it)
    return view


def _rename(context: SupervisorContext) -> None:
    name = {"name": fields.text("Name", settings.the_site(context.records).name)}
    form = FormScreen(
        "Rename the site", ["Certificates already issued keep the old name."], name, "Rename"
    )
    context.ask(
        form, lambda records, values: settings.rename_site(records, context.session, values["name"])
    )
