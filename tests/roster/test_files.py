import codecs
import re
from datetime import date
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from tests.roster.support import read_file, read_pasted
from trainer.base.errors import Malformed
from trainer.base.text_files import ENCODING_LABELS
from trainer.roster import sheets
from trainer.roster.sheets import LARGEST_FILE, LARGEST_UNPACKED, MOST_PEOPLE, MOST_ROWS

CLEAN = "Name,Staff ID,Group\nZoë Lee,007,Days\nBo Ng,12,\n"
PEOPLE = [("Zoë Lee", "007", "Days"), ("Bo Ng", "12", None)]
SHEET = "xl/worksheets/sheet1.xml"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "roster"


def people(reading):
    assert [each for each in reading.people if each.fault or each.doubt] == reading.doubts == []
    return [(each.name, each.staff_id, each.group) for each in reading.people]


def save(file, formats=(), **sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    for cell, pattern in dict(formats).items():
        book.worksheets[0][cell].number_format = pattern
    book.save(file)


def rewrite(file, pattern, replacement):
    with ZipFile(file) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    parts[SHEET], count = re.subn(pattern, lambda _: replacement, parts[SHEET], count=1)
    assert count
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_encodings_and_separators(file, encoding, separator):
    names = ["José Muñoz", "Hélène Lefèvre", "João Gonçalves", "Søren Sæther", "Jürgen Groß"]
    text = CLEAN + "".join(f"{name},,\n" for name in names)
    file.write_bytes(text.replace(",", separator).replace("\n", "\r\n").encode(encoding))
    reading = read_file(file)
    assert people(reading) == [*PEOPLE, *((name, None, None) for name in names)]
    assert reading.encoding == ("Windows-1252" if encoding == "cp1252" else None)


@pytest.mark.parametrize(
    "text",
    [
        'sep=;\nName;ID;Class\nZoë Lee;="007";Days\nBo Ng;12.0;\n',
        "Trainees\nMade on 1 May, by HR\n\nTEAM;Staff no.;Employee;;\nDays;007;Zoë Lee;;\n;;;;\n"
        ";12;Bo Ng;;\nTotal;2\n",
        "No.,Surname,First name,Employee #,Group\n1,Lee,Zoë,007,Days\n2,Ng,Bo,12,n/a\n",
        "Name, Surname, Badge, Cohort\n Zoë , Lee, '007, Days\nName,Surname,Badge,Cohort\nBo,Ng,12",
    ],
)
def test_layouts(text):
    assert people(read_pasted(text)) == PEOPLE


@pytest.mark.parametrize("heading", ["", "Full name\n"])
def test_one_column_keeps_names_as_typed(heading):
    names = ["Lee, Ann", "<s>Ann", "A & B", "O'Neil\"; --", "../x"]
    reading = read_pasted(heading + "\n".join(names), "Days")
    assert people(reading) == [(name, None, "Days") for name in names]


def test_a_guessed_encoding_can_be_changed(file):
    file.write_bytes("Name\nMichał\n".encode("cp1250"))
    assert read_file(file).people[0].name == "Michał"
    file.write_bytes(CLEAN.encode("cp1252"))
    assert read_file(file).encoding in ENCODING_LABELS
    assert people(read_file(file, "windows-1252")) == PEOPLE
    assert not read_file(file, "Windows-1252").is_encoding_guessed
    assert "encoding" in read_file(file, "utf-8").people[0].fault
    with pytest.raises(Malformed, match="not a known encoding"):
        read_file(file, "base64")


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1250", ["Nina Kovač", "Rok Zupančič"]),
        ("cp1251", ["Анна Петрова", "Игорь Орлов"]),
        ("cp1253", ["Μαρία Παπαδοπούλου", "Γιώργος Νικολάου"]),
        ("cp1258", ["Lê Văn Đưc", "Trân Thu Hương", "Đăng Phương"]),
        ("gb18030", ["王小明", "李华", "张伟", "刘洋"]),
        ("cp932", ["田中たろう", "山田はなこ"]),
        ("cp949", ["김민수", "이영희", "박지성"]),
    ],
)
def test_a_code_page_is_guessed_and_named(file, encoding, names):
    file.write_bytes("\n".join(["Name", *names]).encode(encoding))
    reading = read_file(file)
    assert [each.name for each in reading.people] == names
    assert codecs.lookup(reading.encoding).name == encoding


def test_plain_text_and_a_byte_order_mark_need_no_guess(file):
    file.write_bytes(b"Name\r\nAnn\r\n\x1a")
    assert (people(read_file(file)), read_file(file).encoding) == (
        [("Ann", None, None)],
        None,
    )
    file.write_bytes(CLEAN.encode("utf-8-sig"))
    assert people(read_file(file, "windows-1250")) == PEOPLE


def test_an_accent_at_the_end_of_a_long_file_is_read(file):
    file.write_text("Name,Remark\n" + f"Ann,{'x' * 100}\n" * 2500 + "Zoë,\n", encoding="utf-8")
    assert read_file(file).people[-1].name == "Zoë"


def test_every_bad_row_is_numbered():
    rows = [",1", "Ann,2", "", "Lee, Bo,3", "#N/A,4", "Cy,1.2E+11", "x" * 101, "55", '"Di,8\nEd,9']
    found = read_pasted("\n".join(["Name,ID", *rows])).people
    assert [each.place.number for each in found if each.fault] == [2, 5, 6, 7, 8, 9, 10]


