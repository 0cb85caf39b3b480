from dataclasses import replace
from itertools import product
from random import Random

import pytest
from hypothesis import given

from drills.registry import DRILLS
from tests.random_houses import houses, seeded
from tests.sweeps import sweep_of
from trainer.base.errors import Refused
from trainer.houses.catalogue import built_in_houses, find_house
from trainer.houses.differences import differences
from trainer.houses.questionnaire import queries, recalled_house
from trainer.practice.changing_house import ChangingHouseRun, contrasts
from trainer.questions.model import Call

TRILUX = find_house("trilux")


def trilux(**changes):
    return find_house({"extends": "trilux", **changes})


def asked(old, new, count=12):
    return contrasts(DRILLS, old, new, count, Random(1))


def test_the_two_published_houses_differ_where_their_rules_do():
    assert {each.key for each in differences(TRILUX, find_house("three-sevens"))} == {
        *("boxes.positions", "boxes.maximum_applies_to", "boxes.followers"),
        *("blackjack.even_money_against", "double.totals", "split.match"),
        *("insurance.pays", "insurance.minimum", "insurance.maximum", "three_sevens", "side_bet"),
    }


def test_names_colours_and_rules_that_cannot_arise_are_no_difference():
    chips = dict.fromkeys(("0.50", "1", "2.50", "5", "25", "100", "500"), "#000000")
    other = trilux(name="X", chips=chips, side_bet={"name": "Y"}, split={"resplit_aces": True})
    assert differences(TRILUX, other) == []
    with pytest.raises(
        Refused, match="No practice question has a different answer in these two houses"
    ):
        asked(TRILUX, other)


def test_a_new_blackjack_ratio_asks_only_for_blackjacks_at_that_ratio():
    found = asked(TRILUX, trilux(blackjack={"pays": "2:1"}))
    assert len(found) == 12
    for question, cause in found:
        assert cause.before == "A blackjack pays 3:2."
        assert (question.key.call, question.key.amount) == (Call.PAY, 2 * question.marked_stake)


@pytest.mark.parametrize(
    "change",
    sweep_of(
        [
            {"rounding": "up", "blackjack": {"pays": "6:5"}},
            {"chips": {"1": "#ffffff", "5": "#ff0000"}},
            {"boxes": {"followers": "must-follow"}},
            {"boxes": {"maximum_applies_to": "box"}},
            {"dealer": {"draws_soft_17": True}},
            {"dealer": {"hole_card": True}},
            {"dealer": {"blackjack_takes": "one-bet"}},
            {"blackjack": {"even_money_against": ["A"]}},
            {"double": {"totals": [10, 11]}},
            {"double": {"ace": "not-allowed"}},
            {"double": {"ace": "stays-one"}},
            {"double": {"after_split": False}},
            {"split": {"match": "rank"}},
            {"split": {"max_hands": 4}},
            {"split": {"aces_one_card": False}},
            {"insurance": {"maximum": "bet"}},
            {"insurance": {"pays": {"A": "3:1"}}},
            {"surrender": {"against": ["T"]}},
            {"three_sevens": {"pays": "1:1", "after_split": False}},
        ]
    ),
    ids=str,
)
def test_each_rule_that_changes_an_answer_is_practised(change):
    new = trilux(**change)
    causes = {each.cause.key for each in asked(TRILUX, new, 4)}
    assert causes
    assert causes <= {each.key for each in differences(TRILUX, new)}


def test_a_run_is_shared_among_the_differences():
    found = asked(TRILUX, find_house("three-sevens"), 20)
    assert len({each.cause.key for each in found}) == 10


@seeded(6)
@given(houses(), houses())
def test_any_two_houses_give_questions_in_the_new_one(old, new):
    old = replace(old, blackjack=old.blackjack._replace(pays=new.blackjack.pays + 1))
    assert {each.question.table.house for each in asked(old, new, 2)} == {new}


def test_every_reply_about_a_last_casino_gives_a_valid_house():
    for house, (name, query) in product(built_in_houses().values(), queries().items()):
        recalled = [recalled_house(house, {name: reply}) for reply in query.replies]
        assert all(recalled.count(each) == 1 for each in recalled)
    assert differences(recalled_house(TRILUX, {}), TRILUX) == []
    last = recalled_house(TRILUX, {"blackjack": "6:5", "soft 17": "Drew"})
    assert [each.key for each in differences(last, TRILUX)] == [
        "dealer.draws_soft_17",
        "blackjack.pays",
    ]


def test_the_old_rule_given_is_the_one_behind_the_old_answer():
    for question, cause in asked(TRILUX, find_house("three-sevens"), 100):
        if question.drill.name == "insurance" and question.table.up_card.kind == "T":
            assert cause.key == "insurance.pays"
    words = {each.key: each.before for each in differences(TRILUX, find_house("hole-card"))}
    assert words["split.resplit_aces"] == words["split.max_hands"] == "A box may split only once."


def test_a_reply_that_fits_the_present_house_invents_no_difference():
    last = recalled_house(TRILUX, {"insurance": "Up to half, against an ace"})
    assert differences(last, TRILUX) == []


def test_what_a_dealers_blackjack_takes_is_listed_beside_a_house_that_peeks():
    hole_card = find_house("hole-card")
    for old, new in ((hole_card, TRILUX), (TRILUX, hole_card)):
        assert "dealer.blackjack_takes" in {each.key for each in differences(old, new)}


def test_a_comparison_marks_only_the_unconfirmed_rules():
    found = {each.key: each for each in differences(TRILUX, find_house("three-sevens"))}
    assert "(To be confirmed.)" in found["three_sevens"].after
    assert "(To be confirmed.)" not in found["double.totals"].after


def test_a_fourth_bet_is_explained_by_the_new_houses_rule(records, ana):
    found = asked(TRILUX, trilux(boxes={"positions": 4}), 6)
    run = ChangingHouseRun(records, ana, DRILLS, TRILUX, found)
    for index, (question, cause) in enumerate(found):
        said = question.explanation.rule + run._stage(index).aside
        assert cause.key == "boxes.positions"
        assert cause.after in said
