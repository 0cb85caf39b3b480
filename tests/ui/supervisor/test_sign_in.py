"""The overview is read while the password is checked, and is still never out of date."""

import pytest

from tests.school import PASSWORD
from tests.support import practise, stored
from trainer.exams.certificates import revoke
from trainer.reports.overview import overview_of
from trainer.reports.summaries import store_summaries
from trainer.site.roles import Role
from trainer.site.supervisors import add_supervisor
from ui.supervisor import read_ahead


@pytest.fixture
def readings(monkeypatch):
    def count(*arguments):
        found.append(overview_of(*arguments))
        return found[-1]

    found = []
    monkeypatch.setattr(read_ahead, "overview_of", count)
    return found


def prepared(user, name="Sam"):
    open_area = user.app.navigator.prepare_supervisor(name)
    user.qtbot.waitUntil(lambda: user.app.scheduler.counting.worker.is_idle, timeout=30_000)
    return open_area


def shown(user):
    user.settle()
    return user.screen.page.overview


def test_it_is_read_once_and_a_later_visit_reads_again(user, records, school, ana, readings):
    prepared(user)(school.sam)
    assert [each is shown(user) for each in readings] == [True]
    practise(records, ana, [True], house="three-sevens")
    user.click("Overview")
    assert shown(user).lines[0].overall == (1, 1)


def test_a_second_try_of_the_password_reads_again(user, records, school, ana, readings):
    user.app.navigator.show_welcome()
    user.click("Supervisor sign-in")
    user.enter("a wrong password")
    user.qtbot.waitUntil(lambda: len(readings) == 1, timeout=30_000)
    practise(records, ana, [True], house="three-sevens")
    user.fill(password=PASSWORD)
    assert shown(user).lines[0].overall == (1, 1)


def test_a_revocation_that_arrives_meanwhile(user, records, school, ana):
    certificate = school.certify(ana)
    open_area = prepared(user)
    revoke(records, school.sam, certificate.id, "Wrong person")
    open_area(school.sam)
    assert shown(user).lines[0].standing == "Revoked"


def test_a_supervisor_with_another_language(user, school, ana, clock, readings):
    school.certify(ana)
    clock.jump(days=366)
    user.app.languages.choose(school.sam.supervisor, "de")
    user.app.languages.speak_to()
    prepared(user)(school.sam)
    assert [alert.words for _, alert in shown(user).alerts] == ["Abgelaufen"]
    assert len(readings) == 1


def test_a_person_or_an_answer_that_arrives_meanwhile(user, records, school, ana):
    open_area = prepared(user)
    records.trainees.add("Bo")
    open_area(school.sam)
    assert len(shown(user).lines) == 2
    open_area = prepared(user)
    practise(records, ana, [True], house="three-sevens")
    open_area(school.sam)
    assert shown(user).lines[0].overall == (1, 1)


def test_nothing_is_read_for_an_invigilator(user, records, school, readings):
    add_supervisor(records, school.sam, "Ivy", PASSWORD, Role.INVIGILATOR)
    prepared(user, "Ivy")
    assert readings == []


def test_it_gives_way_and_the_page_then_reads_for_itself(user, records, school, ana, monkeypatch):
    def be_interrupted(*arguments):
        user.app.scheduler.counting.give_way()
        store_summaries(*arguments)

    monkeypatch.setattr(read_ahead, "store_summaries", be_interrupted)
    practise(records, ana, [True], house="three-sevens")
    open_area = prepared(user)
    assert stored(records.folder, "day_totals") == []
    open_area(school.sam)
    assert shown(user).lines[0].overall == (1, 1)
