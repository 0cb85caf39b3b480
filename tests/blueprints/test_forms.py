import json
import os
import subprocess
import sys
from collections import Counter
from random import Random, SystemRandom

import pytest

from drills.registry import DRILLS
from trainer.base.errors import Refused
from trainer.blueprints.blueprint import ExamSection, adapt, default_blueprint
from trainer.blueprints.forms import build_form, skill_counts
from trainer.houses.catalogue import find_house
from trainer.questions.notation import write_question

DEFAULT = default_blueprint(DRILLS)


def form(chance, house="trilux", blueprint=DEFAULT, drills=DRILLS):
    rules = find_house(house)
    return build_form(adapt(blueprint, drills, rules), drills, rules, chance)


def written(questions):
    return [json.dumps(write_question(each.question)) for each in questions]


def outline(questions):
    return [(each.section, each.question.skill) for each in questions]


@pytest.mark.parametrize(
    ("questions", "counts"),
    [
        (1, [0, 0, 1]),
        (2, [0, 1, 1]),
        (3, [1, 1, 1]),
        (4, [1, 1, 2]),
        (6, [1, 2, 3]),
        (60, [10, 20, 30]),
    ],
)
def test_skills_of_weight_1_2_and_3_share_a_section(questions, counts):
    skills = ("follow-sit-out", "follow-split", "follow-denied")
    expected = {skill: count for skill, count in zip(skills, counts, strict=True) if count}
    assert skill_counts(ExamSection("", skills, questions), DRILLS) == expected


@pytest.mark.parametrize(
    ("house", "sizes"),
    [
        ("trilux", [25, 10, 5, 10, 10]),
        ("three-sevens", [25, 10, 5, 10, 10]),
        ("hole-card", [30, 12, 6, 12]),
    ],
)
def test_forms_differ_only_in_cards_and_order(house, sizes):
    one, other = form(Random(1), house), form(SystemRandom(), house)
    assert Counter(each.section for each in one) == dict(enumerate(sizes))
    assert Counter(outline(one)) == Counter(outline(other))
    assert outline(one) != outline(other)
    levels = [
        [(each.question.skill, each.question.difficulty) for each in it] for it in (one, other)
    ]
    assert Counter(levels[0]) != Counter(levels[1])
    assert Counter(level for _, level in levels[0]) == Counter(level for _, level in levels[1])
    assert {level for _, level in levels[0]} == {1, 2, 3, 4}
    for drill in DRILLS.values():
        asked = [each.question.skill for each in one if each.question.drill is drill]
        offered = {each.name for each in drill.skills_for(find_house(house))}
        assert set(asked) <= offered
        assert len(set(asked)) == min(len(asked), len(offered))
        assert bool(asked) == (bool(offered) and drill.is_core)


@pytest.mark.parametrize(
    ("house", "drills"),
    [("trilux", {"payout": 20, "side-bet": 5}), ("three-sevens", {"payout": 25})],
)
def test_a_side_bet_takes_five_of_the_payouts(house, drills):
    payouts = [each.question for each in form(Random(1), house) if each.section == 0]
    assert Counter(question.drill.name for question in payouts) == drills


@pytest.mark.parametrize(
    ("skills", "questions", "counts"),
    [
        (("hard-hand", "side-flush"), 50, [40, 10]),
        (("hard-hand", "side-flush"), 1, [1]),
        (("side-flush",), 25, [25]),
    ],
)
def test_a_quota_follows_the_sections_size_and_skills(skills, questions, counts):
    section = DEFAULT.sections[0]._replace(skills=skills, questions=questions)
    assert skill_counts(section, DRILLS) == dict(zip(skills, counts, strict=False))


def test_a_hole_card_exam_asks_the_rules_that_set_it_apart():
    asked = {each.question.skill for each in form(Random(1), "hole-card")}
    assert {"after-peek", "soft-17", "surrender", "request-surrender", "split-later-hand"} <= asked


@pytest.mark.parametrize("house", ["trilux", "three-sevens"])
def test_no_mark_comes_free_for_refusing_a_surrender_that_is_never_offered(house):
    assert "request-surrender" not in {each.question.skill for each in form(Random(1), house)}


def test_the_longest_exam_on_one_narrow_skill_repeats_no_question():
    blueprint = DEFAULT._replace(sections=(ExamSection("Soft", ("soft-16-18",), 200),))
    assert len({each.question.table for each in form(Random(1), blueprint=blueprint)}) == 200


def test_a_skill_with_one_question_cannot_fill_two():
    drill = DRILLS["payout"]
    skill = drill.skills[0]
    stuck = skill._replace(stage=lambda house, *_: skill.stage(house, 1, Random(1)))
    drills = {drill.name: drill._replace(skills=(stuck,))}
    with pytest.raises(Refused, match="too few different questions"):
        form(Random(1), blueprint=default_blueprint(drills), drills=drills)


def test_a_seed_gives_the_same_form_in_another_process():
    code = f"from {__name__} import *; print(json.dumps(written(form(Random(7)))))"
    environment = os.environ | {"PYTHONHASHSEED": "12345", "PYTHONPATH": os.pathsep.join(sys.path)}
    output = subprocess.check_output([sys.executable, "-c", code], env=environment)
    assert json.loads(output) == written(form(Random(7)))
