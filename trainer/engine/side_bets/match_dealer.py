"""Each of the box's two cards wins if it has the up card's rank."""

from trainer.engine.side_bets.deals import Deal, box_cards, three_card_deals, with_up_card
from trainer.engine.side_bets.kind import Misreading, SideBetKind, those_true, winning_and_losing
from trainer.i18n.messages import Message


def _matches(deal: Deal) -> tuple[str, ...]:
    card, up = deal.box[0], deal.dealer[0]
    return those_true({"suited": card == up, "rank": card.rank == up.rank})


def _by_value(deal: Deal) -> list[str] | None:
    up, cards = deal.dealer[0], box_cards(deal)
    if any(card.rank == up.rank for card in cards):
        return None
    return ["rank"] if any(card.points == up.points for card in cards) else None


KIND = SideBetKind(
    name="match-dealer",
    title=Message("Same rank as the up card"),
    description=Message(
        "Settle this bet right after the deal. Each of the box's first two cards wins if it has "
        "the same rank as the up card. If both cards win, add their odds."
    ),
    outcomes={"suited": Message("Same rank and suit"), "rank": Message("Same rank")},
    usual_pays={"suited": "11:1", "rank": "4:1"},
    cards=with_up_card,
    parts=lambda deal: [Deal((card,), deal.dealer) for card in box_cards(deal)],
    matches=_matches,
    deals=three_card_deals,
    cases=winning_and_losing(
        "match-dealer",
        Message("Same rank as the up card: a winning bet"),
        Message("Same rank as the up card: a losing bet"),
    ),
    misreadings=(
        Misreading(
            "side-match-by-value",
            Message("Matched the up card by value"),
            Message("These cards have the same value, but not the same rank."),
            _by_value,
        ),
    ),
    is_ranked=True,
)
