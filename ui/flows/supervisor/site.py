"""The site's name, house, blueprint, supervisors and log."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from drills.registry import DRILLS
from trainer.engine.house import House
from trainer.exams.blueprint import Blueprint
from trainer.houses.catalogue import built_in_houses, find_house
from trainer.records import Records
from trainer.records.house_versions import version_of
from trainer.site import settings
from trainer.site.audit_log import LogLine, audit_log
from trainer.site.keyring import Supervisor
from trainer.site.supervisors import all_supervisors
from ui import colours
from ui.flows.forms import fill_in, save_file
from ui.flows.reviewing import show_rules
from ui.flows.site_entry import confirm_rules
from ui.flows.supervisor import accounts
from ui.flows.supervisor.desk import Desk
from ui.screens.form import FormScreen
from ui.screens.list_page import ListPage, RowAction
from ui.screens.listings import AUDIT_LOG, SUPERVISORS
from ui.widgets import fields, file_dialogs
from ui.widgets.buttons import PLAIN, PRIMARY, Button
from ui.widgets.labels import Label
from ui.widgets.layouts import SPACE, card, row


def page(desk: Desk) -> QWidget:
    site = settings.the_site(desk.records)

    def is_other(each: Supervisor) -> bool:
        return each.id != desk.session.supervisor

    actions: list[RowAction[Supervisor]] = [
        RowAction(
            "Change my password…",
            lambda _: accounts.change_password(desk),
            lambda each: not is_other(each),
        ),
        RowAction("Reset their password…", partial(accounts.reset_password, desk), is_other),
        RowAction("Disable or enable…", partial(accounts.toggle, desk), is_other),
    ]
    top = [
        Button("Rename the site…", lambda: _rename(desk)),
        Button("Add a supervisor…", lambda: accounts.add(desk)),
    ]
    view = ListPage(SUPERVISORS, actions, top, [_house_card(desk, site)])
    view.note.say(site.name)
    return desk.load(view, all_supervisors)


def log_page(desk: Desk) -> QWidget:
    def read(line: LogLine) -> None:
        desk.read_out(line.supervisor, line.words, line.fault)

    view = ListPage(AUDIT_LOG, [RowAction("Read in full", read)])
    view.note.say("Every supervisor's action, signed with their key and checked just now.")
    return desk.load(view, audit_log)


def blueprint_page(desk: Desk) -> QWidget:
    from ui.print.blueprint import write_blueprint_sheet
    from ui.screens.blueprint import BlueprintPage

    site = settings.the_site(desk.records)
    view = BlueprintPage(
        settings.site_blueprint(desk.records, DRILLS), DRILLS, site.house, site.left_out
    )

    def save(blueprint: Blueprint) -> None:
        desk.window.background.run(
            lambda records: settings.save_blueprint(records, desk.session, blueprint, DRILLS),
            view,
            lambda _: view.say("Saved. It applies to exams started from now on."),
            view.say_not_saved,
        )

    def print_it(adapted: Blueprint) -> None:
        def write(records: Records, file: Path) -> None:
            is_sample = records.actions.are_a_sample()
            write_blueprint_sheet(file, site.name, site.house, adapted, DRILLS, is_sample=is_sample)

        save_file(desk.window, "Exam blueprint", ".pdf", write)

    view.saved.connect(save)
    view.print_wanted.connect(print_it)
    return view


def _house_card(desk: Desk, site: settings.Site) -> QWidget:
    state = Label()
    if site.is_confirmed:
        state.say(f"✓ Confirmed, as rules {version_of(site.house)[:8]}", colours.RIGHT)
    else:
        state.say("Not confirmed yet, so no real exam can start", colours.GOLD)
    confirm = Button(
        "Confirm again…" if site.is_confirmed else "Confirm the rules…",
        lambda: confirm_rules(desk.window, desk.session, desk.refresh),
        look=PLAIN if site.is_confirmed else PRIMARY,
    )
    read = Button("Read the rules", lambda: show_rules(desk.window, site.house))
    change = Button("Change the house…", lambda: _change_house(desk))
    return card(
        Label(f"House: {site.house.name}", "heading"),
        state,
        row(confirm, read, change, SPACE, gap=8),
    )


def _rename(desk: Desk) -> None:
    name = {"name": fields.text("Name", settings.the_site(desk.records).name)}
    form = FormScreen(
        "Rename the site", ["Certificates already issued keep the old name."], name, "Rename"
    )
    desk.ask(
        form, lambda records, values: settings.rename_site(records, desk.session, values["name"])
    )


def _change_house(desk: Desk, from_file: House | None = None) -> None:
    def open_file() -> None:
        if file := file_dialogs.file_to_open(desk.window, "A house file", "House files (*.toml)"):
            house = find_house(str(file))
            desk.window.pop()
            _change_house(desk, house)

    houses = [(each.name, each) for each in built_in_houses().values()]
    houses += [(f"{from_file.name}, from your file", from_file)] if from_file else []
    form = FormScreen(
        "Change the house",
        [
            "It becomes every trainee's default. "
            "Past exams and certificates keep the rules of their day."
        ],
        {"house": fields.one_of("House", houses, from_file)},
        "Change, and confirm its rules",
        extras=[Button("Open a file…", open_file)],
    )

    def go_on(_: None) -> None:
        desk.refresh()
        confirm_rules(desk.window, desk.session, desk.refresh)

    fill_in(
        desk.window,
        form,
        lambda records, values: settings.choose_house(records, desk.session, values["house"]),
        go_on,
    )
