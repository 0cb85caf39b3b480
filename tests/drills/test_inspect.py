from collections import Counter

import pytest

from drills.registry import DRILLS
from tests.support import asked, thousand
from trainer.blueprints.blueprint import default_blueprint
from trainer.questions.feedback import feedback_on
from trainer.questions.marking import mark
from trainer.questions.model import Answer, Call


def colleagues(dealer, hands, bet=35, paid=None):
    payout = {"box": 1, "position": 1, "wager": "hand", "hand": 1, "amount": paid}
    return asked("inspect", dealer, hands, (bet,), payouts=[payout] * bool(paid))


@pytest.mark.parametrize(
    ("question", "code", "words"),
    [
        (colleagues("TS 8D", "9H"), "overlooked-hand", "Box 1"),
        (colleagues("TS 7D 2C", "9H TD"), "overlooked-dealer", "17"),
        (colleagues("TS 8D", "9H TD", bet=600), "overlooked-bet", "€500"),
        (colleagues("TS 8D", "9H 3D 7C*"), "overlooked-hand", "double"),
        (colleagues("9S", "AH TD", paid="35"), "overlooked-payout", "€52.50"),
        (colleagues("TS 9D", "9H TD", paid="35"), "overlooked-payout", "was paid €35"),
    ],
)
def test_each_fault_needs_the_inspector_and_feedback_points_to_it(question, code, words):
    missed = mark(question, Answer(Call.ALLOW))
    assert (question.key.call, missed.mistake.code) == (Call.INSPECTOR, code)
    assert words in feedback_on(missed).explanation.rule
    framing = question.framing
    assert not framing.marked
    assert framing.marks_dealer_once_answered == (code == "overlooked-dealer")
    assert bool(framing.marked_once_answered) == (code != "overlooked-dealer")


def test_a_correct_table_needs_nobody():
    question = colleagues("TS 8D", "9H TD", bet=500, paid="500")
    assert mark(question, Answer(Call.INSPECTOR)).mistake.code == "false-alarm"


def test_about_half_of_each_skills_tables_have_a_fault():
    calls = Counter((each.skill, each.key.call) for each in thousand("trilux", "inspect"))
    for skill in DRILLS["inspect"].skills:
        faulty, correct = calls[skill.name, Call.INSPECTOR], calls[skill.name, Call.ALLOW]
        assert 0.35 < faulty / (faulty + correct) < 0.65, skill.name


def test_the_default_exam_leaves_it_out():
    examined = {name for section in default_blueprint(DRILLS).sections for name in section.skills}
    assert not examined & {skill.name for skill in DRILLS["inspect"].skills}


def test_no_table_keeps_a_hand_that_a_dealer_clears_at_once():
    for question in thousand("trilux", "inspect"):
        for box in question.table.boxes:
            assert (box.surrendered, box.even_money) == (False, False)
            assert not any(hand.is_bust for hand in box.hands)
