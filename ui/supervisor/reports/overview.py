"""Controller of the class overview page."""

from datetime import date
from functools import partial

from drills.registry import DRILLS
from trainer.base.errors import Malformed
from trainer.base.names import search_key
from trainer.records import Records
from trainer.reports import class_sheets
from trainer.reports.overview import overview_of
from trainer.reports.scope import Scope
from ui.app.screen import Screen
from ui.frames.form import FormScreen, Values, fill_in
from ui.frames.tabbed import SheetView, TabbedScreen
from ui.supervisor.context import SupervisorContext
from ui.supervisor.reports import personal
from ui.supervisor.reports.exports import export
from ui.supervisor.reports.overview_page import OverviewPage
from ui.widgets import fields


def page(context: SupervisorContext) -> Screen:
    records = context.records
    groups = records.trainees.groups()
    houses = sorted({name for name, _ in records.houses.headings().values()}, key=search_key)
    if context.scope.group not in groups:
        context.scope = context.scope._replace(group=None)
    view = OverviewPage(context.scope, groups, houses, records.clock.today())

    def load(scope: Scope) -> None:
        context.scope = scope
        context.app.show_when_read(
            lambda records: overview_of(records, DRILLS, scope), view, view.show_overview
        )

    view.scope_chosen.connect(load)
    view.dates_wanted.connect(lambda: _choose_dates(context))
    view.export_wanted.connect(lambda: export(context, None))
    view.attention_wanted.connect(lambda: _show_all(context, view))
    view.map.trainee_opened.connect(partial(personal.open_page, context))
    view.map.answers_opened.connect(partial(personal.open_answers, context))
    load(context.scope)
    return view


def _choose_dates(context: SupervisorContext) -> None:
    def check(_: Records, values: Values) -> dict[str, date]:
        if values["first"] > values["last"]:
            raise Malformed("The first day is after the last.")
        return values

    def go_on(days: dict[str, date]) -> None:
        context.scope = context.scope._replace(first=days["first"], last=days["last"])
        context.refresh()

    today = context.records.clock.today()
    asked = {
        "first": fields.day("From", context.scope.first or today.replace(day=1)),
        "last": fields.day("To", context.scope.last or today),
    }
    form = FormScreen("Choose the dates", [], asked, "Show")
    fill_in(context.app, form, check, go_on)
    form.cancelled.connect(lambda: context.refresh())


def _show_all(context: SupervisorContext, page: OverviewPage) -> None:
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
    screen.closed.connect(context.navigator.pop)
    context.navigator.push(screen)
