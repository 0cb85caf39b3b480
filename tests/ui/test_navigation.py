import pytest
from PySide6.QtCore import Qt

from tests.ui.user import Key
from trainer.i18n.messages import Message
from ui.app.screen import Screen
from ui.frames.shell import Page, Shell
from ui.supervisor import area as supervisor
from ui.trainee import area as trainee

ALT = Qt.KeyboardModifier.AltModifier


@pytest.mark.parametrize("pages", [trainee.PAGES, supervisor.PAGES])
def test_no_two_pages_share_an_id_or_a_key(pages):
    keys = [page.key for page in pages if page.key]
    assert len({page.id for page in pages}) == len(pages)
    assert len(set(keys)) == len(keys)


def test_keys_and_counts_do_not_depend_on_titles(user, school, monkeypatch):
    renamed = [page._replace(title=Message("Seite")) for page in supervisor.PAGES]
    monkeypatch.setattr(supervisor, "PAGES", renamed)
    shell = supervisor.open_supervisor_area(user.app, school.sam).shell
    for key, page_id in ((Key.Key_R, "records"), (Key.Key_0, "audit-log"), (Key.Key_6, "disputes")):
        user.press(key, ALT)
        user.settle()
        assert shell.page_id == page_id
    shell.show_count("disputes", 2)
    assert shell.buttons["disputes"].accessibleDescription() == "2 are waiting"


def test_a_page_that_may_not_close_stays(user):
    class Unsaved(Screen):
        def may_close(self):
            return False

    pages = [
        Page("first", Message("First"), "target", lambda _: Unsaved()),
        Page("next", Message("Next"), "target", lambda _: Screen()),
    ]
    user.app.navigator.start_over(shell := Shell(user.app, "Ana", pages, None))
    user.click("Next")
    assert isinstance(shell.page, Unsaved)
    assert [button.isChecked() for button in shell.buttons.values()] == [True, False]
    assert not user.app.navigator.may_leave()


def test_help_gives_the_keys_of_the_page_and_the_glossary(user, ana):
    trainee.open_trainee_area(user.app, ana)
    user.press(Key.Key_F1)
    assert (user.reads("Payouts"), user.reads("Alt+4")) == (True, True)
    user.screen.tabs.setCurrentIndex(1)
    user.screen.search.setText("tie")
    assert (user.reads("A tie."), user.reads("shuffled decks")) == (True, False)
    user.press(Key.Key_Escape)
    assert isinstance(user.screen, Shell)


def test_a_notice_stays_on_its_own_page(user, ana, monkeypatch):
    monkeypatch.setattr("ui.widgets.notice._SAME_MOMENT_MS", -1000)
    trainee.open_trainee_area(user.app, ana)
    user.app.notify("Saved")
    user.click("Exam")
    assert not user.reads("Saved")
