from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.ui.pdf.reading import decode_qr, fonts_embedded, page_size, pdf_pages, pdf_text
from tests.ui.pdf.samples import LONG_NAME, LONGEST, USUAL, code_of
from trainer.base.errors import Refused
from ui.pdf.certificate import write_certificates
from ui.pdf.fonts import missing_characters
from ui.pdf.paper import PaperSize
from ui.pdf.proof import QrCode
from ui.pdf.recovery import write_recovery_sheet
from ui.pdf.writer import MM


def words_of(file):
    return " ".join(pdf_text(file).split())


def test_a_certificate_says_everything(file):
    write_certificates(file, [USUAL])
    said = words_of(file)
    for expected in (
        "Riverside Casino",
        "Ana Ferreira Staff ID: 00417",
        "Harbour blackjack Rules version 9c41e07b",
        "Score Exam date Issued Valid until 58 of 60 (57 needed) 2 Mar 2026 4 Mar 2026 3 Mar 2027",
        "Table test passed on 3 Mar 2026. Assessor: Tom Reyes, Pit boss",
        "Margaret Okafor Supervisor",
        "Certificate ID: 3F2A-91C0-77DE-0B14",
        "in-house assessment. It is not a licence",
        "Check a certificate",
        "dealer-trainer verify CODE",
    ):
        assert expected in said
    assert "SAMPLE" not in said


def test_no_table_test_and_no_staff_id(file):
    write_certificates(file, [USUAL._replace(table_test=None, staff_id=None)])
    assert "No table test" in words_of(file)
    assert "Staff ID" not in words_of(file)


@pytest.mark.parametrize(
    ("paper", "size"), [(PaperSize.A4, (595, 842)), (PaperSize.LETTER, (612, 792))]
)
@pytest.mark.parametrize("certificate", [USUAL, LONGEST], ids=["usual", "longest"])
def test_one_page_whose_code_reads_back_under_a_stamp(file, certificate, paper, size):
    write_certificates(file, [certificate], paper, {certificate.id: "REVOKED"})
    (page,) = pdf_pages(file)
    assert page_size(file) == size
    assert decode_qr(file) == certificate.code
    assert certificate.code in "".join(page.split())
    assert not any(line.endswith("-") for line in page.splitlines())


@pytest.mark.parametrize("length", [20, 200, 500, 1300])
def test_modules_are_half_a_millimetre_or_more(length):
    assert QrCode(code_of(length)).module >= 0.5 * MM


def test_each_of_a_class_has_its_own_page_and_marks(file):
    second = USUAL._replace(id="2", code=code_of(201), is_sample=True)
    write_certificates(file, [USUAL, second, USUAL._replace(id="3")], stamps={"3": "EXPIRED"})
    marks = [("SAMPLE" in page, "EXPIRED" in page) for page in pdf_pages(file)]
    assert marks == [(False, False), (True, False), (False, True)]
    assert decode_qr(file, page=2) == second.code


@pytest.mark.parametrize(
    "name",
    ["<s>Ann", "Al & Bo", "O'Neil\"; --", "Nguyễn Thị Hương", "Αλέξανδρος", "王小明", LONG_NAME],
)
def test_names_stay_as_typed_in_embedded_fonts(file, name):
    if missing_characters(name):
        pytest.skip("this PC has no font for the name")
    write_certificates(file, [USUAL._replace(name=name)])
    assert name in words_of(file)
    assert set(fonts_embedded(file)) == {True}


def test_missing_characters_are_named_once(qapp):
    unassigned = "\u0378"
    assert missing_characters(f"Zoë {unassigned}\u200d\n{unassigned}") == unassigned
    assert missing_characters("Ana Ferreira") == ""


def test_a_worker_thread_can_write(file):
    with ThreadPoolExecutor(1) as worker:
        worker.submit(write_certificates, file, [USUAL]).result()
    assert decode_qr(file) == USUAL.code


def test_nothing_to_print_is_refused(file):
    with pytest.raises(Refused, match="no certificate"):
        write_certificates(file, [])
    assert not file.exists()


def test_the_recovery_sheet(file):
    code = "K7QF-2M9X-WWWW-0B14-77DE-91C0"
    write_recovery_sheet(file, "A & B Casino", "<s>Ann", code)
    (page,) = pdf_pages(file)
    for expected in (
        code,
        "A & B Casino",
        "<s>Ann",
        "forget your password",
        "or a locked drawer, away from the PC",
    ):
        assert expected in " ".join(page.split())
