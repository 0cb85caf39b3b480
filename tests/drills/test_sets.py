import json
import os
import subprocess
import sys
from collections import Counter, defaultdict

import pytest

from drills.api import questions
from drills.registry import DRILLS
from tests.drills import oracle
from tests.support import question_set, thousand
from tests.sweeps import sweep_of
from trainer.api import Refused
from trainer.engine import audit
from trainer.engine.chips import as_chips
from trainer.engine.lines import Due
from trainer.engine.notation import read_wager_ref
from trainer.engine.settlement import line_at
from trainer.houses.catalogue import find_house
from trainer.questions.model import skills_by_name
from trainer.questions.notation import write_question

OFFERED = [
    (house, drill.name)
    for house in ("trilux", "three-sevens", "hole-card")
    for drill in DRILLS.values()
    if drill.skills_for(find_house(house))
]
each_offered = pytest.mark.parametrize(
    ("house", "drill"),
    [each for each in OFFERED if each[0] == "trilux" or each in sweep_of(OFFERED)],
)


@each_offered
def test_every_key_is_what_the_rules_say(house, drill):
    for question in map(write_question, thousand(house, drill)):
        assert oracle.agrees(question), question
        assert question["answer"]["call"] in question["calls"]


@each_offered
def test_questions_cannot_be_guessed_or_learnt(house, drill):
    asked = thousand(house, drill)
    assert max(Counter(question.key for question in asked).values()) <= 600
    assert len({json.dumps(write_question(each)["table"]) for each in asked}) >= 950


@each_offered
def test_every_skill_comes_up_on_tables_of_every_size(house, drill):
    asked = thousand(house, drill)
    skills = DRILLS[drill].skills_for(find_house(house))
    assert {question.skill for question in asked} == {skill.name for skill in skills}
    sizes = range(1, 6) if drill == "inspect" else range(1, 8)
    assert {len(question.table.boxes) for question in asked} == set(sizes)


@each_offered
def test_a_prompt_leaves_the_answer_open(house, drill):
    """Sitting out and what is never offered have one answer in a house: that rule is the skill."""
    answers = defaultdict(list)
    for question in thousand(house, drill):
        if question.situation.ask.get("request") in ("sit-out", "advice", "rules", "dispute"):
            continue  # What is said is all that there is to judge.
        if question.skill == "chips-change":
            continue  # The prompt gives both amounts, and the skill is to subtract.
        if question.skill == "request-surrender" and not question.table.house.surrender:
            continue
        if question.skill != "follow-sit-out" and "asks for even" not in question.framing.prompt:
            prompt, hint, calls = question.framing[:3]
            # The table shows a split anyway, so naming the hand gives nothing away.
            answers[prompt.split(" hand: ")[-1], hint, calls].append(question.key)
    assert all(len(set(keys)) > 1 for keys in answers.values() if len(keys) > 9)


@pytest.mark.parametrize("house", ["trilux", "three-sevens", "hole-card"])
def test_a_payout_is_asked_at_the_moment_it_falls_due(house):
    for question in thousand(house, "payout"):
        table, place = question.table, read_wager_ref(question.situation.ask)
        assert place not in question.situation.settled
        if line_at(table, place).due is Due.AT_END:
            assert place in [line.place for line in audit.settle(table)]
        else:
            later = [box for box in table.boxes if box.number > place.box]
            assert len(table.dealer) == 1
            assert all(len(box.hands[0].cards) == 2 and not box.is_split for box in later)


def test_skills_that_a_house_lacks_are_left_out():
    def names(house):
        return {
            skill.name for drill in DRILLS.values() for skill in drill.skills_for(find_house(house))
        }

    sevens_only = {"even-money", "follow-even-money", "three-sevens-bonus", "three-sevens-hand"}
    sevens_only |= {"request-even-money"}
    assert names("three-sevens") - names("trilux") == sevens_only | {"follow-net-three-sevens"}
    assert names("hole-card") - names("trilux") == {
        "surrender",
        "after-peek",
        "soft-17",
        "split-later-hand",
    }
    assert {skill.name for skill in DRILLS["side-bet"].skills_for(find_house("trilux"))} <= (
        names("trilux") - names("three-sevens") - names("hole-card")
    )
    assert not names("hole-card") & {"one-card", "double-against-blackjack", "insure-follower"}
    with pytest.raises(
        Refused, match='The drill "follow" has no questions under the rules of Hole Card 6:5'
    ):
        question_set("hole-card", "follow")


def test_the_next_step_is_refused_as_a_drill_of_the_shoe():
    with pytest.raises(
        Refused, match='The drill "next-step" is only used in the app, when you deal a shoe'
    ):
        question_set("trilux", "next-step")


def test_skill_names_and_mistake_codes_are_unique():
    skills = [skill.name for drill in DRILLS.values() for skill in drill.skills]
    mistakes = {mistake for drill in DRILLS.values() for mistake in drill.mistakes}
    assert len(set(skills)) == len(skills)
    assert len({mistake.code for mistake in mistakes}) == len(mistakes)


def test_a_seed_gives_the_same_questions_in_any_process_and_at_any_length():
    command = [sys.executable, "-m", "ui", "questions", "--house", "three-sevens", "--seed", "7"]
    longer = questions(house="three-sevens", drill="mixed", count=150, seed=7)
    for hash_seed in ("1", "2"):
        printed = subprocess.check_output(
            [*command, "--count", "100", "--json"], env={**os.environ, "PYTHONHASHSEED": hash_seed}
        )
        assert [json.loads(line) for line in printed.splitlines()] == longer[:100]
    assert questions(house="three-sevens", drill="mixed", count=5, seed=8) != longer[:5]


def test_a_run_stays_at_one_table_unless_the_skill_is_about_limits():
    skills = skills_by_name(DRILLS)
    mixed = thousand("trilux", "mixed")
    assert len({it.table.limits for it in mixed if not skills[it.skill].is_about_limits}) == 1
    assert len({it.table.limits for it in mixed}) == 3


def test_easy_bets_mostly_have_one_or_two_colours():
    easy = [each.table for each in thousand("trilux", "payout") if each.difficulty <= 2]
    bets = [as_chips(it.house, bet.amount) for it in easy for box in it.boxes for bet in box.bets]
    assert sum(len(colours) <= 2 for colours in bets) > 0.7 * len(bets)
