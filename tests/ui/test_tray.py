import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.support import answer, asked, question_set
from tests.ui.user import Key
from trainer.marking import mark
from trainer.questions import Answer, Call
from ui.asking.entry_panel import EntryPanel
from ui.asking.feedback_panel import FeedbackPanel
from ui.table.close_up import ChipsView
from ui.widgets import guard

BLACKJACK = asked("payout", "9C", "AS KD")


@pytest.fixture
def ask(user):
    def shown(question=BLACKJACK, chips_only=True):
        panel, given = EntryPanel(question.table.house, chips_only=chips_only), []
        panel.answered.connect(given.append)
        user.window.push(panel)
        panel.ask(question)
        user.settle()
        return panel, given

    return shown


def test_chips_only_shows_chips_and_never_a_figure(user, qtbot, ask):
    panel, given = ask()
    qtbot.keyClicks(panel.amount, "99")
    assert user.reads("Chips only")
    for name in ("Add 5 × €5", "Clear", *["Add 1 × €25"] * 3, "Take back", "Add 1 × €2.50"):
        user.click(name)
    assert not panel.amount.isVisible()
    assert panel.cut_chips.accessibleDescription() == "2 chips of 25 and 1 chip of 2.50"
    qtbot.keyClick(panel.amount, Key.Key_Return)
    assert (given, panel.clumsy) == ([answer("pay 52.5")], "")


@pytest.mark.parametrize("chips_only", [False, True])
def test_a_clumsy_cut_is_right_and_remarked_on(user, ask, chips_only):
    panel, given = ask(chips_only=chips_only)
    for name in ("Add 5 × €5", "Add 5 × €5", "Add 1 × €2.50", "Pay"):
        user.click(name)
    assert given == [BLACKJACK.key]
    assert panel.clumsy == "Right, but 11 chips where 3 will do: 2 × €25 and 1 × €2.50."


def test_a_wrong_cut_gets_no_remark(user, ask):
    panel, given = ask()
    for name in ("Add 5 × €5", "Add 5 × €5", "Pay"):
        user.click(name)
    assert (given, panel.clumsy) == ([answer("pay 50")], "")


def test_quick_taps_all_count_from_the_first_moment(user, ask, monkeypatch):
    monkeypatch.setattr(guard, "GUARD_SECONDS", 3600)
    panel, _ = ask(chips_only=False)
    pile = user.buttons()["Add 1 × €5"]
    spot = pile.mapTo(user.window, pile.rect().center())
    for _ in range(2):
        QTest.mouseDClick(user.window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)
    assert panel.amount.text() == "20"
    assert pile.width() >= 44


def test_a_total_is_typed_even_in_chips_only(qtbot, ask):
    panel, given = ask(question_set(drill="totals").question(0))
    assert not panel.tray.isVisible()
    qtbot.keyClicks(panel.amount, "9//7/17s")
    assert given == [Answer(Call.SOFT, number=17)]


def test_a_remark_stands_beside_the_right_chips(user):
    panel = FeedbackPanel()
    user.window.push(panel)
    panel.show_mark(mark(BLACKJACK, BLACKJACK.key), briefly=True, remark="Right, but clumsy.")
    assert user.reads("Right, but clumsy.")
    assert panel.findChild(ChipsView).isVisible()
