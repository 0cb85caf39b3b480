import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QLocale

from tests.ui.pdf.reading import pdf_pages, pdf_text
from trainer.base.errors import Refused
from ui.pdf import headless
from ui.pdf.blocks import (
    Figures,
    Grid,
    GridColumn,
    Heading,
    PageBreak,
    Pictures,
    Shaded,
    SignatureLines,
    Text,
)
from ui.pdf.document import write_document
from ui.pdf.paper import PaperSize, usual_paper
from ui.pdf.writer import MM

COLUMNS = [GridColumn("Trainee", 3), GridColumn("Accuracy", is_figure=True)]


def test_every_kind_of_block_is_real_text(file):
    rects = []
    blocks = [
        Heading("Office staff"),
        Text("<s>Ann & B"),
        Figures([("93%", "right")]),
        Pictures(40, [(title, lambda _, rect: rects.append(rect)) for title in ("Pace", "Days")]),
        Grid(COLUMNS, [["Ana", Shaded("88%", "#14523c")], ["Short"]]),
        SignatureLines(["Supervisor"]),
    ]
    write_document(file, "Report", blocks, subtitle="March")
    assert " ".join(pdf_text(file).split()) == (
        "Report March Office staff <s>Ann & B 93% right Pace Days "
        "Trainee Accuracy Ana 88% Short Supervisor Report Page 1 of 1"
    )
    assert rects[0].right() < rects[1].left()
    assert rects[0].height() == pytest.approx(40 * MM)


def test_a_long_table_repeats_its_header_and_cuts_no_row(file):
    rows = [
        [f"start{number} {'and so on ' * (number % 20)}end{number}", "1%"] for number in range(500)
    ]
    write_document(file, "Report", [Grid(COLUMNS, rows)], is_sample=True)
    pages = pdf_pages(file)
    seen = []
    for number, page in enumerate(pages, 1):
        assert all(
            each in page for each in ("Accuracy", "SAMPLE", f"Page {number} of {len(pages)}")
        )
        assert re.findall(r"start(\d+)", page) == re.findall(r"end(\d+)", page)
        seen += map(int, re.findall(r"start(\d+)", page))
    assert seen == list(range(500))


def test_a_heading_stays_with_the_first_row(file):
    blocks = []
    for number in range(80):
        blocks += [
            Heading(f"Part{number}"),
            Grid(COLUMNS, [[f"row{number}", ""]] * (1 + number % 3)),
        ]
    write_document(file, "Report", blocks)
    for page in pdf_pages(file):
        assert set(re.findall(r"Part(\d+)", page)) <= set(re.findall(r"row(\d+)", page))


@pytest.mark.parametrize("block", [Text("word " * 4000), Grid(COLUMNS, [["word " * 4000, ""]])])
def test_what_is_taller_than_a_page_loses_nothing(file, block):
    write_document(file, "Report", [block])
    assert len(pdf_pages(file)) > 1
    assert pdf_text(file).count("word") == 4000


def test_page_breaks_and_empty_blocks_make_no_blank_page(file):
    empty = [Grid([], []), Figures([]), Pictures(9, []), SignatureLines([])]
    blocks = [Text("One"), PageBreak(), *empty, PageBreak(), Text("Two"), PageBreak()]
    write_document(file, "Report", blocks)
    assert ["Two" in page for page in pdf_pages(file)] == [False, True]


def test_a_painter_that_fails_leaves_the_old_file(file):
    file.write_text("old")
    with pytest.raises(ZeroDivisionError):
        write_document(file, "Report", [Pictures(9, [("", lambda *_: 1 / 0)])])
    assert [each.read_text() for each in file.parent.iterdir()] == ["old"]


def test_a_missing_folder_is_refused(file):
    with pytest.raises(Refused, match="The folder does not exist"):
        write_document(file.parent / "gone" / "out.pdf", "Report", [])


@pytest.mark.parametrize(
    ("locale", "paper"), [("en_US", PaperSize.LETTER), ("en_GB", PaperSize.A4)]
)
def test_the_usual_paper_follows_the_locale(locale, paper):
    before = QLocale()
    QLocale.setDefault(QLocale(locale))
    try:
        assert usual_paper() == paper
    finally:
        QLocale.setDefault(before)


def test_a_command_writes_with_no_display(file):
    script = (
        "import gc, pathlib, sys; from ui.pdf.headless import ensure_qt;"
        "assert 'PySide6' not in sys.modules; ensure_qt(); gc.collect(); ensure_qt();"
        "from ui.pdf.document import write_document;"
        "write_document(pathlib.Path(sys.argv[1]), 'Unseen', [])"
    )
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    done = subprocess.run(
        [sys.executable, "-c", script, file],
        env={name: value for name, value in os.environ.items() if name not in hidden},
        cwd=Path(__file__).parents[3],
        capture_output=True,
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert "Unseen" in pdf_text(file)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the wheel brings its libraries")
def test_a_missing_library_is_named(monkeypatch):
    monkeypatch.setattr(headless, "QT_LIBRARIES", {"libabsent.so.1": "libabsent1"})
    with pytest.raises(Refused, match="apt-get install libabsent1"):
        headless.ensure_qt()
