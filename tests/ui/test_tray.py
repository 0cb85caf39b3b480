from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from drills.registry import DRILLS
from tests.random_houses import large_chip_house
from tests.support import answer, asked, question_set, wrong_answer
from tests.ui.trainee.test_lesson import is_clipped
from tests.ui.user import Key
from trainer.practice.run import Run
from trainer.questions.marking import mark
from trainer.questions.model import Answer, Call, Difficulty, make_question
from trainer.questions.sets import QuestionSet
from ui.app.screen import Screen
from ui.question.entry_panel import EntryPanel
from ui.question.feedback_panel import FeedbackPanel
from ui.question.practice_screen import PracticeScreen
from ui.table.furniture import tray_slots
from ui.table.plan import table_scale
from ui.widgets import guard
from ui.widgets.layouts import column

BLACKJACK = asked("payout", "9C", "AS KD")


def show(user, panel):
    screen = Screen()
    screen.setLayout(column(panel, gap=0))
    screen.setFocusProxy(panel)
    user.app.navigator.push(screen)


@pytest.fixture
def ask(user):
    def shown(question=BLACKJACK, chips_only=True):
        panel, given = EntryPanel(question.table.house, chips_only=chips_only), []
        panel.answered.connect(given.append)
        show(user, panel)
        panel.ask(question)
        user.settle()
        return panel, given

    return shown


def test_chips_only_shows_chips_and_never_a_figure(user, qtbot, ask):
    panel, given = ask()
    qtbot.keyClicks(panel.amount, "99")
    assert user.reads("Chips only")
    for name in ("Add 5 × €5", "Clear", *["Add 1 × €25"] * 3, "Undo", "Add 1 × €2.50"):
        user.click(name)
    assert not panel.amount.isVisible()
    assert panel.cut_chips.accessibleDescription() == "2 chips of 25, 1 chip of 2.50"
    qtbot.keyClick(panel.amount, Key.Key_Return)
    assert (given, panel.clumsy) == ([answer("pay 52.5")], "")


@pytest.mark.parametrize("chips_only", [False, True])
def test_a_clumsy_cut_is_right_and_remarked_on(user, ask, chips_only):
    panel, given = ask(chips_only=chips_only)
    for name in ("Add 5 × €5", "Add 5 × €5", "Add 1 × €2.50", "Pay"):
        user.click(name)
    assert given == [BLACKJACK.key]
    assert (
        panel.clumsy
        == "The amount is correct, but you used 11 chips. You only need 2 × €25 and 1 × €2.50."
    )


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


def test_a_remark_takes_the_place_of_the_rule(user):
    panel = FeedbackPanel()
    show(user, panel)
    panel.show_mark(mark(BLACKJACK, BLACKJACK.key), briefly=True, remark="Right, but clumsy.")
    assert user.reads("Right, but clumsy.")
    assert not user.reads("A blackjack pays")


DONG = large_chip_house("VND", 10_000)


def in_dong(question=BLACKJACK):
    situation = question.situation._replace(table=question.table._replace(house=DONG))
    return question._replace(situation=situation)


def test_a_long_amount_stays_in_sight_and_is_read_back_in_groups(user, qtbot, ask):
    panel, _ = ask(in_dong(), chips_only=False)
    usual = panel.amount.font().pixelSize()
    qtbot.keyClicks(panel.amount, "12345670000")
    assert panel.amount.fontMetrics().horizontalAdvance("12345670000") < panel.amount.width() - 24
    assert panel.hint.text().split() == ["VND", "12", "345", "670", "000"]
    user.click("Clear")
    assert (panel.amount.font().pixelSize(), panel.hint.text()) == (usual, in_dong().framing.hint)


@pytest.mark.parametrize("typed", ["1.500.000", "15x"])
def test_a_house_without_cents_never_hints_at_decimals(qtbot, ask, typed):
    panel, given = ask(in_dong(), chips_only=False)
    qtbot.keyClicks(panel.amount, typed)
    qtbot.keyClick(panel.amount, Key.Key_Return)
    assert (given, "only digits, such as 150000." in panel.hint.text()) == ([], True)


