from dataclasses import replace

import pytest
from hypothesis import given
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QColorDialog, QWidget

from drills.registry import DRILLS
from tests.engine.staging import house
from tests.random_houses import houses, seeded
from tests.ui.user import Key
from trainer.houses.draft import Draft
from trainer.houses.settings import BY_KEY, SECTIONS, SETTINGS
from trainer.questions.model import skills_by_name
from ui.house_editor.confirm_screen import ConfirmHouseScreen
from ui.house_editor.editors import editor_for

CONTROL = Qt.KeyboardModifier.ControlModifier
EVERYTHING = [*BY_KEY, *SECTIONS, "side_bet"]


def opened(user, name="trilux", keys=None, left_out=()):
    """Returns the list that each confirmation is added to."""
    start, results = house(name), []
    screen = ConfirmHouseScreen(start, DRILLS, start.to_confirm if keys is None else keys, left_out)
    screen.confirmed.connect(lambda *result: results.append(result))
    user.app.navigator.push(screen)
    user.settle()
    return results


def field(user, name):
    return next(
        each
        for each in user.screen.findChildren(QWidget)
        if each.accessibleName() == name and hasattr(each, "selectAll")
    )


def retype(user, name, text):
    field(user, name).setFocus()
    field(user, name).selectAll()
    user.type(text)
    user.settle()


def confirmed(name, **changes):
    return replace(house(name, **changes), to_confirm=())


@pytest.mark.parametrize("name", ["trilux", "three-sevens", "hole-card"])
def test_accepting_everything_confirms_the_same_house(user, name):
    results = opened(user, name)
    assert user.reads("Exams will use")
    user.press(Key.Key_Return, CONTROL)
    assert results == [(confirmed(name), ())]


def test_an_option_is_chosen_by_its_sentence_and_its_example_follows(user):
    results = opened(user, "three-sevens")
    assert user.reads("€10 to €20")
    user.click("The maximum insurance is half of the player's own bet.")
    user.click("The minimum insurance is the smallest chip.")
    assert user.reads("€0.50 to €10")
    assert user.screen.form.cards["insurance.maximum"].changed.text() == "● Changed"
    assert user.reads("You changed 2 settings")
    user.click("Confirm these rules")
    usual = {"minimum": "smallest-chip", "maximum": "half-bet"}
    assert results == [(confirmed("three-sevens", insurance=usual), ())]


def test_the_keyboard_reaches_and_changes_every_part_in_turn(user):
    results = opened(user, keys=["limits", "rounding"])
    user.press(Key.Key_Tab)
    user.press(Key.Key_Down)
    for _ in range(10):
        user.press(Key.Key_Tab)
    user.press(Key.Key_Space)
    user.type("50")
    user.press(Key.Key_Tab)
    user.type("5000")
    for _ in range(3):
        user.press(Key.Key_Tab)
    user.press(Key.Key_Space)
    user.press(Key.Key_Return, CONTROL)
    limits = [[5, 500], [10, 1000], [25, 2000], [50, 5000]]
    assert results == [(confirmed("trilux", rounding="up", limits=limits), ("nothing-left",))]


@pytest.mark.parametrize("key", [Key.Key_Tab, Key.Key_Backtab])
def test_tab_goes_round_every_field_and_button(user, key):
    opened(user, keys=EVERYTHING)
    user.click("Add a chip")
    user.type("1000")
    reached = set()
    for _ in range(300):
        user.press(key)
        reached.add(user.window.focusWidget().accessibleName())
    wanted = {
        name
        for name, each in user.buttons().items()
        if each.isEnabled() and not each.autoExclusive()
    }
    assert (wanted | {"Chip 8: Value", "Decks", "Side bet limits: Maximum"}) - reached == set()


