import csv
import shutil
from datetime import datetime
from decimal import Decimal

import openpyxl
import pytest

from tests.support import answer, asked, question_set, stored
from tests.ui.pdf.reading import pdf_pages
from trainer.base.errors import Cancelled
from trainer.practice.run import Run
from trainer.questions.marking import mark
from trainer.records.answers import AnswerFacts
from trainer.records.store import new_id
from trainer.reports.answers_export import write_answers
from trainer.reports.scope import Scope
from trainer.reports.sheet import Sheet, SheetColumn


def read_csv(file, delimiter=","):
    assert file.read_bytes().startswith(b"\xef\xbb\xbf")
    with file.open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream, delimiter=delimiter))


@pytest.fixture
def underpaid(records, clock):
    """Someone called =1+1 pays 50 ten times where 52.50 is due."""
    run = Run(records, records.trainees.add("=1+1", "007"), question_set(), 10).facts
    marked = mark(
        asked("payout", "9S", "AH KD")._replace(skill="blackjack-odd-bet"), answer("pay 50")
    )
    for position in range(10):
        records.answers.add(
            AnswerFacts(new_id(), clock.now(), run, position, marked, 1500, 1500, False)
        )


@pytest.fixture
def report(run, class_folder, tmp_path, monkeypatch):
    monkeypatch.setenv("DEALER_TRAINER_SUPERVISOR", "demo")
    monkeypatch.setenv("DEALER_TRAINER_PASSWORD", "demo-password")

    def write(name, *options):
        assert (
            run("report", "--data", class_folder, "--output", tmp_path / name, *options).exit_code
            == 0
        )
        return tmp_path / name

    return write


def test_a_name_stays_text_and_a_number_a_number_in_xlsx(run, underpaid, tmp_path):
    run("report", "--output", tmp_path / "r.xlsx")
    book = openpyxl.load_workbook(tmp_path / "r.xlsx")
    row = {top.value: cell for top, cell in zip(*book["Trainees"].rows, strict=True)}
    assert (row["Name"].value, row["Name"].data_type, row["Staff id"].value) == ("=1+1", "s", "007")
    assert (row["Answered"].value, row["Accuracy"].value, row["Accuracy"].number_format) == (
        10,
        0,
        "0%",
    )
    assert row["Last practised"].value == datetime.fromisoformat("2026-03-02")
    assert list(book["Money"].values)[1] == ("EUR", 350, 0, 25, 0, 71.43)
    assert {sheet.freeze_panes for sheet in book} == {"B2"}


@pytest.mark.parametrize(
    ("options", "delimiter", "error"), [((), ",", "-2.50"), (["--decimal-comma"], ";", "-2,50")]
)
def test_a_name_stays_text_and_a_number_a_number_in_csv(
    run, underpaid, tmp_path, options, delimiter, error
):
    run("report", "--output", tmp_path / "a.csv", "--answers", *options)
    row = read_csv(tmp_path / "a.csv", delimiter)[0]
    assert (row["Name"], row["Money error"], row["Local time"]) == (
        "'=1+1",
        error,
        "2026-03-02 09:00:00",
    )


def test_every_answer_reads_back(report, class_folder):
    rows, raw = read_csv(report("a.csv", "--answers")), stored(class_folder, "standing_answers")
    assert len(rows) == len(raw) == 8000
    assert {
        (row["Answer id"], int(row["Correct"]), Decimal(row["Money error"]) * 100) for row in rows
    } == {(row["id"], row["correct"], row["money_error"]) for row in raw}
    assert {row["Sample"] for row in rows} == {"sample"}


def test_the_sheets_agree_with_the_answers(report):
    narrowed = ("--house", "three-sevens", "--from", "2026-02-10")
    answers, people = (
        read_csv(report("a.csv", "--answers", *narrowed)),
        read_csv(report("r.csv", *narrowed)),
    )
    book = openpyxl.load_workbook(report("r.xlsx", *narrowed))
    assert 0 < len(answers) < 8000
    for person, row in zip(people, list(book["Trainees"].values)[1:], strict=True):
        assert (
            int(person["Answered"])
            == row[5]
            == sum(each["Staff id"] == person["Staff id"] for each in answers)
        )
    about = {row[0]: row[1] for row in book["About"].values}
    assert about["Filter"] == "All groups · Three Sevens · Since 10 Feb 2026"
    assert about["Note"].startswith("This is a sample class")


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler")
def test_the_pdfs(report, sample):
    pages = pdf_pages(report("class.pdf"))
    assert all("SAMPLE" in page for page in pages)
    assert all(each.staff_id in "".join(pages) for each in sample.trainees.active())
    text = "".join(pdf_pages(report("one.pdf", "--trainee", sample.trainees.active()[0].staff_id)))
    assert all(words in text for words in ("Training record", "Exams", "Supervisor"))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--output", "r.docx"], "must end in .pdf, .xlsx or .csv"),
        (["--output", "r.pdf", "--answers"], "must end in .csv"),
        (["--output", "absent/r.csv"], "folder does not exist"),
        (["--output", "r.csv", "--group", "June"], 'no group "June"'),
    ],
)
def test_refusals(run, ana, tmp_path, monkeypatch, options, cause):
    monkeypatch.chdir(tmp_path)
    outcome = run("report", *options)
    assert (outcome.exit_code, cause in outcome.stderr) == (1, True)


def test_a_cancelled_export_leaves_no_file(sample, tmp_path):
    def stop(done):
        raise Cancelled("Stopped.")

    with pytest.raises(Cancelled):
        write_answers(tmp_path / "a.csv", sample, Scope(), on_progress=stop)
    assert list(tmp_path.iterdir()) == []


def test_columns_are_picked_by_id_whatever_their_titles():
    name, group, times = (SheetColumn(id_, "Naziv") for id_ in ("name", "group", "times"))
    sheet = Sheet("Napake", [name, group, times], [["Ana", "Days", 3]]).only("times", "name")
    assert (sheet.headings, sheet.rows) == ([times, name], [[3, "Ana"]])
