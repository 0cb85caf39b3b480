"""What may be staked: opening bets, side bets, insurance and even money."""

from collections.abc import Sequence
from fractions import Fraction

from trainer.engine.cards import Card
from trainer.engine.house import (
    House,
    InsuranceMaximum,
    InsuranceMinimum,
    Limits,
    MaximumAppliesTo,
)
from trainer.engine.money import Cents, share
from trainer.engine.refusals import Refusal, Rule
from trainer.engine.table import Bet, Box, Table

HALF = Fraction(1, 2)


def why_not_bet(house: House, limits: Limits, placed: Sequence[Bet], bet: Bet) -> Refusal | None:
    """Why `bet` may not join those already placed on a box."""
    amount = bet.amount
    if len(placed) >= house.boxes.positions:
        return Refusal(Rule.BOX_FULL)
    if amount < limits.minimum:
        return Refusal(Rule.BET_UNDER_MINIMUM, found=amount, limit=limits.minimum)
    if amount > limits.maximum:
        return Refusal(Rule.BET_OVER_MAXIMUM, found=amount, limit=limits.maximum)
    if amount % house.bet_step:
        return Refusal(Rule.BET_OFF_STEP, found=amount, limit=house.bet_step)
    if placed and house.boxes.maximum_applies_to is MaximumAppliesTo.BOX:
        together = amount + sum(other.amount for other in placed)
        if together > limits.maximum:
            return Refusal(Rule.BOX_OVER_MAXIMUM, found=together, limit=limits.maximum)
    for id_, side in bet.sides:
        if refusal := _why_not_side_bet(house, id_, side):
            return refusal._replace(side=id_)
    return None


def why_not_bet_now(table: Table, placed: Sequence[Bet], bet: Bet) -> Refusal | None:
    """As `why_not_bet`, at a table that may already have been dealt to."""
    if table.dealer:
        return Refusal(Rule.BETS_CLOSED)
    return why_not_bet(table.house, table.limits, placed, bet)


def _why_not_side_bet(house: House, id_: str, amount: Cents) -> Refusal | None:
    if not (rules := house.side_bet(id_)):
        return Refusal(Rule.NO_SUCH_SIDE_BET if house.side_bets else Rule.NO_SIDE_BET)
    least, most = rules.limits
    if amount < least:
        return Refusal(Rule.SIDE_BET_UNDER_MINIMUM, found=amount, limit=least)
    if amount > most:
        return Refusal(Rule.SIDE_BET_OVER_MAXIMUM, found=amount, limit=most)
    return _why_not_in_chips(house, amount)


def _why_not_in_chips(house: House, amount: Cents) -> Refusal | None:
    if amount % house.smallest_chip:
        return Refusal(Rule.NOT_IN_CHIPS, found=amount, limit=house.smallest_chip)
    return None


def insurance_range(
    house: House, limits: Limits, up_card: Card, box: Box, position: int
) -> Limits | Refusal:
    """The least and the most that one bettor may insure for, or why they may not at all."""
    rules, chip, bet = house.insurance, house.smallest_chip, box.bet(position).amount
    if rules is None or up_card.kind not in rules.pays:
        return Refusal(Rule.INSURANCE_NOT_OFFERED, (up_card,))
    if box.even_money:
        return Refusal(Rule.INSURANCE_AFTER_EVEN_MONEY)
    most = bet if rules.maximum is InsuranceMaximum.BET else share(bet, HALF, chip)
    if not most:
        return Refusal(Rule.BET_TOO_SMALL_TO_INSURE, found=bet)
    least = {
        InsuranceMinimum.HALF_TABLE_MINIMUM: share(limits.minimum, HALF, chip, up=True),
        InsuranceMinimum.HALF_BET: share(bet, HALF, chip, up=True),
        InsuranceMinimum.SMALLEST_CHIP: chip,
    }[rules.minimum]
    return Limits(min(least, most), most)


def why_not_insure(
    house: House, limits: Limits, up_card: Card, box: Box, position: int, amount: Cents
) -> Refusal | None:
    allowed = insurance_range(house, limits, up_card, box, position)
    if isinstance(allowed, Refusal):
        return allowed
    if amount < allowed.minimum:
        return Refusal(Rule.INSURANCE_UNDER_LEAST, found=amount, limit=allowed.minimum)
    if amount > allowed.maximum:
        return Refusal(Rule.INSURANCE_OVER_MOST, found=amount, limit=allowed.maximum)
    return _why_not_in_chips(house, amount)


def why_not_even_money(house: House, up_card: Card, box: Box) -> Refusal | None:
    if up_card.kind not in house.blackjack.even_money_against:
        return Refusal(Rule.EVEN_MONEY_NOT_OFFERED, (up_card,))
    if not box.is_blackjack:
        return Refusal(Rule.EVEN_MONEY_NEEDS_BLACKJACK)
    return None
