"""Why each wager wins or loses, and why the dealer draws or stands, in words."""

from fractions import Fraction

import pytest

from tests.engine.staging import table
from trainer.engine import audit
from trainer.engine.dealer import dealer_call
from trainer.engine.sentences import dealer_call_sentence, double_totals_sentence, line_sentence
from trainer.houses.catalogue import find_house

SEVENS, HOLE_CARD = {"house": "three-sevens"}, {"house": "hole-card"}
ONE_BET = {"house": {"extends": "trilux", "dealer": {"blackjack_takes": "one-bet"}}}
STAYS_ONE = {"house": {"extends": "trilux", "double": {"ace": "stays-one"}}}
INSURED = {"bets": [{"amount": 10, "insurance": 5}]}
SIDE = {"bets": [{"amount": 10, "side": 5}]}

HANDS = [
    (
        table("TS 8H", "8D TC", "8C 9D"),
        [
            "The player and the dealer both have 18, so the bet is a push.",
            "The player's 17 loses to the dealer's 18.",
        ],
    ),
    (table("TS 8H", "AS 8H 2Dx2", **STAYS_ONE), ["The player's 11 loses to the dealer's 18."]),
    (table("TS 8H", "TD 9C"), ["The player's 19 beats the dealer's 18."]),
    (table("TS 6H 6D", "TD 2C"), ["The dealer is bust with 22, so the player's 12 wins."]),
    (table("TS", "TD 2C KS"), ["The hand is bust with 22, and loses immediately."]),
    (
        table("TS 8H", "TD 6C", surrendered=True, **HOLE_CARD),
        ["A player who surrenders gets half of the bet back."],
    ),
    (
        table("AS", "AD KC", even_money=True, **SEVENS),
        ["Even money pays 1:1 on every bet on the box, immediately."],
    ),
    (table("9S", "AD KC"), ["A blackjack pays 3:2."]),
    (
        table("AS KH", "AD KC"),
        ["The player and the dealer both have a blackjack, so the bet is a push."],
    ),
    (
        table("AS KH", "5D 6C 9Sx2"),
        ["The dealer's blackjack beats the player's 20, and takes the whole bet."],
    ),
    (
        table("AS KH", "8D 3C 9Sx2", "8C TD", **ONE_BET),
        [
            "The dealer's blackjack takes only the original bet.",
            "The dealer's blackjack takes only one original bet, from an earlier hand. "
            "This hand is a push.",
        ],
    ),
]
OTHER_WAGERS = {
    "7 7 7: the bonus is 1:1 on the original bet.": table("TS 8H", "7S 7H 7D", **SEVENS),
    "The dealer has a blackjack, so insurance pays 2:1.": table("AS KH", "TD 9C", **INSURED),
    "The dealer does not have a blackjack, so insurance loses.": table("AS 8H", "TD 9C", **INSURED),
    "Straight flush: the cards 8♠ 9♠ 10♠ win 25:1.": table("TS 8H", "8S 9S", **SIDE),
    "Three of a kind: the cards 8♦ 8♣ 8♠ win 15:1.": table("8S TH", "8D 9C", "8C 9D", **SIDE),
    "Straight: the cards 8♥ 9♠ 10♠ win 8:1.": table("TS 8H", "8H 9S", **SIDE),
    "Flush: the cards 2♠ 9♠ 10♠ win 5:1.": table("TS 8H", "2S 9S 7D", **SIDE),
    "The cards 2♥ 9♠ 10♠ do not win the side bet.": table("TS 8H", "2H 9S", **SIDE),
}
NONE_LEFT = "No hand is left to beat"
CALLS = {
    "The dealer draws on 16 or less.": table("TS 6H", "TD 9C"),
    "In this house, the dealer draws on soft 17.": table("AS 6H", "TD 9C", **HOLE_CARD),
    "The dealer stands on 17 or more, including soft 17.": table("AS 6H", "TD 9C"),
    "The dealer stands on hard 17, and on 18 or more.": table("TS 7H", "TD 9C", **HOLE_CARD),
    f"{NONE_LEFT}, but a player has insured. The dealer draws one card.": table(
        "AS", "TD 6C KS", **INSURED
    ),
    f"{NONE_LEFT}, but a player's blackjack is not settled. The dealer draws one card.": table(
        "TS", "AD KC"
    ),
    f"{NONE_LEFT}, and no bet depends on another card. The dealer does not draw.": table(
        "9S", "AD KC"
    ),
}


def clauses(finished):
    return [line_sentence(finished, line) for line in audit.settle(finished)]


@pytest.mark.parametrize(("finished", "expected"), HANDS, ids=[each[0] for _, each in HANDS])
def test_each_hand_is_told_why_it_wins_or_loses(finished, expected):
    assert clauses(finished) == expected


@pytest.mark.parametrize("clause", OTHER_WAGERS)
def test_a_wager_beside_the_hand_has_its_own_reason_and_leaves_the_hand_in_play(clause):
    assert clauses(OTHER_WAGERS[clause])[0] == clause
    beside, hand, *_ = audit.settle(OTHER_WAGERS[clause])
    assert (beside.clears_hand, hand.clears_hand) == (False, True)


def test_only_a_rounded_share_of_the_stake_has_odds():
    [surrender] = audit.settle(table("TS 8H", "TD 6C", surrendered=True, **HOLE_CARD))
    [loss] = audit.settle(table("TS 8H", "TD 6C"))
    assert (surrender.odds, loss.odds) == (Fraction(1, 2), None)


@pytest.mark.parametrize("clause", CALLS)
def test_the_dealers_call_gives_its_reason(clause):
    now = CALLS[clause]
    assert dealer_call_sentence(now.house, dealer_call(now.house, now.boxes, now.dealer)) == clause


@pytest.mark.parametrize(
    ("totals", "words"),
    [
        ((9, 10, 11), "of 9, 10 or 11."),
        ((8, 9, 10, 11), "from 8 to 11."),
        ((7, 9, 10, 11), "of 7, 9, 10 or 11."),
    ],
)
def test_only_an_unbroken_run_of_four_totals_or_more_is_shortened(totals, words):
    house = find_house({"extends": "trilux", "double": {"totals": list(totals)}})
    assert double_totals_sentence(house).endswith(words)