def test_a_bad_value_shows_its_cause_and_blocks_confirming_until_put_right(user):
    results = opened(user)
    retype(user, "Side bet pays: Flush", "<b>five")
    assert user.reads('"<b>five" is not valid as odds')
    user.press(Key.Key_Return, CONTROL)
    assert not results
    user.click("Side bet: Three-card poker hand: Offered at our tables")
    assert user.screen.confirm.isEnabled()
    user.click("Side bet: Three-card poker hand: Offered at our tables")
    assert field(user, "Side bet pays: Flush").text() == "<b>five"
    user.click("Go to the problem")
    assert user.screen.form.cards["side_bet.pays"].isAncestorOf(user.window.focusWidget())
    retype(user, "Side bet pays: Flush", "4 to 1")
    user.click("Confirm these rules")
    assert results[0][0].side_bets[0].pays["flush"] == 4


def test_a_clash_brings_up_a_setting_that_was_not_listed(user):
    results = opened(user, keys=["bet_step"])
    retype(user, "Bet step", "10")
    assert user.reads("Settings that conflict")
    user.click("Table 1: Remove")
    retype(user, "Table 3: Minimum", "20")
    user.click("Confirm these rules")
    assert results == [(confirmed("trilux", bet_step=10, limits=[[10, 1000], [20, 2000]]), ())]


def test_a_chip_is_added_with_its_colour(user, monkeypatch):
    monkeypatch.setattr(QColorDialog, "getColor", lambda *asked: QColor("#ffcc00"))
    results = opened(user, keys=["chips"])
    user.click("Add a chip")
    user.type("1000")
    user.click("Chip 8: Colour")
    user.click("Confirm these rules")
    assert results[0][0].chips[-1] == (100_000, "#ffcc00")


def test_ticks_and_numbers_change_their_settings(user):
    results = opened(user, keys=EVERYTHING)
    user.click("Totals for a double: Any total")
    user.click("Even money: Ace")
    user.click("Insurance pays: use the line Ten or face card")
    retype(user, "Decks", "4")
    user.click("Confirm these rules")
    changes = {
        "decks": 4,
        "double": {"totals": "any"},
        "blackjack": {"even_money_against": ["A"]},
        "insurance": {"pays": {"A": "2:1", "T": "2:1"}},
    }
    assert results == [(confirmed("trilux", **changes), ())]


def test_the_points_of_procedure_follow_the_house_as_edited(user):
    results = opened(user, keys=["dealer.hole_card"], left_out=["one-card"])
    user.click("Confirm these rules")
    user.click(BY_KEY["dealer.hole_card"].says[True]())
    assert not user.reads(skills_by_name(DRILLS)["one-card"].title)
    user.click("Confirm these rules")
    assert [left_out for _, left_out in results] == [("one-card",), ()]


def test_later_asks_first_only_when_a_change_would_be_lost(user):
    opened(user, keys=["currency"])
    postponed = []
    user.screen.postponed.connect(lambda: postponed.append(True))
    user.press(Key.Key_Escape)
    retype(user, "Currency", "CHF")
    QTimer.singleShot(0, lambda: user.buttons()["Stay"].click())
    user.click("Later")
    assert postponed == [True]


def test_a_failed_save_is_shown_and_can_be_tried_again(user):
    opened(user, keys=[])
    user.screen.refuse("The disk is full.")
    assert user.reads("The disk is full.")
    assert user.screen.confirm.isEnabled()


def test_the_editors_and_the_screen_give_back_any_house_unchanged(window):
    @seeded(10)
    @given(houses())
    def check(any_house):
        draft = Draft(any_house)
        for setting in SETTINGS:
            editor = editor_for(setting, draft.written(setting.key))
            editor.setParent(window)
            draft.enter(setting.key, editor.entered())
        assert draft.house() == replace(any_house, to_confirm=())
        screen, results = ConfirmHouseScreen(any_house, DRILLS, EVERYTHING), []
        screen.setParent(window)
        screen.confirmed.connect(lambda result, left_out: results.append(result))
        screen.confirm.click()
        assert results == [draft.house()]

    check()
