"""Which steps a round stops at, and what it shows there."""

import pytest

from tests.engine.staging import StackedShoe, advance_to, house, play_out, stacked_round
from trainer.engine.round import Round, Step
from trainer.engine.shoe import TO_DEALER
from trainer.engine.table import Bet, Hand, Move


class WatchedShoe(StackedShoe):
    def start_round(self):
        self.dealt_to = []

    def draw(self, to):
        self.dealt_to.append(to)
        return super().draw(to)


def test_before_the_deal_the_first_box_is_on_turn_and_no_card_is_out():
    round_ = stacked_round(house(), "", {5: [Bet(500)], 2: [Bet(500)]})
    assert (round_.step, round_.dealer, round_.due) == (Step.DEAL, (), None)
    assert (round_.box_number, round_.hand_number, round_.hand) == (2, 1, Hand(()))


def test_the_shoe_is_told_who_gets_each_card():
    rules, shoe = house("hole-card"), WatchedShoe("TS 5S 4S TH 6S KS 9S 7S")
    round_ = Round(rules, rules.limits[0], {1: [Bet(1000)], 5: [Bet(1000)]}, shoe)
    play_out(round_, Move.STAND, Move.DOUBLE)
    dealt_to = ["dealer" if to == TO_DEALER else to for to in shoe.dealt_to]
    assert dealt_to == [1, 5, "dealer", 1, 5, "dealer", 5, "dealer"]


@pytest.mark.parametrize(
    ("name", "cards", "before_play"),
    [
        ("trilux", "TS KS 9S", []),
        ("three-sevens", "TS AS 9S", [Step.INSURANCE]),
        ("hole-card", "TS 9S 9H 8S", []),
        ("hole-card", "TS AS 9H 8S", [Step.INSURANCE, Step.PEEK]),
    ],
)
def test_an_offer_or_a_peek_comes_only_when_it_can_matter(name, cards, before_play):
    steps = play_out(stacked_round(house(name), f"{cards} 8H"), Move.STAND)
    assert steps[1 : steps.index(Step.MOVE)] == before_play


def test_a_line_is_due_only_until_it_is_settled():
    round_ = advance_to(stacked_round(house(), "AS 9S KS"), Step.SETTLE)
    line = round_.due
    round_.advance()
    assert (round_.due, round_.settled) == (None, [line])
