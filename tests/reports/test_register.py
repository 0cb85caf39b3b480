import io
import json
import zipfile
from datetime import date, timedelta

import pytest
from openpyxl import load_workbook

from drills.registry import DRILLS
from tests.pcs import everything_in, sync
from tests.school import finish
from tests.support import practise
from trainer.base.errors import Cancelled, Malformed
from trainer.exams.certificates import certificates, revoke, sign_off
from trainer.exams.credentials import EarlierRecord, Licence, set_earlier_record, set_licence
from trainer.exams.table_tests import (
    LineMark,
    TableTest,
    TableTestLine,
    record_table_test,
    table_tests,
    withdraw_table_test,
)
from trainer.reports import class_sheets
from trainer.reports.overview import overview_of
from trainer.reports.register import register
from trainer.reports.scope import Scope
from trainer.roster import changes
from trainer.site.audit_log import audit_log
from trainer.site.blueprints import save_blueprint, site_blueprint
from trainer.site.policy import change_policy
from ui.pdf.audit_pack import write_audit_pack


def state(records):
    [line] = register(records)
    return (
        line.status,
        line.next_step and line.next_step.label,
        [each.words for each in line.alerts],
    )


@pytest.mark.parametrize(
    ("days_left", "status", "alerts"),
    [
        (91, "certified", []),
        (90, "due", ["Due in 90 days"]),
        (60, "due", ["Due in 60 days"]),
        (31, "due", ["Due in 60 days"]),
        (0, "due", ["Due in 30 days"]),
        (-1, "expired", ["Expired"]),
        (-900, "expired", ["Expired"]),
    ],
)
def test_a_certificate_runs_out(records, school, ana, clock, days_left, status, alerts):
    assert school.certify(ana).expires == date(2027, 3, 2)
    clock.jump(days=365 - days_left)
    assert state(records)[::2] == (status, alerts)
    overview = overview_of(records, DRILLS, Scope(None, None, clock.today(), clock.today()))
    assert [row[1] for row in class_sheets.attention(overview).rows][: len(alerts)] == alerts
    assert overview.lines[0].standing == ("Expired" if status == "expired" else "Certified")


def test_each_step_from_nothing_to_revoked_and_back(records, school, ana, clock):
    assert state(records) == ("none", "Hold an exam", [])
    set_earlier_record(records, school.sam, ana.id, EarlierRecord(date(2026, 12, 1)))
    revoke(records, school.sam, school.certify(ana).id, "Wrong person")
    assert state(records) == ("revoked", "Hold an exam", ["Revoked"])
    clock.jump(days=2)
    change_policy(records, school.sam, requires_table_test=True)
    sitting = finish(school.start(ana))
    assert state(records) == ("awaiting-sign-off", "Record a table test", ["Waiting for sign-off"])
    record_table_test(records, school.sam, ana.id, TableTest("Lee", "", clock.today(), True))
    withdraw_table_test(records, school.sam, table_tests(records)[0], "Wrong person")
    assert state(records)[1] == "Record a table test"
    failed_line = [TableTestLine("Shuffle", LineMark.FAILED)]
    with pytest.raises(Malformed, match="failed line"):
        record_table_test(
            records, school.sam, ana.id, TableTest("Lee", "", clock.today(), True, failed_line)
        )
    record_table_test(records, school.sam, ana.id, TableTest("Lee", "", clock.today(), True))
    assert state(records)[1] == "Sign off"
    sign_off(records, school.sam, sitting)
    assert state(records) == ("certified", None, [])
    set_licence(records, school.sam, ana.id, Licence("L-1", clock.today() + timedelta(days=90)))
    assert state(records) == ("certified", "Update the licence", ["Licence ends soon"])
    set_licence(records, school.sam, ana.id, Licence())
    assert (
        audit_log(records, DRILLS)[0].words
        == 'Changed the licence of Ana: "L-1, Valid until 2 Jun 2026" to –'
    )


