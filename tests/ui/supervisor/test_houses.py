from fractions import Fraction

from hypothesis import given
from PySide6.QtCore import Qt

from tests.random_houses import houses, seeded
from tests.support import wrong_answer
from tests.ui.pdf.reading import pdf_pages
from tests.ui.test_confirm_house import retype
from tests.ui.user import Key
from trainer.houses.catalogue import find_house
from trainer.houses.declarations import EditorPage
from trainer.houses.rulebook import rulebook
from trainer.houses.settings import BY_KEY
from trainer.site.houses import houses_on_offer
from trainer.site.settings import the_site
from ui.house_editor.screen import HouseEditorScreen
from ui.pdf.paper import PaperSize
from ui.pdf.rule_card import write_rule_card
from ui.supervisor.area import open_supervisor_area
from ui.trainee.area import open_trainee_area
from ui.widgets import file_dialogs

CONTROL = Qt.KeyboardModifier.ControlModifier


def at_houses(user, school):
    open_supervisor_area(user.app, school.sam)
    user.click("House rules")


def save(user):
    user.press(Key.Key_S, CONTROL)
    user.settle()


def test_a_new_site_sets_its_own_rules_with_no_file(user, records):
    user.app.navigator.show_welcome()
    user.press(Key.Key_F2)
    offered = user.screen.fields["house"].widget
    offered.setCurrentIndex(offered.count() - 1)
    user.fill(site="<b>Salon & Co", name="Sam", password="correct horse", again="correct horse")
    user.click("I have kept the code")
    assert set(user.screen.cards) >= {*BY_KEY, "insurance", "surrender"}
    user.screen.tabs.setCurrentIndex(2)
    retype(user, "Blackjack pays", "7:5")
    user.qtbot.waitUntil(lambda: "pays 7:5" in user.screen.preview.sheet.toPlainText())
    assert user.screen.preview.table.scene.table.house.blackjack.pays == Fraction(7, 5)
    save(user)
    site = the_site(records)
    assert (site.house.name, site.is_confirmed) == ("<b>Salon & Co", True)
    assert site.house.blackjack.pays == Fraction(7, 5)


def test_a_clash_blocks_saving_and_show_me_finds_it(user, school, records):
    at_houses(user, school)
    user.click("New house…")
    user.fill(name="Salon")
    retype(user, "Table 1: Minimum", "9000")
    user.screen.tabs.setCurrentIndex(3)
    save(user)
    user.click("Go to the problem")
    assert user.reads("The minimum (9000) is more than the maximum")
    retype(user, "Table 1: Minimum", "20")
    save(user)
    assert [each.name for each in houses_on_offer(records)[:2]] == ["Three Sevens", "Salon"]
    assert houses_on_offer(records)[1].limits[0].minimum == 2000


def test_an_imported_file_opens_in_the_editor_with_its_edge(user, school, tmp_path, monkeypatch):
    file = tmp_path / "salon.toml"
    file.write_text('extends = "trilux"\nname = "Salon"\n[insurance]\npays = { A = "20:1" }')
    monkeypatch.setattr(file_dialogs, "file_to_open", lambda *_: file)
    at_houses(user, school)
    user.click("Import a file…")
    assert user.reads("This bet favours the player")
    assert user.reads("Salon as a new house")


def test_a_dealer_describes_their_last_casino_and_practises_the_difference(user, ana, records):
    open_trainee_area(user.app, ana)
    user.click("Compare houses")
    user.click("Describe my last casino…")
    for key in (Key.Key_Tab, Key.Key_Tab, Key.Key_6):
        user.press(key)
    user.click("Compare")
    assert user.reads("1 difference")
    user.click("Practise the differences")
    user.answer(wrong_answer(user.screen.run.question))
    assert user.reads("Old rule (Your last casino): A blackjack pays 6:5.")
    assert "blackjack" in records.answers.of_trainee(ana.id)[0].skill


def test_any_house_opens_in_the_editor_and_fits_one_card(user, tmp_path):
    @seeded(6)
    @given(houses())
    def check(house):
        user.app.navigator.start_over(
            HouseEditorScreen("Edit", house, lambda *_: "", for_exams=False)
        )
        assert not user.window.grab().isNull()
        assert user.screen.save.isEnabled()
        write_rule_card(tmp_path / "card.pdf", house, PaperSize.LETTER)
        [page] = pdf_pages(tmp_path / "card.pdf")
        assert all(text in page for text in (house.name, *(each.label for each in rulebook(house))))

    check()
    write_rule_card(tmp_path / "card.pdf", find_house("hole-card"))
    assert "A blackjack pays 6:5." in pdf_pages(tmp_path / "card.pdf")[0]


def test_a_side_bet_is_added_from_a_list_and_shows_its_edge(user, school):
    at_houses(user, school)
    user.click("New house…")
    user.fill(name="Salon")
    page = user.screen.pages[list(EditorPage).index(EditorPage.SIDE_BETS)]
    user.screen.tabs.setCurrentWidget(page)
    user.settle()
    page.kind.choose("pairs")
    user.click("Add a side bet")
    assert user.reads("6.11%")
    save(user)
    assert [each.kind.name for each in houses_on_offer(school.records)[1].side_bets] == ["pairs"]
