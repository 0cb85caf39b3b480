"""The site's houses: editing, versions, files, and which of them exams follow."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from trainer.engine.house import House
from trainer.houses.catalogue import find_house
from trainer.i18n.formats import NOTHING, date_text
from trainer.records.house_versions import code_of, version_of
from trainer.site import houses, settings
from trainer.site.houses import ListedHouse
from ui.app.screen import Screen
from ui.frames.form import FormScreen, fill_in
from ui.frames.list_page import Listing, ListPage, RowAction
from ui.frames.long_work import save_file
from ui.house_editor.controller import confirm_rules, edit_house
from ui.question.review import save_rule_card, show_rules
from ui.rules.differences import DifferencesPage
from ui.supervisor.context import SupervisorContext
from ui.widgets import colours, fields, file_dialogs
from ui.widgets.buttons import PLAIN, PRIMARY, Button, shortcut
from ui.widgets.labels import Label
from ui.widgets.layouts import Grow, card, column, row
from ui.widgets.rows import Cell, Column

_LISTING: Listing[ListedHouse] = Listing(
    "Houses",
    [
        Column("House", 3),
        Column("Currency", 1),
        Column("Rules", 1.2),
        Column("Versions", 1, is_figure=True),
        Column("Last saved", 3.2),
        Column("Used for", 1.1),
    ],
    lambda each: (
        each.house.name,
        each.house.currency,
        Cell(code_of(version_of(each.house)), colours.MUTED),
        str(len(each.versions) or NOTHING),
        f"{date_text(each.versions[-1].saved.date())}, by {each.versions[-1].supervisor}"
        if each.versions
        else Cell("Built in", colours.MUTED),
        Cell("Exams", colours.RIGHT) if each.is_for_exams else "Practice",
    ),
    "",
)


def page(context: SupervisorContext) -> Screen:
    actions: list[RowAction[ListedHouse]] = [
        RowAction("Edit…", lambda each: _edit(context, f"Edit {each.house.name}", each.house)),
        RowAction("Use for exams…", partial(_use, context), lambda each: not each.is_for_exams),
        RowAction("Compare", partial(_compare, context)),
        RowAction("Rule card…", lambda each: save_rule_card(context.app, each.house)),
        RowAction("Export…", partial(_export, context)),
        RowAction(
            "Remove…",
            partial(_remove, context),
            lambda each: each.versions and not each.is_for_exams,
        ),
    ]
    top = [
        Button("Import a file…", lambda: _import(context)),
        Button("New house…", lambda: _new(context), look=PRIMARY),
    ]
    view = ListPage(_LISTING, actions, top, [_exam_card(context)])
    view.note.say("Trainees can practise in any of these. Each save makes a new version.")
    return context.load(view, houses.listed_houses)


def _exam_card(context: SupervisorContext) -> QWidget:
    site, state = settings.the_site(context.records), Label()
    if site.is_confirmed:
        state.say(f"✓ Confirmed, as rules {code_of(version_of(site.house))}", colours.RIGHT)
    else:
        state.say("Not confirmed yet, so no real exam can start", colours.GOLD)
    confirm = Button(
        "Confirm again…" if site.is_confirmed else "Confirm the rules…",
        lambda: confirm_rules(context.app, context.session, context.refresh),
        look=PLAIN if site.is_confirmed else PRIMARY,
    )
    read = Button("Read the rules", lambda: show_rules(context.app, site.house))
    words = column(Label(f"Exams follow {site.house.name}", "heading"), state, gap=4)
    return card(row(Grow(words), read, confirm, gap=8))


def _edit(context: SupervisorContext, title: str, house: House) -> None:
    edit_house(context.app, context.session, title, house, context.refresh)


def _new(context: SupervisorContext) -> None:
    known = [(each.name, each) for each in houses.houses_on_offer(context.records)]
    asked = {"name": fields.text("Its name"), "like": fields.one_of("Start from", known)}
    fill_in(
        context.app,
        FormScreen("A new house", ["Start from the house most like yours."], asked, "Go on"),
        lambda records, values: replace(
            values["like"], name=houses.unused_name(records, values["name"])
        ),
        partial(_edit, context, "A new house"),
    )


def _import(context: SupervisorContext) -> None:
    if file := file_dialogs.file_to_open(context.window, "A house file", "House files (*.toml)"):
        house = find_house(str(file), lambda: houses.own_houses(context.records))
        _edit(context, f"Check and save {file.name}", house)


def _use(context: SupervisorContext, listed: ListedHouse) -> None:
    text = (
        f"{listed.house.name} becomes every trainee's default too. "
        "Past exams and certificates keep the rules of their day."
    )

    def go_on(_: None) -> None:
        context.refresh()
        confirm_rules(context.app, context.session, context.refresh)

    fill_in(
        context.app,
        FormScreen("Change the exam's house", [text], {}, "Change, and confirm its rules"),
        lambda records, _: settings.choose_house(records, context.session, listed.house),
        go_on,
    )


def _compare(context: SupervisorContext, listed: ListedHouse) -> None:
    """With the version before, if there is one, and otherwise with another house."""

    def edit_earlier() -> None:
        context.navigator.pop()
        _edit(context, f"Edit {screen.old.value.name}", screen.old.value)

    earlier = [
        (f"As of {date_text(each.saved.date())} ({code_of(each.id)})", each.house)
        for each in reversed(listed.versions[:-1])
    ]
    others = [each for each in houses.houses_on_offer(context.records) if each != listed.house]
    options = [*earlier, *((each.name, each) for each in (*others, listed.house))]
    back = Button("Back", context.navigator.pop, "Esc")
    reopen = Button("Open the earlier one in the editor…", edit_earlier)
    screen = DifferencesPage(
        "Compare houses and versions",
        options,
        options,
        (options[0][1], listed.house),
        [reopen, back],
    )
    shortcut(screen, "Esc", back.click)
    context.navigator.push(screen)


def _export(context: SupervisorContext, listed: ListedHouse) -> None:
    from trainer.houses.toml_files import write_house_file

    house = listed.house
    save_file(context.app, house.name, ".toml", lambda _, file: write_house_file(file, house))


def _remove(context: SupervisorContext, listed: ListedHouse) -> None:
    text = f"{listed.house.name} leaves the lists. Its answers, exams and certificates stay."
    context.ask(
        FormScreen("Remove a house", [text], {}, "Remove it"),
        lambda records, _: houses.remove_house(records, context.session, listed.house),
    )
