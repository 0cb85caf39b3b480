"""The box's two cards make 20."""

from collections.abc import Iterator
from fractions import Fraction

from trainer.engine.cards import DECK, best_total, has_ace, is_suited, is_two_card_21, parse_cards
from trainer.engine.side_bets.deals import Deal, Weighted, box_cards, two_card_deals
from trainer.engine.side_bets.kind import (
    Misreading,
    Moment,
    Note,
    SideBetKind,
    those_true,
    winning_and_losing,
)
from trainer.i18n.messages import Message

_QUEENS = parse_cards("QH QH")
_WITH_BLACKJACK = "queens-of-hearts-and-blackjack"


def _matches(deal: Deal) -> tuple[str, ...]:
    cards = box_cards(deal)
    if best_total(cards) != 20:
        return ()
    return those_true(
        {
            _WITH_BLACKJACK: cards == _QUEENS and is_two_card_21(deal.dealer),
            "queens-of-hearts": cards == _QUEENS,
            "identical": cards[0] == cards[1],
            "suited": is_suited(cards),
            "twenty": True,
        }
    )


def _deals(decks: int, draws_soft_17: bool) -> Iterator[Weighted]:
    aces, tens, left = 4 * decks, 16 * decks - 2, len(DECK) * decks - 2
    blackjack = Fraction(2 * aces * tens, left * (left - 1))
    for deal, ways in two_card_deals(decks, draws_soft_17):
        if deal.box != _QUEENS:
            yield deal, ways
            continue
        yield Deal(_QUEENS, parse_cards("AS KD")), ways * blackjack
        yield Deal(_QUEENS, parse_cards("AS 8D")), ways * (1 - blackjack)


KIND = SideBetKind(
    name="twenty",
    title=Message("Two cards that make 20"),
    description=Message(
        "The box's first two cards must make 20, and an ace counts as 11. "
        "Settle this bet right after the deal."
    ),
    notes=(
        Note(
            Message("But two queens of hearts wait until you know whether you have a blackjack."),
            (_WITH_BLACKJACK,),
        ),
    ),
    outcomes={
        _WITH_BLACKJACK: Message("Two queens of hearts, with a dealer's blackjack"),
        "queens-of-hearts": Message("Two queens of hearts"),
        "identical": Message("20 of one rank and suit"),
        "suited": Message("Suited 20"),
        "twenty": Message("Total of 20"),
    },
    usual_pays={
        _WITH_BLACKJACK: "1000:1",
        "queens-of-hearts": "125:1",
        "identical": "19:1",
        "suited": "9:1",
        "twenty": "4:1",
    },
    cards=box_cards,
    matches=_matches,
    deals=_deals,
    waits_for=Moment.DEALER_BLACKJACK,
    waits_if=lambda cards, listed: cards == _QUEENS and _WITH_BLACKJACK in listed,
    cases=winning_and_losing(
        "twenty", Message("Twenty: a winning bet"), Message("Twenty: a losing bet")
    ),
    misreadings=(
        Misreading(
            "side-missed-soft-20",
            Message("Did not notice a 20 with an ace"),
            Message("You did not notice that an ace and a 9 make 20."),
            lambda deal: [] if has_ace(box_cards(deal)) else None,
        ),
        Misreading(
            "side-blackjack-as-20",
            Message("Paid a side bet for 20 on a blackjack"),
            Message("You paid, but a blackjack is not a total of 20."),
            lambda deal: ["twenty"] if is_two_card_21(box_cards(deal)) else None,
        ),
    ),
    is_ranked=True,
)
