"""Tables that the rules cannot produce, beyond those in the worked rounds."""

import pytest

from tests.engine.staging import table
from trainer.engine import audit
from trainer.engine.cards import parse_cards
from trainer.engine.dealer import DealerCall
from trainer.engine.illegal import Illegal
from trainer.engine.refusals import Refusal, Rule
from trainer.engine.sentences import dealer_call_sentence, refusal_sentence
from trainer.houses.catalogue import built_in_houses

PLAIN = table("TS 8H", "TD 9C")
BOX = PLAIN.box(1)


def trilux(**changes):
    return {"house": {"extends": "trilux", **changes}}


def bet(amount=20, **more):
    return {"bets": [{"amount": amount, **more}]}


def hole_card(*cards, **details):
    return table(*cards, house="hole-card", **details)


def sevens(*cards, **details):
    return table(*cards, house="three-sevens", **details)


CASES = [
    (Rule.NO_BETS, PLAIN._replace(boxes=())),
    (Rule.NO_SUCH_BOX, PLAIN._replace(boxes=(BOX._replace(number=8),))),
    (Rule.BOX_TWICE, PLAIN._replace(boxes=(BOX, BOX))),
    (Rule.BET_OVER_MAXIMUM, table("TS 8H", "TD 9C", **bet(501))),
    (Rule.BET_OFF_STEP, table("TS 8H", "TD 9C", **bet(7.5))),
    (Rule.NOT_IN_CHIPS, table("TS 8H", "TD 9C", **bet(side=1.25))),
    (Rule.NOT_IN_CHIPS, table("AS 8H", "TD 9C", **bet(insurance=5.25))),
    (Rule.NO_SIDE_BET, sevens("TS 8H", "TD 9C", **bet(side=5))),
    (Rule.SIDE_BET_UNDER_MINIMUM, table("TS 8H", "TD 9C", **bet(side=0.5))),
    (Rule.SIDE_BET_OVER_MAXIMUM, table("TS 8H", "TD 9C", **bet(side=101))),
    (Rule.INSURANCE_AFTER_EVEN_MONEY, sevens("AS", "AD KC", even_money=True, **bet(insurance=10))),
    (Rule.EVEN_MONEY_NEEDS_BLACKJACK, sevens("AS 8H", "AD KC", "AH KD", even_money=True)),
    (Rule.HAND_NEEDS_SECOND_CARD, table("TS 8H", "8D 9C", "8C")),
    (Rule.NO_CARD_ON_21, table("TS 8H", "AD KC 5Sx2")),
    (Rule.NO_CARD_ON_21, table("TS 8H", "AD 5C 5S 2H")),
    (Rule.NO_CARD_WHEN_BUST, table("TS", "TD 6C KS 2H")),
    (Rule.DOUBLE_GETS_ONE_CARD, table("TS 8H", "5D 6Cx2")),
    (Rule.SPLIT_ACE_GETS_ONE_CARD, table("TS 8H", "AD 8C 2Sx2", "AH 9D")),
    (
        Rule.NO_DOUBLE_WITH_ACE,
        table("TS 8H", "AD 8C 2Sx2", **trilux(double={"ace": "not-allowed"})),
    ),
    (
        Rule.NO_DOUBLE_AFTER_SPLIT,
        table("TS 8H", "8D 3C 9Sx2", "8C TD", **trilux(double={"after_split": False})),
    ),
    (Rule.SPLIT_NEEDS_PAIR, hole_card("TS 8H", "8D TC", "8C TD", "9C TH")),
    (Rule.TOO_MANY_HANDS, table("TS 8H", "8D TC", "8C TD", **trilux(split={"max_hands": 1}))),
    (
        Rule.NO_RESPLIT_OF_ACES,
        table("TS 8H", "AD 9C", "AC 9D", "AH 9H", **trilux(split={"max_hands": 4})),
    ),
    (Rule.SURRENDER_NOT_OFFERED, table("TS", "TD 6C", surrendered=True)),
    (Rule.SURRENDER_COMES_FIRST, hole_card("TS 8H", "TD 2C 4S", surrendered=True)),
    (Rule.SURRENDER_COMES_FIRST, hole_card("TS 8H", "8D TC", "8C TD", surrendered=True)),
    (Rule.NO_SURRENDER_OF_BLACKJACK, hole_card("TS 8H", "AD KC", surrendered=True)),
    (Rule.PEEK_ENDS_ROUND, hole_card("AS KH", "TD 6C", surrendered=True)),
    (Rule.HOLDER_CANNOT_SIT_OUT, table("TS 8H", "5D 6C 9Sx2", **bet(declines=["double"]))),
    (Rule.DEALER_MUST_DRAW, hole_card("AS 6H", "TD 9C")),
    (Rule.DEALER_MUST_STAND, table("AS 6H 2D", "TD 9C")),
    (Rule.DEALER_OWES_ONE_CARD, table("TS", "AD KC")),
    (Rule.DEALER_OWES_ONE_CARD, table("AS", "TD 6C KS", **bet(insurance=10))),
    (Rule.DEALER_TAKES_NO_CARD, table("TS 2H 5D", "AD KC")),
    (Rule.DEALER_TAKES_NO_CARD, sevens("AS 5H", "AD KC", even_money=True)),
    (Rule.DEALER_TAKES_NO_CARD, hole_card("6S 5H TD", "TD 6C KS")),
    (Rule.CARD_USED_TOO_OFTEN, table("TS 8H", "TS 9C", **trilux(decks=1))),
]


@pytest.mark.parametrize(("rule", "finished"), CASES, ids=[rule.name for rule, _ in CASES])
def test_the_broken_rule_is_named(rule, finished):
    with pytest.raises(Illegal) as caught:
        audit.settle(finished)
    assert caught.value.refusal.rule is rule


def test_a_refusal_names_the_box_the_rule_and_the_figures():
    with pytest.raises(Illegal) as caught:
        audit.settle(sevens("TS 8H", "5D 3C 9Sx2"))
    assert (
        str(caught.value)
        == "Box 1: A player may double only on a total of 9, 10 or 11. The total of 5 3 is 8."
    )


@pytest.mark.parametrize("name", built_in_houses())
def test_every_rule_and_dealers_call_has_a_clause_of_its_own(name):
    house, cards = built_in_houses()[name], parse_cards("9S")
    clauses = [refusal_sentence(house, Refusal(rule, cards, 200, 100)) for rule in Rule]
    clauses += [dealer_call_sentence(house, call) for call in DealerCall]
    assert len(set(clauses)) == len(Rule) + len(DealerCall)
    assert not [clause for clause in clauses if "{" in clause or not clause.endswith(".")]
