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
from trainer.i18n.messages import Message, tr, tr_plural
from trainer.i18n.prose import sentences

_FOLLOWER = HOLDER + 1


def _count_example(house: House) -> str:
    bets = house.boxes.count * house.boxes.positions
    return tr_plural("A full table has {count} bet.", "A full table has {count} bets.", bets)


def _positions_rule(house: House) -> str:
    if house.boxes.positions == 1:
        return tr("A box takes only one bet, so there are no followers.")
    return tr(
        "A box takes a maximum of {number} bets: first the box holder's, then the followers'.",
        number=house.boxes.positions,
    )


def _positions_example(house: House) -> str:
    bet, table = Bet(house.limits[0].minimum), house.limits[0]
    return "\n".join(
        ruling(
            tr("A player places bet number {number} on one box.", number=placed + 1),
            why_not_bet(house, table, [bet] * placed, bet),
        )
        for placed in range(1, min(house.boxes.positions, 3) + 1)
    )


def _maximum_applies_to_example(house: House) -> str:
    table = house.limits[0]
    request = tr(
        "The box holder bets the maximum, {maximum}. A follower adds {bet}.",
        maximum=house.money(table.maximum),
        bet=house.money(table.minimum),
    )
    return verdict(
        house, request, why_not_bet(house, table, [Bet(table.maximum)], Bet(table.minimum))
    )


def _followers_example(house: House) -> str:
    if house.boxes.positions < _FOLLOWER:
        return tr("A box takes only one bet, so there are no followers.")
    bet, refusal = usual_bet(house), why_not_sit_out(house, _FOLLOWER)
    follower = Bet(bet, declines=frozenset() if refusal else frozenset({Move.DOUBLE}))
    doubled = Box(1, (hand("6S 5H 9D", doubled=True),), (Bet(bet), follower))
    request = tr(
        "The box holder doubles. A follower with a bet of {bet} asks to sit out.",
        bet=house.money(bet),
    )
    return sentences(
        ruling(request, refusal),
        tr("The follower's bet is then {amount}.", amount=house.money(doubled.stake(_FOLLOWER, 1))),
    )


SECTION = Section(
    name="boxes",
    build=rules.BoxRules,
    page=EditorPage.BOXES,
    settings=(
        Setting(
            "boxes.count",
            Message("Boxes"),
            kinds.whole(1, 9),
            lambda house: tr_plural(
                "The table has {count} box.", "The table has {count} boxes.", house.boxes.count
            ),
            example=_count_example,
        ),
        Setting(
            "boxes.positions",
            Message("Bets on one box"),
            kinds.whole(1, 4),
            _positions_rule,
            example=_positions_example,
        ),
        choice(
            "boxes.maximum_applies_to",
            Message("Maximum for a shared box"),
            {
                rules.MaximumAppliesTo.BET: Message(
                    "The table maximum applies to each original bet separately."
                ),
                rules.MaximumAppliesTo.BOX: Message(
                    "The table maximum applies to the total of the original bets on a box."
                ),
            },
            only_if=WITH_FOLLOWERS,
            example=_maximum_applies_to_example,
            caution=Message(
                'Some rules set a maximum for "the table" when players share a box. '
                "The app reads this as a maximum for the total on that box. "
                "In both cases, a double or a split may go over the maximum."
            ),
        ),
        choice(
            "boxes.followers",
            Message("Followers"),
            {
                rules.Followers.MAY_DECLINE: (
                    Message(
                        "A follower may sit out a double, and keep only the original bet. "
                        "A follower may sit out a split, and bet only on the first hand."
                    )
                ),
                rules.Followers.MUST_FOLLOW: Message(
                    "Followers must add their bet when the box holder doubles or splits."
                ),
            },
            only_if=WITH_FOLLOWERS,
            example=_followers_example,
        ),
    ),
    rule_sheet={
        Topic.FOLLOWERS: (
            "boxes.positions",
            FixedRule(
                Message(
                    "The box holder decides for the box. A follower who doubles or splits adds "
                    "their own original bet, not the amount of the box holder."
                ),
                lambda house: WITH_FOLLOWERS.holds(house) and not house.double.for_less,
            ),
            FixedRule(
                Message(
                    "The box holder decides for the box. A follower who splits adds their own "
                    "original bet. A follower who doubles adds that amount, or less."
                ),
                lambda house: WITH_FOLLOWERS.holds(house) and house.double.for_less,
            ),
            OTHER_SETTINGS,
        )
    },
    queries=(
        Query(
            "followers",
            Message("Could a follower sit out a double?"),
            replies_for(
                "boxes.followers",
                ("Could sit out", Message("Yes"), "may-decline"),
                ("Had to follow", Message("No"), "must-follow"),
            ),
            is_asked_last=True,
        ),
    ),
)
