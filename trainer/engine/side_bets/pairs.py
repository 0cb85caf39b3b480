"""The box's two cards have one rank."""

from trainer.engine.cards import Card
from trainer.engine.side_bets.deals import Deal, box_cards, two_card_deals
from trainer.engine.side_bets.kind import Misreading, SideBetKind, those_true, winning_and_losing
from trainer.i18n.messages import Message


def _matches(deal: Deal) -> tuple[str, ...]:
    first, second = box_cards(deal)
    return _as_a_pair(first, second) if first.rank == second.rank else ()


def _as_a_pair(first: Card, second: Card) -> tuple[str, ...]:
    return those_true(
        {
            "same-suit": first.suit == second.suit,
            "same-colour": first.is_red == second.is_red,
            "pair": True,
        }
    )


def _by_value(deal: Deal) -> tuple[str, ...] | None:
    first, second = box_cards(deal)
    return _as_a_pair(first, second) if first.points == second.points else None


KIND = SideBetKind(
    name="pairs",
    title=Message("Pairs"),
    description=Message(
        "Settle this bet right after the deal. The box's first two cards must have the same "
        "rank. A king and a queen are not a pair."
    ),
    outcomes={
        "same-suit": Message("Pair of one suit"),
        "same-colour": Message("Pair of one colour"),
        "pair": Message("Pair"),
    },
    usual_pays={"same-suit": "25:1", "same-colour": "12:1", "pair": "6:1"},
    cards=box_cards,
    matches=_matches,
    deals=two_card_deals,
    cases=winning_and_losing(
        "pairs", Message("Pairs: a winning bet"), Message("Pairs: a losing bet")
    ),
    misreadings=(
        Misreading(
            "side-pair-by-value",
            Message("Paid mixed tens as a pair"),
            Message("These cards have the same value, but not the same rank."),
            _by_value,
        ),
    ),
    is_ranked=True,
)
