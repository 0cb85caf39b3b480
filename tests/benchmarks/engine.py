"""Seven-box rounds a second, dealt and settled, as a ratio to the package blackjack21.

Both sides play six decks with a peek, cut at three quarters. Both split a pair of eights once,
double two cards of 10 or 11, and otherwise draw to 16. Only this engine works out any money.
"""

import random
import time
from statistics import median

import blackjack21

from trainer.engine.cards import best_total
from trainer.engine.round import Round, Step
from trainer.engine.shoe import Shoe
from trainer.engine.table import Bet, Move
from trainer.houses.catalogue import find_house

BOXES = range(1, 8)
ROUNDS_IN_BATCH = 200
BATCHES = 40


def policy(cards, total, hands):
    if len(cards) == 2:
        if hands == 1 and cards[0].rank == cards[1].rank == "8":
            return Move.SPLIT
        if total in (10, 11):
            return Move.DOUBLE
    return Move.HIT if total < 17 else Move.STAND


def engine_dealer():
    house = find_house("hole-card")
    shoe = Shoe(house.decks, random.Random(1))
    bets = {number: [Bet(2500)] for number in BOXES}
    move, over = Step.MOVE, Step.OVER

    def deal():
        round_ = Round(house, house.limits[0], bets, shoe)
        while round_.step is not over:
            if round_.step is move:
                cards = round_.hand.cards
                round_.play(policy(cards, best_total(cards), len(round_.box.hands)))
            else:
                round_.advance()

    return deal


def blackjack21_dealer():
    random.seed(1)
    deck = blackjack21.Deck(blackjack21.DEFAULT_SUITS, count=6)
    table = blackjack21.Table(
        [(f"Box {number}", 25) for number in BOXES],
        deck,
        hit_soft_17=True,
        on_round_reset=blackjack21.shoe_reset_hook(deck),
    )
    moves = {
        Move.HIT: table.hit,
        Move.STAND: table.stand,
        Move.DOUBLE: table.double_down,
        Move.SPLIT: table.split,
    }

    def deal():
        table.start_game()
        while (hand := table.current_hand) is not None:
            moves[policy(hand, hand.total, len(table.current_player.hands))]()

    return deal


def rounds_a_second(deal):
    started = time.process_time()
    for _ in range(ROUNDS_IN_BATCH):
        deal()
    return ROUNDS_IN_BATCH / (time.process_time() - started)


def main():
    ours, theirs = engine_dealer(), blackjack21_dealer()
    pairs = [(rounds_a_second(ours), rounds_a_second(theirs)) for _ in range(BATCHES)]
    print(f"engine: {median(pair[0] for pair in pairs):,.0f} rounds a second")
    print(f"blackjack21: {median(pair[1] for pair in pairs):,.0f} rounds a second")
    print(f"{median(engine / other for engine, other in pairs):.2f}")
