from datetime import UTC, datetime

import pytest

from trainer.blueprints.blueprint import Blueprint, ExamSection, needed
from trainer.blueprints.result import Score, mark_sitting
from trainer.exams.attempts import Attempt

BLUEPRINT = Blueprint(
    (ExamSection("Payouts", (), 6), ExamSection("Insurance", (), 4)),
    minutes=15,
    pass_percent=70,
    section_percent=50,
    tries=3,
    tries_days=30,
    days_apart=1,
    valid_months=12,
)
SECTIONS = [1, 0, 0, 1, 0, 0, 1, 0, 0, 1]


def result_with(*wrong):
    return mark_sitting(BLUEPRINT, SECTIONS, set(range(1, 11)).difference(wrong))


@pytest.mark.parametrize(
    ("asked", "percent", "fewest"),
    [(60, 95, 57), (49, 80, 40), (50, 58, 29), (1, 1, 1), (200, 100, 200), (5, 0, 0)],
)
def test_the_mark_is_rounded_up_to_a_whole_answer(asked, percent, fewest):
    assert needed(asked, percent) == fewest


def test_each_question_counts_overall_and_in_its_own_section():
    result = result_with(2, 3, 10)
    assert result.overall == Score("Overall", 7, 10, 7)
    assert result.sections == (Score("Payouts", 4, 6, 3), Score("Insurance", 3, 4, 2))
    assert str(result.sections[0]) == "4 of 6 (3 needed)"


@pytest.mark.parametrize(
    ("wrong", "passed"), [((1, 4, 2), True), ((1, 4, 2, 3), False), ((1, 4, 7), False)]
)
def test_a_pass_needs_the_overall_mark_and_every_sections(wrong, passed):
    assert result_with(*wrong).passed is passed


@pytest.mark.parametrize(
    ("facts", "outcome"),
    [
        ({}, "Unfinished"),
        ({"result": result_with()}, "Passed"),
        ({"result": result_with(1, 4, 7)}, "Not passed"),
        ({"result": result_with(), "is_damaged": True}, "Damaged"),
        ({"result": result_with(), "is_damaged": True, "void_reason": ""}, "Voided"),
    ],
)
def test_a_voiding_and_then_damage_outweigh_the_marks(facts, outcome):
    started = datetime(2026, 3, 2, tzinfo=UTC)
    assert (
        Attempt("1", "ana", started, False, "", None, BLUEPRINT, 0, 0, **facts).outcome == outcome
    )
