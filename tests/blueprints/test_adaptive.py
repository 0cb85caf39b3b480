from collections import Counter, defaultdict
from functools import cache
from random import Random

import pytest
from hypothesis import given

from drills.registry import DRILLS
from tests.drills import oracle
from tests.random_houses import changed_house, houses, seeded
from tests.sweeps import only_if_thorough, sweep_of, sweep_size
from trainer.blueprints.adaptive import AdaptiveRule, Ending, decide, prospect, rule_for
from trainer.blueprints.coverage import traps_of
from trainer.blueprints.parts import PartDrawer, first_part, follow_ups_in, whole_exam
from trainer.houses.catalogue import find_house
from trainer.questions.model import DIFFICULTY_MIX, make_question
from trainer.questions.notation import write_question
from trainer.site.blueprints import blueprint_for

RULE = AdaptiveRule()
each_house = pytest.mark.parametrize("name", ["trilux", "three-sevens", "hole-card"])


@cache
def exam_in(house):
    return blueprint_for(None, DRILLS, house)


def skills_of(house):
    examined = (drill for drill in DRILLS.values() if drill.is_core)
    return [(drill, skill) for drill in examined for skill in drill.skills_for(house)]


def sit(house, core, is_wrong, seed="1"):
    """How the exam ends for a candidate who gets wrong what `is_wrong` picks."""
    exam, form, misses = exam_in(house), [], set()
    drawer = PartDrawer(exam, DRILLS, house, seed)
    for parts in range(1, exam.adaptive.fails_at + 1):
        part = drawer.next_part(form, misses) if form else core
        misses |= {at for at, each in enumerate(part, len(form) + 1) if is_wrong(each.question)}
        form = form + part
        ending = decide(exam.adaptive, parts, misses, follow_ups_in(form)).ending
        if ending is not Ending.BLOCKS_LEFT:
            return ending
    raise AssertionError("The exam did not end")


@pytest.mark.parametrize(
    ("accuracy", "percent", "questions"),
    [
        (0.85, 0.004890, 79.2063),
        (0.90, 0.856458, 106.5650),
        (0.95, 49.700210, 148.0735),
        (0.98, 99.209863, 99.5253),
    ],
)
def test_the_chance_and_the_length_are_exact(accuracy, percent, questions):
    chance, length = prospect(RULE, accuracy)
    assert (100 * chance, length) == (
        pytest.approx(percent, abs=1e-6),
        pytest.approx(questions, abs=1e-4),
    )


@pytest.mark.parametrize(("core", "block"), [(70, 15), (80, 13), (90, 12), (100, 10), (120, 8)])
def test_a_longer_core_has_shorter_blocks(core, block):
    assert rule_for(core) == (core, block, 10)


@pytest.mark.parametrize(
    ("parts", "misses", "ending"),
    [
        (1, [], "passed"),
        (1, [3], "blocks-left"),
        (2, [3], "passed"),
        (2, [3, 71], "blocks-left"),
        (3, [3, 71], "passed"),
        (2, [3, 71, 73], "same-mistake"),
        (2, [4, 71, 73], "blocks-left"),
        (1, range(1, 10), "blocks-left"),
        (1, range(1, 11), "too-many-misses"),
        (2, [*range(1, 10), 80], "too-many-misses"),
        (2, [71, 72, 73], "passed"),
    ],
)
def test_a_decision(parts, misses, ending):
    assert decide(RULE, parts, set(misses), dict.fromkeys((71, 72, 73), 3)).ending == ending


def check_nobody_passes_with_a_lasting_fault(house, draws, every):
    core, chance = first_part(exam_in(house), DRILLS, house, "1"), Random(2)
    assert len(core) == exam_in(house).adaptive.core
    assert {each.question.skill for each in core} == {skill.name for _, skill in skills_of(house)}
    assert all(oracle.agrees(write_question(each.question)) for each in core)
    mistakes = {
        code
        for drill, skill in skills_of(house)
        for _ in range(draws)
        for code in make_question(drill, skill, house, chance.choice(DIFFICULTY_MIX), chance).traps
    }
    assert mistakes <= {code for each in core for code in each.question.traps}
    for code in sweep_of(sorted(mistakes)[::every]):
        assert sit(house, core, lambda it, code=code: code in it.traps) is not Ending.PASSED, code
    for _, skill in sweep_of(skills_of(house)[::every]):
        assert sit(house, core, lambda it, name=skill.name: it.skill == name) is not Ending.PASSED


