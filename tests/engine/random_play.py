"""Rounds in which everyone does anything that the rules allow."""

from trainer.engine.bets import insurance_range, why_not_bet, why_not_even_money
from trainer.engine.cards import DECK
from trainer.engine.house import Limits
from trainer.engine.illegal import Illegal
from trainer.engine.round import Round, Step
from trainer.engine.shoe import Shoe
from trainer.engine.table import HOLDER, Bet, Move

_EAGERNESS = {Move.HIT: 4, Move.STAND: 3, Move.DOUBLE: 4, Move.SPLIT: 30, Move.SURRENDER: 1}


class StreakyShoe:
    """Favours a few ranks, so that pairs, sevens and blackjacks come often."""

    def __init__(self, decks, chance):
        self.decks, self.chance = decks, chance

    def start_round(self):
        favoured = self.chance.choice(["7", "A", "ATK", "7A", "8", "TJQK", "A23", "56"])
        self.cards = sorted(
            DECK * self.decks,
            key=lambda card: self.chance.random() * (1 if card.rank in favoured else 12),
            reverse=True,
        )

    def draw(self, to):
        return self.cards.pop()


def random_rounds(house, chance, count):
    shoes = [Shoe(house.decks, chance), StreakyShoe(house.decks, chance)]
    for index in range(count):
        limits = chance.choice(house.limits)
        numbers = chance.sample(
            range(1, house.boxes.count + 1), chance.randint(1, house.boxes.count)
        )
        bets = {number: _bets(house, limits, chance) for number in numbers}
        yield play_at_random(Round(house, limits, bets, shoes[index % 2]), chance)


def play_at_random(round_, chance):
    while round_.step is not Step.OVER:
        if round_.step is Step.MOVE:
            _move(round_, chance)
            continue
        if round_.step is Step.EVEN_MONEY:
            _take_even_money(round_, chance)
        elif round_.step is Step.INSURANCE:
            _insure(round_, chance)
        round_.advance()
    return round_


def _amount(limits, step, chance):
    anywhere = chance.randrange(limits.minimum, limits.maximum + 1, step)
    return chance.choice([*limits, min(limits.minimum + step, limits.maximum), anywhere])


def _bets(house, limits, chance):
    bets = []
    for _ in range(chance.randint(1, house.boxes.positions)):
        placed = [each for each in house.side_bets if chance.random() < 0.5]
        sides = tuple((it.id, _amount(it.limits, house.smallest_chip, chance)) for it in placed)
        bet = Bet(_amount(limits, house.bet_step, chance), sides=sides)
        if why_not_bet(house, limits, bets, bet) is None:
            bets.append(bet)
    return bets


def _take_even_money(round_, chance):
    for box in round_.table().boxes:
        if not why_not_even_money(round_.house, round_.dealer[0], box) and chance.random() < 0.5:
            round_.take_even_money(box.number)


def _insure(round_, chance):
    house = round_.house
    for box in round_.table().boxes:
        for position in range(1, len(box.bets) + 1):
            allowed = insurance_range(house, round_.limits, round_.dealer[0], box, position)
            if isinstance(allowed, Limits) and chance.random() < 0.4:
                round_.insure(box.number, position, _amount(allowed, house.smallest_chip, chance))


def _move(round_, chance):
    lawful = [move for move in Move if round_.why_not(move) is None]
    [move] = chance.choices(lawful, [_EAGERNESS[move] for move in lawful])
    wishing = [position for position in range(1, len(round_.box.bets) + 1) if chance.random() < 0.3]
    try:
        round_.play(move, wishing, {HOLDER: round_.house.bet_step} if chance.random() < 0.4 else {})
    except Illegal:
        round_.play(move)
