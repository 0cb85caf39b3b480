"""The lesson of each payout skill."""

from drills.common.conditions import (
    can_double,
    can_split,
    has_followers,
    has_hole_card,
    has_no_hole_card,
    may_sit_out,
    offered_against,
    offers_even_money,
)
from drills.common.lessons import WHAT_BLACKJACK_TAKES, rounding_at, rule, stating, together, when
from trainer.engine.bets import HALF
from trainer.engine.house import BlackjackTakes, House
from trainer.engine.money import UNIT, write_odds
from trainer.questions.model import Lessons
from trainer.questions.ways_to_pay import ON_TOP_OF_THE_BET, THREE_TO_TWO


def _pays_three_to_two(house: House) -> bool:
    return house.blackjack.pays == THREE_TO_TWO


def _blackjack_method(house: House) -> str:
    odds = house.blackjack.pays
    if odds in ON_TOP_OF_THE_BET:
        return f"That is the bet plus {ON_TOP_OF_THE_BET[odds]}."
    if odds == 1:
        return "Match the bet."
    if odds.denominator == 1:
        return f"Multiply the bet by {odds.numerator}."
    return f"Divide the bet by {odds.denominator}, then multiply by {odds.numerator}."


def _not_blackjack_odds(house: House) -> str:
    odds = house.blackjack.pays
    return "" if odds == 1 else f"Pay 1:1, never {write_odds(odds)}."


def _insurance_falls_between_chips(house: House) -> bool:
    assert house.insurance
    return any(odds.denominator > 1 for odds in house.insurance.pays.values())


def _three_sevens_fall_between_chips(house: House) -> bool:
    assert house.three_sevens
    return bool(house.bet_step * house.three_sevens.pays % house.smallest_chip)


_SHOWDOWN = "The higher total wins 1:1, and equal totals push."
_DEALER_BUST = "A bust dealer pays every hand still in play."
_WINNINGS_ALONE = "Pay the winnings alone. The stake is already on the table."
_WHAT_BLACKJACK_IS = "A blackjack is an ace and a ten-value card as the box's two dealt cards."
_BLACKJACK_PAYS = together(rule("blackjack.pays"), _blackjack_method)
_BLACKJACK_ROUNDING = rounding_at(lambda house: house.blackjack.pays)
_WHEN_BLACKJACK_IS_PAID = when(
    has_hole_card,
    "Pay it at once, but under an ace or a ten-value card, peek first.",
    "Pay it at once against 2 to 9. Against an ace or a ten-value card, it waits.",
)
_BY_PARTS = when(
    _pays_three_to_two,
    when(
        lambda house: house.bet_step < 10 * UNIT,
        "Or go by parts: pay the hundreds, the tens and the units each at 3:2, then add.",
        "Or go by parts: pay each figure of the bet at 3:2, largest first, then add.",
    ),
)
_CHIP_FOR_CHIP = when(
    _pays_three_to_two,
    "Or go chip for chip, a colour at a time: four pay six, two pay three, "
    "and one pays one and a half.",
)
_INSURANCE_IS_APART = "Insurance is a stake of its own. Settle the hand separately."

