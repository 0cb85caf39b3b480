"""The overview, and what opens from it."""

from datetime import date
from functools import partial

from PySide6.QtWidgets import QWidget

from drills.registry import DRILLS
from trainer.base.errors import Malformed
from trainer.base.names import search_key
from trainer.records import Records
from trainer.reports import class_sheets
from trainer.reports.overview import overview_of
from trainer.reports.scope import Scope
from ui.screens.form import FormScreen
from ui.screens.form_work import Values, fill_in
from ui.screens.sheet_view import SheetView
from ui.screens.tabbed import TabbedScreen
from ui.supervisor.context import Desk
from ui.supervisor.reports import personal
from ui.supervisor.reports.exports import export
from ui.supervisor.reports.overview_page import OverviewPage
from ui.widgets import fields


def page(desk: Desk) -> QWidget:
    records = desk.records
    groups = records.trainees.groups()
    houses = sorted({name for name, _ in records.houses.headings().values()}, key=search_key)
    if desk.scope.group not in groups:
        desk.scope = desk.scope._replace(group=None)
    view = OverviewPage(desk.scope, groups, houses, records.clock.today())

    def load(scope: Scope) -> None:
        desk.scope = scope
        desk.window.show_when_read(
            lambda records: overview_of(records, DRILLS, scope), view, view.show_overview
        )

    view.scope_chosen.connect(load)
    view.dates_wanted.connect(lambda: _choose_dates(desk))
    view.export_wanted.connect(lambda: export(desk, None))
    view.attention_wanted.connect(lambda: _show_all(desk, view))
    view.map.trainee_opened.connect(partial(personal.open_page, desk))
    view.map.answers_opened.connect(partial(personal.open_answers, desk))
    load(desk.scope)
    return view


def _choose_dates(desk: Desk) -> None:
    def check(_: Records, values: Values) -> dict[str, date]:
        if values["first"] > values["last"]:
            raise Malformed("The first day is after the last.")
        return values

    def go_on(days: dict[str, date]) -> None:
        desk.scope = desk.scope._replace(first=days["first"], last=days["last"])
        desk.refresh()

    today = desk.records.clock.today()
    asked = {
        "first": fields.day("From", desk.scope.first or today.replace(day=1)),
        "last": fields.day("To", desk.scope.last or today),
    }
    form = FormScreen("Choose the dates", [], asked, "Show")
    fill_in(desk.window, form, check, go_on)
    form.cancelled.connect(lambda: desk.refresh())


def _show_all(desk: Desk, page: OverviewPage) -> None:
    if (overview := page.overview) is None:
        return
    tabs = {}
    for make, empty in (
        (
            class_sheets.attention,
            "No open dispute, no certificate about to expire, and nobody idle.",
        ),
        (class_sheets.outdated, "Nobody was certified under rules that have changed since."),
        (class_sheets.mistakes, "No named mistakes in these days."),
        (class_sheets.money, "Nothing was settled in these days."),
        (class_sheets.goals, "No goals. Set one under Goals."),
    ):
        sheet = make(overview)
        tabs[sheet.title] = SheetView(sheet.title, empty)
        tabs[sheet.title].show_sheet(sheet)
    screen = TabbedScreen("The class in detail", str(overview.scope), tabs)
    screen.closed.connect(desk.window.pop)
    desk.window.push(screen)
