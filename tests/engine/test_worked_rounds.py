"""The model-labelled rounds in the two files beside this one."""

import json
from pathlib import Path

import pytest

from trainer.engine import audit
from trainer.engine.illegal import Illegal
from trainer.engine.notation import read_table, write_line
from trainer.engine.refusals import Rule
from trainer.houses.catalogue import find_house

ROUNDS = [
    json.loads(line)
    for name in ("rounds.jsonl", "more-rounds.jsonl")
    for line in Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()
]
RULES = {
    "the peek ends the round": Rule.PEEK_ENDS_ROUND,
    "a hole card is always turned": Rule.HOLE_CARD_NOT_TURNED,
    "the dealer must draw": Rule.DEALER_MUST_DRAW,
    "the dealer must stand": Rule.DEALER_MUST_STAND,
    "the dealer takes no card": Rule.DEALER_TAKES_NO_CARD,
    "only 9, 10 and 11 double": Rule.DOUBLE_TOTAL,
    "only 2 to 11 double": Rule.DOUBLE_TOTAL,
    "a double gets one card": Rule.DOUBLE_GETS_ONE_CARD,
    "a pair is two cards of one rank": Rule.SPLIT_NEEDS_PAIR,
    "a box splits once": Rule.TOO_MANY_HANDS,
    "a split ace gets one card": Rule.SPLIT_ACE_GETS_ONE_CARD,
    "21 takes no card": Rule.NO_CARD_ON_21,
    "insurance is offered against an ace only": Rule.INSURANCE_NOT_OFFERED,
    "the most is 12.50": Rule.INSURANCE_OVER_MOST,
    "the least is 12.50": Rule.INSURANCE_UNDER_LEAST,
    "the least is 20": Rule.INSURANCE_UNDER_LEAST,
    "followers must follow": Rule.FOLLOWERS_MUST_FOLLOW,
    "even money is offered against an ace or a ten": Rule.EVEN_MONEY_NOT_OFFERED,
    "the box totals 505 against a maximum of 500": Rule.BOX_OVER_MAXIMUM,
    "a box has three positions": Rule.BOX_FULL,
    "a box has four positions": Rule.BOX_FULL,
    "a double equals the bet": Rule.DOUBLE_EQUALS_BET,
    "a double is at most the bet": Rule.DOUBLE_OVER_BET,
    "8 may not stand": Rule.PLAYER_MUST_DRAW,
    "the bonus ended the hand": Rule.BONUS_ENDS_HAND,
    "the minimum is 5": Rule.BET_UNDER_MINIMUM,
}


def rounds_with(key):
    return [pytest.param(case, id=case["name"]) for case in ROUNDS if key in case]


def by_place(lines):
    return sorted(lines, key=lambda x: (x["box"], x["position"], x["wager"], x.get("hand", 0)))


def test_all_132_rounds_are_tried():
    assert len(rounds_with("lines")) + len(rounds_with("refused")) == 91 + 41


@pytest.mark.parametrize("case", rounds_with("lines"))
def test_settled(case):
    table = read_table(case["table"], find_house)
    lines = [write_line(table, line) for line in audit.settle(table)]
    reasons = [line.pop("why") for line in lines]
    assert by_place(lines) == by_place(case["lines"])
    assert all(reasons)


@pytest.mark.parametrize("case", rounds_with("refused"))
def test_refused(case):
    with pytest.raises(Illegal) as caught:
        audit.settle(read_table(case["table"], find_house))
    assert caught.value.refusal.rule is RULES[case["refused"]]
