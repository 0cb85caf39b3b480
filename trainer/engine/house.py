"""A house's rules as a frozen value. `settings` declares how each is read and explained."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from trainer.engine.money import Cents, in_currency, share


class Limits(NamedTuple):
    minimum: Cents
    maximum: Cents


class Chip(NamedTuple):
    value: Cents
    colour: str


class Rounding(StrEnum):
    DOWN = "down"
    UP = "up"


class MaximumAppliesTo(StrEnum):
    BET = "bet"
    BOX = "box"


class Followers(StrEnum):
    MAY_DECLINE = "may-decline"
    MUST_FOLLOW = "must-follow"


class BlackjackTakes(StrEnum):
    ALL = "all"
    ONE_BET = "one-bet"
    ONE_BET_PER_HAND = "one-bet-per-hand"


class DoubledAce(StrEnum):
    COUNTS_ONE = "counts-one"
    STAYS_ONE = "stays-one"
    NOT_ALLOWED = "not-allowed"


class SplitMatch(StrEnum):
    VALUE = "value"
    RANK = "rank"


class InsuranceMinimum(StrEnum):
    HALF_TABLE_MINIMUM = "half-table-minimum"
    HALF_BET = "half-bet"
    SMALLEST_CHIP = "smallest-chip"


class InsuranceMaximum(StrEnum):
    HALF_BET = "half-bet"
    BET = "bet"


class SideHand(StrEnum):
    """The side bet's winning hands, best first."""

    STRAIGHT_FLUSH = "straight-flush"
    THREE_OF_A_KIND = "three-of-a-kind"
    STRAIGHT = "straight"
    FLUSH = "flush"


@dataclass(frozen=True)
class BoxRules:
    count: int
    positions: int
    maximum_applies_to: MaximumAppliesTo
    followers: Followers


class DealerRules(NamedTuple):
    hole_card: bool
    draws_soft_17: bool
    blackjack_takes: BlackjackTakes


class BlackjackRules(NamedTuple):
    pays: Fraction
    even_money_against: tuple[str, ...]


class DoubleRules(NamedTuple):
    totals: tuple[int, ...] | None
    """None when any total may double."""
    ace: DoubledAce
    after_split: bool


class SplitRules(NamedTuple):
    match: SplitMatch
    max_hands: int
    aces_one_card: bool
    resplit_aces: bool


class InsuranceRules(NamedTuple):
    pays: Mapping[str, Fraction]
    minimum: InsuranceMinimum
    maximum: InsuranceMaximum


class ThreeSevensRules(NamedTuple):
    pays: Fraction
    after_split: bool


class SideBetRules(NamedTuple):
    name: str
    limits: Limits
    pays: Mapping[str, Fraction]


class SurrenderRules(NamedTuple):
    against: tuple[str, ...]


@dataclass(frozen=True)
class House:
    name: str
    currency: str
    decks: int
    limits: tuple[Limits, ...]
    bet_step: Cents
    rounding: Rounding
    chips: tuple[Chip, ...]
    """Smallest first."""
    boxes: BoxRules
    dealer: DealerRules
    blackjack: BlackjackRules
    double: DoubleRules
    split: SplitRules
    insurance: InsuranceRules | None = field(default=None, hash=False)
    three_sevens: ThreeSevensRules | None = None
    side_bet: SideBetRules | None = field(default=None, hash=False)
    surrender: SurrenderRules | None = None
    to_confirm: tuple[str, ...] = ()
    stored_text: str = field(default="", init=False, compare=False, repr=False)
    """The settings exactly as the records hold them. `replace` makes a house without them."""

    @property
    def smallest_chip(self) -> Cents:
        return self.chips[0].value

    @property
    def insurance_against(self) -> tuple[str, ...]:
        return tuple(self.insurance.pays) if self.insurance else ()

    @property
    def surrender_against(self) -> tuple[str, ...]:
        return self.surrender.against if self.surrender else ()

    def payout(self, stake: Cents, odds: Fraction) -> Cents:
        """What a player receives at these odds, in chips that exist."""
        return share(stake, odds, self.smallest_chip, up=self.rounding is Rounding.UP)

    def money(self, amount: Cents) -> str:
        return in_currency(amount, self.currency)
