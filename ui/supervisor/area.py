"""What a signed-in supervisor can reach."""

from functools import partial

from PySide6.QtCore import QTimer

from trainer.site.ledger import Ledger
from trainer.site.session import Session
from ui.app.context import AppContext
from ui.supervisor import classroom, goals, houses
from ui.supervisor.context import SupervisorContext
from ui.supervisor.exams import certificates, disputes
from ui.supervisor.exams import controller as exams
from ui.supervisor.records import controller as records
from ui.supervisor.reports import overview
from ui.supervisor.roster import controller as trainees
from ui.supervisor.site import controller as site

_LOG_CHECKED_AFTER_MS = 500
"""By then the overview is painted, which the check would slow."""
_PAGES = {
    "Overview": overview.page,
    "Exams": exams.page,
    "Trainees": trainees.page,
    "Goals": goals.page,
    "Certificates": certificates.page,
    disputes.TITLE: disputes.page,
    "Houses": houses.page,
    "Blueprint": site.blueprint_page,
    "Site": site.page,
    "Audit log": site.log_page,
    "Classroom": classroom.page,
    records.TITLE: records.page,
}


def open_supervisor_area(app: AppContext, session: Session) -> SupervisorContext:
    def warn_unless(is_whole: bool) -> None:
        if not is_whole:
            app.warn("Entries in the audit log have been altered or removed. Read it now.")
        elif app.scheduler.syncing.fault or app.scheduler.backing_up.fault:
            app.warn("A backup or a sync is failing. Records says why.")

    def check_log() -> None:
        app.background.run(lambda own: Ledger(own).is_whole(), context, warn_unless)
        records.show_count(context)

    context = SupervisorContext(app, session)
    context.open({title: partial(page, context) for title, page in _PAGES.items()})
    disputes.show_count(context)
    QTimer.singleShot(_LOG_CHECKED_AFTER_MS, context, check_log)
    return context
