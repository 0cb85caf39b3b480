"""The total of the box's two cards and the up card."""

from trainer.engine.cards import best_total, is_soft, is_suited, ranks_in_order
from trainer.engine.side_bets.deals import Deal, box_cards, three_card_deals, with_up_card
from trainer.engine.side_bets.kind import Misreading, SideBetKind, winning_and_losing
from trainer.i18n.messages import Message


def _matches(deal: Deal) -> tuple[str, ...]:
    cards = with_up_card(deal)
    plain = (ranks_in_order(cards), str(best_total(cards)))
    return (*plain, *(f"suited-{each}" for each in plain if is_suited(cards)))


KIND = SideBetKind(
    name="three-card-total",
    title=Message("Three-card total"),
    description=Message(
        "Settle this bet right after the deal. Add up the box's first two cards and the up "
        "card. An ace counts as 11, unless that makes more than 21."
    ),
    outcomes={
        "suited-777": Message("Suited 7 7 7"),
        "suited-678": Message("Suited 6 7 8"),
        "777": Message("7 7 7"),
        "678": Message("6 7 8"),
        "suited-21": Message("Suited 21"),
        "21": Message("Total of 21"),
        "20": Message("Total of 20"),
        "19": Message("Total of 19"),
    },
    usual_pays={
        "suited-777": "200:1",
        "suited-678": "100:1",
        "777": "50:1",
        "678": "30:1",
        "suited-21": "15:1",
        "21": "3:1",
        "20": "2:1",
        "19": "2:1",
    },
    cards=with_up_card,
    matches=_matches,
    deals=three_card_deals,
    cases=winning_and_losing(
        "three-card-total",
        Message("Three-card total: a winning bet"),
        Message("Three-card total: a losing bet"),
    ),
    misreadings=(
        Misreading(
            "side-total-ace-as-1",
            Message("Counted an ace as 1 in a side bet"),
            Message("You counted the ace as 1, but here it counts as 11."),
            lambda deal: [] if is_soft(with_up_card(deal)) else None,
        ),
        Misreading(
            "side-total-without-up-card",
            Message("Left the up card out of a side bet"),
            Message("You added up only the box's two cards."),
            lambda deal: [str(best_total(box_cards(deal)))],
        ),
    ),
    is_ranked=True,
)
