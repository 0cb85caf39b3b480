from collections import Counter
from itertools import combinations_with_replacement
from math import comb, prod

import pytest

from drills.registry import DRILLS
from drills.side_bet.answers import case_of
from tests.support import answer, asked, thousand
from trainer.engine.cards import DECK
from trainer.engine.side_bets.deals import Deal
from trainer.engine.side_bets.three_card import KIND
from trainer.houses.catalogue import find_house
from trainer.houses.notation import read_house, write_house
from trainer.questions.marking import mark, read_entry
from trainer.questions.model import Call


def side_bet(cards):
    held, up = cards.rsplit(" ", 1)
    return asked("side-bet", up, held, bets=({"amount": 35, "side": 4},))


def test_the_skills_share_out_every_three_cards_of_six_decks():
    found = Counter()
    for cards in combinations_with_replacement(DECK, 3):
        case = KIND.case_of(Deal(cards[:2], cards[2:]), KIND.usual_pays)
        found[case.name] += prod(comb(6, copies) for copies in Counter(cards).values())
    three_ranks, suited = 24**3 - 4 * 6**3, 4 * 6**3
    ten_pairs = 4 * 3 * (comb(24, 2) * 24 - 4 * comb(6, 2) * 6)
    assert found.total() == comb(312, 3)
    assert set(found) == {
        skill.name for skill in DRILLS["side-bet"].skills_for(find_house("trilux"))
    }
    assert found["side-straight-flush"] == 12 * suited == 10_368
    assert found["side-three-of-a-kind"] == 26_312
    assert found["side-flush"] == 292_896
    assert found["side-straight"] == 10 * three_ranks
    assert found["side-mixed-tens"] == ten_pairs + three_ranks
    for name in ("ace-high", "ace-low", "king-ace-two", "king-queen-ten"):
        assert found[f"side-{name}"] == three_ranks


def test_a_staged_question_is_of_its_skill_and_falls_due_just_after_the_deal():
    questions = thousand("trilux", "side-bet")
    assert len({question.framing[:3] for question in questions}) == 1
    assert {question.situation.ask["position"] for question in questions} == {1, 2, 3}
    for question in questions:
        assert case_of(question.situation).name == question.skill
        assert question.framing.marked[0] not in question.situation.settled
        assert len(question.table.dealer) == 1
        assert all(len(box.hands[0].cards) == 2 for box in question.table.boxes)


@pytest.mark.parametrize(
    ("cards", "skill", "key", "entry", "mistake"),
    [
        ("QH AH KH", "straight-flush", "pay 100", "pay 32", "side-wrong-odds"),
        ("7H 7H 7H", "three-of-a-kind", "pay 60", "pay 64", "included-stake"),
        ("JS KD QD", "straight", "pay 32", "pay 60", "side-tens-as-three"),
        ("9S 7D 8D", "straight", "pay 32", "pay 280", "side-on-main-bet"),
        ("2C 9C JC", "flush", "pay 20", "take 4", "side-missed-hand"),
        ("2C 9C JC", "flush", "pay 20", "pay 4", "side-1-to-1"),
        ("KC AC 2C", "flush", "pay 20", "pay 100", "side-ace-in-middle"),
        ("AS QD KD", "ace-high", "pay 32", "take 4", "side-missed-ace"),
        ("3S AD 2D", "ace-low", "pay 32", "take 4", "side-missed-ace"),
        ("KS AD 2D", "king-ace-two", "take 4", "pay 32", "side-ace-in-middle"),
        ("4H 9H JD", "two-of-a-suit", "take 4", "pay 20", "side-short-flush"),
        ("KS QD TH", "king-queen-ten", "take 4", "pay 32", "side-gap"),
        ("KS KD QH", "mixed-tens", "take 4", "pay 60", "side-tens-as-three"),
        ("AS KD 6H", "no-hand", "take 4", "take 35", "side-on-main-bet"),
    ],
)
def test_a_slip_is_named(cards, skill, key, entry, mistake):
    question = side_bet(cards)
    assert (case_of(question.situation).name, question.key) == (f"side-{skill}", answer(key))
    assert mark(question, answer(entry)).mistake.code == mistake


def test_take_by_itself_takes_the_side_bet_alone():
    assert read_entry(side_bet("AS KD 6H"), Call.TAKE, "") == answer("take 4")


def test_a_lesson_gives_the_houses_own_odds():
    settings = write_house(find_house("trilux"))
    settings["side_bet"]["pays"]["straight"] = "10:1"
    assert "Straight (10:1)" in " ".join(
        DRILLS["side-bet"].teach("side-ace-low", read_house(settings))
    )
