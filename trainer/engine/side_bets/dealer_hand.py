"""A bet on how the dealer's hand ends."""

from collections.abc import Iterator
from fractions import Fraction
from math import perm
from random import Random

from trainer.engine.cards import (
    DECK,
    TWENTY_ONE,
    Cards,
    best_total,
    dealer_must_draw,
    is_two_card_21,
    ranks_in_order,
)
from trainer.engine.side_bets.deals import Deal, Weighted
from trainer.engine.side_bets.kind import Misreading, Moment, SideBetKind, winning_and_losing
from trainer.i18n.messages import Message

_LONGEST_BUST = 8
_ORDERS_TRIED = 20
_ONE_OF_EACH_VALUE = DECK[:10]
_TENS = DECK[9:13]


def _matches(deal: Deal) -> tuple[str, ...]:
    cards = deal.dealer
    if is_two_card_21(cards):
        return ("blackjack",)
    total = best_total(cards)
    busts = (f"bust-{min(len(cards), _LONGEST_BUST)}", "bust") if total > TWENTY_ONE else ()
    return (str(total), *busts)


def _deals(decks: int, draws_soft_17: bool) -> Iterator[Weighted]:
    """Hands that hold the same values are counted together, under one of their orders."""
    held: list[tuple[Cards, int]] = [((), 1)]
    while held:
        longer: dict[str, tuple[Cards, int]] = {}
        for cards, ways in held:
            if not dealer_must_draw(cards, draws_soft_17):
                yield Deal((), cards), Fraction(ways, perm(len(DECK) * decks, len(cards)))
                continue
            for card in _ONE_OF_EACH_VALUE:
                if left := (16 if card.kind == "T" else 4) * decks - cards.count(card):
                    key = ranks_in_order((*cards, card))
                    order, so_far = longer.get(key, ((*cards, card), 0))
                    longer[key] = order, so_far + ways * left
        held = list(longer.values())


def _vary(deal: Deal, chance: Random) -> Deal:
    cards = tuple(chance.choice(_TENS) if card.kind == "T" else card for card in deal.dealer)
    orders = (tuple(chance.sample(cards, len(cards))) for _ in range(_ORDERS_TRIED))
    return Deal((), next(filter(_is_always_drawn, orders), cards))


def _is_always_drawn(cards: Cards) -> bool:
    """Whether the dealer of any house would go on drawing until the last of these cards."""
    return all(dealer_must_draw(cards[:held], False) for held in range(len(cards)))


def _one_card_fewer(deal: Deal) -> list[str] | None:
    cards, total = len(deal.dealer), best_total(deal.dealer)
    return [f"bust-{cards - 1}", str(total), "bust"] if total > TWENTY_ONE and cards > 3 else None


KIND = SideBetKind(
    name="dealer",
    title=Message("The dealer's final hand"),
    description=Message(
        "This bet is on the dealer's final hand. While it is on the table, play your hand to the "
        "end, even if no hand is left to beat. Then settle it before the other bets."
    ),
    outcomes={
        "blackjack": Message("Dealer's blackjack"),
        "bust-8": Message("Bust with 8 or more cards"),
        "bust-7": Message("Bust with 7 cards"),
        "bust-6": Message("Bust with 6 cards"),
        "bust-5": Message("Bust with 5 cards"),
        "bust-4": Message("Bust with 4 cards"),
        "bust-3": Message("Bust with 3 cards"),
        "22": Message("Total of 22"),
        "bust": Message("Any bust"),
        "21": Message("21, but not a blackjack"),
        "20": Message("Total of 20"),
        "19": Message("Total of 19"),
        "18": Message("Total of 18"),
        "17": Message("Total of 17"),
    },
    usual_pays={
        "bust-8": "250:1",
        "bust-7": "50:1",
        "bust-6": "12:1",
        "bust-5": "4:1",
        "bust-4": "2:1",
        "bust-3": "2:1",
    },
    cards=lambda deal: deal.dealer,
    matches=_matches,
    deals=_deals,
    vary=_vary,
    waits_for=Moment.DEALER_HAND,
    cases=winning_and_losing(
        "dealer",
        Message("The dealer's hand: a winning bet"),
        Message("The dealer's hand: a losing bet"),
    ),
    misreadings=(
        Misreading(
            "side-missed-a-card",
            Message("Left a dealer's card out of the count"),
            Message("Count all of your cards, including the up card and the last card."),
            _one_card_fewer,
        ),
    ),
    has_suits=False,
)
