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
    "A round needs a bet. Every box that gets cards needs a bet.": [],
    "Box 1: A round needs a bet. Every box that gets cards needs a bet.": [BOX._replace(bets=())],
    "Box 8: The table has only 7 boxes.": [BOX._replace(number=8)],
    "Box 1: The same box is on the table more than once.": [BOX, BOX],
}
LAST_BETS = {
    "A box has only 3 positions.": staked(5, 5, 5, 5),
    "The table minimum is €5. This bet is €4.": staked(4),
    "The table maximum is €500. This bet is €501.": staked(5, 501),
    "The maximum for a box is €500. The bets on this box total €501.": staked(
        300, 100, 101, house="three-sevens"
    ),
    "A bet must be a multiple of €1. This bet is €7.50.": staked(7.5),
    "The smallest chip is €0.50, so the chips cannot make €1.25.": staked(5, side=1.25),
    "This house has no side bet.": staked(5, side=5, house="three-sevens"),
    "The minimum side bet is €1. This side bet is €0.50.": staked(5, side=0.5),
    "The maximum side bet is €100. This side bet is €101.": staked(5, side=101),
    "Insurance is offered only against an ace. The dealer's up card is 8.": staked(
        20, insurance=10, dealer="8S TH"
    ),
    "This house does not offer insurance.": staked(
        20, insurance=10, house={"extends": "trilux", "insurance": False}
    ),
    "After a box takes even money, no player on the box may insure.": sevens(
        "AS", "AD KC", even_money=True, bets=[{"amount": 20, "insurance": 10}]
    ),
    "A bet of €0.50 is too small to insure. Half of the bet is less than the smallest chip.": table(
        "AS 8H",
        "TD 9C",
        house={"extends": "trilux", "bet_step": 0.5},
        limits=[0.5, 500],
        bets=[{"amount": 0.5, "insurance": 0.5}],
    ),
    "The minimum insurance for this bet is €2.50, so €2 is too little.": staked(
        50, 20, insurance=2
    ),
    "The maximum insurance for this bet is €10, so €11 is too much.": staked(50, 20, insurance=11),
    "The box holder decides for the box, and may not sit out a double or a split.": staked(
        5, hand="5D 6C 9Sx2", declines=["double"]
    ),
    "Followers must join the box holder's double or split.": staked(
        5, 5, hand="5D 6C 9Sx2", declines=["double"], house="three-sevens"
    ),
}
PLAY = {
    "This house does not offer even money.": table("AS", "AD KC", even_money=True),
    "Even money is offered only against an ace, a ten or a face card. The dealer's up card is 9.": (
        sevens("9S", "AD KC", even_money=True)
    ),
    "Only a blackjack may take even money.": sevens("AS", "TD KC", even_money=True),
    "Every hand must get a second card before it is played.": table("TS 8H", "8D 9C", "8C"),
    "A hand of 21 gets no more cards. The total of A 5 5 is 21.": table("TS 8H", "AD 5C 5S 2H"),
    "A bust hand gets no more cards. The total of 10 6 K is 26.": table("TS", "TD 6C KS 2H"),
    "A doubled hand gets exactly one more card. The hand is 5 2 3 4.": table(
        "TS 8H", "5D 2C 3S 4Sx2"
    ),
    "A split ace gets only one card, and may not double.": table("TS 8H", "AD 8C 2S", "AH 9D"),
    "A player may double only on a total from 2 to 11. The total of 10 2 is 12.": table(
        "TS 8H", "TD 2C 9Sx2"
    ),
    "A player may double only on a total of 9, 10 or 11. The total of A 7 is 8.": sevens(
        "TS 8H", "AD 7C 2Sx2"
    ),
    "This house does not allow doubling. The total of 5 6 is 11.": trilux(
        "TS 8H", "5D 6C 9Sx2", double={"totals": []}
    ),
    "A hand with an ace may not double.": trilux(
        "TS 8H", "AD 8C 2Sx2", double={"ace": "not-allowed"}
    ),
    "A hand may not double after a split.": trilux(
        "TS 8H", "8D 3C 9Sx2", "8C TD", double={"after_split": False}
    ),
    "Only two cards of the same value may split. The hand is 8 9.": table("TS", "8D TC", "9C TD"),
    "Only two cards of the same rank may split. The hand is K Q.": sevens("TS", "KD 9C", "QC 9D"),
    "This house does not allow splitting.": trilux(
        "TS 8H", "8D TC", "8C TD", split={"max_hands": 1}
    ),
    "A box may split only once.": table("TS 8H", *["8D TC"] * 3),
    "A box may split into a maximum of 3 hands.": trilux(
        "TS", *["8D TC"] * 4, split={"max_hands": 3}
    ),
    "Split aces may not split again.": trilux("TS 8H", *["AD 9C"] * 3, split={"max_hands": 4}),
    "This house does not offer surrender.": table("TS", "TD 6C", surrendered=True),
    "Surrender is offered only against 9. The dealer's up card is K.": table(
        "KS",
        "TD 6C",
        surrendered=True,
        house={"extends": "trilux", "surrender": {"against": ["9"]}},
    ),
    "A player may surrender only on the first two cards, before any other move.": hole_card(
        "TS 8H", "TD 2C 4S", surrendered=True
    ),
    "A blackjack may not surrender.": hole_card("TS 8H", "AD KC", surrendered=True),
    "The dealer checks the hole card and finds a blackjack. The round ends "
    "before any player moves.": hole_card("AS KH 2D", "TD 6C 2S"),
}
DEALER = {
    "The dealer always turns over the hole card, so the dealer must have "
    "two or more cards.": hole_card("TS", "TD 9C"),
    "The dealer must draw another card. The total of 10 6 is 16.": table("TS 6H", "TD 9C"),
    "The dealer must draw another card. The total of A 6 is soft 17.": hole_card("AS 6H", "TD 9C"),
    "The dealer must stand. The total of 10 7 is 17.": table("TS 7H 2D", "TD 9C"),
    "The dealer must draw one card to settle insurance, a side bet or a player's blackjack.": table(
        "TS", "AD KC"
    ),
    "No hand is left to beat, so the dealer draws no card after 9.": table("9S 2H", "TD 6C KS"),
    "The shoe has only 1 deck, but TS is on the table 2 times.": trilux("TS 8H", "TS 9C", decks=1),
}


@pytest.mark.parametrize("sentence", BOXES)
def test_a_box_must_exist_once_and_have_a_bet(sentence):
    assert said(PLAIN._replace(boxes=tuple(BOXES[sentence]))) == sentence


def test_a_table_of_one_box_is_counted_in_the_singular():
    small = trilux("TS 8H", "TD 9C", boxes={"count": 1})
    assert (
        said(small._replace(boxes=(BOX._replace(number=2),))) == "Box 2: The table has only 1 box."
    )


@pytest.mark.parametrize("clause", LAST_BETS)
def test_a_wrong_bet_is_named_by_box_and_position(clause):
    position = len(LAST_BETS[clause].box(1).bets)
    assert said(LAST_BETS[clause]) == f"Box 1, position {position}: {clause}"


@pytest.mark.parametrize("clause", PLAY)
def test_a_wrong_move_is_named_by_box(clause):
    assert said(PLAY[clause]) == f"Box 1: {clause}"


@pytest.mark.parametrize("sentence", DEALER)
def test_a_fault_of_the_dealer_or_the_shoe_names_no_box(sentence):
    assert said(DEALER[sentence]) == sentence
