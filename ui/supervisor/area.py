"""What a signed-in supervisor can reach."""

from functools import partial

from PySide6.QtCore import QTimer

from trainer.site.ledger import Ledger
from trainer.site.session import Session
from ui.app.window import Window
from ui.supervisor import classroom, goals, houses
from ui.supervisor.context import Desk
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


def open_desk(window: Window, session: Session) -> Desk:
    def warn_unless(is_whole: bool) -> None:
        if not is_whole:
            window.warn("Entries in the audit log have been altered or removed. Read it now.")
        elif window.keeper.syncing.fault or window.keeper.backing_up.fault:
            window.warn("A backup or a sync is failing. Records says why.")

    def check_log() -> None:
        window.background.run(lambda own: Ledger(own).is_whole(), desk, warn_unless)
        records.show_count(desk)

    desk = Desk(window, session)
    desk.open({title: partial(page, desk) for title, page in _PAGES.items()})
    disputes.show_count(desk)
    QTimer.singleShot(_LOG_CHECKED_AFTER_MS, desk, check_log)
    return desk
