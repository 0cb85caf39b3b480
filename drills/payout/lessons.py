"""The lesson of each payout skill."""

from fractions import Fraction

from drills.common.conditions import (
    can_double,
    has_followers,
    may_wait,
    offered_against,
    offers_even_money,
)
from drills.common.lessons import (
    CARD_VALUES,
    COUNTING_ACES,
    SAT_OUT_A_DOUBLE,
    SAT_OUT_A_SPLIT,
    WHAT_BLACKJACK_TAKES,
    if_in_force,
    peek_first,
    rounding_at,
    rule,
    rule_of,
    stating,
    together,
    when,
)
from drills.payout.skills import bonus_skill_name
from trainer.engine.bets import HALF
from trainer.engine.bonuses import BONUS_KINDS, BonusKind
from trainer.engine.house import BlackjackTakes, Bonus, House
from trainer.engine.money import UNIT, write_odds
from trainer.houses.sections.blackjack import when_blackjack_is_paid
from trainer.i18n.messages import Message, tr
from trainer.questions.model import LessonLine, Lessons
from trainer.questions.ways_to_pay import THREE_TO_TWO

_SHORT_METHODS = {
    Fraction(1): Message("The winnings equal the bet."),
    THREE_TO_TWO: Message("The winnings equal the bet plus half of the bet."),
    Fraction(5, 4): Message("The winnings equal the bet plus a quarter of the bet."),
    Fraction(6, 5): Message("The winnings equal the bet plus a fifth of the bet."),
    Fraction(7, 5): Message("The winnings equal the bet plus two fifths of the bet."),
}


def _pays_three_to_two(house: House) -> bool:
    return house.blackjack.pays == THREE_TO_TWO


def _blackjack_method(house: House) -> str:
    odds = house.blackjack.pays
    if odds in _SHORT_METHODS:
        return _SHORT_METHODS[odds]()
    if odds.denominator == 1:
        return tr("Multiply the bet by {factor}.", factor=odds.numerator)
    return tr(
        "Divide the bet by {divisor}, then multiply by {factor}.",
        divisor=odds.denominator,
        factor=odds.numerator,
    )


def _smallest_chip(house: House) -> str:
    return tr(
        "The smallest chip is {amount}, so you cannot pay every amount exactly.",
        amount=house.money(house.smallest_chip),
    )


def _not_blackjack_odds(house: House) -> str:
    odds = house.blackjack.pays
    return "" if odds == 1 else tr("Pay 1:1, not {odds}.", odds=write_odds(odds))


def _insurance_falls_between_chips(house: House) -> bool:
    assert house.insurance
    return any(odds.denominator > 1 for odds in house.insurance.pays.values())


_SHOWDOWN = Message(
    "If the player's total is higher than yours, pay 1:1. If it is lower, take the bet. "
    "If the totals are equal, push."
)
_WITH_23_OR_MORE = Message("With 23 or more, pay every hand that is still in play.")
_WINNINGS_ALONE = Message("Pay only the winnings. The player's bet is already on the table.")
_WHAT_BLACKJACK_IS = Message(
    "A blackjack is an ace with a ten or a face card, as the box's first two cards."
)
_DRAWN_21 = Message("21 with three or more cards is not a blackjack.")
_BLACKJACK_PAYS = together(
    rule("blackjack.pays"), _blackjack_method, if_in_force("blackjack.suited_pays")
)
_BLACKJACK_ROUNDING = rounding_at(lambda house: house.blackjack.pays)
_WHEN_BLACKJACK_IS_PAID = together(peek_first, when_blackjack_is_paid)
_BY_PARTS = when(
    _pays_three_to_two,
    when(
        lambda house: house.bet_step < 10 * UNIT,
        Message("You can also work out 3:2 for the hundreds, the tens and the ones, then add."),
        Message("You can also divide the bet into round amounts, work out 3:2 for each, then add."),
    ),
)
_BY_COLOUR = when(
    _pays_three_to_two,
    Message("Or pay one colour at a time: 2 chips pay 3 chips, and 4 chips pay 6 chips."),
)
_SETTLED_TOGETHER = Message("The original bet and the double win, lose or push together.")
_INSURANCE_IS_APART = Message("Insurance is a separate bet. Settle the player's hand afterwards.")


def _bonus_lesson(kind: BonusKind) -> tuple[LessonLine, ...]:
    def bonus(house: House) -> Bonus:
        return next(each for each in house.bonuses if each.kind is kind)

    def stated(name: str) -> LessonLine:
        return lambda house: rule_of(house, bonus(house), name)

    return (
        together(stated("pays"), rounding_at(lambda house: bonus(house).pays)),
        stated("ends"),
        together(stated("after_split"), stated("after_double")),
        when(
            lambda house: len(house.bonuses) > 1,
            Message("A hand wins only one bonus. Look on the sign for the first one that fits."),
        ),
        when(
            has_followers,
            Message("Pay each follower's bonus on their own bet, not on the box holder's bet."),
        ),
    )


