from PySide6.QtGui import QColor, QImage
from PySide6.QtPrintSupport import QPrinter

from tests.school import finish
from tests.ui.pdf.reading import pdf_text
from trainer.base.this_pc import remember
from trainer.site.logo import site_logo
from ui.frames import documents
from ui.supervisor.area import open_supervisor_area
from ui.widgets import file_dialogs


def test_the_checklist_follows_the_records_and_then_goes(user, school, records, tmp_path):
    open_supervisor_area(user.app, school.sam)
    user.waits_to_read("1 of 4 steps done")
    user.click("Add people")
    user.click("Add a trainee…")
    user.fill(name="Ana")
    remember(records.folder, second_folder=str(tmp_path))
    user.click("Overview")
    assert user.reads("3 of 4 steps done")
    finish(school.start(records.trainees.named("Ana")))
    user.click("Overview")
    assert not user.reads("steps done")


def test_a_logo_is_put_on_a_pdf_and_a_bad_file_is_refused(
    user, school, records, tmp_path, monkeypatch
):
    monkeypatch.setattr(file_dialogs, "file_to_open", lambda *_: tmp_path / "logo.png")
    monkeypatch.setattr(file_dialogs, "where_to_save", lambda *_: tmp_path / "card.pdf")
    (tmp_path / "logo.png").write_text("not a picture")
    open_supervisor_area(user.app, school.sam)
    user.click("Settings")
    user.click("Choose a logo…")
    assert (user.reads("logo.png"), site_logo(records)) == (True, None)
    picture = QImage(3000, 1000, QImage.Format.Format_RGB32)
    picture.fill(QColor("red"))
    picture.save(str(tmp_path / "logo.png"))
    user.click("Choose a logo…")
    user.click("House rules")
    user.save_as_pdf("Print a rule card…")
    assert b"/Subtype /Image" in (tmp_path / "card.pdf").read_bytes()
    user.click("Settings")
    user.click("Remove the logo")
    assert site_logo(records) is None


def test_a_certificate_goes_straight_to_the_printer(user, school, ana, tmp_path, monkeypatch):
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setOutputFileName(str(tmp_path / "spool.pdf"))
    monkeypatch.setattr(documents, "choose_printer", lambda _: printer)
    certificate = school.certify(ana)
    open_supervisor_area(user.app, school.sam)
    for button in ("Certificates", "Print or save…", "Print…"):
        user.click(button)
    assert user.reads("Sent to the printer")
    assert certificate.id in pdf_text(tmp_path / "spool.pdf")
