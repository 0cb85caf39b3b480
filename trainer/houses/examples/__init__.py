"""A small worked example of each setting. The cards are fixed, and the engine gives the result."""

from collections.abc import Callable, Mapping

from trainer.engine.house import House
from trainer.houses.examples import payouts, play, stakes
from trainer.houses.settings import BY_KEY

_EXAMPLES: Mapping[str, Callable[[House], str]] = {
    "currency": stakes.currency,
    "decks": play.decks,
    "limits": stakes.limits,
    "bet_step": stakes.bet_step,
    "chips": payouts.chips,
    "rounding": payouts.rounding,
    "boxes.count": play.box_count,
    "boxes.positions": stakes.positions,
    "boxes.maximum_applies_to": stakes.shared_maximum,
    "boxes.followers": stakes.followers,
    "dealer.hole_card": play.hole_card,
    "dealer.draws_soft_17": play.soft_17,
    "dealer.blackjack_takes": payouts.dealer_blackjack,
    "blackjack.pays": payouts.blackjack,
    "blackjack.even_money_against": payouts.even_money,
    "double.totals": play.double_totals,
    "double.ace": payouts.doubled_ace,
    "double.after_split": play.double_after_split,
    "split.match": play.pairs,
    "split.max_hands": play.most_hands,
    "split.aces_one_card": play.split_ace,
    "split.resplit_aces": play.resplit_aces,
    "insurance.pays": payouts.insurance,
    "insurance.minimum": stakes.insurance,
    "insurance.maximum": stakes.insurance,
    "three_sevens.pays": payouts.three_sevens,
    "three_sevens.after_split": payouts.three_sevens_after_split,
    "side_bet.limits": stakes.side_bet,
    "side_bet.pays": payouts.side_bet,
    "surrender.against": payouts.surrender,
}


def example(house: House, key: str) -> str:
    """Empty for a setting that has none, such as a name, or that the house does not offer."""
    work_out = _EXAMPLES.get(key)
    return work_out(house) if work_out and BY_KEY[key].applies_to(house) else ""
