from datetime import date

import pytest

from drills.registry import DRILLS
from tests.school import finish
from trainer.backups.full_check import check_records
from trainer.base.errors import Refused
from trainer.exams.attempts import find_attempt
from trainer.exams.certificates import Status, certificates, revoke, sign_off
from trainer.exams.dating import correct_date
from trainer.exams.invigilation import why_too_soon
from trainer.site.audit_log import audit_log
from trainer.site.blueprints import site_blueprint
from trainer.site.dates import confirm_today, doubt_about_today
from trainer.site.notes import add_note

TRUE_DAY = date(2026, 3, 2)


def set_year(clock, year):
    clock.wall = clock.wall.replace(year=year)


def sit_in(year, school, trainee, wrong=()):
    """As a supervisor who confirms a wrong date, and then puts it right."""
    records = school.records
    set_year(records.clock, year)
    confirm_today(records, school.sam)
    sitting = finish(school.start(trainee), wrong)
    set_year(records.clock, 2026)
    confirm_today(records, school.sam)
    return sitting


@pytest.mark.parametrize("year", [2010, 2025, 2027, 2036])
def test_no_exam_starts_in_a_wrong_year_even_after_other_work_in_it(records, school, ana, year):
    set_year(records.clock, year)
    add_note(records, school.sam, ana.id, "Ready")
    with pytest.raises(
        Refused, match=f"this PC is 2 Mar {year}.*last used these records on 2 Mar 2026"
    ):
        school.start(ana)
    set_year(records.clock, 2026)
    assert doubt_about_today(records) is None


def test_a_long_pause_needs_one_confirmation(records, school, ana):
    records.clock.jump(days=300)
    assert doubt_about_today(records)
    confirm_today(records, school.sam)
    assert school.certify(ana).expires == date(2027, 12, 27)


def test_a_site_that_was_set_up_before_the_program_existed_is_asked(pcs, clock, school):
    set_year(clock, 2010)
    other = type(school)(pcs.new())
    assert "before Dealer Trainer was made" in doubt_about_today(other.records)


def test_nothing_is_signed_off_while_the_date_is_wrong(records, school, ana):
    sitting = finish(school.start(ana))
    set_year(records.clock, 2036)
    with pytest.raises(Refused, match="Correct the date on this PC"):
        sign_off(records, school.sam, sitting)


@pytest.mark.parametrize("year", [2010, 2036])
def test_a_wrongly_dated_pass_is_corrected_before_sign_off(records, school, ana, year):
    sitting = sit_in(year, school, ana)
    with pytest.raises(Refused, match=f"exam is 2 Mar {year}"):
        sign_off(records, school.sam, sitting)
    correct_date(records, school.sam, sitting, TRUE_DAY, "Flat battery")
    sign_off(records, school.sam, sitting)
    [issued] = certificates(records)
    assert (issued.certificate.examined, issued.certificate.expires) == (TRUE_DAY, date(2027, 3, 2))
    assert check_records(records).faults == []
    assert any("to 2 Mar 2026. Reason: Flat battery" in line.words for line in audit_log(records))


def test_a_failed_trainee_is_not_due_in_2036(records, school, ana):
    sitting = sit_in(2036, school, ana, wrong=range(30))
    assert "Correct that date on the Exams page" in why_too_soon(
        records, site_blueprint(records, DRILLS), ana.id
    )
    correct_date(records, school.sam, sitting, TRUE_DAY, "Flat battery")
    assert "allowed from 3 Mar 2026" in why_too_soon(
        records, site_blueprint(records, DRILLS), ana.id
    )


def test_a_certificate_with_the_wrong_date_is_replaced(records, school, ana):
    set_year(records.clock, 2036)
    confirm_today(records, school.sam)
    school.certify(ana)
    set_year(records.clock, 2026)
    confirm_today(records, school.sam)
    sitting = certificates(records)[0].sitting
    correct_date(records, school.sam, sitting, TRUE_DAY, "Flat battery")
    sign_off(records, school.sam, sitting)
    assert [(each.status, each.certificate.expires.year) for each in certificates(records)] == [
        (Status.REVOKED, 2037),
        (Status.VALID, 2027),
    ]


def test_a_new_date_does_not_undo_a_revocation(records, school, ana):
    revoke(records, school.sam, school.certify(ana).id, "Cheated")
    sitting = certificates(records)[0].sitting
    correct_date(records, school.sam, sitting, date(2026, 3, 1), "Mistake")
    assert not find_attempt(records, sitting).awaits_sign_off


def test_an_exam_cannot_be_moved_into_the_future(records, school, ana):
    sitting = finish(school.start(ana))
    with pytest.raises(Refused, match="to today"):
        correct_date(records, school.sam, sitting, date(2026, 3, 3), "Longer validity")
