"""Feedback states the house's own rule, and says when that rule is only a guess."""

from dataclasses import replace

import pytest

from drills.registry import DRILLS
from tests.support import asked, thousand
from trainer.houses.catalogue import find_house
from trainer.houses.settings import setting_named

MARK = "(To be confirmed.)"
SEVENS = find_house("three-sevens")


def explained(question):
    return question.explanation


@pytest.mark.parametrize("limit", ["least", "most"])
def test_insurance_against_a_queen_says_which_up_cards_the_house_insures(limit):
    question = asked("insurance", "QS", "TD 9C", house="three-sevens", limit=limit)
    assert (
        "Insurance is offered only against an ace, a ten or a face card" in explained(question).rule
    )


def test_a_bonus_after_a_split_is_marked_until_the_house_confirms_it():
    question = asked("payout", "9S", "7D 7C 7S|7H TD", house="three-sevens", wager="three-sevens")
    sentence = setting_named(SEVENS, "three_sevens.after_split").sentence(SEVENS)
    assert f"{sentence} {MARK}" in explained(question).rule
    table = question.table._replace(house=replace(SEVENS, to_confirm=()))
    rule = question.drill.explain(question.situation._replace(table=table)).rule
    assert sentence in rule
    assert MARK not in rule


def test_a_published_rule_is_not_marked():
    assert MARK not in explained(asked("payout", "9S", "AH KD", [10], "three-sevens")).rule


def test_feedback_is_marked_exactly_when_it_states_an_unconfirmed_rule():
    seen = set()
    for explanation in map(explained, thousand("three-sevens", "mixed")):
        is_guess = any(
            setting_named(SEVENS, key).is_unconfirmed(SEVENS) for key in explanation.settings
        )
        assert (MARK in explanation.rule) == is_guess, explanation.rule
        seen.add(is_guess)
    assert seen == {True, False}


def test_a_lesson_marks_an_unconfirmed_rule():
    def lesson(house):
        return " ".join(DRILLS["dealer-call"].teach("soft-17", house))

    assert MARK in lesson(SEVENS)
    assert MARK not in lesson(replace(SEVENS, to_confirm=()))