@each_house
def test_nobody_passes_with_one_skill_or_one_mistake_always_wrong(name):
    assert exam_in(find_house(name)).adaptive == (70, 15, 10)
    check_nobody_passes_with_a_lasting_fault(find_house(name), sweep_size(20), every=1)


@only_if_thorough
@seeded(3)
@given(houses())
def test_nor_in_a_random_house(house):
    check_nobody_passes_with_a_lasting_fault(house, 4, every=5)


@pytest.mark.parametrize(
    "change",
    [
        {"dealer": {"draws_soft_17": True}},
        {"insurance": {"maximum": "bet"}},
        {"split": {"match": "rank"}},
    ],
)
def test_nobody_passes_with_a_neighbouring_rule(change):
    house, other = find_house("trilux"), changed_house("trilux", **change)

    def is_wrong(question):
        return question.drill.key(question.situation.in_house(other)) != question.key

    assert (
        sit(house, first_part(exam_in(house), DRILLS, house, "2"), is_wrong, "2")
        is not Ending.PASSED
    )


@each_house
def test_simulated_candidates_pass_as_often_as_calculated(name):
    house, chance, count = find_house(name), Random(name), sweep_size(80)
    core = first_part(exam_in(house), DRILLS, house, "3")
    for accuracy, fewest, most in ((0.90, 0, 0.1), (0.98, 0.9, 1)):
        endings = Counter(
            sit(house, core, lambda _, it=accuracy: chance.random() > it, str(each))
            for each in range(count)
        )
        assert fewest <= endings[Ending.PASSED] / count <= most


@each_house
def test_many_requests_are_lawful_and_difficulty_is_not_tied_to_skill(name):
    house, levels = find_house(name), defaultdict(set)
    for seed in "456":
        core = first_part(exam_in(house), DRILLS, house, seed)
        calls = Counter(
            each.question.key.call for each in core if each.question.drill.name == "requests"
        )
        assert calls["allow"] >= calls.total() / 4
        for each in core:
            levels[each.question.skill].add(each.question.difficulty)
    assert sum(len(each) > 1 for each in levels.values()) > len(levels) * 0.7


def test_blocks_follow_up_the_cores_misses_in_order():
    house = find_house("three-sevens")
    form = whole_exam(exam_in(house), DRILLS, house, "7", {40, 3, 72})
    assert len(form) == 70 + 3 * 15
    blocks = [Counter(each.follows_up for each in form[at : at + 15]) for at in (70, 85, 100)]
    assert blocks == [{3: 3, None: 12}, {40: 3, None: 12}, {None: 15}]
    for each in (each for each in form if each.follows_up):
        missed = form[each.follows_up - 1]
        assert (each.question.skill, each.question.key.call) == (
            missed.question.skill,
            missed.question.key.call,
        )
        assert missed.catches <= traps_of(house).caught_by(each.question)
    assert len({(each.question.table, each.question.framing.prompt) for each in form}) == len(form)


@pytest.mark.parametrize(
    ("name", "skill"),
    [
        ("trilux", "request-dispute"),
        ("trilux", "request-sit-out"),
        ("trilux", "follow-sit-out"),
        ("three-sevens", "follow-even-money"),
        ("three-sevens", "request-even-money"),
        ("hole-card", "insure-least"),
    ],
)
def test_one_answer_does_not_serve_for_a_whole_skill(name, skill):
    house, chance = find_house(name), Random(1)
    [(drill, found)] = [each for each in skills_of(house) if each[1].name == skill]
    calls = Counter(make_question(drill, found, house, 2, chance).key.call for _ in range(300))
    assert max(calls.values()) <= 240
