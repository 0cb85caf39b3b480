"""The whole sentence for each table that the rules cannot produce."""

import pytest

from tests.engine.staging import table
from trainer.engine import audit
from trainer.engine.illegal import Illegal

PLAIN = table("TS 8H", "TD 9C")
BOX = PLAIN.box(1)


def trilux(*cards, **changes):
    return table(*cards, house={"extends": "trilux", **changes})


def hole_card(*cards, **details):
    return table(*cards, house="hole-card", **details)


def sevens(*cards, **details):
    return table(*cards, house="three-sevens", **details)


def staked(*amounts, dealer="AS 8H", hand="TD 9C", house="trilux", **last):
    """The last bettor also has the wagers in `last`."""
    bets = [{"amount": amount} for amount in amounts]
    return table(dealer, hand, house=house, bets=[*bets[:-1], bets[-1] | last])


def said(finished):
    with pytest.raises(Illegal) as caught:
        audit.settle(finished)
    return str(caught.value)


BOXES = {
    "A round needs a bet, and so does every box that gets cards.": [],
    "Box 1: a round needs a bet, and so does every box that gets cards.": [BOX._replace(bets=())],
    "Box 8: the table has 7 boxes.": [BOX._replace(number=8)],
    "Box 1: a box can be on the table only once.": [BOX, BOX],
}
LAST_BETS = {
    "a box has only 3 positions": staked(5, 5, 5, 5),
    "the table minimum is €5, and the bet is €4": staked(4),
    "the table maximum is €500, and the bet is €501": staked(5, 501),
    "the maximum for a box is €500, and its bets total €501": staked(
        300, 100, 101, house="three-sevens"
    ),
    "bets go in steps of €1, and the bet is €7.50": staked(7.5),
    "the smallest chip is €0.50, so chips cannot make €1.25": staked(5, side=1.25),
    "this house has no side bet": staked(5, side=5, house="three-sevens"),
    "the side bet's minimum is €1, and this one is €0.50": staked(5, side=0.5),
    "the side bet's maximum is €100, and this one is €101": staked(5, side=101),
    "insurance is offered only against an ace, and the dealer shows an 8": staked(
        20, insurance=10, dealer="8S TH"
    ),
    "insurance is not offered in this house": staked(
        20, insurance=10, house={"extends": "trilux", "insurance": False}
    ),
    "nobody on a box that took even money may insure": sevens(
        "AS", "AD KC", even_money=True, bets=[{"amount": 20, "insurance": 10}]
    ),
    "half of €0.50 is under one chip, too little to insure": table(
        "AS 8H",
        "TD 9C",
        house={"extends": "trilux", "bet_step": 0.5},
        limits=[0.5, 500],
        bets=[{"amount": 0.5, "insurance": 0.5}],
    ),
    "the least insurance on this bet is €2.50, and €2 is less": staked(50, 20, insurance=2),
    "the most insurance on this bet is €10, and €11 is more": staked(50, 20, insurance=11),
    "the holder decides for the box, and cannot decline its move": staked(
        5, hand="5D 6C 9Sx2", declines=["double"]
    ),
    "followers must follow the holder's double or split": staked(
        5, 5, hand="5D 6C 9Sx2", declines=["double"], house="three-sevens"
    ),
}
PLAY = {
    "even money is not offered in this house": table("AS", "AD KC", even_money=True),
    "even money is offered only against an ace or a ten-value card, and the dealer shows a 9": (
        sevens("9S", "AD KC", even_money=True)
    ),
    "even money is only for a blackjack": sevens("AS", "TD KC", even_money=True),
    "every hand gets a second card before anything else": table("TS 8H", "8D 9C", "8C"),
    "a hand of 21 takes no card, and A 5 5 is 21": table("TS 8H", "AD 5C 5S 2H"),
    "a bust hand takes no card, and 10 6 K is 26": table("TS", "TD 6C KS 2H"),
    "a double gets exactly one card, and the hand is 5 2 3 4": table("TS 8H", "5D 2C 3S 4Sx2"),
    "a split ace gets one card only, and cannot double": table("TS 8H", "AD 8C 2S", "AH 9D"),
    "only 2 to 11 may double, and 10 2 is 12": table("TS 8H", "TD 2C 9Sx2"),
    "only 9, 10 and 11 may double, and A 7 is 8": sevens("TS 8H", "AD 7C 2Sx2"),
    "no total may double, and 5 6 is 11": trilux("TS 8H", "5D 6C 9Sx2", double={"totals": []}),
    "a hand with an ace may not double": trilux(
        "TS 8H", "AD 8C 2Sx2", double={"ace": "not-allowed"}
    ),
    "a split hand may not double": trilux(
        "TS 8H", "8D 3C 9Sx2", "8C TD", double={"after_split": False}
    ),
    "only two cards of one value may split, and 8 9 is no such pair": table("TS", "8D TC", "9C TD"),
    "only two cards of one rank may split, and K Q is no such pair": sevens("TS", "KD 9C", "QC 9D"),
    "this house allows no split": trilux("TS 8H", "8D TC", "8C TD", split={"max_hands": 1}),
    "a box may split only once": table("TS 8H", *["8D TC"] * 3),
    "a box may split into 3 hands at most": trilux("TS", *["8D TC"] * 4, split={"max_hands": 3}),
    "split aces may not split again": trilux("TS 8H", *["AD 9C"] * 3, split={"max_hands": 4}),
    "surrender is not offered in this house": table("TS", "TD 6C", surrendered=True),
    "surrender is offered only against a 9, and the dealer shows a ten-value card": table(
        "KS",
        "TD 6C",
        surrendered=True,
        house={"extends": "trilux", "surrender": {"against": ["9"]}},
    ),
    "only the two dealt cards may surrender, before any other move": hole_card(
        "TS 8H", "TD 2C 4S", surrendered=True
    ),
    "a blackjack cannot surrender": hole_card("TS 8H", "AD KC", surrendered=True),
    "the peek finds the dealer's blackjack, ending the round before any move": hole_card(
        "AS KH 2D", "TD 6C 2S"
    ),
}
DEALER = {
    "The hole card is always turned, so the dealer shows two or more.": hole_card("TS", "TD 9C"),
    "The dealer must draw to 10 6, which is 16.": table("TS 6H", "TD 9C"),
    "The dealer must draw to A 6, which is soft 17.": hole_card("AS 6H", "TD 9C"),
    "The dealer must stand on 10 7, which is 17.": table("TS 7H 2D", "TD 9C"),
    "The dealer must take one card for insurance or a waiting blackjack.": table("TS", "AD KC"),
    "The dealer takes no card after 9, with no hand left to beat.": table("9S 2H", "TD 6C KS"),
    "TS is on the table 2 times, and the shoe has 1 deck.": trilux("TS 8H", "TS 9C", decks=1),
}


@pytest.mark.parametrize("sentence", BOXES)
def test_a_box_must_exist_once_and_have_a_bet(sentence):
    assert said(PLAIN._replace(boxes=tuple(BOXES[sentence]))) == sentence


def test_a_table_of_one_box_is_counted_in_the_singular():
    small = trilux("TS 8H", "TD 9C", boxes={"count": 1})
    assert said(small._replace(boxes=(BOX._replace(number=2),))) == "Box 2: the table has 1 box."


@pytest.mark.parametrize("clause", LAST_BETS)
def test_a_wrong_bet_is_named_by_box_and_position(clause):
    position = len(LAST_BETS[clause].box(1).bets)
    assert said(LAST_BETS[clause]) == f"Box 1, position {position}: {clause}."


@pytest.mark.parametrize("clause", PLAY)
def test_a_wrong_move_is_named_by_box(clause):
    assert said(PLAY[clause]) == f"Box 1: {clause}."


@pytest.mark.parametrize("sentence", DEALER)
def test_a_fault_of_the_dealer_or_the_shoe_names_no_box(sentence):
    assert said(DEALER[sentence]) == sentence
