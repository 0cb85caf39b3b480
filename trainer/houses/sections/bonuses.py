"""A house's bonuses. Every kind has the same four settings."""

from collections.abc import Callable
from functools import cache, partial
from itertools import combinations
from typing import Any

from trainer.base.errors import Malformed
from trainer.engine import reading
from trainer.engine.bonuses import BONUS_KINDS, THREE_SEVENS, BonusKind
from trainer.engine.cards import parse_card
from trainer.engine.house import Bonus, House
from trainer.engine.money import write_odds
from trainer.engine.moves import why_not_double
from trainer.engine.table import Hand
from trainer.houses import kinds
from trainer.houses.declarations import (
    OTHER_SETTINGS,
    WITH_SPLITS,
    Condition,
    EditorPage,
    FixedRule,
    Offer,
    Section,
    SectionList,
    Setting,
    ShortForm,
    Topic,
    flag,
)
from trainer.houses.examples import usual_bet
from trainer.i18n.messages import Message, tr
from trainer.i18n.prose import labelled, sentences

_PLAYS_ON = Message(
    "Pay the bonus at once, on the original bet. "
    "The player keeps it, and the hand stays in play as a normal 21."
)
_ENDS = Message(
    "Pay the bonus at once, on the whole bet. "
    "The hand then ends, and does not play against the dealer."
)


def _pays_rule(house: House, bonus: Bonus) -> str:
    # Translators: {hand} is a line of a pay table, such as "Suited 7 7 7".
    return tr(
        "{hand}: every bet on this hand wins a bonus of {odds}.",
        hand=bonus.kind.title(),
        odds=write_odds(bonus.pays),
    )


def _pays_example(house: House, bonus: Bonus) -> str:
    bet = usual_bet(house)
    return sentences(
        tr("A player bets {bet}.", bet=house.money(bet)),
        tr("The bonus is {amount}.", amount=house.money(house.payout(bet, bonus.pays))),
    )


def _read_true(raw: object) -> bool:
    if not reading.read_flag(raw):
        raise Malformed(tr("This kind of bonus always ends the hand."))
    return True


@cache
def _declare(name: str, id_: str, kind_name: str) -> Section:
    kind = BONUS_KINDS[kind_name]

    def find(house: House) -> Bonus | None:
        return next((each for each in house.bonuses if each.kind is kind), None)

    def of_bonus(write: Callable[[House, Any], str]) -> Callable[[House], str]:
        return lambda house: write(house, find(house))

    traits: dict[str, Any] = {"find": find, "changes_payout": True, "example": None}
    ends = flag(
        f"{name}.ends",
        Message("After the bonus"),
        yes=_ENDS,
        no=_PLAYS_ON,
        default=kind.always_ends,
        **traits,
    )
    if kind.always_ends:
        only_true = kinds.FLAG._replace(
            takes="`true`", read=_read_true, neighbours=lambda value: ()
        )
        ends = ends._replace(value_type=only_true, says={True: _ENDS})
    return Section(
        name=name,
        list_name=BONUSES.name,
        id=id_,
        kind=kind_name,
        build=partial(Bonus, kind),
        page=BONUSES.page,
        offer=Offer(
            lambda: labelled(tr("Bonus"), kind.title()), Message("This bonus is not offered.")
        ),
        settings=(
            Setting(
                f"{name}.pays",
                Message("Bonus odds"),
                kinds.ODDS,
                of_bonus(_pays_rule),
                of_bonus(_pays_example),
                usual=kind.usual_pays,
                changes_payout=True,
                find=find,
            ),
            ends,
            flag(
                f"{name}.after_split",
                Message("Bonus after a split"),
                yes=Message("A split hand also gets the bonus."),
                no=Message("A split hand does not get the bonus."),
                only_if=WITH_SPLITS,
                default=True,
                **traits,
            ),
            flag(
                f"{name}.after_double",
                Message("Bonus after a double"),
                yes=Message("A doubled hand also gets the bonus."),
                no=Message("A doubled hand does not get the bonus."),
                only_if=Condition("double.totals", partial(_can_be_doubled, kind)),
                default=True,
                **traits,
            ),
        ),
        rule_sheet={Topic.BONUSES: (OTHER_SETTINGS,)},
        queries=(),
    )


def _can_be_doubled(kind: BonusKind, house: House) -> bool:
    if kind.sizes[0] > house.double.cards + 1:
        return False
    if not kind.ranks:
        return house.double.totals != ()
    cards = [parse_card(f"{rank}S") for rank in kind.ranks]
    return any(not why_not_double(house, Hand(pair), 1) for pair in combinations(cards, 2))


BONUSES: SectionList = SectionList(
    name="bonuses",
    page=EditorPage.BONUSES,
    topic=Topic.BONUSES,
    add=Message("Add a bonus"),
    absent=Message("No hand wins a bonus."),
    most=len(BONUS_KINDS),
    kinds={name: kind.title for name, kind in BONUS_KINDS.items()},
    is_keyed_by_kind=True,
    short_form=ShortForm(
        "three_sevens", THREE_SEVENS.name, THREE_SEVENS.name, ("pays", "after_split")
    ),
    declare=_declare,
    shared_rules=(
        FixedRule(
            Message("A hand wins only one bonus: the first one here that fits."),
            lambda house: len(house.bonuses) > 1,
        ),
    ),
)
