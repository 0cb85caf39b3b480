"""What a signed-in supervisor can reach."""

from functools import partial

from trainer.site.session import Session
from ui.flows.supervisor import certificates, disputes, exams, site, trainees
from ui.flows.supervisor.desk import Desk
from ui.window import Window

_PAGES = {
    "Exams": exams.page,
    "Trainees": trainees.page,
    "Certificates": certificates.page,
    disputes.TITLE: disputes.page,
    "Blueprint": site.blueprint_page,
    "Site": site.page,
    "Audit log": site.log_page,
}


def open_desk(window: Window, session: Session) -> Desk:
    desk = Desk(window, session)
    desk.open({title: partial(page, desk) for title, page in _PAGES.items()})
    disputes.show_count(desk)
    return desk
