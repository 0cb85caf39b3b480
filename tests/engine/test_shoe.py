from collections import Counter
from random import Random

import pytest

from tests.engine.random_play import StreakyShoe, play_at_random
from tests.engine.staging import house
from trainer.engine.cards import DECK
from trainer.engine.refusals import Rule
from trainer.engine.round import Round, Step
from trainer.engine.shoe import Shoe
from trainer.engine.table import Bet, Move

SEVEN_BOXES = {number: [Bet(1000)] for number in range(1, 8)}


def cards_on(table):
    held = [card for box in table.boxes for hand in box.hands for card in hand.cards]
    return Counter([*held, *table.dealer])


def test_a_round_that_meets_the_cut_card_finishes_and_no_card_is_lost_or_used_twice():
    rules, chance = house(), Random(1)
    shoe = Shoe(6, chance)
    earlier = Counter(shoe.draw(1) for _ in range(shoe.before_cut_card - 3))
    round_ = play_at_random(Round(rules, rules.limits[0], SEVEN_BOXES, shoe), chance)
    left = Counter(shoe.draw(1) for _ in range(len(shoe)))
    assert earlier + cards_on(round_.table()) + left == Counter(DECK * 6)
    shoe.start_round()
    assert Counter(shoe.draw(1) for _ in range(len(shoe))) == Counter(DECK * 6)


def test_every_card_comes_first_about_as_often():
    chance = Random(1)
    firsts = Counter(Shoe(1, chance).draw(1) for _ in range(52 * 200))
    chi_squared = sum((firsts[card] - 200) ** 2 / 200 for card in DECK)
    assert chi_squared < 88  # the 99.9th percentile at 51 degrees of freedom


@pytest.mark.parametrize("source", [Shoe, StreakyShoe])
def test_one_deck_outlasts_seven_boxes_that_split_all_they_can_and_draw_until_bust(source):
    rules = house(decks=1, split={"max_hands": 4, "resplit_aces": True, "aces_one_card": False})
    shoe, refused = source(1, Random(1)), set()
    for _ in range(200):
        round_ = Round(rules, rules.limits[0], SEVEN_BOXES, shoe)
        while round_.step is not Step.OVER:
            if round_.step is not Step.MOVE:
                round_.advance()
            elif refusal := round_.why_not(Move.SPLIT):
                refused.add(refusal.rule)
                round_.play(Move.HIT)
            else:
                round_.play(Move.SPLIT)
        assert max(cards_on(round_.table()).values()) == 1
    assert Rule.SHOE_TOO_SHORT_TO_SPLIT in refused
