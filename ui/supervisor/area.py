"""The pages of a signed-in supervisor, and the checks that follow sign-in."""

from functools import partial

from PySide6.QtCore import QTimer

from trainer.exams.verifier import why_out_of_date
from trainer.i18n.messages import Message, tr
from trainer.site.houses import houses_on_offer
from trainer.site.ledger import Ledger
from trainer.site.roles import Right
from trainer.site.session import Session
from ui.app.context import AppContext
from ui.app.screen import Screen
from ui.classroom.controller import classroom_page
from ui.frames.shell import Page
from ui.supervisor import houses
from ui.supervisor.blueprint import controller as blueprint
from ui.supervisor.context import SupervisorContext
from ui.supervisor.courses import controller as courses
from ui.supervisor.exams import certificates, disputes
from ui.supervisor.exams import controller as exams
from ui.supervisor.office import register, table_tests
from ui.supervisor.read_ahead import ReadAhead
from ui.supervisor.records import controller as records
from ui.supervisor.reports import overview
from ui.supervisor.roster import controller as roster
from ui.supervisor.site import controller as site
from ui.widgets.following import Follower

_CHECKS_AFTER_MS = 500
"""By then the overview is painted, which the checks would slow."""


def _classroom(context: SupervisorContext) -> Screen:
    offered = houses_on_offer(context.records)
    return classroom_page(context.app, [(each.name, each) for each in offered], offered[0], None)


PAGES: list[Page[SupervisorContext]] = [
    Page("overview", Message("Overview"), "layout-dashboard", overview.page, "Alt+1"),
    Page("trainees", Message("People"), "users", roster.page, "Alt+3", Message("Training")),
    Page("courses", Message("Courses"), "graduation-cap", courses.page, "Alt+4"),
    Page("classroom", Message("Classroom"), "presentation", _classroom, "Alt+C"),
    Page("exams", Message("Exams"), "timer", exams.page, "Alt+2", Message("Certification")),
    Page("table-tests", Message("Table tests"), "clipboard-check", table_tests.page, "Alt+T"),
    Page(register.PAGE_ID, Message("Register"), "book-check", register.page, "Alt+G"),
    Page("certificates", Message("Certificates"), "badge-check", certificates.page, "Alt+5"),
    Page(disputes.PAGE_ID, Message("Disputes"), "scale", disputes.page, "Alt+6"),
    Page("houses", Message("House rules"), "spade", houses.page, "Alt+7", Message("Set-up")),
    Page("blueprint", Message("Exam settings"), "sliders-horizontal", blueprint.page, "Alt+8"),
    Page(records.PAGE_ID, Message("Backup and sync"), "database", records.page, "Alt+R"),
    Page("audit-log", Message("Audit log"), "scroll-text", site.log_page, "Alt+0"),
    Page("site", Message("Settings"), "settings", site.page, "Alt+9"),
]
_PAGES_BY_RIGHT = {
    Right.EXAMINE: {"exams", "table-tests", "site"},
    Right.READ: {
        "overview",
        "exams",
        "table-tests",
        register.PAGE_ID,
        "certificates",
        "audit-log",
        "site",
    },
    Right.MANAGE: {page.id for page in PAGES},
}


def open_supervisor_area(
    app: AppContext, session: Session, ahead: ReadAhead | None = None
) -> SupervisorContext:
    ids = {id_ for right, own in _PAGES_BY_RIGHT.items() if session.role.has(right) for id_ in own}
    context = SupervisorContext(app, session, [page for page in PAGES if page.id in ids], ahead)
    disputes.show_count(context)
    Follower(context, partial(_count_again, context), app.roster_changed)
    QTimer.singleShot(_CHECKS_AFTER_MS, context, lambda: _check(context))
    return context


def _count_again(context: SupervisorContext) -> None:
    disputes.show_count(context)
    records.show_count(context)


def _check(context: SupervisorContext) -> None:
    context.background.run(lambda own: Ledger(own).is_whole(), context, partial(_warn, context.app))
    if context.may(Right.MANAGE):
        records.check_at_sign_in(context)
        context.background.run(
            why_out_of_date, context, lambda why: context.app.warn(why) if why else None
        )
        blueprint.suggest_the_adaptive_exam(context)


def _warn(app: AppContext, log_is_whole: bool) -> None:
    if not log_is_whole:
        app.warn(
            tr("Entries in the audit log were altered or removed. Open the Audit log page now.")
        )
    elif app.scheduler.syncing.fault or app.scheduler.backing_up.fault:
        app.warn(tr("A backup or a sync has failed. The Backup and sync page shows the reason."))
