"""What a house's rules allow. These decide which skills it offers and what its lessons say."""

from drills.staging.bets import insures_at, most_bettors, rounds_at
from drills.staging.hands import ACE, ANY, ranks
from trainer.engine.house import Followers, House, SideBet
from trainer.engine.moves import why_not_double, why_not_split
from trainer.engine.side_bets.kind import Moment
from trainer.engine.table import Hand


def has_hole_card(house: House) -> bool:
    return house.dealer.hole_card


def has_no_hole_card(house: House) -> bool:
    return not house.dealer.hole_card


def peeks(house: House) -> bool:
    return bool(house.peeks_under)


def may_wait(house: House) -> bool:
    """Whether boxes ever play while the dealer may still make a blackjack."""
    return bool(house.waits_under)


def blackjack_may_wait(house: House) -> bool:
    return may_wait(house) and not house.blackjack.always_wins


def plays_on(house: House, cards: str, *, is_split: bool = False) -> bool:
    """Whether a hand of these ranks plays against the dealer, and is not ended by a bonus."""
    return not Hand(ranks(cards)).is_ended_by_bonus(house, is_split)


def a_bonus_ends_hands(house: House) -> bool:
    return any(each.ends for each in house.bonuses)


def a_bonus_ends_hands_under_21(house: House) -> bool:
    return any(each.kind.always_ends for each in house.bonuses)


def side_bets_on_the_dealer(house: House) -> list[SideBet]:
    return [each for each in house.side_bets if each.kind.waits_for is Moment.DEALER_HAND]


def offered_against(house: House) -> list[str]:
    """The up cards that bring an offer of insurance or even money."""
    offered = (*house.insurance_against, *house.blackjack.even_money_against)
    return [kind for kind in "AT" if kind in offered]


def has_an_offer(house: House) -> bool:
    return bool(offered_against(house))


def offers_even_money(house: House) -> bool:
    return bool(house.blackjack.even_money_against)


def offers_surrender(house: House) -> bool:
    return bool(house.surrender_against)


def can_double(house: House) -> bool:
    return any(why_not_double(house, Hand((a, b)), 1) is None for a in ANY for b in ANY)


def can_split(house: House) -> bool:
    return why_not_split(house, Hand((ACE, ACE)), 1) is None


def can_split_again(house: House) -> bool:
    return why_not_split(house, Hand(ranks("88")), 2) is None


def can_double_or_split(house: House) -> bool:
    return can_double(house) or can_split(house)


def has_followers(house: House) -> bool:
    return any(most_bettors(house, limits) > 1 for limits in house.limits)


def may_sit_out(house: House) -> bool:
    return has_followers(house) and house.boxes.followers is Followers.MAY_DECLINE


def can_insure(house: House) -> bool:
    return any(insures_at(house, limits) for limits in house.limits)


def rounds_blackjacks(house: House) -> bool:
    return any(rounds_at(house, limits) for limits in house.limits)
