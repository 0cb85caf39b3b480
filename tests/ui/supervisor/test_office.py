import re
import zipfile
from datetime import date

import pytest

from tests.site.test_roles import account
from tests.ui.test_exams import needs_poppler, pdf_text, saved
from trainer.reports.register import register
from trainer.site.policy import change_policy
from trainer.site.roles import Role
from ui.supervisor.area import open_supervisor_area

__all__ = ["saved"]


def test_a_working_dealer_is_entered_in_the_register(user, school, records, ana, saved):
    open_supervisor_area(user.app, school.sam)
    user.click("Register")
    user.click("Licence and earlier record…")
    user.fill(number="007", ends="2026-03-20", place="Paper file")
    assert user.reads("Enter the last day")
    user.fill(until="2026-04-20")
    view = user.screen.page.view
    assert [cell.text for cell in view.cells(0)][2:4] == [
        "Due in 60 days",
        "20 Apr 2026  ·  Earlier record",
    ]
    assert register(records)[0].licence == ("007", date(2026, 3, 20))
    user.click("Audit pack…")
    user.click("Save…")
    user.waits_to_read("The file is saved")
    assert "audit.pdf" in zipfile.ZipFile(saved / "Audit pack 2026-03-02.zip").namelist()
    user.click("Overview")
    assert user.reads("Licence ends soon: 1")


@pytest.mark.parametrize(
    ("role", "pages", "buttons"),
    [
        (Role.INVIGILATOR, ["exams", "table-tests", "site"], {"Start an exam…", "Void…"}),
        (
            Role.AUDITOR,
            ["overview", "exams", "table-tests", "register", "certificates", "audit-log", "site"],
            set(),
        ),
    ],
)
def test_a_role_sees_only_what_it_may_use(user, school, role, pages, buttons):
    context = open_supervisor_area(user.app, account(school, role))
    assert list(context.shell.buttons) == pages
    user.click("Exams")
    assert user.buttons().keys() & {"Start an exam…", "Void…", "Sign off…"} == buttons
    user.click("Settings")
    assert user.buttons().keys() & {"Change my password…", "Add a supervisor…"} == {
        "Change my password…"
    }


@needs_poppler
def test_a_required_pin_comes_on_a_slip(user, school, records, ana, saved):
    change_policy(records, school.sam, requires_pins=True)
    user.app.navigator.show_welcome()
    user.enter("Stray Typo")
    assert len(records.trainees.all()) == 1
    user.app.navigator.show_welcome()
    user.enter("Ana")
    assert user.reads("Ask a supervisor for your first PIN")
    open_supervisor_area(user.app, school.sam)
    user.click("Settings")
    user.click("Print first PINs…")
    user.save_as_pdf("Continue")
    [pin] = re.findall(r"\b\d{6}\b", pdf_text(saved / "First PINs.pdf"))
    user.click("Sign out")
    user.enter("Ana")
    user.enter(pin)
    assert user.reads("Welcome, Ana")
