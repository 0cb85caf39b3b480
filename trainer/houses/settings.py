"""Every house setting, declared once. Validation, the rule sheet and the docs come from here."""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from trainer.engine import house as rules
from trainer.engine.cards import UP_CARDS
from trainer.engine.house import House
from trainer.houses import kinds, wording
from trainer.houses.kinds import Kind


class Proviso(NamedTuple):
    """Another setting, and whether it leaves this one any case to decide."""

    key: str
    holds: Callable[[House], bool]


WITH_FOLLOWERS = Proviso("boxes.positions", lambda house: house.boxes.positions > 1)
WITH_SPLITS = Proviso("split.max_hands", lambda house: house.split.max_hands > 1)


class Setting(NamedTuple):
    key: str
    title: str
    kind: Kind
    says: Mapping[Any, str] | Callable[[House], str]
    """A sentence for each option, or a function that writes one."""
    changes_payout: bool = False
    """Whether it can change what the same opening bet and cards win or lose."""
    arises: Proviso | None = None
    default: object = None
    """What a house that lacks this setting has, as a file would give it. None if it is required.

    A setting that is added after a release needs one, which must be the old behaviour.
    """

    @property
    def section(self) -> str:
        return self.key.rpartition(".")[0]

    @property
    def name(self) -> str:
        return self.key.rpartition(".")[2]

    def applies_to(self, house: House) -> bool:
        return not self.section or getattr(house, self.section) is not None

    def matters_in(self, house: House) -> bool:
        return self.applies_to(house) and (self.arises is None or self.arises.holds(house))

    def value(self, house: House) -> Any:
        return getattr(getattr(house, self.section) if self.section else house, self.name)

    def sentence(self, house: House) -> str:
        return self.says(house) if callable(self.says) else self.says[self.value(house)]

    def marked_sentence(self, house: House) -> str:
        return mark_unconfirmed(house, self.sentence(house), self.key)

    def is_unconfirmed(self, house: House) -> bool:
        return self.key in house.to_confirm or self.section in house.to_confirm


SECTIONS: Mapping[str, Callable[..., object]] = {
    "boxes": rules.BoxRules,
    "dealer": rules.DealerRules,
    "blackjack": rules.BlackjackRules,
    "double": rules.DoubleRules,
    "split": rules.SplitRules,
    "insurance": rules.InsuranceRules,
    "three_sevens": rules.ThreeSevensRules,
    "side_bet": rules.SideBetRules,
    "surrender": rules.SurrenderRules,
}


class Offer(NamedTuple):
    """A section that a house may leave out."""

    section: str
    title: str
    usual: Callable[[House], Mapping[str, object]]
    """Its settings when a house first takes it up."""


OFFERS = {
    offer.section: offer
    for offer in (
        Offer(
            "insurance",
            "Insurance",
            lambda house: {"pays": {"A": "2:1"}, "minimum": "smallest-chip", "maximum": "half-bet"},
        ),
        Offer(
            "three_sevens",
            "A bonus for three sevens",
            lambda house: {"pays": "1:1", "after_split": True},
        ),
        Offer(
            "side_bet",
            "A side bet",
            lambda house: {
                "name": "Bonus",
                "limits": kinds.LIMITS.write(house.limits[0]),
                "pays": dict.fromkeys(rules.SideHand, "8:1"),
            },
        ),
        Offer("surrender", "Surrender", lambda house: {"against": UP_CARDS}),
    )
}
OPTIONAL_SECTIONS = tuple(OFFERS)


def _choice(key: str, title: str, says: Mapping[Any, str], **traits: Any) -> Setting:
    return Setting(key, title, kinds.choice(type(next(iter(says)))), says, **traits)


def _flag(key: str, title: str, *, yes: str, no: str, **traits: Any) -> Setting:
    return Setting(key, title, kinds.FLAG, {True: yes, False: no}, **traits)


