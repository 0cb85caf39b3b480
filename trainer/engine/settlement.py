"""What each wager wins or loses. These functions trust their table; `audit` checks one."""

from collections.abc import Iterator
from functools import cache

from trainer.engine.bets import HALF
from trainer.engine.cards import (
    TWENTY_ONE,
    Card,
    Cards,
    best_total,
    can_start_blackjack,
    is_two_card_21,
)
from trainer.engine.house import BlackjackTakes, House
from trainer.engine.lines import Due, Line, Reason
from trainer.engine.money import Cents
from trainer.engine.side_bet import side_hand
from trainer.engine.table import Box, Table, Wager, WagerRef

_THREE_SEVENS = ["7", "7", "7"]

_BUST = -1, Reason.BUST
_DEALER_BUST = 1, Reason.DEALER_BUST
_EQUAL = 0, Reason.EQUAL
_HIGHER = 1, Reason.HIGHER
_LOWER = -1, Reason.LOWER


def table_lines(table: Table) -> list[Line]:
    """Every line of a finished table, box by box and bettor by bettor."""
    return [
        line
        for box in table.boxes
        for position in range(1, len(box.bets) + 1)
        for line in bettor_lines(table.house, table.dealer, box, position)
    ]


def bettor_lines(house: House, dealer: Cards, box: Box, position: int) -> Iterator[Line]:
    lines = [
        side_line(house, dealer[0], box, position),
        insurance_line(house, dealer, box, position),
    ]
    for hand in range(1, len(box.hands) + 1):
        lines.append(three_sevens_line(house, box, position, hand))
        lines.append(hand_line(house, dealer, box, position, hand))
    return filter(None, lines)


def line_at(table: Table, place: WagerRef) -> Line | None:
    """The line of one wager that has fallen due, on a table that may still be in play."""
    lines = bettor_lines(table.house, table.dealer, table.box(place.box), place.position)
    return next((line for line in lines if line.place == place), None)


def side_line(house: House, up_card: Card, box: Box, position: int) -> Line | None:
    stake = box.bet(position).side
    if not stake or house.side_bet is None:
        return None
    place = WagerRef(box.number, position, Wager.SIDE)
    made = side_hand((*box.dealt_cards, up_card))
    if made is None:
        return Line(place, stake, -stake, Reason.SIDE_BET_LOST, Due.AFTER_DEAL)
    odds = house.side_bet.pays[made]
    return Line(place, stake, house.payout(stake, odds), Reason.SIDE_BET_WON, Due.AFTER_DEAL, odds)


def insurance_line(house: House, dealer: Cards, box: Box, position: int) -> Line | None:
    stake = box.bet(position).insurance
    if not stake or house.insurance is None or dealer[0].kind not in house.insurance.pays:
        return None
    place = WagerRef(box.number, position, Wager.INSURANCE)
    if not is_two_card_21(dealer):
        return Line(place, stake, -stake, Reason.INSURANCE_LOST, Due.AT_END)
    odds = house.insurance.pays[dealer[0].kind]
    return Line(place, stake, house.payout(stake, odds), Reason.INSURANCE_WON, Due.AT_END, odds)


def three_sevens_line(house: House, box: Box, position: int, hand: int) -> Line | None:
    rules = house.three_sevens
    if rules is None or [card.rank for card in box.hand(hand).cards] != _THREE_SEVENS:
        return None
    if (box.is_split and not rules.after_split) or not box.stake(position, hand):
        return None
    place, bet = WagerRef(box.number, position, Wager.THREE_SEVENS, hand), box.bet(position).amount
    bonus = house.payout(bet, rules.pays)
    return Line(place, bet, bonus, Reason.THREE_SEVENS, Due.IN_PLAY, rules.pays)


def is_settled_at_once(house: House, up_card: Card, box: Box, hand: int) -> bool:
    """Whether a played hand's result is known without the dealer's cards."""
    if box.surrendered or box.hands[hand - 1].is_bust:
        return True
    return (house.dealer.hole_card or not can_start_blackjack(up_card)) and box.is_blackjack


def hand_line(house: House, dealer: Cards, box: Box, position: int, hand: int) -> Line | None:
    """None for a follower who sat out the split that made this hand."""
    stake = box.stake(position, hand)
    if not stake:
        return None
    place = _hand_place(box.number, position, hand)
    total = box.hands[hand - 1].total(house)
    if box.even_money:
        return Line(place, stake, stake, Reason.EVEN_MONEY, Due.ON_EVEN_MONEY)
    if box.surrendered:
        net = house.payout(stake, HALF) - stake
        return Line(place, stake, net, Reason.SURRENDER, Due.IN_PLAY, HALF)
    if total > TWENTY_ONE:
        return Line(place, stake, -stake, Reason.BUST, Due.IN_PLAY)
    dealer_total = best_total(dealer)
    if dealer_total == TWENTY_ONE and is_two_card_21(dealer):
        net, reason = _against_blackjack(house, box, position, hand)
        return Line(place, stake, net, reason, Due.AT_END)
    if total == TWENTY_ONE and box.is_blackjack:
        odds = house.blackjack.pays
        due = Due.IN_PLAY if is_settled_at_once(house, dealer[0], box, hand) else Due.AT_END
        return Line(place, stake, house.payout(stake, odds), Reason.BLACKJACK, due, odds)
    sign, reason = showdown(total, dealer_total)
    return Line(place, stake, sign * stake, reason, Due.AT_END)


@cache
def _hand_place(box: int, position: int, hand: int) -> WagerRef:
    return WagerRef(box, position, Wager.HAND, hand)


def showdown(total: int, dealer_total: int) -> tuple[int, Reason]:
    """Whether a total wins (1), pushes (0) or loses (-1) against the dealer's, and why."""
    if total > TWENTY_ONE:
        return _BUST
    if dealer_total > TWENTY_ONE:
        return _DEALER_BUST
    if total == dealer_total:
        return _EQUAL
    return _HIGHER if total > dealer_total else _LOWER


def _against_blackjack(house: House, box: Box, position: int, hand: int) -> tuple[Cents, Reason]:
    if box.is_blackjack:
        return 0, Reason.BOTH_BLACKJACK
    takes, stake, bet = house.dealer.blackjack_takes, box.stake(position, hand), box.bet(position)
    is_first_in_play = all(earlier.is_bust for earlier in box.hands[: hand - 1])
    if takes is BlackjackTakes.ONE_BET and not is_first_in_play:
        return 0, Reason.DEALER_BLACKJACK_SPARES_HAND
    if takes is BlackjackTakes.ALL or stake == bet.amount:
        return -stake, Reason.DEALER_BLACKJACK
    return -bet.amount, Reason.DEALER_BLACKJACK_TAKES_ONE_BET
