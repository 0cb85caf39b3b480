import json
import re

import pytest

from drills.registry import DRILLS
from tests.ui.pdf.reading import pdf_pages


def numbers_on(page):
    """Those that begin a line or a column, and not one that ends a sentence, as in `2 to 11. A`."""
    return [int(number) for number in re.findall(r"(?m)(?:^ ?|  )(\d{1,2})\. \S", page)]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_worksheet_has_a_name_and_a_date_then_questions_and_then_the_key(run, tmp_path, paper):
    file = tmp_path / "set.PDF"
    done = run("questions", "--count", 7, "--seed", 4, "--output", file, "--paper", paper, "--json")
    *pages, key = pdf_pages(file)
    assert numbers_on(pages[0]) == [1, 2, 3]
    assert numbers_on("\n".join(pages[1:])) == [4, 5, 6, 7]
    assert re.search("Name +Date", pages[0])
    assert not any("Answer key" in page for page in pages)
    for number, question in enumerate(map(json.loads, done.stdout.splitlines()), 1):
        assert f"{number}. {question['prompt']}" in "".join(pages)
        call, amount = question["answer"]["call"], question["answer"].get("amount", "")
        assert re.search(rf"{number}\. .*{call}.*{amount.removesuffix('.00')}", key, re.IGNORECASE)
    assert b"/Subtype /Image" not in file.read_bytes()


@pytest.mark.parametrize("drill", [name for name in DRILLS if name != "next-step"])
def test_every_drill_prints(run, tmp_path, drill):
    file = tmp_path / "set.pdf"
    run("questions", "--drill", drill, "--count", 8, "--seed", 1, "--output", file)
    assert numbers_on(pdf_pages(file)[-1]) == list(range(1, 9))


def test_an_exam_has_its_whole_key_on_the_last_page(run, tmp_path):
    file = tmp_path / "exam.pdf"
    asked = run("questions", "--exam", "--seed", 1, "--output", file, "--json").stdout.splitlines()
    assert sorted(numbers_on(pdf_pages(file)[-1])) == list(range(1, len(asked) + 1))


@pytest.mark.parametrize(
    ("name", "count", "words"),
    [("set.txt", 5, "end in .pdf"), ("set.pdf", 501, "A PDF can hold a maximum of 500 questions")],
)
def test_a_refusal_writes_nothing(run, tmp_path, name, count, words):
    done = run("questions", "--count", count, "--output", tmp_path / name)
    assert done.exit_code == 1
    assert words in done.stderr
    assert not (tmp_path / name).exists()
