"""Whether the rules can produce a finished table, by replaying it through each move's check."""

from collections import Counter
from collections.abc import Iterator, Sequence

from trainer.engine import moves
from trainer.engine.bets import why_not_bet, why_not_even_money, why_not_insure
from trainer.engine.dealer import DealerCall, dealer_call
from trainer.engine.house import House, Limits
from trainer.engine.illegal import Illegal
from trainer.engine.lines import Line
from trainer.engine.refusals import Refusal, Rule
from trainer.engine.settlement import table_lines
from trainer.engine.table import Box, Hand, Move, Table

_BROKEN_BY_IGNORING = {
    DealerCall.DRAW_UNDER_17: Rule.DEALER_MUST_DRAW,
    DealerCall.DRAW_SOFT_17: Rule.DEALER_MUST_DRAW,
    DealerCall.DRAW_FOR_INSURANCE: Rule.DEALER_OWES_ONE_CARD,
    DealerCall.DRAW_FOR_BLACKJACK: Rule.DEALER_OWES_ONE_CARD,
    DealerCall.DRAW_FOR_SIDE_BET: Rule.DEALER_OWES_ONE_CARD,
    DealerCall.STAND_ON_TOTAL: Rule.DEALER_MUST_STAND,
    DealerCall.STAND_NOTHING_LEFT: Rule.DEALER_TAKES_NO_CARD,
}


def settle(table: Table) -> list[Line]:
    """The lines of a finished table. Raises `Illegal` if the rules cannot produce it."""
    house = table.house
    check_opening_bets(house, table.limits, table.boxes)
    for box in table.boxes:
        if refusal := next(filter(None, _play_faults(table, box)), None):
            raise Illegal(house, refusal, box.number)
        for position in range(1, len(box.bets) + 1):
            if refusal := _bettor_fault(table, box, position):
                raise Illegal(house, refusal, box.number, position)
    if refusal := _dealer_fault(table) or _shoe_fault(table):
        raise Illegal(house, refusal)
    return table_lines(table)


def check_opening_bets(house: House, limits: Limits, boxes: Sequence[Box]) -> None:
    if not boxes:
        raise Illegal(house, Refusal(Rule.NO_BETS))
    seen = set()
    for box in boxes:
        if not 1 <= box.number <= house.boxes.count:
            raise Illegal(house, Refusal(Rule.NO_SUCH_BOX), box.number)
        if box.number in seen:
            raise Illegal(house, Refusal(Rule.BOX_TWICE), box.number)
        if not box.bets:
            raise Illegal(house, Refusal(Rule.NO_BETS), box.number)
        seen.add(box.number)
        for placed, bet in enumerate(box.bets):
            if refusal := why_not_bet(house, limits, box.bets[:placed], bet):
                raise Illegal(house, refusal, box.number, placed + 1)


def _play_faults(table: Table, box: Box) -> Iterator[Refusal | None]:
    house, first, hands = table.house, box.hands[0], len(box.hands)
    if any(len(hand.cards) < 2 for hand in box.hands):
        yield Refusal(Rule.HAND_NEEDS_SECOND_CARD)
    has_moved = box.is_split or box.surrendered or len(first.cards) > 2
    if has_moved and table.peek_ended_round:
        yield Refusal(Rule.PEEK_ENDS_ROUND)
    if box.even_money:
        yield why_not_even_money(house, table.up_card, box)
    if box.surrendered:
        yield moves.why_not_surrender(house, table.up_card, first, hands)
    for before, hand in enumerate(box.hands[1:], 1):
        yield moves.why_not_split(house, Hand((first.cards[0], hand.cards[0])), before)
    for hand in box.hands:
        yield from _card_faults(house, hand, hands)
        if not (box.surrendered or table.peek_ended_round):
            yield moves.why_not_stand(house, hand, hands)


def _card_faults(house: House, hand: Hand, hands: int) -> Iterator[Refusal | None]:
    if hand.doubled:
        held = min(max(len(hand.cards) - 1, 2), house.double.cards)
        yield moves.why_not_double(house, Hand(hand.cards[:held]), hands)
        if len(hand.cards) != held + 1:
            yield Refusal(Rule.DOUBLE_GETS_ONE_CARD, hand.cards)
    for held in range(2, len(hand.cards)):
        yield moves.why_not_hit(house, Hand(hand.cards[:held]), hands)


def _bettor_fault(table: Table, box: Box, position: int) -> Refusal | None:
    house, bet = table.house, box.bet(position)
    if any(map(box.has_made, bet.declines)) and (refusal := moves.why_not_sit_out(house, position)):
        return refusal
    for number, amount in bet.doubled_for:
        is_doubled = number <= len(box.hands) and box.hand(number).doubled
        if not (is_doubled and box.stake(position, number)) or Move.DOUBLE in bet.declines:
            return Refusal(Rule.HAND_NOT_DOUBLED, found=number)
        if refusal := moves.why_not_double_for(house, bet, amount):
            return refusal
    if bet.insurance:
        return why_not_insure(house, table.limits, table.up_card, box, position, bet.insurance)
    return None


def _dealer_fault(table: Table) -> Refusal | None:
    if table.hole_card_is_down:
        return Refusal(Rule.HOLE_CARD_NOT_TURNED)
    dealt = 2 if table.house.dealer.hole_card else 1
    for held in range(dealt, len(table.dealer) + 1):
        call = dealer_call(table.house, table.boxes, table.dealer[:held])
        if call.draws != (held < len(table.dealer)):
            return Refusal(_BROKEN_BY_IGNORING[call], table.dealer[:held])
    return None


def _shoe_fault(table: Table) -> Refusal | None:
    used = Counter(table.dealer)
    used.update(card for box in table.boxes for hand in box.hands for card in hand.cards)
    [(card, times)] = used.most_common(1)
    if times > table.house.decks:
        return Refusal(Rule.CARD_USED_TOO_OFTEN, (card,), found=times)
    return None
