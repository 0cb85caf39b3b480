"""The known ways to get a payout wrong."""

from collections.abc import Iterator
from dataclasses import replace

from drills.common import mistakes as shared
from drills.common.house_rules import bonus_for_cards
from drills.payout.answers import asked_line, key
from trainer.engine.cards import TWENTY_ONE, best_total, is_two_card_21
from trainer.engine.house import Rounding
from trainer.engine.lines import Due, Line, Reason
from trainer.engine.money import UNIT
from trainer.engine.settlement import showdown
from trainer.engine.table import Table, Wager
from trainer.i18n.messages import Message
from trainer.questions.model import Answer, Call, Mistake, Situation, Slip

BLACKJACK_AT_EVENS = Mistake(
    "blackjack-1-to-1", Message("Paid 1:1 on a blackjack"), Message("You paid 1:1 on a blackjack.")
)
BLACKJACK_AS_21 = Mistake(
    "blackjack-as-21",
    Message("Treated a blackjack as an ordinary 21"),
    Message("You treated a blackjack as an ordinary 21."),
)
MISSED_DEALER_BLACKJACK = Mistake(
    "missed-dealer-blackjack",
    Message("Did not notice the dealer's blackjack"),
    Message("You did not notice the dealer's blackjack."),
)
SPLIT_21_AS_BLACKJACK = Mistake(
    "split-21-as-blackjack",
    Message("Paid a split 21 as a blackjack"),
    Message("You paid 21 on a split hand as a blackjack."),
)
DRAWN_21_AS_BLACKJACK = Mistake(
    "drawn-21-as-blackjack",
    Message("Treated a drawn 21 as a blackjack"),
    Message("You treated 21 with three or more cards as a blackjack."),
)
INSURANCE_AT_EVENS = Mistake(
    "insurance-1-to-1", Message("Paid insurance 1:1"), Message("You paid insurance 1:1.")
)
INSURANCE_ON_BET = Mistake(
    "insurance-on-bet",
    Message("Paid insurance on the main bet"),
    Message("You used the amount of the main bet, not the insurance."),
)
WHOLE_SURRENDER = Mistake(
    "whole-surrender",
    Message("Took the whole bet on a surrender"),
    Message("You took the whole bet, but the player surrendered."),
)
WAITED_AFTER_PEEK = Mistake(
    "waited-after-peek",
    Message("Did not pay a blackjack after the peek"),
    Message("You did not pay the player's blackjack."),
)
SPARED_UNPLAYED = Mistake(
    "spared-unplayed",
    Message("Did not take a losing bet after the peek"),
    Message("You pushed, but this hand loses even though it was not played."),
)
ROUNDED_WRONG_WAY = Mistake(
    "rounded-wrong-way",
    Message("Rounded in the wrong direction"),
    Message("You rounded in the wrong direction."),
)
NOT_ROUNDED = Mistake(
    "not-rounded", Message("Did not round"), Message("You cannot pay that amount with these chips.")
)
OTHER_HAND = Mistake(
    "other-split-hand",
    Message("Settled the wrong split hand"),
    Message("Your answer is the result of another hand on this box."),
)
BONUS_ON_DOUBLE = Mistake(
    "bonus-on-double",
    Message("Paid the bonus on the double"),
    Message("You paid the bonus on the double too. It is paid only on the original bet."),
)
OTHER_BONUS = Mistake(
    "other-bonus",
    Message("Paid the wrong bonus"),
    Message("You paid the odds of a different bonus."),
)
MISSED_BONUS = Mistake(
    "missed-bonus",
    Message("Did not notice a bonus hand"),
    Message("You did not notice that this hand wins a bonus."),
)
BONUS_NOT_EARNED = Mistake(
    "bonus-not-earned",
    Message("Paid a bonus after a split or a double"),
    Message("You paid a bonus, but this split or doubled hand does not get it."),
)
FULL_DOUBLE = Mistake(
    "full-double",
    Message("Did not notice a double for less"),
    Message("You counted a full double, but the player doubled for less."),
)
PAID_ON_22 = Mistake(
    "paid-on-22",
    Message("Paid against the dealer's 22"),
    Message("You paid, but the dealer's 22 is a push."),
)
WRONG_SUIT_ODDS = Mistake(
    "blackjack-suits",
    Message("Did not check a blackjack's suits"),
    Message("You did not check whether the two cards have the same suit."),
)
PUSHED_SURE_BLACKJACK = Mistake(
    "pushed-sure-blackjack",
    Message("Did not pay a blackjack that always wins"),
    Message("You pushed, but in this house a player's blackjack always wins."),
)


