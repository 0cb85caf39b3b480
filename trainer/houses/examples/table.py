"""A table just dealt, which shows off a house's boxes, positions, chips and felt."""

from random import Random

from trainer.engine.bets import why_not_bet
from trainer.engine.cards import DECK
from trainer.engine.house import House
from trainer.engine.table import Bet, Box, Hand, Table


def dealt_table(house: House, chance: Random) -> Table:
    cards, limits = iter(chance.sample(DECK, len(DECK))), house.limits[0]
    side = house.side_bet.limits.minimum if house.side_bet else 0
    amounts = [
        max(limits.minimum, chip.value - chip.value % house.bet_step) for chip in house.chips
    ]
    boxes = []
    for number in range(1, house.boxes.count + 1):
        bets = [Bet(min(amounts[-number % len(amounts)], limits.maximum), side=side * (number % 2))]
        while number % 2 == 0 and not why_not_bet(house, limits, tuple(bets), Bet(limits.minimum)):
            bets.append(Bet(limits.minimum))
        boxes.append(Box(number, (Hand((next(cards), next(cards))),), tuple(bets)))
    return Table(house, limits, (next(cards),), tuple(boxes))