SETTINGS = (
    Setting("name", "Name", kinds.NAME, wording.name),
    Setting("currency", "Currency", kinds.CURRENCY, wording.currency),
    Setting("decks", "Decks", kinds.whole(1, 8), wording.decks),
    Setting("limits", "Table limits", kinds.TABLES, wording.limits),
    Setting("bet_step", "Bet step", kinds.AMOUNT, wording.bet_step),
    Setting("chips", "Chips", kinds.CHIPS, wording.chips, changes_payout=True),
    _choice(
        "rounding",
        "Rounding",
        {
            rules.Rounding.DOWN: "What a player receives rounds down to the smallest chip.",
            rules.Rounding.UP: "What a player receives rounds up to the smallest chip.",
        },
        changes_payout=True,
    ),
    Setting("boxes.count", "Boxes", kinds.whole(1, 7), wording.box_count),
    Setting("boxes.positions", "Positions on a box", kinds.whole(1, 4), wording.positions),
    _choice(
        "boxes.maximum_applies_to",
        "What the maximum caps",
        {
            rules.MaximumAppliesTo.BET: "The table maximum caps each opening bet by itself.",
            rules.MaximumAppliesTo.BOX: "The table maximum caps a box's opening bets together.",
        },
        arises=WITH_FOLLOWERS,
    ),
    _choice(
        "boxes.followers",
        "Followers",
        {
            rules.Followers.MAY_DECLINE: (
                "A follower may sit out a double and keep a single stake, "
                "or sit out a split and ride the first hand only."
            ),
            rules.Followers.MUST_FOLLOW: "Followers must follow the holder's double or split.",
        },
        arises=WITH_FOLLOWERS,
    ),
    _flag(
        "dealer.hole_card",
        "Hole card",
        yes="The dealer takes a hole card, and peeks under an ace or a ten-value card. "
        "A blackjack ends the round before any move.",
        no="The dealer has one card until every box has played.",
    ),
    _flag(
        "dealer.draws_soft_17",
        "Soft 17",
        yes="The dealer draws to 16 and to a soft 17, and stands on hard 17 or more.",
        no="The dealer draws to 16, and stands on every 17, soft or hard.",
    ),
    _choice(
        "dealer.blackjack_takes",
        "What the dealer's blackjack takes",
        {
            rules.BlackjackTakes.ALL: "The dealer's blackjack takes doubles and splits in full.",
            rules.BlackjackTakes.ONE_BET: (
                "The dealer's blackjack takes one opening bet from each player's first hand "
                "still in play. The rest pushes."
            ),
            rules.BlackjackTakes.ONE_BET_PER_HAND: (
                "The dealer's blackjack takes one opening bet from each hand still in play. "
                "A double pushes."
            ),
        },
        arises=Proviso("dealer.hole_card", lambda house: not house.dealer.hole_card),
        changes_payout=True,
    ),
    Setting(
        "blackjack.pays", "Blackjack pays", kinds.ODDS, wording.blackjack_pays, changes_payout=True
    ),
    Setting(
        "blackjack.even_money_against",
        "Even money",
        kinds.up_cards(kinds.BLACKJACK_UP_CARDS),
        wording.even_money,
        changes_payout=True,
    ),
    Setting("double.totals", "Totals that may double", kinds.TOTALS, wording.double_totals),
    _choice(
        "double.ace",
        "An ace in a double",
        {
            rules.DoubledAce.COUNTS_ONE: (
                "An ace counts 1 towards the total that may double. "
                "After the card, the hand counts its best total."
            ),
            rules.DoubledAce.STAYS_ONE: (
                "An ace counts 1 towards the total that may double, and stays 1 after the card."
            ),
            rules.DoubledAce.NOT_ALLOWED: "A hand with an ace may not double.",
        },
        changes_payout=True,
    ),
    _flag(
        "double.after_split",
        "Double after a split",
        yes="A split hand may double.",
        no="A split hand may not double.",
        arises=WITH_SPLITS,
    ),
    _choice(
        "split.match",
        "What makes a pair",
        {
            rules.SplitMatch.VALUE: "Two cards of one value may split, so K Q splits.",
            rules.SplitMatch.RANK: "Two cards of one rank may split, so K Q does not.",
        },
        arises=WITH_SPLITS,
    ),
    Setting("split.max_hands", "Most hands on a box", kinds.whole(1, 4), wording.max_hands),
    _flag(
        "split.aces_one_card",
        "One card to a split ace",
        yes="A split ace gets one card only, and cannot double.",
        no="A split ace plays on like any other hand.",
        arises=WITH_SPLITS,
    ),
    _flag(
        "split.resplit_aces",
        "Splitting aces again",
        yes="Split aces may split again, up to the most hands allowed.",
        no="Split aces may not split again.",
        arises=Proviso("split.max_hands", lambda house: house.split.max_hands > 2),
    ),
    Setting(
        "insurance.pays",
        "Insurance pays",
        kinds.INSURANCE_ODDS,
        wording.insurance_pays,
        changes_payout=True,
    ),
    _choice(
        "insurance.minimum",
        "The least insurance",
        {
            rules.InsuranceMinimum.HALF_TABLE_MINIMUM: (
                "The least insurance is half the table minimum."
            ),
            rules.InsuranceMinimum.HALF_BET: "The least insurance is half the player's own bet.",
            rules.InsuranceMinimum.SMALLEST_CHIP: "The least insurance is the smallest chip.",
        },
        changes_payout=True,
    ),
    _choice(
        "insurance.maximum",
        "The most insurance",
        {
            rules.InsuranceMaximum.HALF_BET: "The most insurance is half the player's own bet.",
            rules.InsuranceMaximum.BET: "The most insurance is the whole of the player's own bet.",
        },
        changes_payout=True,
    ),
    Setting(
        "three_sevens.pays",
        "Three sevens pay",
        kinds.ODDS,
        wording.three_sevens_pays,
        changes_payout=True,
    ),
    _flag(
        "three_sevens.after_split",
        "Three sevens after a split",
        yes="Three sevens on a split hand earn the bonus too.",
        no="Three sevens on a split hand earn no bonus.",
        arises=WITH_SPLITS,
        changes_payout=True,
    ),
    Setting("side_bet.name", "Side bet", kinds.NAME, wording.side_bet_name),
    Setting("side_bet.limits", "Side bet limits", kinds.LIMITS, wording.side_bet_limits),
    Setting(
        "side_bet.pays",
        "Side bet pays",
        kinds.PAY_TABLE,
        wording.side_bet_pays,
        changes_payout=True,
    ),
    Setting(
        "surrender.against",
        "Surrender",
        kinds.up_cards(UP_CARDS),
        wording.surrender,
        changes_payout=True,
    ),
)
BY_KEY = {setting.key: setting for setting in SETTINGS}


def mark_unconfirmed(house: House, text: str, key: str) -> str:
    """Says so in the first sentence of `text`, if the setting is still to be confirmed."""
    if not key or not BY_KEY[key].is_unconfirmed(house):
        return text
    return re.sub(r"\.(?= |$)", " (to be confirmed).", text, count=1)


def settings_of(section: str, house: House | None = None) -> list[Setting]:
    """With a house, those worth saying. For an absent section that is the first, which says so."""
    settings = [each for each in SETTINGS if each.section == section]
    if house is None:
        return settings
    return [each for each in settings if each.matters_in(house)] or settings[:1]
