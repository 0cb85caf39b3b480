"""Parts for worked examples. An example fixes the cards, and the engine gives the result."""

from random import Random

from trainer.engine.bets import why_not_bet
from trainer.engine.cards import DECK, parse_card, parse_cards
from trainer.engine.house import House, Limits
from trainer.engine.money import Cents
from trainer.engine.refusals import Refusal
from trainer.engine.sentences import refusal_sentence
from trainer.engine.settlement import hand_line
from trainer.engine.table import HOLDER, Bet, Box, Hand, Table
from trainer.i18n.messages import tr
from trainer.i18n.prose import sentences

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


def range_text(house: House, limits: Limits) -> str:
    return tr(
        "{minimum} to {maximum}",
        minimum=house.money(limits.minimum),
        maximum=house.money(limits.maximum),
    )


def outcome(house: House, gain: Cents) -> str:
    if gain < 0:
        return tr("The player loses {amount}.", amount=house.money(-gain))
    if gain > 0:
        return tr("The player wins {amount}.", amount=house.money(gain))
    return tr("The player wins nothing.")


def blackjack_example(house: House, bet: Cents) -> str:
    has = tr("A player bets {bet} and has a blackjack.", bet=house.money(bet))
    return sentences(has, outcome(house, blackjack_win(house, bet)))


def verdict(house: House, request: str, refusal: Refusal | None) -> str:
    """Follows a request with whether it is allowed, and why not."""
    return sentences(ruling(request, refusal), refusal_sentence(house, refusal) if refusal else "")


def ruling(request: str, refusal: Refusal | None) -> str:
    """A verdict that needs no reason."""
    return sentences(request, tr("This is not allowed.") if refusal else tr("This is allowed."))


def dealer_shows(kind: str) -> str:
    return tr("The dealer's up card is {card}.", card=parse_card(f"{kind}D").face)


def dealt_table(house: House, chance: Random) -> Table:
    """A table just dealt, which shows the house's boxes, positions, chips and felt."""
    cards, limits = iter(chance.sample(DECK, len(DECK))), house.limits[0]
    sides = tuple((each.id, each.limits.minimum) for each in house.side_bets)
    amounts = [
        max(limits.minimum, chip.value - chip.value % house.bet_step) for chip in house.chips
    ]
    boxes = []
    for number in range(1, house.boxes.count + 1):
        bets = [
            Bet(
                min(amounts[-number % len(amounts)], limits.maximum),
                sides=sides if number % 2 else (),
            )
        ]
        while number % 2 == 0 and not why_not_bet(house, limits, tuple(bets), Bet(limits.minimum)):
            bets.append(Bet(limits.minimum))
        boxes.append(Box(number, (Hand((next(cards), next(cards))),), tuple(bets)))
    return Table(house, limits, (next(cards),), tuple(boxes))
