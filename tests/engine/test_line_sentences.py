"""Why each wager wins or loses, and why the dealer draws or stands, in words."""

from fractions import Fraction

import pytest

from tests.engine.staging import table
from trainer.engine import audit
from trainer.engine.dealer import dealer_call
from trainer.engine.sentences import dealer_call_clause, line_clause, totals_words

SEVENS, HOLE_CARD = {"house": "three-sevens"}, {"house": "hole-card"}
ONE_BET = {"house": {"extends": "trilux", "dealer": {"blackjack_takes": "one-bet"}}}
STAYS_ONE = {"house": {"extends": "trilux", "double": {"ace": "stays-one"}}}
INSURED = {"bets": [{"amount": 10, "insurance": 5}]}
SIDE = {"bets": [{"amount": 10, "side": 5}]}

HANDS = [
    (table("TS 8H", "8D TC", "8C 9D"), ["18 pushes against 18", "17 loses to 18"]),
    (table("TS 8H", "AS 8H 2Dx2", **STAYS_ONE), ["11 loses to 18"]),
    (table("TS 8H", "TD 9C"), ["19 beats 18"]),
    (table("TS 6H 6D", "TD 2C"), ["the dealer is bust with 22, so 12 wins"]),
    (table("TS", "TD 2C KS"), ["22 is bust, and loses at once"]),
    (
        table("TS 8H", "TD 6C", surrendered=True, **HOLE_CARD),
        ["a surrender gets half of the bet back"],
    ),
    (
        table("AS", "AD KC", even_money=True, **SEVENS),
        ["even money pays every bet on the box 1:1 at once"],
    ),
    (table("9S", "AD KC"), ["a blackjack pays 3:2"]),
    (table("AS KH", "AD KC"), ["a blackjack pushes against the dealer's blackjack"]),
    (table("AS KH", "5D 6C 9Sx2"), ["the dealer's blackjack beats 20 and takes the whole stake"]),
    (
        table("AS KH", "8D 3C 9Sx2", "8C TD", **ONE_BET),
        [
            "the dealer's blackjack takes only the opening bet",
            "the dealer's blackjack takes one opening bet, from an earlier hand, "
            "so this one pushes",
        ],
    ),
]
OTHER_WAGERS = {
    "three sevens pay a bonus of 1:1 on the opening bet": table("TS 8H", "7S 7H 7D", **SEVENS),
    "the dealer has a blackjack, so insurance pays 2:1": table("AS KH", "TD 9C", **INSURED),
    "the dealer has no blackjack, so insurance loses": table("AS 8H", "TD 9C", **INSURED),
    "8♠ 9♠ 10♠ is a straight flush, which pays 25:1": table("TS 8H", "8S 9S", **SIDE),
    "8♦ 8♣ 8♠ is three of a kind, which pays 15:1": table("8S TH", "8D 9C", "8C 9D", **SIDE),
    "8♥ 9♠ 10♠ is a straight, which pays 8:1": table("TS 8H", "8H 9S", **SIDE),
    "2♠ 9♠ 10♠ is a flush, which pays 5:1": table("TS 8H", "2S 9S 7D", **SIDE),
    "2♥ 9♠ 10♠ makes no winning hand": table("TS 8H", "2H 9S", **SIDE),
}
NONE_LEFT = "no hand is left to beat"
CALLS = {
    "the dealer draws to 16 or less while a hand is in play": table("TS 6H", "TD 9C"),
    "in this house the dealer draws to a soft 17": table("AS 6H", "TD 9C", **HOLE_CARD),
    "the dealer stands on 17 or more, soft too": table("AS 6H", "TD 9C"),
    "the dealer stands on hard 17, and on 18 or more": table("TS 7H", "TD 9C", **HOLE_CARD),
    f"{NONE_LEFT}, but insurance is out, so the dealer takes one card": table(
        "AS", "TD 6C KS", **INSURED
    ),
    f"{NONE_LEFT}, but a blackjack is waiting, so the dealer takes one card": table("TS", "AD KC"),
    f"{NONE_LEFT} and no stake waits on another card, so the dealer takes none": table(
        "9S", "AD KC"
    ),
}


def clauses(finished):
    return [line_clause(finished, line) for line in audit.settle(finished)]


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
    assert dealer_call_clause(now.house, dealer_call(now.house, now.boxes, now.dealer)) == clause


@pytest.mark.parametrize(
    ("totals", "words"),
    [
        ((9, 10, 11), "9, 10 and 11"),
        ((8, 9, 10, 11), "8 to 11"),
        ((7, 9, 10, 11), "7, 9, 10 and 11"),
    ],
)
def test_only_an_unbroken_run_of_four_totals_or_more_is_shortened(totals, words):
    assert totals_words(totals) == words
