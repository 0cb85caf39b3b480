import pytest
from PySide6.QtCore import QCoreApplication

from drills.registry import DRILLS
from tests.support import practise
from tests.ui.pdf.reading import pdf_text
from tests.ui.user import Key
from trainer.exams.invigilation import approve_exam
from trainer.i18n.language import current_language, language_named, speaking
from trainer.i18n.messages import tr
from ui.exam.sitting import SittingController
from ui.house_editor.fields import RangeEditor
from ui.house_editor.lists import ChipsEditor
from ui.supervisor.area import open_supervisor_area
from ui.trainee.area import open_trainee_area
from ui.widgets import file_dialogs
from ui.widgets.buttons import Button


def said(code, text):
    with speaking(language_named(code)):
        return tr(text)


def choose(user, code):
    user.screen.fields["language"].widget.choose(code)
    user.enter("")


def test_each_person_keeps_their_own_language_with_no_restart(user, records, ana):
    practise(records, ana, [True])
    user.app.navigator.show_welcome()
    user.press(Key.Key_F9)
    assert user.reads("made by a language model")
    choose(user, "fr")
    assert user.reads(said("fr", "Who is practising?"))
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Annuler"
    open_trainee_area(user.app, ana)
    user.click(said("fr", "Language"))
    choose(user, "de")
    assert said("de", "My progress") in user.buttons()
    user.app.navigator.show_welcome()
    assert current_language().code == "fr"
    open_trainee_area(user.app, records.trainees.add("Bo"))
    assert current_language().code == "fr"
    open_trainee_area(user.app, ana)
    assert current_language().code == "de"


def test_a_supervisor_stays_on_their_page_and_an_exam_follows_its_candidate(user, school, ana):
    user.app.languages.choose(ana.id, "it")
    open_supervisor_area(user.app, school.sam).shell.visit("exams")
    user.click("Language")
    choose(user, "es")
    assert (user.screen.page_id, current_language().code) == ("exams", "es")
    SittingController(
        user.app, approve_exam(school.records, school.sam, DRILLS, ana.id), print
    ).brief()
    assert said("it", "Start the warm-up") in user.buttons()


def test_a_certificates_language_is_chosen_when_it_is_printed(
    user, school, ana, tmp_path, monkeypatch
):
    school.certify(ana)
    monkeypatch.setattr(file_dialogs, "where_to_save", lambda *_: tmp_path / "one.pdf")
    open_supervisor_area(user.app, school.sam).shell.visit("certificates")
    user.settle()
    user.click(next(name for name in user.buttons() if name.startswith("Print")))
    choose(user, "de")
    assert "Zertifikat-ID" in pdf_text(tmp_path / "one.pdf")
    assert current_language().code == "en"


@pytest.mark.parametrize(
    ("code", "key", "on_the_keyboard"),
    [
        ("en", "Ctrl+Enter", "Ctrl+Enter"),
        ("de", "Ctrl+S", "Strg+S"),
        ("de", "Del", "Entf"),
        ("fr", "Esc", "Échap"),
        ("fr", "Ctrl+Enter", "Ctrl+Entrée"),
        ("es", "Enter", "Intro"),
        ("it", "Enter", "Invio"),
    ],
)
def test_a_button_names_its_key_as_the_keyboard_does(user, ana, code, key, on_the_keyboard):
    user.app.languages.choose(ana.id, code)
    assert Button("", hint=key).accessibleDescription().split()[-1] == on_the_keyboard


def test_the_house_editor_shows_amounts_with_the_decimal_mark_of_the_language(user, ana):
    user.app.languages.choose(ana.id, "de")
    assert ChipsEditor(9, {"2.50": "#ff0000"}).entered() == [("2,50", "#ff0000")]
    assert RangeEditor("", ["0.50", "100"]).entered() == ["0,50", "100"]
