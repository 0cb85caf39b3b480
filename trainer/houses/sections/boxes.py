"""The boxes, and the followers who share them."""

from trainer.engine import house as rules
from trainer.engine.bets import why_not_bet
from trainer.engine.house import House
from trainer.engine.moves import why_not_sit_out
from trainer.engine.table import HOLDER, Bet, Box, Move
from trainer.houses import kinds
from trainer.houses.declarations import (
    OTHER_SETTINGS,
    WITH_FOLLOWERS,
    EditorPage,
    FixedRule,
    Query,
    Section,
    Setting,
    Topic,
    choice,
    replies_for,
)
from trainer.houses.examples import hand, ruling, usual_bet, verdict
from trainer.i18n.prose import counted

_FOLLOWER = HOLDER + 1


def _count_example(house: House) -> str:
    bets = counted(house.boxes.count * house.boxes.positions, "bet")
    return f"A full table has {bets} to settle."


def _positions_rule(house: House) -> str:
    if house.boxes.positions == 1:
        return "A box takes one bet, so there are no followers."
    return f"A box takes up to {house.boxes.positions} bets: the holder's, then the followers'."


def _positions_example(house: House) -> str:
    bet, table = Bet(house.limits[0].minimum), house.limits[0]
    return "\n".join(
        f"A {nth} bet on one box: {verdict(house, why_not_bet(house, table, [bet] * placed, bet))}."
        for placed, nth in enumerate(("second", "third", "fourth"), 1)
        if placed <= house.boxes.positions
    )


def _maximum_applies_to_example(house: House) -> str:
    table = house.limits[0]
    refusal = why_not_bet(house, table, [Bet(table.maximum)], Bet(table.minimum))
    return (
        f"The holder bets the maximum, {house.money(table.maximum)}. "
        f"A follower adds {house.money(table.minimum)}: {verdict(house, refusal)}."
    )


def _followers_example(house: House) -> str:
    if house.boxes.positions < _FOLLOWER:
        return "A box takes one bet, so this never comes up."
    bet, refusal = usual_bet(house), why_not_sit_out(house, _FOLLOWER)
    follower = Bet(bet, declines=frozenset() if refusal else frozenset({Move.DOUBLE}))
    doubled = Box(1, (hand("6S 5H 9D", doubled=True),), (Bet(bet), follower))
    return (
        f"The holder doubles. A follower with {house.money(bet)} asks to sit out: "
        f"{ruling(refusal)}. "
        f"Their stake is then {house.money(doubled.stake(_FOLLOWER, 1))}."
    )


SECTION = Section(
    name="boxes",
    build=rules.BoxRules,
    page=EditorPage.BOXES,
    settings=(
        Setting(
            "boxes.count",
            "Boxes",
            kinds.whole(1, 7),
            lambda house: f"The table has {counted(house.boxes.count, 'box', 'boxes')}.",
            example=_count_example,
        ),
        Setting(
            "boxes.positions",
            "Positions on a box",
            kinds.whole(1, 4),
            _positions_rule,
            example=_positions_example,
        ),
        choice(
            "boxes.maximum_applies_to",
            "What the maximum caps",
            {
                rules.MaximumAppliesTo.BET: "The table maximum caps each opening bet by itself.",
                rules.MaximumAppliesTo.BOX: "The table maximum caps a box's opening bets together.",
            },
            only_if=WITH_FOLLOWERS,
            example=_maximum_applies_to_example,
            caution='Rules that put a maximum on "the table" when players share a box are read as '
            "capping that box's opening bets together. Either way, a double or a split may pass "
            "the maximum.",
        ),
        choice(
            "boxes.followers",
            "Followers",
            {
                rules.Followers.MAY_DECLINE: (
                    "A follower may sit out a double and keep a single stake, "
                    "or sit out a split and ride the first hand only."
                ),
                rules.Followers.MUST_FOLLOW: "Followers must follow the holder's double or split.",
            },
            only_if=WITH_FOLLOWERS,
            example=_followers_example,
        ),
    ),
    rule_sheet={
        Topic.FOLLOWERS: (
            "boxes.positions",
            FixedRule(
                "The holder decides for the box. A follower who doubles or splits "
                "adds their own opening bet, not the holder's.",
                WITH_FOLLOWERS.holds,
            ),
            OTHER_SETTINGS,
        )
    },
    queries=(
        Query(
            "followers",
            "When a box doubled, others on it…",
            replies_for(
                "boxes.followers", {"Could sit out": "may-decline", "Had to follow": "must-follow"}
            ),
            is_asked_last=True,
        ),
    ),
)
