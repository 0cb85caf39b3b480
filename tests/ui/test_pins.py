import pytest

from trainer.base.errors import Refused
from trainer.site.pins import check_pin, set_pin
from ui.accounts.pins import change_pin


def open_form(user, trainee):
    user.app.navigator.show_welcome()
    change_pin(user.app, trainee)
    user.settle()


def test_with_no_site_the_screen_says_that_anyone_can_get_a_report(user, ana, run):
    open_form(user, ana)
    assert user.reads("anyone who uses it can get a report")
    user.fill(password="1234", again="1234")
    assert user.reads("Your PIN is set.")
    assert run("report", "--trainee", "Ana").exit_code == 0


def test_with_a_site_a_report_needs_a_supervisor(user, school, ana, run):
    open_form(user, ana)
    assert user.reads("Supervisors can still see your results.")
    assert "must sign in" in run("report", "--trainee", "Ana").stderr


def test_changing_a_pin_asks_for_the_current_one(user, records, ana):
    set_pin(records, ana.id, "1234")
    open_form(user, ana)
    user.fill(old="0000", password="5678", again="5678")
    assert user.reads("The current PIN is wrong.")
    user.fill(old="1234", password="5678", again="5678")
    check_pin(records, ana.id, "5678")
    with pytest.raises(Refused, match="wrong"):
        check_pin(records, ana.id, "1234")
