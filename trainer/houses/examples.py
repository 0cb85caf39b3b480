"""Parts for worked examples. An example fixes the cards, and the engine gives the result."""

from random import Random

from trainer.engine.bets import why_not_bet
from trainer.engine.cards import DECK, parse_cards
from trainer.engine.house import House, Limits
from trainer.engine.money import Cents
from trainer.engine.refusals import Refusal
from trainer.engine.sentences import refusal_clause
from trainer.engine.settlement import hand_line
from trainer.engine.table import HOLDER, Bet, Box, Hand, Table

BLACKJACK = Hand(parse_cards("AS KH"))
SIXTEEN = Hand(parse_cards("TS 6H"))


def usual_bet(house: House) -> Cents:
    """A bet that the first table allows, far enough above its minimum to tell the two apart."""
    least, most = house.limits[0]
    return min(4 * least, most)


def hand(cards: str, *, doubled: bool = False) -> Hand:
    return Hand(parse_cards(cards), doubled)


def box(bet: Bet, *hands: Hand) -> Box:
    return Box(1, hands, (bet,))


def net(house: House, played: Box, dealer: str) -> Cents:
    """The holder's gain on all the hands of a box."""
    numbers = range(1, len(played.hands) + 1)
    lines = (hand_line(house, parse_cards(dealer), played, HOLDER, each) for each in numbers)
    return sum(line.net for line in lines if line)


def blackjack_win(house: House, bet: Cents) -> Cents:
    return net(house, box(Bet(bet), BLACKJACK), "9D")


def range_words(house: House, limits: Limits) -> str:
    return f"{house.money(limits.minimum)} to {house.money(limits.maximum)}"


def outcome(house: House, gain: Cents) -> str:
    return f"{'loses' if gain < 0 else 'wins'} {house.money(abs(gain))}" if gain else "wins nothing"


def verdict(house: House, refusal: Refusal | None) -> str:
    return f"refused, as {refusal_clause(house, refusal)}" if refusal else "allowed"


def ruling(refusal: Refusal | None) -> str:
    """A verdict whose reason goes without saying."""
    return "refused" if refusal else "allowed"


def dealt_table(house: House, chance: Random) -> Table:
    """A table just dealt, which shows the house's boxes, positions, chips and felt."""
    cards, limits = iter(chance.sample(DECK, len(DECK))), house.limits[0]
    side = house.side_bet.limits.minimum if house.side_bet else 0
    amounts = [
        max(limits.minimum, chip.value - chip.value % house.bet_step) for chip in house.chips
    ]
    boxes = []
    for number in range(1, house.boxes.count + 1):
        bets = [
            Bet(
                min(amounts[-number % len(amounts)], limits.maximum), side=side if number % 2 else 0
            )
        ]
        while number % 2 == 0 and not why_not_bet(house, limits, tuple(bets), Bet(limits.minimum)):
            bets.append(Bet(limits.minimum))
        boxes.append(Box(number, (Hand((next(cards), next(cards))),), tuple(bets)))
    return Table(house, limits, (next(cards),), tuple(boxes))
