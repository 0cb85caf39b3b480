"""The bets, boxes and words that examples are made of."""

from trainer.engine.cards import parse_cards
from trainer.engine.house import House
from trainer.engine.money import Cents
from trainer.engine.refusals import Refusal
from trainer.engine.sentences import refusal_clause
from trainer.engine.settlement import hand_line
from trainer.engine.table import HOLDER, Bet, Box, Hand


def usual_bet(house: House) -> Cents:
    """Lawful at the first table, and far enough above its minimum to tell the two apart."""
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


def outcome(house: House, gain: Cents) -> str:
    return f"{'loses' if gain < 0 else 'wins'} {house.money(abs(gain))}" if gain else "wins nothing"


def verdict(house: House, refusal: Refusal | None) -> str:
    return f"refused, as {refusal_clause(house, refusal)}" if refusal else "allowed"


def ruling(refusal: Refusal | None) -> str:
    """A verdict whose reason goes without saying."""
    return "refused" if refusal else "allowed"