def slips(situation: Situation) -> Iterator[Slip]:
    table, line = situation.table, asked_line(situation)
    if line.place.wager is Wager.INSURANCE:
        yield from _insurance_slips(table, line)
    else:
        yield from _bonus_slips(table, line)
    if line.clears_hand:
        yield from _rare_rule_slips(situation, line)
        yield from _blackjack_slips(table, line)
        yield from _hand_slips(table, line)
        yield from _peek_slips(situation, line)
    yield from _rounding_slips(situation, line)
    if line.net > 0:
        yield Slip(shared.INCLUDED_STAKE, Answer(Call.PAY, line.net + line.stake))
    yield from shared.by_other_houses(key, situation)
    if line.net > 0 and line.net % UNIT:
        yield Slip(shared.DROPPED_HALF, Answer(Call.PAY, line.net - line.net % UNIT))
    yield shared.by_holders_bet(key, situation)
    hands = len(table.box(line.place.box).hands)
    if line.clears_hand and line.due is Due.AT_END and hands > 2:
        for hand in range(1, hands + 1):
            yield Slip(OTHER_HAND, key(situation.with_ask(hand=hand)))


def _bonus_slips(table: Table, line: Line) -> Iterator[Slip]:
    house, box, number = table.house, table.box(line.place.box), line.place.hand or 1
    stake = box.stake(line.place.position, number)
    if line.reason is Reason.BONUS and line.odds:
        yield Slip(BONUS_ON_DOUBLE, Answer(Call.PAY, house.payout(stake, line.odds)))
    if line.reason in (Reason.BONUS, Reason.BONUS_ENDS_HAND):
        for other in house.bonuses:
            yield Slip(OTHER_BONUS, Answer(Call.PAY, house.payout(line.stake, other.pays)))
    if line.reason is Reason.BONUS_ENDS_HAND:
        yield from (Slip(MISSED_BONUS, Answer.settling(sign * stake)) for sign in (1, 0, -1))
    elif line.clears_hand and (bonus := bonus_for_cards(house, box, number)) and bonus.ends:
        yield Slip(BONUS_NOT_EARNED, Answer(Call.PAY, house.payout(stake, bonus.pays)))


def _rare_rule_slips(situation: Situation, line: Line) -> Iterator[Slip]:
    rules, box = situation.house.blackjack, situation.box
    if line.reason is Reason.DEALER_22:
        yield Slip(PAID_ON_22, Answer(Call.PAY, line.stake))
    if line.reason is Reason.BLACKJACK and rules.suited_pays:
        for odds in (rules.pays, rules.suited_pays):
            yield Slip(WRONG_SUIT_ODDS, Answer(Call.PAY, situation.house.payout(line.stake, odds)))
    if line.reason is Reason.BLACKJACK and rules.always_wins:
        yield Slip(PUSHED_SURE_BLACKJACK, Answer(Call.PUSH))
    if box.bet(line.place.position).doubled_for:
        in_full = tuple(bet._replace(doubled_for=()) for bet in box.bets)
        yield Slip(FULL_DOUBLE, key(situation.with_box(box._replace(bets=in_full))))


def _peek_slips(situation: Situation, line: Line) -> Iterator[Slip]:
    if line.reason is Reason.BLACKJACK and situation.has_peeked:
        yield Slip(WAITED_AFTER_PEEK, Answer(Call.PUSH))
    elif line.reason is Reason.DEALER_BLACKJACK and situation.table.peek_ended_round:
        yield Slip(SPARED_UNPLAYED, Answer(Call.PUSH))


