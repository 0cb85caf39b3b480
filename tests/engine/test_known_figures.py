"""Exhaustive counts against published figures."""

from collections import Counter
from itertools import combinations_with_replacement
from math import comb, prod

import pytest

from tests.engine.staging import nets
from trainer.engine.cards import DECK, best_total, is_two_card_21
from trainer.engine.dealer import call_on_total
from trainer.engine.side_bets.deals import Deal
from trainer.engine.side_bets.three_card import KIND
from trainer.houses.catalogue import find_house

# Six decks less the up card, standing on soft 17, no peek: Wizard of Odds, blackjack appendix 2B.
ENDINGS = (17, 18, 19, 20, 21, "blackjack", "bust")
DEALER_TABLE = {
    "A": (0.130017, 0.130822, 0.130594, 0.130910, 0.053504, 0.308682, 0.115473),
    "2": (0.139656, 0.134389, 0.130020, 0.124019, 0.118413, 0, 0.353504),
    "6": (0.165707, 0.106194, 0.106431, 0.101551, 0.097276, 0, 0.422842),
    "7": (0.369208, 0.137931, 0.078428, 0.078682, 0.073816, 0, 0.261936),
    "T": (0.111914, 0.111669, 0.111945, 0.340014, 0.034817, 0.077170, 0.212471),
}
CARD_OF_KIND = {card.kind: card for card in DECK}


def final_hands(house, cards, shoe, chance):
    if not call_on_total(house, cards).draws:
        yield cards, chance
        return
    left = shoe.total()
    for kind, count in shoe.items():
        shoe[kind] -= 1
        yield from final_hands(house, (*cards, CARD_OF_KIND[kind]), shoe, chance * count / left)
        shoe[kind] += 1


@pytest.mark.parametrize("up", DEALER_TABLE)
def test_the_dealers_final_hand(up):
    shoe = Counter(card.kind for card in DECK * 6) - Counter(up)
    chances = Counter()
    for cards, chance in final_hands(find_house("trilux"), (CARD_OF_KIND[up],), shoe, 1):
        total = best_total(cards)
        chances["blackjack" if is_two_card_21(cards) else "bust" if total > 21 else total] += chance
    assert [chances[ending] for ending in ENDINGS] == pytest.approx(DEALER_TABLE[up], abs=1e-6)


def test_three_card_hands_from_six_decks():
    counts = Counter()
    for cards in combinations_with_replacement(DECK, 3):
        counts[KIND.paid_on(Deal(cards[:2], cards[2:]), KIND.usual_pays)] += prod(
            comb(6, copies) for copies in Counter(cards).values()
        )
    assert counts.total() == 5_013_320
    assert [counts[hand,] for hand in KIND.usual_pays] == [10_368, 26_312, 155_520, 292_896]


def test_insurance_at_two_to_one_loses_7_40_percent_against_an_ace():
    shoe = list(DECK * 6)
    shoe.remove(CARD_OF_KIND["A"])
    bets = [{"amount": 20, "insurance": 10}]
    gained = sum(nets(f"AS {card}", "TD 6C KS", bets=bets)[0] for card in shoe)
    assert gained / (1000 * len(shoe)) == pytest.approx(-0.0740, abs=5e-5)
