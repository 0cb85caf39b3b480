"""Totals and outcomes against an independent implementation, the package blackjack21."""

from itertools import combinations_with_replacement
from random import Random

import blackjack21
import pytest
from blackjack21.deck import DEFAULT_RANKS
from blackjack21.utils import calculate_hand

from tests.engine.staging import house
from trainer.engine.cards import DECK, best_total, is_soft
from trainer.engine.dealer import has_hand_to_beat
from trainer.engine.lines import Reason
from trainer.engine.round import Round, Step
from trainer.engine.shoe import Shoe
from trainer.engine.table import Bet, Move

RESULTS = {
    Reason.HIGHER: "PLAYER_WIN",
    Reason.LOWER: "DEALER_WIN",
    Reason.EQUAL: "PUSH",
    Reason.DEALER_BUST: "DEALER_BUST",
    Reason.BUST: "PLAYER_BUST",
    Reason.SURRENDER: "SURRENDER",
    Reason.BLACKJACK: "BLACKJACK",
    Reason.BOTH_BLACKJACK: "PUSH",
    Reason.DEALER_BLACKJACK: "DEALER_WIN",
}


def their_card(card):
    return blackjack21.Card(card.suit, card.face, DEFAULT_RANKS[card.face])


class RecordingShoe(Shoe):
    def start_round(self):
        super().start_round()
        self.drawn = []

    def draw(self, to):
        self.drawn.append(super().draw(to))
        return self.drawn[-1]


class Replay(list):
    """Ends in spare cards, since their dealer draws even when no hand is left to beat."""

    def __init__(self, cards):
        super().__init__(map(their_card, [*cards, *DECK]))

    def draw_card(self):
        return self.pop(0)


def test_totals_of_every_hand_of_up_to_six_cards():
    for size in range(1, 7):
        for cards in combinations_with_replacement(DECK[:13], size):
            theirs = calculate_hand([their_card(card) for card in cards])
            assert (best_total(cards), is_soft(cards)) == tuple(theirs)


def play_without_splits(round_, chance):
    """blackjack21 deals split hands in another order, so the same shoe would part ways."""
    moves = []
    while round_.step is not Step.OVER:
        if round_.step is Step.MOVE:
            wishes = [Move.HIT, Move.HIT, Move.STAND, Move.STAND, Move.DOUBLE, Move.SURRENDER]
            moves.append(chance.choice([move for move in wishes if not round_.why_not(move)]))
            round_.play(moves[-1])
        else:
            round_.advance()
    return moves


@pytest.mark.parametrize("soft_17", [False, True])
def test_the_same_shoe_and_moves_give_the_same_hands_and_outcomes(soft_17):
    rules, chance, met = house("hole-card", dealer={"draws_soft_17": soft_17}), Random(21), set()
    shoe = RecordingShoe(rules.decks, chance)
    for _ in range(1000):
        bets = {number: [Bet(1000)] for number in range(1, chance.randint(1, 7) + 1)}
        ours = Round(rules, rules.limits[0], bets, shoe)
        moves = play_without_splits(ours, chance)
        players = [(str(number), 1000) for number in bets]
        theirs = blackjack21.Table(players, Replay(shoe.drawn), hit_soft_17=soft_17)
        theirs.start_game()
        for move in moves:
            getattr(theirs, "double_down" if move is Move.DOUBLE else move)()

        table = ours.table()
        assert len(ours.settled) == len(players)
        for line in ours.settled:
            [hand] = theirs[line.place.box - 1].hands
            assert table.box(line.place.box).hand(1).total(rules) == hand.total
            assert (RESULTS[line.reason], line.stake) == (hand.result.value, hand.bet)
            met.add(line.reason)
        if any(has_hand_to_beat(table.house, box) for box in table.boxes):
            assert [their_card(card) for card in table.dealer] == theirs.dealer.hand
    assert met == set(RESULTS)
