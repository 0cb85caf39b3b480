import json
from itertools import pairwise

import pytest
from hypothesis import given

from drills.registry import DRILLS
from tests.random_houses import houses, seeded
from tests.support import practise, question_set, stored, thousand, wrong_answer
from trainer.engine.cards import parse_cards
from trainer.engine.dealer import call_on_total
from trainer.errors import Malformed
from trainer.exams.blueprint import default_blueprint
from trainer.feedback import feedback_on
from trainer.marking import mark, read_entry
from trainer.questions import Call, Difficulty

FIRST_WEEK = ("totals", "chips")


def holding(cards):
    question = question_set(drill="totals").question(0)
    situation = question.situation._replace(
        table=question.table._replace(dealer=parse_cards(cards))
    )
    return question._replace(situation=situation, key=question.drill.key(situation))


def marked(cards, call, typed=""):
    question = holding(cards)
    return mark(question, read_entry(question, Call(call), typed))


@pytest.mark.parametrize("house", ["trilux", "hole-card"])
def test_a_hand_grows_by_one_card_until_the_dealer_must_stop(house):
    for before, after in pairwise(thousand(house, "totals")):
        if call_on_total(before.table.house, before.table.dealer).draws:
            assert after.table.dealer[:-1] == before.table.dealer
            assert after.table.boxes == before.table.boxes
        else:
            assert len(after.table.dealer) == 2


def test_a_set_of_totals_is_the_same_in_any_order():
    questions, places = question_set(drill="totals"), (57, 3, 58, 0, 21)
    in_order = thousand("trilux", "totals")
    assert [questions.question(at) for at in places] == [in_order[at] for at in places]


def test_harder_totals_have_longer_hands():
    def most_cards(difficulty):
        asked = [each for each in thousand("trilux", "totals") if each.difficulty is difficulty]
        return len(asked) / sum(len(each.table.dealer) == 2 for each in asked)

    assert most_cards(Difficulty.ROUND_BETS) < most_cards(Difficulty.FULL_TABLE)


@pytest.mark.parametrize(
    ("call", "typed"), [("soft", "7"), ("soft", "17"), ("soft", "7/17"), ("total", "17/7")]
)
def test_a_soft_total_is_taken_either_way_and_said_both_ways(call, typed):
    assert feedback_on(marked("AS 6D", call, typed)).headline == "Right: soft 7 or 17."


def test_a_soft_21_may_be_called_plain_21():
    assert marked("AS 4D 6C", "total", "21").is_right
    assert not marked("TS 5D 6C", "soft", "21").is_right


@pytest.mark.parametrize(
    ("call", "typed"),
    [("total", ""), ("total", "17.5"), ("total", "0"), ("soft", "7/18"), ("too-many", "24")],
)
def test_an_unreadable_total_is_not_scored(call, typed):
    with pytest.raises(Malformed):
        marked("AS 6D", call, typed)


@pytest.mark.parametrize(
    ("cards", "call", "typed", "code"),
    [
        ("AS 6D", "total", "17", "soft-one-way"),
        ("AS 5D 9C", "too-many", "", "ace-stayed-eleven"),
        ("AS 5D 9C", "soft", "15", "still-soft"),
        ("TS 5D 9C", "total", "24", "missed-too-many"),
        ("TS 2D 5C", "total", "12", "missed-card"),
        ("8S 7D", "total", "16", "out-by-one"),
    ],
)
def test_a_wrong_total_is_named_and_costs_no_money(cards, call, typed, code):
    wrong = marked(cards, call, typed)
    said = feedback_on(wrong)
    assert (wrong.mistake.code, wrong.money_error, said.cost) == (code, 0, "")
    assert "€" not in said.headline


@pytest.mark.parametrize("drill", FIRST_WEEK)
def test_answers_are_stored_and_reopened(records, ana, folder, drill):
    run = practise(records, ana, [False] * 8, drill=drill)
    for row in stored(folder):
        question = run.questions.question(row["position"] - 1)
        assert records.answers.reopen(row["id"], DRILLS) == mark(question, wrong_answer(question))
    keys = [json.loads(row["key"]) for row in stored(folder, "answer_details")]
    assert any("amount" in key for key in keys) == (drill == "chips")


def test_the_mixed_drill_and_the_default_exam_leave_them_out():
    assert not {each.drill.name for each in thousand("trilux", "mixed")} & {*FIRST_WEEK}
    examined = {name for section in default_blueprint(DRILLS).sections for name in section.skills}
    assert not examined & {skill.name for name in FIRST_WEEK for skill in DRILLS[name].skills}


@seeded(20)
@given(houses())
def test_every_house_has_both_drills_with_their_lessons(house):
    for name in FIRST_WEEK:
        lessons = [DRILLS[name].teach(each.name, house) for each in DRILLS[name].skills_for(house)]
        assert lessons
        assert all(3 <= len(lesson) <= 5 for lesson in lessons)
