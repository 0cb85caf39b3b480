"""What the import asks about, and what it must not. The people in `lists` are invented."""

import json
import shlex
from datetime import date
from pathlib import Path

import pytest

from trainer.exams.credentials import Licence, licences
from trainer.sync.findings import findings

LISTS = Path(__file__).parent / "lists"


@pytest.fixture
def bring(run, tmp_path):
    """Gives the roster after the import, or the refusal."""

    def bring_in(source, options=""):
        file = LISTS / source if "\n" not in source else tmp_path / "list.csv"
        if "\n" in source:
            file.write_bytes(source.encode())
        outcome = run("roster", "import", file, *shlex.split(options))
        if outcome.exit_code:
            return outcome.stderr
        listed = json.loads(run("roster", "list", "--json").stdout)
        return {" ".join(filter(None, (each["name"], each["staff_id"]))) for each in listed}

    return bring_in


CLEAR = {
    "run-name.csv": {"Ann Lee 1", "Run Zhang 2"},
    "de-name-vorname.csv": {"Jana Müller 0412", "Timo Müller 0413"},
    "two-row.xlsx": {"Ann Lee 412", "Bo Park 413"},
    "sapsf.csv": {"Ann Lee 412"},
    "x000d.xlsx": {"Ann Lee 412"},
    "sl-1250-c-only.csv": {"Nina Kovač 1", "Rok Zupančič 2"},
    "google.csv": {"Ann Lee 412", "Bo Park 413"},
    "it.csv": {"Giulia Rossi 12", "Luca Bianchi 13"},
    "sl.csv": {"Nina Kovač 1", "Rok Zupančič 2"},
    "strict.xlsx": {"Ann Lee 412"},
    "empty-s.xlsx": {"Ann Lee 412"},
    "Name,ID\nAnn Lee,1\nCount Jones,3\n": {"Ann Lee 1", "Count Jones 3"},
    "Name,ID\nAnn Lee,1\nBo Ng,\nTotal: 2 employees\n": {"Ann Lee 1", "Bo Ng"},
    "Name,First name,Manager name\nAnn Lee,Ann,Bo Ng\n": {"Ann Lee"},
    "Name,Shift,Email\nAnn,Early,a@example.com\nBo,Late,b@example.com\n": {"Ann", "Bo"},
    "Grand Casino\nName\nTrainee 1\nTrainee 2\n": {"Trainee 1", "Trainee 2"},
    "Lee, Ann\nPark, Bo\n": {"Lee, Ann", "Park, Bo"},
    "Name\nAnn Lee\nJimmy Page\nTom New\n": {"Ann Lee", "Jimmy Page", "Tom New"},
    "Trainer,Jo Fox\nPrepared by,Al Fox\nName,Group\nAnn Lee,A\n": {"Ann Lee"},
    "Name,Initials,Venue name,Reports To Name\nAnn Lee,AL,North Hall,Bo Ng\n": {"Ann Lee"},
    "Name,Personal number,No of staff,Badge\nAnn Lee,0777,3,1\n": {"Ann Lee 1"},
    "Name,ID\nAnn Lee,1\nTotal hours: 40\nPrinted 3 May 2026\nPage 1 - HR\n": {"Ann Lee 1"},
}


@pytest.mark.parametrize("source", CLEAR)
def test_a_clear_list_asks_nothing(bring, source):
    assert bring(source) == CLEAR[source]


@pytest.mark.parametrize(
    ("source", "options", "roster"),
    [
        ("canvas2.csv", "--skip-row 2", {"Lee, Ann 501"}),
        ("sections.csv", "--skip-row 2 --skip-row 6", {"Ann Lee 1", "Bo Park 2", "Cy Dunn 3"}),
        ("sidebyside.csv", "--lists all", {"Ann Lee 1", "Bo Park 2", "Cy Dunn 3", "Di Fox 4"}),
        ("sidebyside.csv", "--lists first", {"Ann Lee 1", "Bo Park 2"}),
        (
            "Name,ID\nPoker,\nAnn Lee,1\nBo Ng,2\n",
            "--keep-row 2",
            {"Poker", "Ann Lee 1", "Bo Ng 2"},
        ),
        (
            "Name,Voornaam\nLee,Ann\nNg,Bo\n",
            "--column name=Name --column first-name=Voornaam",
            {"Ann Lee", "Bo Ng"},
        ),
        ("Name,Licence end\nAnn,46450\n", "--column ignore=B", {"Ann"}),
        ("Name,Name 2\nAnn Lee,Bo Ng\n", "--column 'ignore=Name 2'", {"Ann Lee"}),
        ("Name,Trainee\nAnn Lee,Bo Ng\n", "--column ignore=Trainee", {"Ann Lee"}),
        ("Surname,Known as\nLee,Ann\n", "--column 'first-name=Known as'", {"Ann Lee"}),
        ("Name,ID\nAnn Lee,1\nTotal number of trainees,40\n", "--skip-row 3", {"Ann Lee 1"}),
        ("Name,ID\ne.g. Jo Smith,123\nAnn Lee,1\n", "--skip-row 2", {"Ann Lee 1"}),
        ("Name,ID\nBlackjack School,\nAnn Lee,1\n", "--skip-row 2", {"Ann Lee 1"}),
        ("Ann Lee\nStaff\nBo Ng\n", "--keep-row 1", {"Ann Lee", "Bo Ng"}),
        ("Name,Licence end\nAnn,03/04/2027\n", "--dates month-first", {"Ann"}),
    ],
)
def test_a_doubt_is_refused_and_names_the_option_that_settles_it(bring, source, options, roster):
    refusal = bring(source)
    assert all(f"--{each.strip()}" in refusal for each in options.split("--"))
    assert bring(source, options) == roster


