"""Finds the skill and difficulty of a question that arose in a dealt shoe."""

from collections.abc import Mapping
from functools import lru_cache

from drills import dealer_call as dealer_call_drill
from drills import payout
from drills.dealer_call.answers import ONE_CARD, is_17_with_an_ace, is_only_for_a_side_bet
from drills.dealer_call.skills import has_held_soft_17
from drills.payout.answers import asked_line
from drills.payout.skills import bonus_skill_name
from drills.staging.bets import needs_rounding
from trainer.engine.cards import (
    TWENTY_ONE,
    best_total,
    can_start_blackjack,
    is_soft,
    is_two_card_21,
)
from trainer.engine.chips import as_chips
from trainer.engine.dealer import DealerCall, dealer_call
from trainer.engine.house import House
from trainer.engine.lines import Line, Reason
from trainer.engine.table import Table
from trainer.questions.model import Difficulty, Situation

_BY_REASON = {
    Reason.BUST: "bust-hand",
    Reason.SURRENDER: "surrender",
    Reason.EVEN_MONEY: "even-money",
    Reason.BOTH_BLACKJACK: "blackjack-against-blackjack",
    Reason.DEALER_22: "dealer-22",
    Reason.INSURANCE_WON: "insurance-won",
    Reason.INSURANCE_LOST: "insurance-lost",
}
_FULL_TABLE_BOXES = 6


def payout_skill(situation: Situation) -> str:
    table, line = situation.table, asked_line(situation)
    if line.reason in _BY_REASON:
        return _BY_REASON[line.reason]
    if line.reason is Reason.BLACKJACK:
        return _blackjack_skill(situation, line)
    box = table.box(line.place.box)
    hand, meets_blackjack = box.hand(line.place.hand or 1), is_two_card_21(table.dealer)
    bonus = hand.bonus(table.house, box.is_split)
    is_bonus = line.reason in (Reason.BONUS, Reason.BONUS_ENDS_HAND)
    likeliest_first = {
        bonus_skill_name(bonus.kind) if bonus else "": is_bonus,
        "after-peek": table.peek_ended_round,
        "split-later-hand": (line.place.hand or 1) > 2,
        "three-sevens-hand": line.place.has_bonus_in(situation.settled),
        "double-against-blackjack": hand.doubled and meets_blackjack,
        "double": hand.doubled,
        "split-21": is_two_card_21(hand.cards),
        "split-hand": box.is_split,
        "drawn-21-against-blackjack": meets_blackjack and best_total(hand.cards) == TWENTY_ONE,
        "long-hand": len(hand.cards) >= 5,
        "soft-hand": is_soft(hand.cards),
    }
    return _first_offered(table.house, likeliest_first, "hard-hand")


def _blackjack_skill(situation: Situation, line: Line) -> str:
    table = situation.table
    if table.house.blackjack.always_wins and can_start_blackjack(table.up_card):
        return "blackjack-always-wins"
    if line.odds != table.house.blackjack.pays:
        return "blackjack-suited"
    if best_total(table.dealer) == TWENTY_ONE and table.house.boxes.count > 1:
        return "blackjack-against-drawn-21"
    if needs_rounding(table.house, line.stake):
        return "blackjack-rounded"
    if situation.has_peeked:
        return "after-peek"
    if len(as_chips(table.house, line.stake)) > 2:
        return "blackjack-large-bet"
    return "blackjack-odd-bet" if line.stake // table.house.bet_step % 2 else "blackjack-round-bet"


def dealer_skill(table: Table) -> str:
    cards, call = table.dealer, dealer_call(table.house, table.boxes, table.dealer)
    took_one_card = (
        len(cards) == 2 and can_start_blackjack(cards[0]) and not table.house.dealer.hole_card
    )
    is_over = call is DealerCall.STAND_NOTHING_LEFT
    likeliest_first = {
        "one-card": call in ONE_CARD or (is_over and took_one_card),
        "draw-for-side-bet": is_only_for_a_side_bet(table),
        "nothing-left": is_over or len(cards) == 1,
        "soft-17": table.house.dealer.draws_soft_17
        and (has_held_soft_17(cards) or is_17_with_an_ace(cards)),
        "five-cards": len(cards) >= 5,
        "several-aces": sum(card.rank == "A" for card in cards) > 1,
        "soft-16-18": is_soft(cards),
        "soft-gone-hard": any(is_soft(cards[:held]) for held in range(2, len(cards))),
    }
    return _first_offered(table.house, likeliest_first, "hard-16-17")


@lru_cache(maxsize=8)
def _offered(house: House) -> frozenset[str]:
    skills = (*payout.DRILL.skills_for(house), *dealer_call_drill.DRILL.skills_for(house))
    return frozenset(each.name for each in skills)


def _first_offered(house: House, applying: Mapping[str, object], otherwise: str) -> str:
    return next(
        (name for name, applies in applying.items() if applies and name in _offered(house)),
        otherwise,
    )


def difficulty_of(table: Table) -> Difficulty:
    if len(table.boxes) >= _FULL_TABLE_BOXES:
        return Difficulty.FULL_TABLE
    return Difficulty.MIXED_STACKS if len(table.boxes) > 2 else Difficulty.ODD_BETS
