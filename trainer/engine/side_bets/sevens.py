"""Sevens in a row, from the box's first card."""

from collections.abc import Iterator
from itertools import product, takewhile
from random import Random

from trainer.engine.cards import DECK, Cards, is_suited
from trainer.engine.side_bets.deals import Deal, Weighted, box_cards, ways_to_draw, with_other_suits
from trainer.engine.side_bets.kind import Misreading, Moment, Note, SideBetKind, winning_and_losing
from trainer.i18n.messages import Message


def _run(cards: Cards) -> Cards:
    return tuple(takewhile(lambda card: card.rank == "7", cards))


def _matches(deal: Deal) -> list[str]:
    run = _run(deal.box)
    sizes = range(1, len(run) + 1)
    suited = (f"suited-{'7' * size}" for size in sizes if is_suited(run[:size]))
    return [*("7" * size for size in sizes), *suited]


def _deals(decks: int, draws_soft_17: bool) -> Iterator[Weighted]:
    """Two sevens always take a card."""
    for cards in product(DECK, repeat=2):
        if len(_run(cards)) < 2:
            yield Deal(cards), ways_to_draw(cards, decks) * (len(DECK) * decks - 2)
        else:
            yield from ((Deal((*cards, it)), ways_to_draw((*cards, it), decks)) for it in DECK)


def _vary(deal: Deal, chance: Random) -> Deal:
    """Without a third card, the player may stand or split."""
    return with_other_suits(Deal(deal.box[: chance.choice((2, 3))]), chance)


KIND = SideBetKind(
    name="sevens",
    title=Message("Sevens in a row"),
    description=Message(
        "The box's first card must be a 7. Settle this bet right after the deal, unless both "
        "cards are sevens. Then wait for the player's move."
    ),
    notes=(Note(Message("After a split, a third 7 does not count."), ("suited-777", "777")),),
    outcomes={
        "suited-777": Message("Suited 7 7 7"),
        "777": Message("7 7 7"),
        "suited-77": Message("Suited 7 7"),
        "77": Message("7 7"),
        "7": Message("First card 7"),
    },
    usual_pays={
        "suited-777": "5000:1",
        "777": "500:1",
        "suited-77": "100:1",
        "77": "50:1",
        "7": "3:1",
    },
    cards=lambda deal: deal.box if len(_run(deal.box)) > 1 else box_cards(deal),
    matches=_matches,
    deals=_deals,
    vary=_vary,
    waits_for=Moment.BOX_MOVE,
    waits_if=lambda cards, listed: len(_run(cards)) == 2,
    cases=winning_and_losing(
        "sevens", Message("Sevens: a winning bet"), Message("Sevens: a losing bet")
    ),
    misreadings=(
        Misreading(
            "side-seven-not-first",
            Message("Paid a 7 that was not the first card"),
            Message("You paid, but the first card is not a 7."),
            lambda deal: ["7"] if deal.box[1].rank == "7" and not _run(deal.box) else None,
        ),
    ),
    is_ranked=True,
)