LESSONS: Lessons = {
    "hard-hand": (
        together(Message("Add up the player's hand, then your hand."), CARD_VALUES),
        _SHOWDOWN,
        when(
            lambda house: house.dealer.pushes_on_22,
            together(rule("dealer.pushes_on_22"), _WITH_23_OR_MORE),
            Message("If you are bust, pay every hand that is still in play."),
        ),
        _WINNINGS_ALONE,
    ),
    "soft-hand": (
        Message("An ace counts as 11, unless that makes the hand bust. Then the ace counts as 1."),
        together(COUNTING_ACES, Message("A + 7 is 18. A + 2 + 5 is also 18.")),
        _SHOWDOWN,
        Message("Check your own hand for an ace too."),
    ),
    "long-hand": (
        Message("Add the cards one at a time. Never guess the total."),
        COUNTING_ACES,
        _SHOWDOWN,
        together(
            when(
                lambda house: not house.bonuses,
                Message("A hand of five or more cards wins nothing extra."),
            ),
            _DRAWN_21,
        ),
    ),
    "bust-hand": (
        Message("A hand over 21 is bust. Take the whole bet immediately."),
        Message(
            "Before you take the bet, count every ace as 1. A + 6 + 9 is 16, so it is not bust."
        ),
        Message("A bust hand loses, even if you go bust later."),
    ),
    "surrender": (
        rule("surrender.against"),
        together(
            Message("A player may surrender only as the first move, and never with a blackjack."),
            peek_first,
        ),
        Message(
            "Return half of the bet to the player, and take the rest. Do not take the whole bet."
        ),
        rounding_at(lambda house: HALF),
        when(
            may_wait,
            Message("The player keeps that half, even if you then get a blackjack."),
        ),
    ),
    "blackjack-round-bet": (
        together(_WHAT_BLACKJACK_IS, _WHEN_BLACKJACK_IS_PAID),
        together(_BLACKJACK_PAYS, _BLACKJACK_ROUNDING),
        _BY_PARTS,
        _BY_COLOUR,
        _WINNINGS_ALONE,
    ),
    "blackjack-odd-bet": (
        Message("First count every chip of the bet."),
        _BLACKJACK_PAYS,
        _BY_PARTS,
        _BY_COLOUR,
        together(
            when(
                _pays_three_to_two,
                Message("Half of an odd number ends in a half. Remember to include that half."),
                Message("Remember the small chips, and pay only the winnings."),
            ),
            _BLACKJACK_ROUNDING,
        ),
    ),
    "blackjack-large-bet": (
        Message(
            "Count the stack one colour at a time, starting with the highest value. Say the total."
        ),
        _BLACKJACK_PAYS,
        _BY_PARTS,
        _BY_COLOUR,
        together(
            Message("Check the amount before you pay, including the small chips."),
            _BLACKJACK_ROUNDING,
        ),
    ),
    "blackjack-rounded": (
        _BLACKJACK_PAYS,
        _smallest_chip,
        rule("rounding"),
        Message(
            "Work out the exact winnings first, then round once. Do not round the bet. "
            "Always round in the same direction, even if the other amount is nearer."
        ),
    ),
    "after-peek": (
        together(
            Message(
                "To peek is to check your hole card without showing it. Peek before any box plays."
            ),
            rule("dealer.peeks_under"),
            when(offered_against, Message("Make any offer before you peek.")),
        ),
        Message(
            "If you have a blackjack, turn over your hole card. The round ends, and nobody plays."
        ),
        together(rule("blackjack.always_wins"), Message("Take the bet on every other hand.")),
        Message(
            "If you have no blackjack, leave your hole card face down. "
            "Pay a player's blackjack when it is that box's turn."
        ),
    ),
    "blackjack-against-blackjack": (
        _WHEN_BLACKJACK_IS_PAID,
        Message("If you also have a blackjack, the result is a push."),
        Message("Pay nothing and take nothing. The player keeps the bet."),
        when(
            offers_even_money,
            Message("A box that took even money is already paid, and keeps that money."),
        ),
    ),
    "blackjack-against-drawn-21": (
        together(Message("Count how many cards you have."), _DRAWN_21),
        Message(
            "A player's blackjack beats your 21. Both totals are 21, but the result is not a push."
        ),
        together(_BLACKJACK_PAYS, _BLACKJACK_ROUNDING),
    ),
    "drawn-21-against-blackjack": (
        together(Message("Count how many cards the player has."), _DRAWN_21),
        Message(
            "Your blackjack beats the player's 21. "
            "Both totals are 21, but the result is not a push. Take the bet."
        ),
        WHAT_BLACKJACK_TAKES,
    ),
    "even-money": (
        rule("blackjack.even_money_against"),
        together(Message("The winnings equal the bet."), _not_blackjack_odds),
        Message(
            "Pay before any box plays. The player keeps the money, even if you get a blackjack."
        ),
        when(
            lambda house: house.insurance,
            Message("After a box takes even money, no player on the box may insure."),
        ),
    ),
    "double": (
        together(rule("double.for_less"), Message("A doubled hand gets exactly one card.")),
        together(_SETTLED_TOGETHER, Message("If the hand wins, pay 1:1 on both.")),
        rule("double.ace"),
        SAT_OUT_A_DOUBLE,
    ),
    "double-with-ace": (
        rule("double.ace"),
        Message("First work out the total of the doubled hand. Then compare it with your total."),
        _SETTLED_TOGETHER,
    ),
    "double-against-blackjack": (
        Message("Your blackjack beats every doubled hand, even a total of 21."),
        WHAT_BLACKJACK_TAKES,
        when(
            lambda house: house.dealer.blackjack_takes is BlackjackTakes.ALL,
            Message("So take the bet and the double together."),
            Message("So leave the double with the player. Answer with the amount that you take."),
        ),
    ),
    "split-hand": (
        Message("Each split hand has its own bet. Compare each hand with your total separately."),
        Message("One hand can win while another hand loses. Check which hand is marked."),
        when(
            lambda house: house.double.after_split,
            stating(
                "double.after_split",
                Message(
                    "A split hand may double. Settle the double together with that hand's bet."
                ),
            ),
            rule("double.after_split"),
        ),
        SAT_OUT_A_SPLIT,
        WHAT_BLACKJACK_TAKES,
    ),
    "split-later-hand": (
        together(rule("split.max_hands"), Message("Each new hand goes last, on your right.")),
        Message("Find the marked hand, and add up only the cards of that hand."),
        when(
            lambda house: house.double.after_split and can_double(house),
            Message("The bet on each hand equals the original bet. Check each hand for a double."),
            Message("The bet on each hand equals the original bet."),
        ),
        Message(
            "Settle each hand separately, starting from your right. "
            "Never subtract one hand's loss from another hand's win."
        ),
        WHAT_BLACKJACK_TAKES,
    ),
    "split-21": (
        _WHAT_BLACKJACK_IS,
        Message("After a split, the same two cards are an ordinary 21, not a blackjack."),
        together(
            Message("This 21 wins if your total is lower, or if you are bust."), _not_blackjack_odds
        ),
        Message("If you have 21 with three or more cards, the result is a push."),
        if_in_force("dealer.pushes_on_22"),
    ),
    **{bonus_skill_name(kind): _bonus_lesson(kind) for kind in BONUS_KINDS.values()},
    "three-sevens-hand": (
        Message("After you pay the bonus, the hand is an ordinary 21."),
        Message(
            "Pay 1:1 if your total is lower, or if you are bust. "
            "If you have 21 with three or more cards, push."
        ),
        if_in_force("dealer.pushes_on_22"),
        when(may_wait, Message("If you have a blackjack, this 21 loses.")),
        Message("The player always keeps the bonus. Do not pay the bonus again."),
    ),
    "dealer-22": (
        rule("dealer.pushes_on_22"),
        together(Message("So say your exact total when you are bust."), _WITH_23_OR_MORE),
        Message("A hand that was bust before you played still loses."),
    ),
    "blackjack-suited": (
        Message("Look at the suits of the two cards. The same colour is not enough."),
        rule("blackjack.suited_pays"),
        together(rule("blackjack.pays"), _BLACKJACK_ROUNDING),
    ),
    "blackjack-always-wins": (
        rule("blackjack.always_wins"),
        _WHEN_BLACKJACK_IS_PAID,
        _BLACKJACK_PAYS,
    ),
    "insurance-won": (
        Message("Insurance wins when your first two cards are a blackjack."),
        together(rule("insurance.pays"), when(_insurance_falls_between_chips, rule("rounding"))),
        Message("Pay on the amount of the insurance, not on the main bet."),
        _INSURANCE_IS_APART,
    ),
    "insurance-lost": (
        Message(
            "Insurance wins only if you have a blackjack. Otherwise, take all of the insurance."
        ),
        Message(
            "If you have 21 with three or more cards, you do not have a blackjack. Insurance loses."
        ),
        if_in_force("insurance.lost"),
        _INSURANCE_IS_APART,
    ),
}
