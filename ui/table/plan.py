"""Where the fixed parts of the felt lie, in units that make a table at least 1280 by 450.

The plan depends only on the house and the size of the picture, so nothing in it moves during play.
The players' side is a set of bands that follow the rail. A band's rectangles are measured as if
the rail were straight, and `FeltPlan.drop` says how far it has curved towards the dealer.
"""

from functools import lru_cache
from typing import NamedTuple

from trainer.engine.house import House
from ui.table.geometry import Rect

LEAST_WIDTH = 1280
LEAST_HEIGHT = 450
RAIL = 17
MARGIN = 12
BOX_GAP = 10
_WIDEST_BOX = 240
_SIGN_WIDTH = 262
_HOLDER_WIDTH = 62
_LETTERING_WIDTH, _LETTERING_HEIGHT = 520, 30
_TRAY_HEIGHT, _WIDEST_TRAY, _TRAY_WIDTH_A_CHIP = 44, 470, 52
_SEAT = 25
_GAP = 4


class FeltPlan(NamedTuple):
    width: float
    height: float
    sag: float
    side_bets: Rect
    insurance: Rect
    lanes: tuple[Rect, ...]
    """The printed boxes, from box 1."""
    side_bet_count: int
    lettering: Rect
    dealer: Rect
    tray: Rect
    shoe: Rect
    discards: Rect
    limits_sign: Rect
    side_bets_sign: Rect
    card: float
    chip: float
    """The width of a card and of a chip, unless a box is crowded."""

    def drop(self, x: float) -> float:
        return self.sag * (2 * x / self.width - 1) ** 2

    def slope(self, x: float) -> float:
        return 4 * self.sag * (2 * x / self.width - 1) / self.width

    def card_room(self, lane: Rect) -> Rect:
        """The clear felt between a stretch of the bands and the dealer's side."""
        top = self.insurance.bottom + max(self.drop(lane.left), self.drop(lane.right)) + _GAP
        parts = (self.lettering, self.shoe, self.discards, self.limits_sign, self.side_bets_sign)
        tops = (part.top for part in parts if part.left < lane.right and lane.left < part.right)
        return Rect(lane.left, top, lane.width, min(tops, default=self.dealer.top) - _GAP - top)

    def side_spots(self, lane: Rect) -> list[Rect]:
        """One for each of the house's side bets, measured along the band."""
        band = Rect(lane.left, self.side_bets.top, lane.width, self.side_bets.height).inset(3, 1)
        return band.columns([1] * self.side_bet_count) if self.side_bet_count else []

    def seat(self, lane: Rect) -> Rect:
        """Where the box holder sits, at the rail."""
        return Rect(lane.centre_x - _SEAT / 2, self.drop(lane.centre_x), _SEAT, _SEAT)


def table_scale(width: float, height: float) -> float:
    """How many of a picture's pixels make one unit."""
    return min(width / LEAST_WIDTH, height / LEAST_HEIGHT)


@lru_cache(maxsize=8)
def plan_felt(house: House, width: float, height: float) -> FeltPlan:
    spare = min(height - LEAST_HEIGHT, 200)
    side_bets = Rect(MARGIN, _SEAT + 1, width - 2 * MARGIN, 33 if house.side_bets else 0)
    boxes = _band_after(side_bets, (58 if house.side_bets else 70) + spare * 0.14)
    insurance = _band_after(boxes, 33 + spare * 0.04 if house.insurance else 0)
    used = min(boxes.width, _WIDEST_BOX * house.boxes.count)
    lanes = boxes.inset((boxes.width - used) / 2, 0).columns([1] * house.boxes.count)
    card, sign_height = 62 + spare * 0.07, 106 + spare * 0.2
    sign = Rect(MARGIN, height - MARGIN / 2 - sign_height, _SIGN_WIDTH, sign_height)
    shoe = Rect(sign.right + 2 * MARGIN, height - 104, _HOLDER_WIDTH, 96)
    tray_width = min(_TRAY_WIDTH_A_CHIP * len(house.chips) + 16, _WIDEST_TRAY)
    tray = Rect((width - tray_width) / 2, height - _TRAY_HEIGHT - 3, tray_width, _TRAY_HEIGHT)
    dealer_left, dealer_height = shoe.right + MARGIN, 1.4 * card + 9
    dealer = Rect(dealer_left, tray.top - dealer_height, width - 2 * dealer_left, dealer_height)
    lettering_left = (width - _LETTERING_WIDTH) / 2
    return FeltPlan(
        width,
        height,
        sag=56 + spare * 0.25,
        side_bets=side_bets,
        insurance=insurance,
        lanes=tuple(lane.inset(BOX_GAP / 2, 0) for lane in lanes),
        side_bet_count=len(house.side_bets),
        lettering=Rect(
            lettering_left, dealer.top - _LETTERING_HEIGHT, _LETTERING_WIDTH, _LETTERING_HEIGHT
        ),
        dealer=dealer,
        tray=tray,
        shoe=shoe,
        discards=shoe._replace(left=width - shoe.right),
        limits_sign=sign,
        side_bets_sign=sign._replace(left=width - sign.right),
        card=card,
        chip=min(
            42 + spare * 0.03, (lanes[0].width - BOX_GAP - 6) * 0.93 / max(house.boxes.positions, 3)
        ),
    )


def _band_after(band: Rect, height: float) -> Rect:
    return Rect(band.left, band.bottom + _GAP, band.width, height)
