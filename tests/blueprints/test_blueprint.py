import json

import pytest

from drills.registry import DRILLS
from trainer.base.errors import Malformed, Refused
from trainer.blueprints.blueprint import (
    ExamSection,
    Quota,
    adapt,
    check_blueprint,
    default_blueprint,
    needed,
)
from trainer.blueprints.description import needed_words
from trainer.blueprints.notation import read_blueprint, write_blueprint
from trainer.houses.catalogue import find_house

DEFAULT = default_blueprint(DRILLS)
HARD, SOFT = ExamSection("Hard", ("hard-hand",), 5), ExamSection("Soft", ("soft-hand",), 5)


def sizes(blueprint):
    return [section.questions for section in blueprint.sections]


def test_the_default():
    check_blueprint(DEFAULT, DRILLS)
    assert sizes(DEFAULT) == [25, 10, 5, 10, 10]
    assert (DEFAULT.questions, *DEFAULT[1:8]) == (60, 15, 95, 80, 3, 30, 1, 12)


def test_the_mark_is_the_fewest_answers_that_reach_it():
    assert [needed(60, 95), needed(50, 58), needed(49, 80)] == [57, 29, 40]
    for asked in range(1, 201):
        for percent in range(101):
            assert 0 <= 100 * needed(asked, percent) - asked * percent < 100


def test_the_marks_of_the_sections_can_raise_what_is_needed():
    assert (
        needed_words(DEFAULT._replace(pass_percent=50))
        == "You need 48 correct answers out of 60 to pass."
    )


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"sections": ()}, "The exam needs at least one section"),
        ({"sections": (HARD._replace(questions=196), SOFT)}, "201 questions"),
        ({"sections": (HARD._replace(questions=0),)}, '"Hard" has no questions'),
        ({"sections": (HARD._replace(skills=()),)}, '"Hard" has no skills'),
        ({"sections": (HARD, SOFT._replace(title=" "))}, "Section 2 needs"),
        (
            {"sections": (HARD, SOFT._replace(title="HARD"))},
            'More than one section has the name "HARD"',
        ),
        (
            {"sections": (HARD, HARD._replace(title="Again"))},
            'A skill may be in the exam only once: "Hard hands"',
        ),
        (
            {"sections": (HARD._replace(skills=("juggling",)),)},
            'These skills do not exist: "juggling"',
        ),
        (
            {"sections": (HARD._replace(quotas=(Quota("payout", 100),)),)},
            "Each share must be more than 0%, and the total must be less than 100%",
        ),
        ({"minutes": 0}, "Time limit in minutes: Enter a number from 1 to 240"),
        ({"pass_percent": 101}, "Pass mark in %: Enter a number from 1 to 100"),
        (
            {"days_apart": 15},
            "The maximum number of attempts in 30 days is 3. "
            "Attempts must be at least 15 days apart. The attempts do not fit in that period",
        ),
    ],
)
def test_a_fault_is_named(change, words):
    with pytest.raises(Malformed, match=words):
        check_blueprint(DEFAULT._replace(**change), DRILLS)


def test_every_fault_is_in_one_sentence():
    with pytest.raises(Malformed) as fault:
        check_blueprint(DEFAULT._replace(sections=(), tries=0), DRILLS)
    assert fault.value.sentence == (
        "The exam needs at least one section. Maximum attempts: Enter a number from 1 to 20."
    )


def test_a_house_without_a_drill_keeps_the_total_and_the_time():
    adapted = adapt(DEFAULT, DRILLS, find_house("hole-card"))
    assert (sizes(adapted), adapted.minutes) == ([30, 12, 6, 12], 15)
    assert "surrender" in adapted.sections[0].skills
    assert "even-money" not in adapted.sections[0].skills
    assert adapt(adapted, DRILLS, find_house("hole-card")) == adapted


def test_questions_that_do_not_divide_go_to_the_largest_remainder():
    sections = (HARD._replace(questions=4), SOFT, ExamSection("Bust", ("bust-hand",), 1))
    house = find_house("trilux")
    assert sizes(adapt(DEFAULT._replace(sections=sections), DRILLS, house, ["bust-hand"])) == [4, 6]


def test_an_exam_with_nothing_left_is_refused():
    with pytest.raises(Refused, match="No skill of this exam can be asked in TriLux"):
        adapt(DEFAULT._replace(sections=(HARD,)), DRILLS, find_house("trilux"), ["hard-hand"])


def test_the_notation_reads_back():
    assert read_blueprint(json.loads(json.dumps(write_blueprint(DEFAULT)))) == DEFAULT


def test_a_blueprint_without_quotas_is_written_as_it_was_stored():
    section = {"title": "Hard", "skills": ["hard-hand"], "questions": 5}
    stored = write_blueprint(DEFAULT) | {"sections": [section]}
    assert read_blueprint(stored).sections == (HARD,)
    assert write_blueprint(read_blueprint(stored)) == stored


@pytest.mark.parametrize("quotas", [[("a", 0)], [("a", 60), ("b", 40)], [("a", 5), ("a", 5)]])
def test_bad_quotas_are_refused(quotas):
    section = HARD._replace(quotas=tuple(Quota(*each) for each in quotas))
    with pytest.raises(Malformed, match="quotas"):
        read_blueprint(write_blueprint(DEFAULT._replace(sections=(section,))))


@pytest.mark.parametrize(
    "change", [{"minutes": "15"}, {"tries": True}, {"sections": []}, {"sections": [{}]}, {"x": 1}]
)
def test_bad_notation_is_refused(change):
    with pytest.raises(Malformed):
        read_blueprint(write_blueprint(DEFAULT) | change)
