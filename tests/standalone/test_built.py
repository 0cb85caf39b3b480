"""The folder that scripts/build.py made, used as a school would use it."""

import json
import os
import re
import subprocess
import sys
from contextlib import suppress
from importlib import metadata
from pathlib import Path

import openpyxl
import pytest

from tests.postgres import postgres
from tests.standalone.built import focus, xdotool
from tests.standalone.conftest import ROOT
from tests.support import stored
from tests.xvfb import xvfb

pytestmark = pytest.mark.built

CLASS = 61000
ANA, BEN = ({"user": id_, "group": id_, "extra_groups": [CLASS]} for id_ in (61001, 61002))
as_root = pytest.mark.skipif(
    sys.platform != "linux" or os.geteuid() != 0, reason="only root can be other users"
)


def text_of(pdf):
    return subprocess.check_output(["pdftotext", pdf, "-"], encoding="utf-8")


def test_a_drill_is_answered_by_keys_with_nothing_from_python_or_the_checkout(built):
    with xvfb() as display, built.answering("Ana", display) as app:
        loaded = set(re.findall(r" (/.*)", Path(f"/proc/{app.pid}/maps").read_text("utf-8")))
    assert [row["correct"] for row in stored(built.data)] == [1]
    outside = {file for file in loaded if not file.startswith(str(built.room))}
    assert any("libpython" in file for file in loaded - outside)
    assert [file for file in outside if re.search(f"python|Qt6|{re.escape(str(ROOT))}", file)] == []


def test_reports_and_a_certificate_are_written_and_the_certificate_verifies(built):
    built.run("demo", "--trainees", "4")
    listed = json.loads(built.run("certificates", "--json"))
    issued = next(each for each in listed if each["status"] == "valid")
    built.run("certificates", "--id", issued["id"], "--output", "certificate.pdf")
    assert issued["name"] in text_of(built.room / "certificate.pdf")
    assert issued["name"] in built.run("verify", issued["code"])
    built.run("verify", issued["code"][:-8], status=1)

    built.run("report", "--output", "report.pdf")
    assert issued["name"] in text_of(built.room / "report.pdf")
    built.run("report", "--output", "report.xlsx")
    sheets = openpyxl.load_workbook(built.room / "report.xlsx")
    assert any(issued["name"] in row for sheet in sheets for row in sheet.values)

    with built.windowed("report", "--answers", "--output", "answers.csv") as app:
        assert app.wait(300) == 0
    assert issued["name"] in (built.room / "answers.csv").read_text("utf-8")


def test_the_version_and_the_houses_came_along(built):
    assert metadata.version("dealer-trainer") in built.run("--version")
    assert "TriLux" in built.run("house", "list")


def test_the_models_for_guessing_an_encoding_came_along(built):
    (built.room / "class.csv").write_bytes("Name\nNina Kovač\nRok Zupančič\n".encode("cp1250"))
    assert "Rok Zupančič" in built.run("roster", "import", "class.csv", "--dry-run")


@pytest.mark.parametrize(("name", "person"), [("two-row.xlsx", "Ann Lee"), ("open.ods", "Zoë Lee")])
def test_a_workbook_is_read_in_a_second_process(built, name, person):
    file = Path(__file__).parents[1] / "roster" / "lists" / name
    assert person in built.run("roster", "import", str(file), "--dry-run")


def test_the_windowed_program_shows_a_refusal_and_waits(built):
    built.pointer.write_text("")
    with xvfb() as display, built.windowed(display=display) as app:
        focus(display)
        assert app.poll() is None
        for _ in range(30):
            xdotool(display, "key", "Return")
            with suppress(subprocess.TimeoutExpired):
                app.wait(1)
                break
        assert app.poll() == 1


def test_it_holds_licences_and_the_postgresql_client_but_no_tools_or_spare_qt(built):
    names = {file.name for file in built.folder.rglob("*")}
    qt = {match[1] for name in names if (match := re.match(r"libQt6(\w+)", name))}
    assert qt == {
        "Core",
        "Gui",
        "Widgets",
        "Svg",
        "PrintSupport",
        "DBus",
        "XcbQpa",
        "WaylandClient",
    }
    assert names >= {"libcupsprintersupport.so", "libqjpeg.so"}
    assert any(name.startswith("libpq") for name in names)
    index = (built.folder / "licences" / "README.txt").read_text("utf-8")
    parts = {name.lower() for name in re.findall(r"^(\S+).*\n  (?:Terms|Source)", index, re.M)}
    assert parts >= {"python", "pyside6_essentials", "icu", "psycopg", "libpq", "segno", "tomlkit"}
    assert parts >= {"chardet", "babel", "lucide", "pynacl"}
    assert parts.isdisjoint({"pytest", "hypothesis", "mypy", "setuptools", "pip", "rich"})


@as_root
def test_two_logins_share_one_data_folder_even_after_a_kill(built):
    built.data.mkdir()
    os.chown(built.data, 0, CLASS)
    built.data.chmod(0o2770)
    for name, login in (("Ana", ANA), ("Ben", BEN)):
        with xvfb() as display, built.answering(name, display, umask=0o077, **login):
            assert name in built.run("roster", "list", **ANA)
    trainees = json.loads(built.run("report", "--json", **ANA))["trainees"]
    assert [(each["name"], each["correct"]) for each in trainees] == [("Ana", 1), ("Ben", 1)]


@as_root
def test_a_login_that_cannot_write_there_is_told_so(built):
    built.run("demo", "--trainees", "1", "--answers", "0")
    for mode, what in ((0o755, "data folder"), (0o777, "file"), (0o700, "data folder")):
        built.data.chmod(mode)
        told = built.run("demo", status=1, **BEN)
        assert re.fullmatch(f"Your login on this PC cannot write to the {what} .*\n", told)


def test_it_syncs_with_postgresql(built):
    built.run("demo", "--trainees", "1", "--answers", "50")
    with postgres() as server:
        built.run("sync", address := server.new_database())
        assert "New answers: 50." in built.run("sync", address, "--data", "another")


def test_the_languages_came_along(built):
    assert "Croupier" in built.run("house", "show", "trilux", "--language", "de")
    assert list(built.folder.rglob("qtbase_fr.qm"))
