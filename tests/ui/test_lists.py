import csv
from datetime import date

import openpyxl
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QCalendarWidget

from ui.app.screen import Screen
from ui.frames.form import FormScreen, ask_for_values
from ui.frames.list_page import Listing, ListPage, RowAction
from ui.widgets import colours, fields, file_dialogs
from ui.widgets.buttons import Button
from ui.widgets.cells import Column, count_cell, date_cell
from ui.widgets.flow import Flow
from ui.widgets.layouts import page as page_layout

PEOPLE = [
    ("Łucja Woźniak", 10, date(2026, 12, 1)),
    ("=Bo", 9, date(2027, 1, 2)),
    ("Zoë", 100, None),
]


@pytest.fixture
def opened():
    return []


@pytest.fixture
def page(user, opened):
    columns = [Column("Name"), Column("Answers", is_figure=True), Column("Due")]
    listing = Listing(
        "People", columns, lambda it: (it[0], count_cell(it[1]), date_cell(it[2])), "Nobody"
    )
    user.open_page(page := ListPage(listing, [RowAction("Open", opened.append)]))
    page.show_things(PEOPLE)
    return page


@pytest.mark.parametrize(("typed", "found"), [("lucja wozniak", [0]), ("ZOE", [2]), ("q", [])])
def test_a_search_ignores_accents_and_case(user, page, typed, found):
    user.press("f", Qt.KeyboardModifier.ControlModifier)
    user.type(typed)
    assert page.view.shown_rows == found


def test_an_empty_list_and_an_empty_search_say_so(user, page):
    page.view.search("q")
    assert page.view.accessibleDescription() == "Nothing matches your search."
    page.show_things([])
    assert page.view.accessibleDescription() == "Nobody"


def test_figures_and_dates_sort_by_value_and_an_action_gets_the_chosen_row(user, page, opened):
    orders = []
    for column in (2, 1, 1):
        page.view.horizontalHeader().sectionClicked.emit(column)
        orders.append(list(page.view.shown_rows))
    assert orders == [[0, 1, 2], [1, 0, 2], [2, 0, 1]]
    page.view.selectRow(0)
    user.click("Open")
    assert opened == [PEOPLE[2]]


def test_an_export_has_the_rows_on_show_and_no_formula(user, page, tmp_path, monkeypatch):
    monkeypatch.setattr(file_dialogs, "where_to_save", lambda window, name: tmp_path / name)
    page.view.search("bo")
    for ending in (".csv", ".xlsx"):
        page.bar.export(ending)
        user.settle()
    _, (name, answers, due) = openpyxl.load_workbook(tmp_path / "People.xlsx").active.rows
    assert (name.data_type, answers.value, due.value.date()) == ("s", 9, date(2027, 1, 2))
    _, row = csv.reader((tmp_path / "People.csv").read_text("utf-8-sig").splitlines())
    assert row == ["'=Bo", "9", "2027-01-02"]


def ask_for_a_day(user):
    given = []
    user.app.navigator.show_welcome()
    form = FormScreen("Date", [], {"day": fields.day("Day", date(2026, 3, 2))}, "Save")
    ask_for_values(user.app, form, lambda values: given.append(values["day"]))
    return given


@pytest.mark.parametrize(
    ("typed", "saved"),
    [
        ("20/12/2026", [date(2026, 12, 20)]),
        ("15/01/2027", [date(2027, 1, 15)]),
        ("2027-01-02", [date(2027, 1, 2)]),
        ("01/02/2027", []),
        ("31/02/2027", []),
        ("soon", []),
    ],
)
def test_a_date_is_saved_as_typed_or_not_at_all(user, typed, saved):
    given = ask_for_a_day(user)
    user.fill(day=typed)
    assert given == saved


def test_a_date_is_chosen_from_the_calendar(user):
    given = ask_for_a_day(user)
    user.click("Calendar")
    calendar = user.screen.findChild(QCalendarWidget)
    calendar.clicked.emit(calendar.selectedDate().addDays(1))
    user.click("Save")
    assert given == [date(2026, 3, 3)]


def test_the_chosen_row_is_painted_where_it_is_after_scrolling(user, page):
    page.show_things([(f"Person {number}", number, None) for number in range(200)])
    view = page.view
    view.choose_row(150)
    picture = view.viewport().grab().toImage()
    assert view.rowAt(0) > 100
    marked = {
        view.rowAt(top)
        for top in range(view.viewport().height())
        if picture.pixelColor(1, top) == QColor(colours.SELECTED)
    }
    assert marked == {150}


def test_a_row_of_buttons_follows_their_texts_and_which_are_shown(user):
    first, second, screen = Button("A"), Button("B"), Screen()
    screen.setLayout(page_layout(Flow(first, second)))
    user.open_page(screen)
    left = second.x()
    first.relabel("A much longer text")
    user.settle()
    assert second.x() > first.x() + first.sizeHint().width() > left
    first.hide()
    user.settle()
    assert second.x() == 0
