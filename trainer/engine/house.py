"""A house's rules as a frozen value. `settings` declares how each is read and explained."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from trainer.engine.bonuses import BonusKind
from trainer.engine.cards import Cards, is_suited, is_two_card_21
from trainer.engine.money import Cents, in_currency, share
from trainer.engine.side_bets.kind import Moment, SideBetKind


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


class LostInsurance(StrEnum):
    AT_END = "at-end"
    AFTER_PEEK = "after-peek"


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
    peeks_under: tuple[str, ...] = ("A", "T")
    pushes_on_22: bool = False


class BlackjackRules(NamedTuple):
    pays: Fraction
    even_money_against: tuple[str, ...]
    suited_pays: Fraction | None = None
    always_wins: bool = False


class DoubleRules(NamedTuple):
    totals: tuple[int, ...] | None
    """None when any total may double."""
    ace: DoubledAce
    after_split: bool
    for_less: bool = False
    cards: int = 2


class SplitRules(NamedTuple):
    match: SplitMatch
    max_hands: int
    aces_one_card: bool
    resplit_aces: bool


class InsuranceRules(NamedTuple):
    pays: Mapping[str, Fraction]
    minimum: InsuranceMinimum
    maximum: InsuranceMaximum
    lost: LostInsurance = LostInsurance.AT_END


class PlayRules(NamedTuple):
    must_draw: bool = False


class Bonus(NamedTuple):
    kind: BonusKind
    pays: Fraction
    ends: bool
    after_split: bool
    after_double: bool


class SideBet(NamedTuple):
    id: str
    kind: SideBetKind
    name: str
    limits: Limits
    pays: Mapping[str, Fraction]
    """In the order of the kind's outcomes."""

    def odds_of(self, outcomes: Iterable[str]) -> Fraction:
        return sum((self.pays[each] for each in outcomes), Fraction(0))

    def waits_for(self, dealt: Cards) -> Moment:
        """`dealt` is the box's two cards."""
        return self.kind.waits_for if self.kind.waits_if(dealt, self.pays) else Moment.DEAL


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
    bonuses: tuple[Bonus, ...] = ()
    """In the order of `BONUS_KINDS`."""
    side_bets: tuple[SideBet, ...] = field(default=(), hash=False)
    """In the order of their ids."""
    surrender: SurrenderRules | None = None
    play: PlayRules = field(default_factory=PlayRules)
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

    @property
    def peeks_under(self) -> tuple[str, ...]:
        return self.dealer.peeks_under if self.dealer.hole_card else ()

    @property
    def waits_under(self) -> tuple[str, ...]:
        """The up cards under which play goes on while the dealer may still make a blackjack."""
        return tuple(kind for kind in "AT" if kind not in self.peeks_under)

    def peek_finds_blackjack(self, dealer: Cards) -> bool:
        return is_two_card_21(dealer[:2]) and dealer[0].kind in self.peeks_under

    def side_bet(self, id_: str) -> SideBet | None:
        return next((each for each in self.side_bets if each.id == id_), None)

    def blackjack_odds(self, cards: Cards) -> Fraction:
        suited = self.blackjack.suited_pays
        return suited if suited and is_suited(cards) else self.blackjack.pays

    def payout(self, stake: Cents, odds: Fraction) -> Cents:
        """What a player receives at these odds, in chips that exist."""
        return share(stake, odds, self.smallest_chip, up=self.rounding is Rounding.UP)

    def money(self, amount: Cents) -> str:
        return in_currency(amount, self.currency)
