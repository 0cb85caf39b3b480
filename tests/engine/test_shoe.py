from collections import Counter
from random import Random

import pytest

from tests.engine.random_play import StreakyShoe, play_at_random
from tests.engine.staging import advance_to, house, stacked_round
from trainer.engine.cards import DECK
from trainer.engine.refusals import Rule
from trainer.engine.round import Round, Step
from trainer.engine.sentences import refusal_sentence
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


def test_the_shoe_is_shuffled_only_once_the_cut_card_is_out_a_quarter_from_the_back():
    shoe = Shoe(1, Random(1))
    for _ in range(2):
        sizes = []
        for cards in (20, 18, 1):
            for _ in range(cards):
                shoe.draw(1)
            shoe.start_round()
            sizes.append((len(shoe), shoe.before_cut_card))
        assert sizes == [(32, 19), (14, 1), (52, 39)]


def test_a_card_drawn_by_rank_is_any_of_those_left_and_comes_back_with_the_shuffle():
    shoe = Shoe(1, Random(1))
    drawn = [shoe.draw_of_rank("A7") for _ in range(8)]
    wanted = [card for card in DECK if card.rank in "A7"]
    assert Counter(drawn) == Counter(wanted)
    assert drawn not in (wanted, wanted[::-1])
    assert shoe.draw_of_rank("A7") is None
    while shoe:
        shoe.draw(1)
    shoe.start_round()
    assert Counter(shoe.draw(1) for _ in range(len(shoe))) == Counter(DECK)


def test_a_seed_deals_the_same_cards_in_every_version():
    """Each card's place among those left is 30 random bits, modulo their number."""
    shoe, chance, left = Shoe(1, Random(1)), Random(1), list(DECK)
    while left:
        assert shoe.draw(1) == left.pop(chance.getrandbits(30) % len(left))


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


@pytest.mark.parametrize(
    ("card", "clause"),
    [("6S", None), ("7H", "The shoe may not have enough cards for another hand.")],
)
def test_a_split_needs_enough_left_in_the_shoe_for_the_worst_case(card, clause):
    """A deck is 340 points. Eight hands can take 30 each and the dealer 26, which leaves 74."""
    rules = house(decks=1, split={"max_hands": 4})
    deal = "8S 2S 3S 3H 3D 3C 5S 7S 8H 2H 5H 5D 5C 9S 9H"
    three_hands_of_22 = "8D 4S TS 4H TH 4D TD"
    round_ = stacked_round(rules, f"{deal} {three_hands_of_22} 2D {card} 2C", SEVEN_BOXES)
    for move in ("split", "split", "hit", "hit", "hit", "split", "split", "stand"):
        advance_to(round_, Step.MOVE).play(Move(move))
    refusal = advance_to(round_, Step.MOVE).why_not(Move.SPLIT)
    assert (refusal and refusal_sentence(rules, refusal)) == clause
