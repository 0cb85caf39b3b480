"""What a hand may do. Each check gives the reason against, or None when the move is lawful.

`hands` is the number of hands on the box before the move.
"""

from collections.abc import Callable, Mapping

from trainer.engine.cards import TWENTY_ONE, Card, best_total, hard_total, has_ace, is_two_card_21
from trainer.engine.house import DoubledAce, Followers, House, SplitMatch
from trainer.engine.money import Cents
from trainer.engine.refusals import Refusal, Rule
from trainer.engine.table import HOLDER, Bet, Box, Hand, Move

MUST_DRAW_ON = 11
_DOUBLE_NEEDS = {2: Rule.DOUBLE_NEEDS_TWO_CARDS, 3: Rule.DOUBLE_NEEDS_THREE_CARDS_AT_MOST}


def why_not_move(house: House, up_card: Card, box: Box, number: int, move: Move) -> Refusal | None:
    """Why hand `number` of a box may not make a move."""
    hand, hands = box.hands[number - 1], len(box.hands)
    if len(hand.cards) < 2:
        return Refusal(Rule.HAND_NEEDS_SECOND_CARD)
    if check := _CHECKS_ON_HAND_ALONE.get(move):
        return check(house, hand, hands)
    return why_not_surrender(house, up_card, hand, hands)


def has_a_choice(house: House, hand: Hand, hands: int) -> bool:
    """Whether the holder can do anything but stand."""
    if why_not_hit(house, hand, hands) is None:
        return True
    return len(hand.cards) == 2 and why_not_split(house, hand, hands) is None


def why_not_stand(house: House, hand: Hand, hands: int) -> Refusal | None:
    is_too_low = house.play.must_draw and best_total(hand.cards) <= MUST_DRAW_ON
    if is_too_low and why_not_hit(house, hand, hands) is None:
        return Refusal(Rule.PLAYER_MUST_DRAW, hand.cards)
    return None


def why_not_hit(house: House, hand: Hand, hands: int) -> Refusal | None:
    cards = hand.cards
    if hand.doubled:
        return Refusal(Rule.DOUBLE_GETS_ONE_CARD, cards)
    total = best_total(cards)
    if total >= TWENTY_ONE:
        return Refusal(Rule.NO_CARD_WHEN_BUST if total > TWENTY_ONE else Rule.NO_CARD_ON_21, cards)
    if hands > 1 and house.split.aces_one_card and cards[0].rank == "A":
        return Refusal(Rule.SPLIT_ACE_GETS_ONE_CARD)
    if house.bonuses and hand.is_ended_by_bonus(house, hands > 1):
        return Refusal(Rule.BONUS_ENDS_HAND, cards)
    return None


def why_not_double(house: House, hand: Hand, hands: int) -> Refusal | None:
    rules, cards = house.double, hand.cards
    if not 2 <= len(cards) <= rules.cards:
        return Refusal(_DOUBLE_NEEDS[rules.cards], cards)
    if refusal := why_not_hit(house, hand, hands):
        return refusal
    if hands > 1 and not rules.after_split:
        return Refusal(Rule.NO_DOUBLE_AFTER_SPLIT)
    if rules.ace is DoubledAce.NOT_ALLOWED and has_ace(cards):
        return Refusal(Rule.NO_DOUBLE_WITH_ACE)
    if rules.totals is not None and hard_total(cards) not in rules.totals:
        return Refusal(Rule.DOUBLE_TOTAL, cards, found=hard_total(cards))
    return None


def why_not_double_for(house: House, bet: Bet, amount: Cents) -> Refusal | None:
    if amount == bet.amount:
        return None
    if not house.double.for_less:
        return Refusal(Rule.DOUBLE_EQUALS_BET, found=amount, limit=bet.amount)
    if amount > bet.amount:
        return Refusal(Rule.DOUBLE_OVER_BET, found=amount, limit=bet.amount)
    if not amount or amount % house.bet_step:
        return Refusal(Rule.DOUBLE_OFF_STEP, found=amount, limit=house.bet_step)
    return None


def why_not_split(house: House, hand: Hand, hands: int) -> Refusal | None:
    rules, cards = house.split, hand.cards
    if len(cards) != 2 or not _match(rules.match, *cards):
        return Refusal(Rule.SPLIT_NEEDS_PAIR, cards)
    if hands >= rules.max_hands:
        return Refusal(Rule.TOO_MANY_HANDS)
    if hands > 1 and cards[0].rank == "A" and not rules.resplit_aces:
        return Refusal(Rule.NO_RESPLIT_OF_ACES)
    return None


def _match(by: SplitMatch, first: Card, second: Card) -> bool:
    return first.rank == second.rank if by is SplitMatch.RANK else first.points == second.points


_CHECKS_ON_HAND_ALONE: Mapping[Move, Callable[[House, Hand, int], Refusal | None]] = {
    Move.STAND: why_not_stand,
    Move.HIT: why_not_hit,
    Move.DOUBLE: why_not_double,
    Move.SPLIT: why_not_split,
}


def why_not_surrender(house: House, up_card: Card, hand: Hand, hands: int) -> Refusal | None:
    if up_card.kind not in house.surrender_against:
        return Refusal(Rule.SURRENDER_NOT_OFFERED, (up_card,))
    if hands > 1 or len(hand.cards) != 2:
        return Refusal(Rule.SURRENDER_COMES_FIRST)
    if is_two_card_21(hand.cards):
        return Refusal(Rule.NO_SURRENDER_OF_BLACKJACK)
    return None


def why_not_decide(position: int) -> Refusal | None:
    return None if position == HOLDER else Refusal(Rule.HOLDER_DECIDES)


def why_not_sit_out(house: House, position: int) -> Refusal | None:
    """Why a bettor may not decline the box's double or split."""
    if position == HOLDER:
        return Refusal(Rule.HOLDER_CANNOT_SIT_OUT)
    if house.boxes.followers is Followers.MUST_FOLLOW:
        return Refusal(Rule.FOLLOWERS_MUST_FOLLOW)
    return None
