"""The site's houses: editing, versions, files, and which of them exams follow."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from trainer.engine.house import House
from trainer.houses.catalogue import find_house
from trainer.i18n.formats import NOTHING, date_text
from trainer.i18n.messages import tr
from trainer.records import Records
from trainer.records.house_versions import code_of, version_of
from trainer.site import houses, settings
from trainer.site.entries import Act
from trainer.site.houses import ListedHouse
from trainer.site.ledger import Ledger
from ui.app.screen import Screen
from ui.frames.form import FormScreen, fill_in
from ui.frames.list_page import Listing, ListPage, RowAction
from ui.frames.long_work import save_file
from ui.house_editor.controller import confirm_rules, edit_house
from ui.question.review import offer_rule_card, show_rules
from ui.rules.differences import DifferencesPage
from ui.supervisor.context import SupervisorContext
from ui.widgets import colours, fields, file_dialogs
from ui.widgets.buttons import PLAIN, PRIMARY, Button, shortcut
from ui.widgets.cells import Cell, Column, count_cell
from ui.widgets.labels import Label
from ui.widgets.layouts import Grow, card, column, row
from ui.widgets.tags import GOOD, NEUTRAL, WARNING, Tag


def _listing() -> Listing[ListedHouse]:
    return Listing(
        tr("House rules"),
        [
            Column(tr("House"), 3),
            Column(tr("Currency"), 1),
            Column(tr("Version"), 1, is_figure=True),
            Column(tr("Last saved"), 3.2),
            Column(tr("Used for"), 1.1),
        ],
        lambda each: (
            Cell(each.house.name, is_strong=True),
            each.house.currency,
            count_cell(len(each.versions)) if each.versions else NOTHING,
            tr(
                "{date} by {name}",
                date=date_text(each.versions[-1].saved.date()),
                name=each.versions[-1].supervisor,
            )
            if each.versions
            else Cell(tr("Built in"), colours.MUTED),
            Cell(tr("Exams"), tone=GOOD)
            if each.is_for_exams
            else Cell(tr("Practice"), tone=NEUTRAL),
        ),
        "",
    )


def page(context: SupervisorContext) -> Screen:
    actions: list[RowAction[ListedHouse]] = [
        RowAction(
            tr("Edit…"),
            lambda each: _edit(context, tr("Edit {house}", house=each.house.name), each.house),
        ),
        RowAction(tr("Use for exams…"), partial(_use, context), lambda each: not each.is_for_exams),
        RowAction(tr("Compare"), partial(_compare, context)),
        RowAction(tr("Print a rule card…"), lambda each: offer_rule_card(context.app, each.house)),
        RowAction(tr("Details"), partial(_show_details, context)),
        RowAction(tr("Save as a file…"), partial(_export, context)),
        RowAction(
            tr("Remove…"),
            partial(_remove, context),
            lambda each: each.versions and not each.is_for_exams,
        ),
    ]
    top = [
        Button(tr("Import a file…"), lambda: _import(context)),
        Button(tr("New house…"), lambda: _new(context), look=PRIMARY, icon="plus"),
    ]
    view = ListPage(_listing(), actions, top, [_exam_card(context)])
    view.show_note(
        tr(
            "Trainees can practise with all of these houses. "
            "Each time you save a house, it gets a new version."
        )
    )
    return context.load(view, houses.listed_houses)


def _exam_card(context: SupervisorContext) -> QWidget:
    site = settings.the_site(context.records)
    if site.is_confirmed:
        tag, state = Tag(tr("Confirmed"), GOOD), _confirmation_text(context.records)
    else:
        tag, state = (
            Tag(tr("Not confirmed"), WARNING),
            tr("Confirm the rules before the first exam."),
        )
    confirm = Button(
        tr("Confirm again…") if site.is_confirmed else tr("Confirm the rules…"),
        lambda: confirm_rules(context.app, context.session, context.refresh),
        look=PLAIN if site.is_confirmed else PRIMARY,
    )
    read = Button(tr("Read the rules"), lambda: show_rules(context.app, site.house))
    title = Label(tr("Exams use the rules of {house}", house=site.house.name), "heading", wrap=True)
    words = column(title, row(tag, Grow(Label(state, "muted", wrap=True))), gap=4)
    return card(row(Grow(words), read, confirm, gap=8))


def _confirmation_text(records: Records) -> str:
    listed = next(each for each in houses.listed_houses(records) if each.is_for_exams)
    entry = Ledger(records).latest(Act.HOUSE_SET)
    assert entry
    return tr(
        "Rules confirmed on {date} (version {number}).",
        date=date_text(entry.when.date(), "long"),
        number=max(len(listed.versions), 1),
    )


def _show_details(context: SupervisorContext, listed: ListedHouse) -> None:
    text = tr(
        "The code of these rules is {code}. Certificates show this code. "
        "It changes when any rule changes.",
        code=code_of(version_of(listed.house)),
    )
    context.read_out(listed.house.name, text)


def _edit(context: SupervisorContext, title: str, house: House) -> None:
    edit_house(context.app, context.session, title, house, context.refresh)


def _new(context: SupervisorContext) -> None:
    known = [(each.name, each) for each in houses.houses_on_offer(context.records)]
    asked = {"name": fields.text(tr("Name")), "like": fields.one_of(tr("Start from"), known)}
    fill_in(
        context.app,
        FormScreen(
            tr("New house"),
            [tr("Choose the house that is most like yours. You can then change each rule.")],
            asked,
            tr("Continue"),
        ),
        lambda records, values: replace(
            values["like"], name=houses.unused_name(records, values["name"])
        ),
        partial(_edit, context, tr("New house")),
    )


def _import(context: SupervisorContext) -> None:
    if file := file_dialogs.file_to_open(
        context.window, tr("Choose a house file"), file_dialogs.kind(tr("House files"), "toml")
    ):
        house = find_house(str(file), lambda: houses.own_houses(context.records))
        _edit(context, tr("Check and save {file}", file=file.name), house)


def _use(context: SupervisorContext, listed: ListedHouse) -> None:
    text = tr(
        "Exams will use the rules of {house}. It also becomes the default house for practice. "
        "Earlier exams and certificates keep their rules.",
        house=listed.house.name,
    )

    def go_on(_: None) -> None:
        context.refresh()
        confirm_rules(context.app, context.session, context.refresh)

    fill_in(
        context.app,
        FormScreen(
            tr("Change the house for exams"),
            [text],
            {},
            tr("Change the house and confirm its rules"),
        ),
        lambda records, _: settings.choose_house(records, context.session, listed.house),
        go_on,
    )


def _compare(context: SupervisorContext, listed: ListedHouse) -> None:
    """With the version before, if there is one, and otherwise with another house."""

    def edit_earlier() -> None:
        context.navigator.pop()
        _edit(context, tr("Edit {house}", house=screen.old.value.name), screen.old.value)

    earlier = [
        (
            tr("Version {number} ({date})", number=number, date=date_text(each.saved.date())),
            each.house,
        )
        for number, each in reversed(list(enumerate(listed.versions[:-1], 1)))
    ]
    others = [each for each in houses.houses_on_offer(context.records) if each != listed.house]
    options = [*earlier, *((each.name, each) for each in (*others, listed.house))]
    back = Button(tr("Back"), context.navigator.pop, "Esc")
    reopen = Button(tr("Edit the old house…"), edit_earlier)
    screen = DifferencesPage(
        tr("Compare houses and versions"),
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
    text = tr(
        "{house} will be removed from the lists. Its answers, exams and certificates are kept.",
        house=listed.house.name,
    )
    context.ask(
        FormScreen(tr("Remove this house?"), [text], {}, tr("Remove")),
        lambda records, _: houses.remove_house(records, context.session, listed.house),
    )