def _rounding_slips(situation: Situation, line: Line) -> Iterator[Slip]:
    house = situation.house
    if line.odds is None or house.payout(line.stake, line.odds) == line.stake * line.odds:
        return
    other_way = Rounding.UP if house.rounding is Rounding.DOWN else Rounding.DOWN
    in_cents = (house.chips[0]._replace(value=1),)
    for mistake, believed in (
        (ROUNDED_WRONG_WAY, replace(house, rounding=other_way)),
        (NOT_ROUNDED, replace(house, chips=in_cents)),
    ):
        yield Slip(mistake, key(situation.in_house(believed)))


def _insurance_slips(table: Table, line: Line) -> Iterator[Slip]:
    house, bet = table.house, table.box(line.place.box).bet(line.place.position)
    assert house.insurance
    odds = house.insurance.pays[table.up_card.kind]
    if line.reason is Reason.INSURANCE_WON:
        yield Slip(INSURANCE_AT_EVENS, Answer(Call.PAY, line.stake))
        yield Slip(INSURANCE_ON_BET, Answer(Call.PAY, house.payout(bet.amount, odds)))
        yield Slip(MISSED_DEALER_BLACKJACK, Answer(Call.TAKE, line.stake))
    elif best_total(table.dealer) == TWENTY_ONE:
        yield Slip(DRAWN_21_AS_BLACKJACK, Answer(Call.PAY, house.payout(line.stake, odds)))


def _blackjack_slips(table: Table, line: Line) -> Iterator[Slip]:
    house, box = table.house, table.box(line.place.box)
    hand = box.hand(line.place.hand or 1)
    as_blackjack = Answer(Call.PAY, house.payout(line.stake, house.blackjack.pays))
    if line.reason is Reason.EVEN_MONEY:
        yield Slip(shared.EVEN_MONEY_AS_BLACKJACK, as_blackjack)
    elif line.reason is Reason.BLACKJACK:
        yield Slip(BLACKJACK_AT_EVENS, Answer(Call.PAY, line.stake))
        if best_total(table.dealer) == TWENTY_ONE and not is_two_card_21(table.dealer):
            yield Slip(BLACKJACK_AS_21, Answer(Call.PUSH))
    elif line.reason is Reason.BOTH_BLACKJACK:
        yield Slip(MISSED_DEALER_BLACKJACK, as_blackjack)
    elif hand.total(house) == TWENTY_ONE:
        is_split_21 = len(hand.cards) == 2
        yield Slip(SPLIT_21_AS_BLACKJACK if is_split_21 else DRAWN_21_AS_BLACKJACK, as_blackjack)
        if line.reason is Reason.DEALER_BLACKJACK:
            yield Slip(BLACKJACK_AS_21, Answer(Call.PUSH))


def _hand_slips(table: Table, line: Line) -> Iterator[Slip]:
    box = table.box(line.place.box)
    hand, bet = box.hand(line.place.hand or 1), box.bet(line.place.position).amount
    if line.reason is Reason.SURRENDER:
        yield Slip(WHOLE_SURRENDER, Answer(Call.TAKE, line.stake))
        return
    if line.net and line.stake != bet:
        yield Slip(shared.FORGOT_DOUBLE, Answer.settling(bet if line.net > 0 else -bet))
    if line.due is Due.AT_END and is_two_card_21(table.dealer):
        yield Slip(MISSED_DEALER_BLACKJACK, Answer(Call.PAY, line.stake))
    elif line.due is Due.AT_END and not box.is_blackjack:
        total, dealer = hand.total(table.house), best_total(table.dealer)
        miscounts = [(each, dealer) for each in shared.one_way_totals(hand.cards) if each != total]
        miscounts += [
            (total, each) for each in shared.one_way_totals(table.dealer) if each != dealer
        ]
        for totals in miscounts:
            yield Slip(shared.ACE_ONE_WAY, Answer.settling(showdown(*totals)[0] * line.stake))
