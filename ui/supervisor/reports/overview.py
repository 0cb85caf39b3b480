"""Controller of the class overview page."""

from datetime import date
from functools import partial

from drills.registry import DRILLS
from trainer.base.errors import Malformed
from trainer.base.names import search_key
from trainer.i18n.messages import tr
from trainer.records import Records
from trainer.reports import class_sheets
from trainer.reports.overview import Overview, overview_of
from trainer.reports.scope import Scope
from trainer.site.checklist import checklist
from trainer.site.roles import Right
from ui.app.screen import Screen
from ui.frames.form import FormScreen, Values, fill_in
from ui.frames.tabbed import SheetView, TabbedScreen, with_list_bar
from ui.house_editor.controller import confirm_rules
from ui.supervisor.context import SupervisorContext
from ui.supervisor.reports import personal
from ui.supervisor.reports.exports import export
from ui.supervisor.reports.overview_page import OverviewPage
from ui.widgets import fields
from ui.widgets.following import Follower


def page(context: SupervisorContext) -> Screen:
    records = context.records
    groups = records.trainees.groups()
    houses = sorted({name for name, _ in records.houses.headings().values()}, key=search_key)
    if context.scope.group not in groups:
        context.scope = context.scope._replace(group=None)
    view = OverviewPage(context.scope, groups, houses, records.clock.today())

    def read(records: Records) -> Overview:
        ahead, context.ahead = context.ahead, None
        if ahead:
            return ahead.overview(records, context.scope)
        return overview_of(records, DRILLS, context.scope)

    def load(scope: Scope) -> None:
        context.scope = scope
        context.app.show_when_read(read, view, view.show_overview)

    view.scope_chosen.connect(load)
    view.dates_wanted.connect(lambda: _choose_dates(context))
    view.export_wanted.connect(lambda: export(context, None))
    view.attention_wanted.connect(lambda: _show_all(context, view))
    view.map.trainee_opened.connect(partial(personal.open_page, context))
    view.map.answers_opened.connect(partial(personal.open_answers, context))
    view.checklist.chosen.connect(partial(_take_step, context))
    Follower(
        view,
        lambda: context.background.run(read, view, view.show_overview),
        context.app.roster_changed,
    )
    if context.may(Right.MANAGE):
        context.background.run(checklist, view, view.checklist.show_steps)
    load(context.scope)
    return view


def _take_step(context: SupervisorContext, step: str) -> None:
    if step == "rules":
        confirm_rules(context.app, context.session, context.refresh)
    else:
        context.shell.visit(
            {"people": "trainees", "second-folder": "records", "exam": "exams"}[step]
        )


def _choose_dates(context: SupervisorContext) -> None:
    def check(_: Records, values: Values) -> dict[str, date]:
        if values["first"] > values["last"]:
            raise Malformed(tr("The start date is after the end date. Change one of the dates."))
        return values

    def go_on(days: dict[str, date]) -> None:
        context.scope = context.scope._replace(first=days["first"], last=days["last"])
        context.refresh()

    today = context.records.clock.today()
    asked = {
        "first": fields.day(tr("Start date"), context.scope.first or today.replace(day=1)),
        "last": fields.day(tr("End date"), context.scope.last or today),
    }
    form = FormScreen(tr("Choose the dates"), [], asked, tr("Show"))
    fill_in(context.app, form, check, go_on)
    form.cancelled.connect(lambda: context.refresh())


def _show_all(context: SupervisorContext, page: OverviewPage) -> None:
    if (overview := page.overview) is None:
        return
    tabs = {}
    for make, empty in (
        (
            class_sheets.attention,
            tr(
                "There are no open disputes, no alerts in the register, and no trainees "
                "who stopped practising."
            ),
        ),
        (class_sheets.outdated, tr("No rules have changed since anyone was certified.")),
        (class_sheets.mistakes, tr("There are no known mistakes in this period.")),
        (class_sheets.money, tr("No bets were settled in this period.")),
        (class_sheets.goals, tr("There are no goals. Set one on the Courses page.")),
    ):
        sheet = make(overview)
        view = SheetView(sheet.title, empty)
        view.show_sheet(sheet)
        tabs[sheet.title] = with_list_bar(view)
    screen = TabbedScreen(tr("Class details"), str(overview.scope), tabs)
    screen.closed.connect(context.navigator.pop)
    context.navigator.push(screen)