@pytest.mark.parametrize(
    ("number", "pattern", "shown"),
    [
        (7, "000", "007"),
        (7.0, "General", "7"),
        (7, "0.00", "7"),
        (1234, "#,##0", "1234"),
        (12345, "000", "12345"),
        (7, '"E-"0000', "E-0007"),
        (1234, r"00\-000", "01-234"),
    ],
)
def test_a_number_is_read_as_shown(file, number, pattern, shown):
    save(file, {"B2": pattern}, One=[["Name", "ID"], ["Ann", number]])
    assert people(read_file(file)) == [("Ann", shown, None)]


def test_a_formula_gives_its_saved_result(file):
    save(file, One=[["Name", "ID"], [], [], ["Ann", "=3+4"]])
    assert "no saved result" in read_file(file).people[0].fault
    rewrite(file, rb"<v ?/>|<v></v>", b"<v>7</v>")
    assert people(read_file(file)) == [("Ann", "7", None)]


def test_several_sheets(file):
    save(file, Notes=[["From HR"]], Days=[["Name"], ["Ann"]], Nights=[[], ["Name"], ["Bo"]])
    reading = read_file(file)
    assert [each.place.words for each in reading.people] == ["Days, row 2", "Nights, row 3"]
    assert "Notes" in reading.notes[-1]
    assert people(read_file(file, sheets={"": False, "nights": True})) == [("Bo", None, None)]


def test_a_claimed_million_rows_do_no_harm(file):
    save(file, {"A1048576": "000"}, One=[["Name"], ["Ann"]])
    assert people(read_file(file)) == [("Ann", None, None)]


@pytest.mark.parametrize(
    ("piece", "times", "cause"),
    [(b"<row/>", MOST_ROWS, "50,000 rows"), (b" ", LARGEST_UNPACKED, "20 MiB"), (b"<", 1, "damag")],
)
def test_a_swollen_or_damaged_workbook_is_refused(file, piece, times, cause):
    save(file, One=[["Name"], ["Ann"]])
    rewrite(file, b"</sheetData>", piece * times + b"</sheetData>")
    with pytest.raises(Malformed, match=cause):
        read_file(file)


REFUSED = {
    "No names were found": b"\n",
    "has a password": b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"),
    "workbook is damaged": b"\xd0\xcf\x11\xe0\xa1\xb1",
    "is damaged": b"PK\x03\x04 cut short",
    "an XML file": "<?xml version='1.0'?><Workbook>".encode("utf-16"),
    "JSON": b'[\n  {"name": "Ann"}\n]',
    "Markdown": b"```csv\nName\nAnn\n```",
    "picture": b"\x89PNG\0\0\0\0",
    "web page": b"<HTML><table>",
    "not a text file": b"\x7fELF\2\1\1\0\0\0\0\0",
    "5 MiB": b"x" * (LARGEST_FILE + 1),
    "5,000 people": b"Ann\n" * (MOST_PEOPLE + 1),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_unusable_files(file, cause):
    file.write_bytes(REFUSED[cause])
    with pytest.raises(Malformed, match=cause):
        read_file(file)


@pytest.mark.parametrize(
    ("part", "cause"), [("word/document.xml", "text document"), ("class.csv", "archive")]
)
def test_another_kind_of_package_is_named(file, part, cause):
    with ZipFile(file, "w") as archive:
        archive.writestr(part, "Name")
    with pytest.raises(Malformed, match=cause):
        read_file(file)


def test_a_small_workbook_cannot_use_much_memory(file):
    save(file, One=[["Name"], ["Ann"]])
    rewrite(file, b"</sheetData>", b"<row>" + b"<c/>" * 4_500_000 + b"</row></sheetData>")
    assert file.stat().st_size < 50_000
    with pytest.raises(Malformed, match="300 MiB of memory"):
        read_file(file)


def test_reading_a_workbook_is_ended_when_its_time_is_up(file, monkeypatch):
    save(file, One=[["Name"], ["Ann"]])
    monkeypatch.setattr(sheets, "MOST_SECONDS", 0)
    with pytest.raises(Malformed, match="more than 0 seconds"):
        read_file(file)


@pytest.mark.parametrize("name", ["old.xls", "open.ods"])
def test_other_workbooks(name):
    reading = read_file(Path(__file__).parent / "lists" / name)
    assert [(each.place.number, *each[1:3], each.licence_until) for each in reading.people] == [
        (4, "Zoë Lee", "007", date(2027, 4, 3)),
        (5, "Bo Ng", "12", None),
    ]


@pytest.mark.parametrize(
    "headings",
    [
        "Vorname,Nachname,Pers.-Nr.,Gruppe,Lizenznummer,Lizenz gültig bis,Zertifiziert bis",
        "Nome,Cognome,Matricola,Reparto,N. licenza,Scadenza licenza,Certificato fino al",
        "Nombre,Apellidos,Nº de empleado,Grupo,Licencia,Caducidad de la licencia,Certificado hasta",
        "Prénom,Nom,Matricule,Équipe,N° de licence,Licence valable jusqu'au,Certifié jusqu'au",
        "Ime,Priimek,Kadrovska številka,Skupina,Št. licence,Licenca velja do,Certificiran do",
        "Name (First),Name (Last),1. Staff ID *,Gruppe / Group,License #,License end,Certified to",
        "Name,,Staff ID,Group,Licence,,Certified until\nFirst,Last,,,Number,Expiry,",
    ],
)
def test_every_field_in_each_language(headings):
    [person] = read_pasted(f"{headings}\nAnn,Lee,007,Days,L-1,3.4.2027,5 May 2028").people
    assert person[1:-2] == (
        "Ann Lee",
        "007",
        "Days",
        "L-1",
        date(2027, 4, 3),
        date(2028, 5, 5),
        "",
        "",
    )