LESSONS: Lessons = {
    "hard-hand": (
        "Add up the hand, then the dealer's. Court cards count 10.",
        _SHOWDOWN,
        _DEALER_BUST,
        _WINNINGS_ALONE,
    ),
    "soft-hand": (
        "An ace counts 11, unless that would bust the hand. Then it counts 1.",
        "Count every ace as 1, then add 10 once if it fits. A + 7 is 18, and so is A + 2 + 5.",
        _SHOWDOWN,
        "Look for an ace in the dealer's hand too.",
    ),
    "long-hand": (
        "Keep a running total, card by card. Never judge by the look of a hand.",
        "Count every ace as 1, then add 10 once if it fits.",
        _SHOWDOWN,
        "Five cards or more earn nothing extra, and a drawn 21 is not a blackjack.",
    ),
    "bust-hand": (
        "A hand over 21 is bust. Take its whole stake at once.",
        "Before you take, count every ace as 1. A + 6 + 9 is 16, and still in play.",
        "A bust hand has lost, even if the dealer goes bust later.",
    ),
    "surrender": (
        rule("surrender.against"),
        together(
            "It comes before any other move, and never on a blackjack.",
            when(has_hole_card, "Under an ace or a ten-value card, it waits for the peek."),
        ),
        "Take what is left after the half goes back, never the whole bet.",
        rounding_at(lambda house: HALF),
        when(has_no_hole_card, "The player keeps that half, even if you then make a blackjack."),
    ),
    "blackjack-round-bet": (
        together(_WHAT_BLACKJACK_IS, _WHEN_BLACKJACK_IS_PAID),
        together(_BLACKJACK_PAYS, _BLACKJACK_ROUNDING),
        _BY_PARTS,
        _CHIP_FOR_CHIP,
        _WINNINGS_ALONE,
    ),
    "blackjack-odd-bet": (
        "Read the bet to its last chip before you work anything out.",
        _BLACKJACK_PAYS,
        _BY_PARTS,
        _CHIP_FOR_CHIP,
        together(
            when(
                _pays_three_to_two,
                "An odd bet leaves a half. Keep it in the sum.",
                "Keep the small chips in the sum, and leave the stake out.",
            ),
            _BLACKJACK_ROUNDING,
        ),
    ),
    "blackjack-large-bet": (
        "Read the stack a colour at a time, largest first, and say its total.",
        _BLACKJACK_PAYS,
        _BY_PARTS,
        _CHIP_FOR_CHIP,
        together("Check the sum before you pay, down to the small chips.", _BLACKJACK_ROUNDING),
    ),
    "blackjack-rounded": (
        _BLACKJACK_PAYS,
        lambda house: (
            f"The smallest chip is {house.money(house.smallest_chip)}, "
            "so some sums fall between two that you can cut."
        ),
        rule("rounding"),
        "Work out the whole sum first, and round once. Never round the bet, or go to the nearest.",
    ),
    "after-peek": (
        together(
            "Under an ace or a ten-value card, peek at your hole card before anyone plays.",
            when(offered_against, "Make your offer first."),
        ),
        "If it makes a blackjack, turn it over. The round ends, and nobody may move.",
        "Then take every bet, however good its hand. Only another blackjack pushes.",
        "If not, leave it down, and pay a player's blackjack as soon as play reaches it.",
    ),
    "blackjack-against-blackjack": (
        when(
            has_hole_card,
            "Under an ace or a ten-value card, peek before you pay a blackjack.",
            "Against an ace or a ten-value card, a blackjack waits for your second card.",
        ),
        "If you have a blackjack too, the two push.",
        "Pay nothing and take nothing. The bet stays with the player.",
        when(
            offers_even_money,
            "A box that took even money has been paid already, and keeps it.",
        ),
    ),
    "blackjack-against-drawn-21": (
        "Count your cards. 21 in three cards or more is not a blackjack.",
        "A player's blackjack beats it. Both say 21, but it is not a push.",
        together(_BLACKJACK_PAYS, _BLACKJACK_ROUNDING),
    ),
    "drawn-21-against-blackjack": (
        "Count the player's cards. 21 in three cards or more is not a blackjack.",
        "Your blackjack beats it. Both say 21, but it is not a push: take the bet.",
        WHAT_BLACKJACK_TAKES,
    ),
    "even-money": (
        rule("blackjack.even_money_against"),
        together("Match the bet.", _not_blackjack_odds),
        "Pay it before any box plays. The player keeps it, whatever your hand turns out to be.",
        when(lambda house: house.insurance, "Nobody on that box may insure."),
    ),
    "double": (
        "A double adds the opening bet again, and the hand gets exactly one card.",
        "The bet and the double win, lose or push together. Settle both, at 1:1.",
        rule("double.ace"),
        when(
            may_sit_out,
            stating(
                "boxes.followers", "A follower who sat out has a single stake on the same cards."
            ),
        ),
    ),
    "double-with-ace": (
        rule("double.ace"),
        "Work out the doubled hand's total first, and only then compare it with yours.",
        "The bet and the double win, lose or push together.",
    ),
    "double-against-blackjack": (
        "Your blackjack beats every doubled hand, even a 21.",
        WHAT_BLACKJACK_TAKES,
        when(
            lambda house: house.dealer.blackjack_takes is BlackjackTakes.ALL,
            "So take the bet and the double together.",
            "So leave the double with the player, and type the amount that you take.",
        ),
    ),
    "split-hand": (
        "Each split hand has its own stake. Settle each by itself, against your total.",
        "One hand can win while another loses. Check which one is marked.",
        when(
            lambda house: house.double.after_split,
            stating("double.after_split", "A split hand may double. That is part of its stake."),
            rule("double.after_split"),
        ),
        when(
            may_sit_out,
            stating(
                "boxes.followers", "A follower who sat out the split rides the first hand only."
            ),
        ),
        WHAT_BLACKJACK_TAKES,
    ),
    "split-later-hand": (
        together(rule("split.max_hands"), "Each new hand goes last, on your right."),
        "Count along from hand 1 to the marked hand, and read only its own cards.",
        when(
            lambda house: house.double.after_split and can_double(house),
            "Each hand has the opening bet, and twice that if it was doubled.",
            "Each hand has the opening bet.",
        ),
        "Settle each by itself, from your right. Never set one hand's win against another's loss.",
        WHAT_BLACKJACK_TAKES,
    ),
    "split-21": (
        _WHAT_BLACKJACK_IS,
        "After a split, the same two cards are an ordinary 21.",
        together("It beats any lower total, and a bust dealer.", _not_blackjack_odds),
        "It pushes against your drawn 21.",
    ),
    "three-sevens-bonus": (
        rule("three_sevens.pays"),
        together(
            "Pay it at once, without waiting for your own hand.",
            when(_three_sevens_fall_between_chips, rule("rounding")),
        ),
        when(has_followers, "Each follower's bonus is on their own bet, not the holder's."),
        when(can_split, rule("three_sevens.after_split")),
        "Leave the cards and the bet. The hand stays in play.",
    ),
    "three-sevens-hand": (
        "Once the bonus is paid, 7 7 7 is an ordinary 21.",
        "It wins 1:1 against a lower total or a bust, and pushes against your drawn 21.",
        when(has_no_hole_card, "Your blackjack beats it."),
        "The player keeps the bonus whatever follows. Do not pay it twice.",
    ),
    "insurance-won": (
        "Insurance wins when your first two cards are a blackjack.",
        together(rule("insurance.pays"), when(_insurance_falls_between_chips, rule("rounding"))),
        "Pay on the insurance stake, not on the bet.",
        _INSURANCE_IS_APART,
    ),
    "insurance-lost": (
        "Insurance wins only on your blackjack. Otherwise, take all of it.",
        "21 in three cards or more is not a blackjack, so insurance loses to it.",
        _INSURANCE_IS_APART,
    ),
}
