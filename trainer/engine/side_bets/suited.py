"""The box's two cards have one suit."""

from trainer.engine.cards import Cards, is_suited, is_two_card_21, ranks_in_order
from trainer.engine.side_bets.deals import Deal, box_cards, two_card_deals
from trainer.engine.side_bets.kind import Misreading, SideBetKind, those_true, winning_and_losing
from trainer.i18n.messages import Message


def _as_suited(cards: Cards) -> tuple[str, ...]:
    return those_true(
        {
            "king-queen": ranks_in_order(cards) == "KQ",
            "blackjack": is_two_card_21(cards),
            "suited": True,
        }
    )


def _by_colour(deal: Deal) -> tuple[str, ...] | None:
    first, second = box_cards(deal)
    return _as_suited((first, second)) if first.is_red == second.is_red else None


KIND = SideBetKind(
    name="suited",
    title=Message("Two cards of one suit"),
    description=Message(
        "Settle this bet right after the deal. The box's first two cards must have the same suit."
    ),
    outcomes={
        "king-queen": Message("Suited king and queen"),
        "blackjack": Message("Suited blackjack"),
        "suited": Message("Same suit"),
    },
    usual_pays={"king-queen": "25:1", "suited": "5:2"},
    cards=box_cards,
    matches=lambda deal: _as_suited(box_cards(deal)) if is_suited(box_cards(deal)) else (),
    deals=two_card_deals,
    cases=winning_and_losing(
        "suited", Message("One suit: a winning bet"), Message("One suit: a losing bet")
    ),
    misreadings=(
        Misreading(
            "side-colour-as-suit",
            Message("Paid one colour as one suit"),
            Message("These cards have the same colour, but not the same suit."),
            _by_colour,
        ),
    ),
    is_ranked=True,
)
