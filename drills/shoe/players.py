"""Simulated players: what they bet, and how they answer an offer."""

from random import Random

from drills.staging import bets
from trainer.engine.bets import HALF, insurance_range, why_not_even_money
from trainer.engine.house import House, Limits
from trainer.engine.money import share
from trainer.engine.round import Round, Step
from trainer.engine.table import Bet
from trainer.questions.model import Difficulty


class Players:
    """Each holds a box for the whole shoe, and now and then backs a neighbour's."""

    def __init__(self, house: House, count: int, chance: Random, *, is_rich: bool = False) -> None:
        self._house, self._chance = house, chance
        self.limits = chance.choice(house.limits)
        self._boxes = sorted(
            chance.sample(range(1, house.boxes.count + 1), min(count, house.boxes.count))
        )
        awkward = bets.SHAPES[Difficulty.FULL_TABLE] if is_rich else (bets.odd_bet,)
        self._habits = {
            box: chance.choice((*bets.EVERYDAY_SHAPES, *awkward)) for box in self._boxes
        }

    def place_bets(self) -> dict[int, list[Bet]]:
        return {box: self._bets_on(box) for box in self._boxes}

    def answer_offer(self, round_: Round) -> None:
        table = round_.table()
        for box in table.boxes:
            if round_.step is Step.EVEN_MONEY:
                if self._one_in(2) and not why_not_even_money(table.house, table.up_card, box):
                    round_.take_even_money(box.number)
                continue
            for position, bet in enumerate(box.bets, 1):
                allowed = insurance_range(table.house, table.limits, table.up_card, box, position)
                if isinstance(allowed, Limits) and not bet.insurance and self._one_in(3):
                    half = share(bet.amount, HALF, table.house.smallest_chip)
                    round_.insure(
                        box.number, position, max(allowed.minimum, min(half, allowed.maximum))
                    )

    def _bets_on(self, box: int) -> list[Bet]:
        backers = [
            other for other in self._boxes if other != box and self._one_in(2 * len(self._boxes))
        ]
        seated = [box, *backers][: bets.most_bettors(self._house, self.limits)]
        amounts = bets.box_bets(
            [self._habits[each] for each in seated], self._house, self.limits, self._chance
        )
        return [
            Bet(amount, sides=bets.side_bets(self._house, self._chance, 4)) for amount in amounts
        ]

    def _one_in(self, count: int) -> bool:
        return not self._chance.randrange(count)
