import json

import pytest


@pytest.fixture
def imported(run, tmp_path):
    def bring_in(text, encoding="utf-8"):
        (tmp_path / "list.csv").write_bytes(text.encode(encoding))
        outcome = run("roster", "import", tmp_path / "list.csv")
        listed = json.loads(run("roster", "list", "--json").stdout)
        return outcome, [(each["name"], each["staff_id"]) for each in listed]

    return bring_in


def test_a_reused_staff_id_does_not_hand_over_someones_records(imported):
    imported("Name,ID\nAnn Lee,7\n")
    outcome, roster = imported("Name,ID\nBob Marsh,7\n")
    assert "Row 2: Ann Lee already has this staff ID" in outcome.stderr
    assert roster == [("Ann Lee", "7")]
    assert imported("Name,ID\nAnn Marsh,7\n")[1] == [("Ann Marsh", "7")]


@pytest.mark.parametrize(
    ("text", "roster"),
    [
        ("Name,ID\nAnn,TBC\nBob,TBC\n", [("Ann", None), ("Bob", None)]),
        ("Name,ID\n=1+1,007\n", [("=1+1", "007")]),
        ("Employee,Name\n12,Ann\nPage 1 of 2,\nPrinted 25/12/2026 by HR,\n", [("Ann", "12")]),
    ],
)
def test_what_hr_leaves_in_a_file(imported, text, roster):
    assert imported(text)[1] == roster


@pytest.mark.parametrize(
    ("encoding", "names"),
    [("cp1250", ["Černý Tomáš", "Dvořák Jiří"]), ("cp1252", ["Hélène Ávila", "Søren Bjørn"])],
)
def test_the_likelier_code_page_is_guessed(imported, encoding, names):
    assert [name for name, _ in imported("\n".join(["Name", *names]), encoding)[1]] == names