@pytest.mark.parametrize("house", [DONG, large_chip_house("JPY", 100, "three-sevens")])
def test_no_question_or_feedback_on_large_chips_is_clipped(user, app, window, ana, house):
    window.resize(1280, 720)
    screen = PracticeScreen(Run(app.records, ana, QuestionSet(DRILLS, house, "mixed", "1"), 1))
    app.navigator.start_over(screen)
    chance, clipped = Random(1), []
    for drill in DRILLS.values():
        for skill in drill.skills_for(house) * 2:
            question = make_question(drill, skill, house, Difficulty.FULL_TABLE, chance)
            twice = question.key._replace(amount=2 * question.key.amount)
            screen.entry.ask(question)
            screen.feedback.show_mark(
                mark(question, twice if twice.amount else wrong_answer(question))
            )
            for panel in (screen.entry, screen.feedback):
                screen.show_panel(panel)
                user.settle()
                shown = (each for each in panel.findChildren(QLabel) if each.isVisible())
                clipped += [it.text() for it in shown if it.text() and is_clipped(it, window)]
    assert clipped == []


def click_on_felt(user, rect):
    view = user.screen.table
    scale = table_scale(view.width(), view.height())
    point = QPoint(round(rect.centre_x * scale), round(rect.centre_y * scale))
    user.qtbot.mouseClick(view, Qt.MouseButton.LeftButton, pos=point)


def test_chips_from_the_tray_lie_beside_the_bet_and_feedback_lays_the_right_ones(
    user, records, ana, monkeypatch
):
    monkeypatch.setattr(QuestionSet, "question", lambda *_: BLACKJACK)
    user.app.navigator.push(PracticeScreen(Run(records, ana, question_set(), 2)))
    user.screen.go_on()
    user.settle()
    view, chips = user.screen.table, BLACKJACK.table.house.chips
    tray = view._layout(view.scene).plan.tray
    slots = dict(zip((chip.value for chip in chips), tray_slots(tray, len(chips)), strict=True))

    def beside():
        return [{chip.value: count for chip, count in each.cut} for each in view._handfuls]

    for value in (2500, 500, 500):
        click_on_felt(user, slots[value])
    assert beside() == [{2500: 1, 500: 2}]
    click_on_felt(user, view._laid_handfuls()[0].rect)
    assert beside() == [{2500: 1, 500: 1}]
    user.screen.entry.clear()
    user.type("35")
    assert beside() == [{2500: 1, 500: 2}]
    user.enter("")
    assert beside() == [{2500: 2, 250: 1}, {2500: 1, 500: 2}]


def test_a_number_of_chips_is_given_with_no_keyboard(user, ask):
    _, given = ask(
        asked("chips", "9S", "TD 8C", (150,), task="buy-in", cash="200", **{"with": "5"})
    )
    for name in ("Add 5 × €5", "Add 5 × €5", "Number of chips"):
        user.click(name)
    assert given == [Answer(Call.COUNT, number=10)]


def test_a_long_buy_in_leaves_the_chosen_chips_in_view(user, records, ana, monkeypatch):
    buy_in = asked("chips", "9S", "TD 8C", (400,), task="buy-in", cash="500", **{"with": "2.50"})
    situation = buy_in.situation._replace(table=buy_in.table._replace(dealer=()))
    monkeypatch.setattr(QuestionSet, "question", lambda *_: buy_in._replace(situation=situation))
    user.app.window.resize(1366, 768)
    user.app.navigator.push(PracticeScreen(Run(records, ana, question_set(), 2), chips_only=True))
    user.screen.go_on()
    user.settle()
    chips = user.screen.entry.cut_chips
    assert chips.visibleRegion() == chips.rect()