def test_unknown_headings_are_chosen_once(bring):
    assert "--column name=HEADING" in bring("Jméno;Číslo\nAnn Lee;1\n")
    assert "--heading-row 1" in bring("Jméno;Číslo\nAnn Lee;1\n", "--column name=A")
    assert 'no column "Navn"' in bring("Jméno;Číslo\nAnn Lee;1\n", "--column name=Navn")
    assert bring("Jméno;Číslo\nAnn Lee;1\n", "--column name=jméno --column staff-id=B") == {
        "Ann Lee 1"
    }
    assert bring("Seznam\nJméno;Číslo\nBo Ng;2\n") == {"Ann Lee 1", "Bo Ng 2"}


def test_an_encoding_is_remembered_but_never_forced_on_unicode(bring, tmp_path):
    (file := tmp_path / "mac.csv").write_bytes("Name\nSøren\n".encode("mac-roman"))
    bring(str(file), "--encoding MacRoman")
    file.write_bytes("Name\nBjørn\n".encode("mac-roman"))
    bring(str(file))
    assert bring("Name\nZoë\n") == {"Søren", "Bjørn", "Zoë"}


def test_choices_are_remembered_only_for_the_same_headings(bring, tmp_path):
    bring("Имя;Код\nAnn Lee;1\n", "--column name=Имя --column staff-id=Код")
    assert "--column name=HEADING" in bring("Цех;Имя\nTables;Bo Ng\n")
    (file := tmp_path / "dos.csv").write_bytes("Élève;Nº\nSøren;2\n".encode("cp850"))
    bring(str(file), "--encoding CP850 --column name=Élève")
    file.write_bytes("Élève;Nº\nBjørn;3\n".encode("cp850"))
    assert bring(str(file)) == {"Ann Lee 1", "Søren", "Bjørn"}


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("Ann Lee\nIme\nBo Ng\n", "above the headings were skipped: 1."),
        ("Name,Licence\nAnn,Yes\n", 'not imported: "Yes"'),
        ("Name,Licence end\nAnn,Never\nBo,9999-12-31\n", '"Never" and "9999-12-31"'),
        ("Name,Licence no,Expiry date\nAnn,L-1,2031-01-02\n", 'Licence ends: "Expiry date"'),
        ("First name,Last name\n,Lee\n", "only a last name"),
        ("Nom,Service\nAnn,Jeux\n", 'Group: "Service"'),
        ("Name,Service\nAnn,5 years\n", 'Columns used: Name: "Name".'),
    ],
)
def test_the_command_says_what_it_used_and_left_out(run, tmp_path, text, note):
    (file := tmp_path / "list.csv").write_text(text)
    outcome = run("roster", "import", file)
    assert (outcome.exit_code, note in outcome.stdout) == (0, True)


def test_a_name_never_loses_a_word_or_its_accents_unasked(bring):
    assert bring("ren-a.csv") == bring("ren-b.csv") == {"Jana Müller 412"}
    assert bring("Name,ID\nJana Mueller,412\n") == {"Jana Müller 412"}
    for name in ("Müller", "J. Müller"):
        assert "--shorten-name 2" in bring(f"Name,ID\n{name},412\n")
    assert bring("Name,ID\nMüller,412\n", "--keep-name 2") == {"Jana Müller 412"}
    assert bring("Name,ID\nMüller,412\n", "--shorten-name all") == {"Müller 412"}


def test_like_names_are_asked_about_here_and_after_a_merge(bring, records):
    bring("lf-a.csv")
    assert "--same-person 3" in bring("lf-b.csv", "--new-person 2")
    roster = bring("lf-b.csv", "--new-person 2 --same-person all")
    assert roster == bring("lf-b.csv") == {"Ann Lee", "Lee, Ann 412", "Park, Bo 413"}
    assert [each.words for each in findings(records)] == [
        "Lee, Ann (412) and Ann Lee may be the same person."
    ]


def test_a_choice_that_names_no_row_is_refused(bring):
    assert "no such row" in bring("lf-a.csv", "--skip-row 9")
    assert "cannot be done" in bring("lf-a.csv", "--skip-row 2 --keep-row 2")


def test_licences_and_earlier_certifications_reach_the_register(bring, run, records, signed_in):
    headings = "Name,Licence no,Licence expiry,Certified until\n"
    bring(f"{headings}Ann,L-1,03/04/2031,25/12/2030\n")
    assert list(licences(records).values()) == [Licence("L-1", date(2031, 4, 3))]
    [line] = json.loads(run("register", "--json").stdout)
    assert (line["status"], line["valid_until"]) == ("certified", "2030-12-25")
    bring(f"{headings}Ann,,03/04/2032,\n", "--dates month-first")
    assert list(licences(records).values()) == [Licence("L-1", date(2032, 3, 4))]
    assert "is not a date" in bring(f"{headings}Ann,,31/02/2032,\n")
    assert "--dates" in bring(f"{headings}Ann,,03/04/2032,12/25/2030\nBo,,25/12/2030,\n")
