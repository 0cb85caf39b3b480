import pytest

from tests.support import answer, question_set, stored, write_lock, wrong_answer
from tests.ui.user import KEYPAD, Key
from trainer.engine.chips import as_chips
from trainer.questions.model import Call
from ui.question import practice_screen
from ui.trainee.area import open_trainee_area
from ui.widgets import guard


@pytest.fixture
def start(user, ana):
    def opened(count=5, **chosen):
        questions = question_set(**chosen)
        open_trainee_area(user.app, ana).open_set(questions, count)
        user.settle()
        return [questions.question(index) for index in range(count)]

    return opened


def seed_starting_with(call, drill="payout"):
    seeds = (str(seed) for seed in range(100))
    return next(
        seed for seed in seeds if question_set(drill=drill, seed=seed).question(0).key.call is call
    )


@pytest.mark.parametrize("on_keypad", [False, True])
@pytest.mark.parametrize(
    "drill", ["payout", "dealer-call", "insurance", "follow", "totals", "chips"]
)
def test_keys_take_each_drill_to_the_stored_score(user, start, folder, drill, on_keypad):
    give = user.answer_on_keypad if on_keypad else user.answer
    for number, question in enumerate(start(20, drill=drill), 1):
        user.waits_to_read(f"Question {number} of 20")
        assert not user.reads(f"·  {question.skill_title}")
        give(question.key if number % 5 else wrong_answer(question))
        assert len(stored(folder)) == number
        assert user.reads(f"·  {question.skill_title}")
        if not number % 5:
            user.press(*((Key.Key_Slash, KEYPAD) if on_keypad else (Key.Key_Space,)))
    assert user.reads("16 of 20 correct")
    assert [row["correct"] for row in stored(folder)] == [1, 1, 1, 1, 0] * 4


def test_the_mouse_alone_is_enough(user, start, folder):
    for number, question in enumerate(start(8, drill="mixed"), 1):
        user.waits_to_read(f"Question {number} of 8")
        house = question.table.house
        if question.key.amount:
            user.click("Add 5 × €500")
            user.click("Undo")
        for chip, count in as_chips(house, question.key.amount):
            for _ in range(count):
                user.click(f"Add 1 × {house.money(chip.value)}")
        user.click(question.framing.label(question.key.call))
    assert [row["correct"] for row in stored(folder)] == [1] * 8


def test_a_wrong_answer_waits_and_shows_its_rule(user, start, qtbot):
    first, *_ = start()
    user.answer(wrong_answer(first))
    qtbot.wait(50)
    assert user.reads("✕")
    user.press(Key.Key_F1)
    assert user.reads("House rules: TriLux")
    user.press(Key.Key_Escape)
    user.press(Key.Key_Space)
    assert user.reads("Question 2 of 5")


@pytest.mark.parametrize(
    ("typed", "key"), [("1,500", Key.Key_Return), ("", Key.Key_Return), ("1x", "t"), ("35", "p")]
)
def test_an_unreadable_entry_is_not_scored(user, start, folder, typed, key):
    first, *_ = start()
    user.type(typed)
    user.press(key)
    assert user.reads("was not counted")
    assert stored(folder) == []
    user.answer(first.key)
    assert [row["correct"] for row in stored(folder)] == [1]


def test_an_amount_with_draw_or_stand_is_not_scored(user, start, folder):
    first, *_ = start(drill="dealer-call")
    user.type("17s")
    assert user.reads("“Stand” needs no amount")
    user.answer(first.key)
    assert [row["correct"] for row in stored(folder)] == [1]


def test_a_held_key_answers_once(user, start, folder):
    start(drill="dealer-call", seed=seed_starting_with(Call.DRAW, "dealer-call"))
    user.press("d")
    user.waits_to_read("Question 2")
    user.hold(Key.Key_D)
    user.press("s" if user.screen.run.question.key.call is Call.DRAW else "d")
    user.hold(Key.Key_Enter)
    assert len(stored(folder)) == 2
    assert user.reads("✕")


def test_a_double_press_skips_nothing(user, start, folder, monkeypatch):
    start()
    user.answer(answer("pay 987"))
    monkeypatch.setattr(guard, "GUARD_SECONDS", 3600)
    user.press(Key.Key_Enter, KEYPAD)
    assert user.reads("✕")
    user.screen.go_on()
    user.type("25p")
    user.press(Key.Key_Enter, KEYPAD)
    assert len(stored(folder)) == 1
    assert user.screen.entry.amount.text() == "25"


def test_digits_typed_ahead_are_kept(user, start, monkeypatch):
    monkeypatch.setattr(practice_screen, "RIGHT_ANSWER_MS", 3_600_000)
    first, *_ = start()
    user.answer(first.key)
    user.type("52")
    user.screen.go_on()
    user.type(".5")
    assert user.screen.entry.amount.text() == "52.5"


def test_feedback_waits_for_the_commit(user, start, folder):
    first, *_ = start()
    with write_lock(folder):
        user.answer(wrong_answer(first))
        assert user.reads("Another program is writing")
        user.answer(first.key)
        assert not user.reads("✕")
    user.waits_to_read("✕")
    assert [row["correct"] for row in stored(folder)] == [0]


def test_the_summary_reopens_each_miss_on_its_table(user, start):
    asked = start(drill="mixed")
    for question in asked[:3]:
        user.answer(wrong_answer(question))
        user.press(Key.Key_Space)
    user.press(Key.Key_Escape)
    assert user.reads("0 of 3 correct")
    user.press("r")
    for question in asked[:3]:
        assert user.screen.table.scene.table == question.table
        user.press(Key.Key_Right)
    user.press(Key.Key_Escape)
    user.press(Key.Key_Escape)
    user.waits_to_read("Unit 1 of")


def test_a_second_escape_does_not_skip_the_summary(user, start, monkeypatch):
    first, *_ = start()
    user.answer(wrong_answer(first))
    user.press(Key.Key_Escape)
    monkeypatch.setattr(guard, "GUARD_SECONDS", 3600)
    user.press(Key.Key_Escape)
    assert user.reads("0 of 1 correct")


def test_another_drills_key_does_not_get_in_the_way(user, start, folder):
    first, *_ = start(drill="dealer-call")
    user.type("p")
    assert user.reads("The key P does nothing in this question.")
    user.answer(first.key)
    assert [row["correct"] for row in stored(folder)] == [1]