def test_a_licence_and_an_earlier_record_sync_and_are_erased(
    records, school, ana, pcs, tmp_path, run, signed_in
):
    set_licence(records, school.sam, ana.id, Licence("Quillon-7", date(2099, 1, 2)))
    set_earlier_record(
        records, school.sam, ana.id, EarlierRecord(date(2098, 5, 6), "Quillon Casino")
    )
    assert json.loads(run("register", "--json").stdout) == [
        {
            "name": "Ana",
            "staff_id": None,
            "group": None,
            "status": "certified",
            "valid_until": "2098-05-06",
            "licence": "Quillon-7",
            "licence_until": "2099-01-02",
            "earlier_record": True,
        }
    ]
    assert certificates(records) == []
    sync(tmp_path / "share", records, other := pcs.new())
    assert register(other)[0].licence.number == "Quillon-7"
    changes.erase(records, school.sam, ana.id)
    sync(tmp_path / "share", records, other)
    assert b"Quillon" not in everything_in(records.folder) + everything_in(other.folder)


def test_the_log_says_what_changed(records, school, ana):
    save_blueprint(
        records, school.sam, site_blueprint(records, DRILLS)._replace(pass_percent=75), DRILLS
    )
    changes.edit(records, school.sam, ana.id, "Ana", "", "Night")
    change_policy(records, school.sam, requires_pins=True)
    assert [each.words for each in audit_log(records, DRILLS)[:3]] == [
        "Changed the requirements of the site: PINs are now required",
        "Changed the group of Ana: – to Night",
        "Saved the exam settings: Pass mark in %: 95% to 75%",
    ]


def test_an_audit_pack_holds_its_group_and_period(
    records, school, clock, tmp_path, run, signed_in, qapp
):
    ana, bo = records.trainees.add("=Ana", group="Night"), records.trainees.add("Bo", group="Day")
    finish(school.start(ana), range(1, 20))
    clock.jump(days=10)
    practise(records, ana, [True, False], seconds=3)
    lines = [TableTestLine("Shuffle", LineMark.WEAK, "Too slow")]
    record_table_test(records, school.sam, ana.id, TableTest("Lee", "", clock.today(), True, lines))
    certificate = school.certify(ana)
    school.certify(bo)
    revoke(records, school.sam, certificate.id, "Left the table")
    file = tmp_path / "pack.zip"
    assert run("audit", "--output", file, "--group", "night", "--from", "2026-03-05").exit_code == 0
    with zipfile.ZipFile(file) as pack:
        assert sorted(name[:6] for name in pack.namelist()) == [
            "audit.",
            "audit.",
            "public",
            "rules-",
        ]
        book = {
            page.title: list(page.values)[1:]
            for page in load_workbook(io.BytesIO(pack.read("audit.xlsx")))
        }
        assert pack.read("audit.pdf").startswith(b"%PDF")
    assert [row[0] for row in book["Register"]] == ["=Ana"]
    assert [row[3] for row in book["Exam results"]] == ["Passed"]
    assert book["Table tests"][0][4] == "Shuffle: Needs work  ·  Too slow"
    assert book["Certificates"][0][5::2] == ("Revoked", "Left the table")
    assert book["Training hours"][0][:3] == ("=Ana", 1, 2)
    assert [row[1::2] for row in book["House rules"]] == [("Three Sevens", "Confirmed")]
    assert "57 correct answers out of 60" in book["Exam settings"][0][2]
    assert "Revoked certificate" in book["Audit log"][-1][2]
    assert "Bo" not in str(book)
    [rates, _] = class_sheets.exam_sheets(records, overview_of(records, DRILLS, Scope()))
    assert rates.rows == [["Fixed exam", 3, 2, 66, 2, 50]]


@pytest.mark.parametrize("stops_at", [0.1, 0.6, 0.97])
def test_a_cancelled_pack_leaves_no_file(records, school, tmp_path, qapp, stops_at):
    def on_progress(share):
        if share > stops_at:
            raise Cancelled("Stop")

    (folder := tmp_path / "out").mkdir()
    with pytest.raises(Cancelled):
        write_audit_pack(folder / "pack.zip", records, Scope(), on_progress)
    assert list(folder.iterdir()) == []
