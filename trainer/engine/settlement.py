"""What each wager wins or loses. These functions trust their table; `audit` checks one."""

from collections.abc import Iterator
from functools import cache

from trainer.engine.bets import HALF
from trainer.engine.bonuses import THREE_SEVENS
from trainer.engine.cards import (
    TWENTY_ONE,
    Card,
    Cards,
    best_total,
    can_start_blackjack,
    is_two_card_21,
)
from trainer.engine.house import BlackjackTakes, House, LostInsurance, SideBet
from trainer.engine.lines import Due, Line, Reason
from trainer.engine.money import Cents
from trainer.engine.side_bets.kind import Moment
from trainer.engine.table import Box, Table, Wager, WagerRef

PUSHING_BUST = 22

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
    lines = [side_line(house, dealer, box, position, id_) for id_, _ in box.bet(position).sides]
    lines.append(insurance_line(house, dealer, box, position))
    for hand in range(1, len(box.hands) + 1):
        lines.append(bonus_line(house, box, position, hand))
        lines.append(hand_line(house, dealer, box, position, hand))
    return filter(None, lines)


def line_at(table: Table, place: WagerRef) -> Line | None:
    """The line of one wager that has fallen due, on a table that may still be in play."""
    lines = bettor_lines(table.house, table.dealer, table.box(place.box), place.position)
    return next((line for line in lines if line.place == place), None)


def side_line(house: House, dealer: Cards, box: Box, position: int, id_: str) -> Line | None:
    stake, rules = box.bet(position).side(id_), house.side_bet(id_)
    if not stake or rules is None:
        return None
    place = WagerRef(box.number, position, Wager.SIDE, side=id_)
    due = side_due(house, dealer, box, rules)
    if odds := rules.odds_of(rules.kind.paid_on(box.deal(dealer), rules.pays)):
        return Line(place, stake, house.payout(stake, odds), Reason.SIDE_BET_WON, due, odds)
    return Line(place, stake, -stake, Reason.SIDE_BET_LOST, due)


def side_due(house: House, dealer: Cards, box: Box, rules: SideBet) -> Due:
    moment = rules.waits_for(box.dealt_cards)
    if moment is Moment.DEAL:
        return Due.AFTER_DEAL
    if moment is Moment.DEALER_BLACKJACK and not can_start_blackjack(dealer[0]):
        return Due.AFTER_DEAL
    if moment is Moment.DEALER_HAND or house.peek_finds_blackjack(dealer):
        return Due.AT_END
    if moment is Moment.BOX_MOVE:
        return Due.IN_PLAY
    return Due.AFTER_PEEK if dealer[0].kind in house.peeks_under else Due.AT_END


def takes_insurance_after_peek(house: House, up_card: Card) -> bool:
    is_early = house.insurance is not None and house.insurance.lost is LostInsurance.AFTER_PEEK
    return is_early and up_card.kind in house.peeks_under


def bonus_line(house: House, box: Box, position: int, hand: int) -> Line | None:
    """For a bonus that plays on. One that ends the hand is the hand's own line."""
    bonus = box.hand(hand).bonus(house, box.is_split)
    if bonus is None or bonus.ends or not box.stake(position, hand):
        return None
    wager = Wager.THREE_SEVENS if bonus.kind is THREE_SEVENS else Wager.BONUS
    place, bet = WagerRef(box.number, position, wager, hand), box.bet(position).amount
    return Line(place, bet, house.payout(bet, bonus.pays), Reason.BONUS, Due.IN_PLAY, bonus.pays)


def insurance_line(house: House, dealer: Cards, box: Box, position: int) -> Line | None:
    stake = box.bet(position).insurance
    if not stake or house.insurance is None or dealer[0].kind not in house.insurance.pays:
        return None
    place = WagerRef(box.number, position, Wager.INSURANCE)
    if not is_two_card_21(dealer):
        due = Due.AFTER_PEEK if takes_insurance_after_peek(house, dealer[0]) else Due.AT_END
        return Line(place, stake, -stake, Reason.INSURANCE_LOST, due)
    odds = house.insurance.pays[dealer[0].kind]
    return Line(place, stake, house.payout(stake, odds), Reason.INSURANCE_WON, Due.AT_END, odds)


def is_settled_at_once(house: House, up_card: Card, box: Box, hand: int) -> bool:
    """Whether a played hand's result is known without the dealer's cards."""
    if box.surrendered or box.is_out_of_play(house, hand):
        return True
    return box.is_blackjack and (
        house.blackjack.always_wins or up_card.kind not in house.waits_under
    )


def _blackjack_line(house: House, dealer: Cards, box: Box, place: WagerRef) -> Line:
    stake, odds = box.bet(place.position).amount, house.blackjack_odds(box.dealt_cards)
    if is_two_card_21(dealer) and not house.blackjack.always_wins:
        return Line(place, stake, 0, Reason.BOTH_BLACKJACK, Due.AT_END)
    waits = house.peek_finds_blackjack(dealer) or not is_settled_at_once(house, dealer[0], box, 1)
    due = Due.AT_END if waits else Due.IN_PLAY
    return Line(place, stake, house.payout(stake, odds), Reason.BLACKJACK, due, odds)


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
    if house.bonuses and (bonus := box.hand(hand).bonus(house, box.is_split)) and bonus.ends:
        net = house.payout(stake, bonus.pays)
        return Line(place, stake, net, Reason.BONUS_ENDS_HAND, Due.IN_PLAY, bonus.pays)
    dealer_total = best_total(dealer)
    if total == TWENTY_ONE and box.is_blackjack:
        return _blackjack_line(house, dealer, box, place)
    if dealer_total == TWENTY_ONE and is_two_card_21(dealer):
        net, reason = _against_blackjack(house, box, position, hand)
        return Line(place, stake, net, reason, Due.AT_END)
    if dealer_total == PUSHING_BUST and house.dealer.pushes_on_22:
        return Line(place, stake, 0, Reason.DEALER_22, Due.AT_END)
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
    takes, stake, bet = house.dealer.blackjack_takes, box.stake(position, hand), box.bet(position)
    is_first_in_play = all(box.is_out_of_play(house, earlier) for earlier in range(1, hand))
    if takes is BlackjackTakes.ONE_BET and not is_first_in_play:
        return 0, Reason.DEALER_BLACKJACK_SPARES_HAND
    if takes is BlackjackTakes.ALL or stake == bet.amount:
        return -stake, Reason.DEALER_BLACKJACK
    return -bet.amount, Reason.DEALER_BLACKJACK_TAKES_ONE_BET
