"""Whatever the settings, there are questions, an exam and a shoe, and each comes soon."""

from collections import Counter
from itertools import groupby, islice, product
from random import Random

import pytest
from hypothesis import given

from drills.registry import DRILLS
from drills.shoe.dealing import deal_a_shoe
from tests.drills import oracle
from tests.random_houses import EXTREMES, changed_house, houses, seeded
from tests.support import wrong_answer
from tests.sweeps import sweep_of
from trainer.blueprints.blueprint import adapt, default_blueprint
from trainer.blueprints.forms import build_form
from trainer.engine import audit
from trainer.questions.feedback import feedback_on
from trainer.questions.marking import mark
from trainer.questions.model import Call, Difficulty, make_question
from trainer.questions.notation import (
    read_answer,
    read_situation,
    write_answer,
    write_question,
    write_situation,
)

MOST_ATTEMPTS = 60
"""For a skill's four questions, one of each difficulty. Staging gives up at 300 for one."""
MOST_DECISIONS_A_CARD = 12


def check_question(question):
    drill, table, house = question.drill, question.table, question.table.house
    if question.key.call is not Call.INSPECTOR:
        audit.check_opening_bets(house, table.limits, table.boxes)
    cards = [card for box in table.boxes for hand in box.hands for card in hand.cards]
    assert max(Counter([*cards, *table.dealer]).values(), default=0) <= house.decks
    assert drill.is_only_in_a_shoe or oracle.agrees(write_question(question))
    assert question.key.call in question.framing.calls
    assert question.key.amount % house.smallest_chip == 0
    assert read_answer(write_answer(question.key)) == question.key
    assert read_situation(write_situation(question.situation), house) == question.situation
    named = {slip.mistake.code for slip in drill.slips(question.situation)}
    assert named <= {mistake.code for mistake in drill.mistakes}
    assert feedback_on(mark(question, wrong_answer(question))).explanation.rule.endswith(
        (".", ".)")
    )


def attempts_at(drill, skill, house, chance):
    attempts = []

    def stage(*arguments):
        attempts.append(arguments)
        return skill.stage(*arguments)

    for difficulty in Difficulty:
        check_question(make_question(drill, skill._replace(stage=stage), house, difficulty, chance))
    return len(attempts)


def check_skills(house, chance):
    for drill in DRILLS.values():
        for skill in drill.skills_for(house):
            assert attempts_at(drill, skill, house, chance) <= MOST_ATTEMPTS, skill.name


def check_exam(house, chance):
    blueprint = adapt(default_blueprint(DRILLS), DRILLS, house)
    form = build_form(blueprint, DRILLS, house, chance)
    assert len({(question.table, question.framing.prompt) for _, question, *_ in form}) == 60
    assert Counter(each.section for each in form) == dict(
        enumerate(section.questions for section in blueprint.sections)
    )
    assert all(oracle.agrees(write_question(each.question)) for each in form)


def check_shoe(house, chance):
    most = MOST_DECISIONS_A_CARD * 52 * house.decks
    shoe = deal_a_shoe(house, chance.randint(1, 9), chance, is_rich=bool(chance.randrange(3)))
    decisions = list(islice(shoe, most))
    assert 0 < len(decisions) < most
    for _, own in groupby(decisions, lambda each: each.round):
        questions = [each.question for each in own]
        paid = [each.key.net for each in questions if each.drill.name in ("payout", "side-bet")]
        assert sum(paid) == sum(line.net for line in audit.settle(questions[-1].table))
        for question in questions:
            check_question(question)
            [skill] = [each for each in question.drill.skills if each.name == question.skill]
            assert skill.is_offered(house), skill.name


CHECKS = [check_skills, check_exam, check_shoe]


@pytest.mark.parametrize("check", CHECKS)
@seeded(20)
@given(house=houses())
def test_a_random_house(check, house):
    check(house, Random(str(house)))


EXTREME_CASES = [
    (check, base, extreme)
    for start, extreme in enumerate(EXTREMES)
    for check, base in sweep_of(product(CHECKS, ["three-sevens", "hole-card"]), start)
]


@pytest.mark.parametrize(("check", "base", "extreme"), EXTREME_CASES)
def test_an_extreme_house(check, base, extreme):
    check(changed_house(base, **EXTREMES[extreme]), Random(extreme))
