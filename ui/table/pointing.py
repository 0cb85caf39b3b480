"""Which box a point on the table belongs to."""

from ui.table.geometry import Rect, around
from ui.table.hand_layout import CardSpot
from ui.table.layout import Layout
from ui.table.pieces import DEALER


def box_at(layout: Layout, x: float, y: float) -> int | None:
    """A box takes in its cards, side bets and insurance. The dealer's cards give `DEALER`."""
    if _on_cards(layout.dealer, x, y):
        return DEALER
    plan = layout.plan
    for box in layout.boxes:
        bands = Rect(box.outline.left, 0, box.outline.width, plan.insurance.bottom)
        if bands.contains(x, y - plan.drop(x)) or any(
            _on_cards(hand.cards, x, y) for hand in box.hands
        ):
            return box.number
    return None


def _on_cards(spots: list[CardSpot], x: float, y: float) -> bool:
    return bool(spots) and around(spot.rect for spot in spots).contains(x, y)
