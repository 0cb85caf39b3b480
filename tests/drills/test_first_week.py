import json
from itertools import pairwise

import pytest
from hypothesis import given

from drills.registry import DRILLS
from tests.random_houses import houses, seeded
from tests.support import asked, practise, question_set, stored, thousand, wrong_answer
from trainer.base.errors import Malformed
from trainer.blueprints.blueprint import default_blueprint
from trainer.engine.dealer import call_on_total
from trainer.questions.feedback import feedback_on
from trainer.questions.marking import mark, read_entry
from trainer.questions.model import Answer, Call, Difficulty

FIRST_WEEK = ("totals", "chips")


def holding(cards, house="trilux"):
    question = asked("dealer-call", cards, "TD 9C", house=house)
    situation, drill = question.situation._replace(ask={"to_come": ""}), DRILLS["totals"]
    return question._replace(drill=drill, situation=situation, key=drill.key(situation))


def called_cards(question):
    ask, table = question.situation.ask, question.table
    return table.box(ask["box"]).hand(ask["hand"]).cards if "box" in ask else table.dealer


def marked(cards, call, typed=""):
    question = holding(cards)
    return mark(question, read_entry(question, Call(call), typed))


@pytest.mark.parametrize("house", ["trilux", "hole-card"])
def test_a_hand_grows_by_one_card_until_the_dealer_must_stop(house):
    for before, after in pairwise(thousand(house, "totals")):
        if "box" in before.situation.ask:
            continue
        if call_on_total(before.table.house, before.table.dealer).draws:
            assert after.table.dealer[:-1] == before.table.dealer
            assert after.table.boxes == before.table.boxes
        else:
            assert len(called_cards(after)) == 2


def test_a_set_of_totals_is_the_same_in_any_order():
    questions, places = question_set(drill="totals"), (57, 3, 58, 0, 21)
    in_order = thousand("trilux", "totals")
    assert [questions.question(at) for at in places] == [in_order[at] for at in places]


def test_harder_totals_have_longer_hands():
    def most_cards(difficulty):
        own = [each for each in thousand("trilux", "totals") if each.difficulty is difficulty]
        return len(own) / sum(len(called_cards(each)) == 2 for each in own)

    assert most_cards(Difficulty.ROUND_BETS) < most_cards(Difficulty.FULL_TABLE)


@pytest.mark.parametrize(
    ("call", "typed"), [("soft", "6"), ("soft", "16"), ("soft", "6/16"), ("total", "16/6")]
)
def test_a_soft_total_is_taken_either_way_and_said_both_ways(call, typed):
    assert feedback_on(marked("AS 5D", call, typed)).headline == "Correct: Soft total 6 or 16."


@pytest.mark.parametrize(
    ("house", "cards", "call", "number"),
    [
        ("trilux", "AS AD 5C", "total", 17),
        ("trilux", "AS 4D 6C", "total", 21),
        ("hole-card", "AS AD 5C", "soft", 17),
        ("hole-card", "AS 7D", "total", 18),
    ],
)
def test_a_dealer_who_must_stand_calls_one_total(house, cards, call, number):
    assert holding(cards, house).key == Answer(Call(call), number=number)


@pytest.mark.parametrize(
    ("hands", "house", "call", "number"),
    [
        ("AS 7D", "trilux", "soft", 18),
        ("AS 4D 6C", "trilux", "total", 21),
        ("AS 2D 4C*", "trilux", "total", 17),
        ("AS 2D 4C*", {"extends": "trilux", "double": {"ace": "stays-one"}}, "total", 7),
        ("AS 5D|AC 9D", "trilux", "total", 16),
        ("AS 5D|AC 9D", {"extends": "trilux", "split": {"aces_one_card": False}}, "soft", 16),
    ],
)
def test_a_players_hand_is_soft_only_while_it_can_take_a_card(hands, house, call, number):
    assert asked("totals", "9S", hands, house=house).key == Answer(Call(call), number=number)


def test_a_players_hand_is_marked_and_grows_by_one_card():
    growing = [
        (before, after)
        for before, after in pairwise(thousand("trilux", "totals"))
        if "box" in before.situation.ask and before.situation.ask["to_come"]
    ]
    assert growing
    for before, after in growing:
        assert called_cards(after)[:-1] == called_cards(before)
        assert [place.box for place in after.framing.marked] == [before.situation.ask["box"]]


def test_a_key_that_an_older_version_got_wrong_keeps_its_mark_and_teaches_the_right_call():
    old_key, right = Answer(Call.SOFT, number=17), Answer(Call.TOTAL, number=17)
    question = holding("AS AD 5C")._replace(key=old_key)
    then_right, then_wrong = mark(question, old_key), mark(question, right)
    assert (then_right.is_right, then_wrong.is_right) == (True, False)
    assert (
        feedback_on(then_right).headline
        == "Marked as correct, but the correct answer is: Total 17."
    )
    assert (
        feedback_on(then_wrong).headline == "Marked as wrong, but your answer is correct: Total 17."
    )
    assert mark(question, read_entry(question, Call.TOTAL, "17")).is_right


@pytest.mark.parametrize("house", ["trilux", "three-sevens", "hole-card"])
def test_change_is_made_only_before_a_card_is_dealt(house):
    changing = [each for each in thousand(house, "chips") if each.situation.ask["task"] != "read"]
    assert changing
    for question in changing:
        assert not question.table.dealer
        assert not any(hand.cards for box in question.table.boxes for hand in box.hands)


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
        ("AS 5D", "total", "16", "soft-one-way"),
        ("AS AD 5C", "soft", "17", "finished-both-ways"),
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


@pytest.mark.parametrize(
    ("ask", "bet", "right", "wrong", "code"),
    [
        ({"task": "buy-in", "cash": "200", "with": "5"}, 150, 10, 40, "buy-in-twice"),
        ({"task": "colour-up", "with": "25", "chips": ["5"] * 11}, 55, 2, 55, "gave-the-value"),
    ],
)
def test_chips_are_counted_for_cash_and_for_smaller_chips(ask, bet, right, wrong, code):
    question = asked("chips", "9S", "TD 8C", (bet,), **ask)
    assert question.key == Answer(Call.COUNT, number=right)
    assert mark(question, Answer(Call.COUNT, number=wrong)).mistake.code == code


def test_a_mixed_stack_is_not_in_order_of_value():
    stacks = [
        it.framing.as_stacked for it in thousand("trilux", "chips") if it.skill == "chips-mixed"
    ]
    values = [[chip.value for chip in stack] for stack in stacks]
    assert sum(each != sorted(each, reverse=True) for each in values) > 0.8 * len(values) > 0
