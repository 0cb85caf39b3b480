"""The pages of a signed-in supervisor, and the checks that follow sign-in."""

from functools import partial

from PySide6.QtCore import QTimer

from trainer.site.houses import houses_on_offer
from trainer.site.ledger import Ledger
from trainer.site.session import Session
from ui.app.context import AppContext
from ui.app.screen import Screen
from ui.classroom.controller import classroom_page
from ui.frames.shell import Page
from ui.supervisor import goals, houses
from ui.supervisor.blueprint import controller as blueprint
from ui.supervisor.context import SupervisorContext
from ui.supervisor.exams import certificates, disputes
from ui.supervisor.exams import controller as exams
from ui.supervisor.records import controller as records
from ui.supervisor.reports import overview
from ui.supervisor.roster import controller as roster
from ui.supervisor.site import controller as site

_CHECKS_AFTER_MS = 500
"""By then the overview is painted, which the checks would slow."""


def _classroom(context: SupervisorContext) -> Screen:
    offered = houses_on_offer(context.records)
    return classroom_page(context.app, [(each.name, each) for each in offered], offered[0], None)


PAGES: list[Page[SupervisorContext]] = [
    Page("overview", "Overview", overview.page, "Alt+1"),
    Page("exams", "Exams", exams.page, "Alt+2"),
    Page("trainees", "Trainees", roster.page, "Alt+3"),
    Page("goals", "Goals", goals.page, "Alt+4"),
    Page("certificates", "Certificates", certificates.page, "Alt+5"),
    Page(disputes.PAGE_ID, "Disputes", disputes.page, "Alt+6"),
    Page("houses", "Houses", houses.page, "Alt+7"),
    Page("blueprint", "Blueprint", blueprint.page, "Alt+8"),
    Page("site", "Site", site.page, "Alt+9"),
    Page("audit-log", "Audit log", site.log_page, "Alt+0"),
    Page("classroom", "Classroom", _classroom, "Alt+C"),
    Page(records.PAGE_ID, "Records", records.page, "Alt+R"),
]


def open_supervisor_area(app: AppContext, session: Session) -> SupervisorContext:
    context = SupervisorContext(app, session, PAGES)
    disputes.show_count(context)
    QTimer.singleShot(_CHECKS_AFTER_MS, context, lambda: _check(context))
    return context


def _check(context: SupervisorContext) -> None:
    context.background.run(lambda own: Ledger(own).is_whole(), context, partial(_warn, context.app))
    records.check_at_sign_in(context)


def _warn(app: AppContext, log_is_whole: bool) -> None:
    if not log_is_whole:
        app.warn("Entries in the audit log have been altered or removed. Read it now.")
    elif app.scheduler.syncing.fault or app.scheduler.backing_up.fault:
        app.warn("A backup or a sync is failing. Records says why.")
