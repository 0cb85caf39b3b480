"""Where the fixed parts of the felt lie, in units that make a table at least 1280 by 450.

The players' side is a set of bands that follow the rail. A band's rectangles are measured as if
the rail were straight, and `FeltPlan.drop` says how far it has curved towards the dealer.
"""

from typing import NamedTuple

from trainer.engine.house import House
from ui.table.geometry import Rect

LEAST_WIDTH = 1280
LEAST_HEIGHT = 450
RAIL = 17
MARGIN = 12

_PLAQUE_WIDTH = 204
_PLAQUE_HEIGHT = 50
_LETTERING_WIDTH = 520
_LETTERING_HEIGHT = 34
_BUBBLE_WIDTH = 42
_GAP = 4


class FeltPlan(NamedTuple):
    width: float
    height: float
    sag: float
    side_bets: Rect
    boxes: Rect
    insurance: Rect
    lettering: Rect
    dealer: Rect
    limits_plaque: Rect
    side_bet_plaque: Rect

    def drop(self, x: float) -> float:
        return self.sag * (2 * x / self.width - 1) ** 2

    def slope(self, x: float) -> float:
        return 4 * self.sag * (2 * x / self.width - 1) / self.width

    def card_room(self, lane: Rect) -> Rect:
        """The clear felt between a stretch of the bands and the dealer's side."""
        top = self.insurance.bottom + max(self.drop(lane.left), self.drop(lane.right)) + _GAP
        bottom = min(
            (
                part.top
                for part in (self.lettering, self.dealer, self.limits_plaque, self.side_bet_plaque)
                if part.left < lane.right and lane.left < part.right
            ),
            default=self.dealer.top,
        )
        return Rect(lane.left, top, lane.width, bottom - _GAP - top)

    def bubble(self, lane: Rect) -> Rect:
        """Room for a speech bubble: on the rail behind a box, clear of cards and chips."""
        x = lane.centre_x
        return Rect(x - _BUBBLE_WIDTH / 2, self.drop(x), _BUBBLE_WIDTH, RAIL + 7)


def table_scale(width: float, height: float) -> float:
    """How many of a picture's pixels make one unit."""
    return min(width / LEAST_WIDTH, height / LEAST_HEIGHT)


def plan_felt(house: House, width: float, height: float) -> FeltPlan:
    spare = min(height - LEAST_HEIGHT, 200)
    side_bets = Rect(MARGIN, RAIL + 4, width - 2 * MARGIN, 33 if house.side_bet else 6)
    boxes = _band_after(side_bets, (66 if house.side_bet else 78) + spare * 0.12)
    insurance = _band_after(boxes, 37 + spare * 0.04 if house.insurance else 0)
    dealer_height = 115 + spare * 0.2
    dealer_left = _PLAQUE_WIDTH + 3 * MARGIN + 40
    dealer = Rect(dealer_left, height - dealer_height, width - 2 * dealer_left, dealer_height - 3)
    lettering = Rect(
        (width - _LETTERING_WIDTH) / 2,
        dealer.top - _LETTERING_HEIGHT,
        _LETTERING_WIDTH,
        _LETTERING_HEIGHT,
    )
    plaque = Rect(MARGIN, height - MARGIN - _PLAQUE_HEIGHT, _PLAQUE_WIDTH, _PLAQUE_HEIGHT)
    opposite = plaque._replace(left=width - plaque.right)
    sag = 72 + spare * 0.25
    return FeltPlan(
        width, height, sag, side_bets, boxes, insurance, lettering, dealer, plaque, opposite
    )


def _band_after(band: Rect, height: float) -> Rect:
    return Rect(band.left, band.bottom + _GAP, band.width, height)
