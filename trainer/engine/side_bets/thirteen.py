"""The box's two cards make more than 13, or less."""

from trainer.engine.cards import best_total, hard_total
from trainer.engine.side_bets.deals import box_cards, two_card_deals
from trainer.engine.side_bets.kind import Misreading, SideBetKind, those_true, winning_and_losing
from trainer.i18n.messages import Message

_THIRTEEN = 13


def _by_total(total: int) -> tuple[str, ...]:
    return those_true({"over": total > _THIRTEEN, "under": total < _THIRTEEN})


KIND = SideBetKind(
    name="thirteen",
    title=Message("Over or under 13"),
    description=Message(
        "Settle this bet right after the deal. "
        "Add up the box's first two cards, and count an ace as 1. A total of exactly 13 loses."
    ),
    outcomes={"over": Message("Over 13"), "under": Message("Under 13")},
    usual_pays={"over": "1:1"},
    exclusive=("over", "under"),
    cards=box_cards,
    matches=lambda deal: _by_total(hard_total(box_cards(deal))),
    deals=two_card_deals,
    cases=winning_and_losing(
        "thirteen",
        Message("Over or under 13: a winning bet"),
        Message("Over or under 13: a losing bet"),
    ),
    misreadings=(
        Misreading(
            "side-ace-as-11",
            Message("Counted an ace as 11 in a side bet"),
            Message("You counted the ace as 11, but here it counts as 1."),
            lambda deal: _by_total(best_total(box_cards(deal))),
        ),
        Misreading(
            "side-paid-13",
            Message("Paid a side bet on exactly 13"),
            Message("You paid, but a total of exactly 13 loses."),
            lambda deal: ["over", "under"] if hard_total(box_cards(deal)) == _THIRTEEN else None,
        ),
    ),
    has_suits=False,
)
