"""A house's side bets. Each one's section is made from the declaration of its kind."""

from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from typing import Any

from trainer.engine import reading
from trainer.engine.bets import why_not_bet
from trainer.engine.house import House, Limits, SideBet
from trainer.engine.money import Cents, write_odds
from trainer.engine.side_bets.kind import Moment, SideBetKind
from trainer.engine.side_bets.registry import SIDE_BET_KINDS
from trainer.engine.table import FIRST_SIDE_BET, Bet
from trainer.houses import kinds
from trainer.houses.declarations import (
    OTHER_SETTINGS,
    EditorPage,
    FixedRule,
    Offer,
    Section,
    SectionList,
    Setting,
    ShortForm,
    Topic,
)
from trainer.houses.edges import side_bet_edge
from trainer.houses.examples import outcome, range_text, ruling
from trainer.i18n.messages import Message, tr
from trainer.i18n.prose import labelled, sentences

_ABSENT = Message("There is no side bet.")
_SHORT_FORM_HANDS = ("straight-flush", "three-of-a-kind", "straight", "flush")
_EXAMPLES = 4
_UNEXPLAINED = Message(
    "If the published rules name a side bet but do not explain it, the app uses the usual "
    "one. It is paid on the box's two cards and the dealer's up card."
)


def _name_rule(house: House, bet: SideBet) -> str:
    return sentences(
        tr("Any player with a bet may add the side bet {name}.", name=bet.name),
        bet.kind.rule(bet.pays),
    )


def _limits_rule(house: House, bet: SideBet) -> str:
    return tr(
        "The limits of {name} are {limits}.", name=bet.name, limits=range_text(house, bet.limits)
    )


def _pays_rule(house: House, bet: SideBet) -> str:
    lines = (f"{bet.kind.outcomes[each]()} ({write_odds(odds)})" for each, odds in bet.pays.items())
    return tr("{name} pays the first line that fits: {odds}.", name=bet.name, odds="; ".join(lines))


def _places(house: House, amount: Cents) -> str:
    return tr("A player places a side bet of {amount}.", amount=house.money(amount))


def _limits_example(house: House, bet: SideBet) -> str:
    most, table = bet.limits.maximum, house.limits[0]
    return "\n".join(
        ruling(
            _places(house, side),
            why_not_bet(house, table, [], Bet(table.minimum, sides=((bet.id, side),))),
        )
        for side in (most, most + house.smallest_chip)
    )


def _pays_example(house: House, bet: SideBet) -> str:
    stake = min(5 * bet.limits.minimum, bet.limits.maximum)
    wins = (
        labelled(bet.kind.outcomes[each](), outcome(house, house.payout(stake, odds)))
        for each, odds in list(bet.pays.items())[-_EXAMPLES:]
    )
    return "\n".join([_places(house, stake), *wins])


def _usual_limits(house: House) -> Limits:
    """A side bet pays long odds, so its maximum is far below the table's."""
    step, table = house.bet_step, house.limits[0]
    return Limits(step, max(table.maximum // (10 * step), 1) * step)


def _usual_pays(kind: SideBetKind, house: House) -> Mapping[str, str]:
    """A house with a bet on over 13 wants its second one on under 13."""
    listed = {outcome for bet in house.side_bets if bet.kind is kind for outcome in bet.pays}
    free = next((each for each in kind.exclusive if each not in listed), None)
    return {
        free if free and each in kind.exclusive else each: odds
        for each, odds in kind.usual_pays.items()
    }


@lru_cache(maxsize=256)
def _declare(name: str, id_: str, kind_name: str) -> Section:
    kind = SIDE_BET_KINDS[kind_name]

    def find(house: House) -> SideBet | None:
        return bet if (bet := house.side_bet(id_)) and bet.kind is kind else None

    def of_bet(write: Callable[[House, Any], Any]) -> Callable[[House], Any]:
        return lambda house: write(house, find(house))

    setting = partial(Setting, find=find)
    return Section(
        name=name,
        list_name=SIDE_BETS.name,
        id=id_,
        kind=kind_name,
        build=partial(SideBet, id_, kind),
        page=SIDE_BETS.page,
        offer=Offer(
            lambda: labelled(tr("Side bet"), kind.title()),
            Message("This side bet is not offered."),
            caution=_UNEXPLAINED if name == SIDE_BETS.short_form.name else None,
        ),
        settings=(
            setting(
                f"{name}.name",
                Message("Name of the side bet"),
                kinds.NAME,
                of_bet(_name_rule),
                example=None,
                usual=lambda house: kind.title(),
            ),
            setting(
                f"{name}.limits",
                Message("Side bet limits"),
                kinds.LIMITS,
                of_bet(_limits_rule),
                example=of_bet(_limits_example),
                usual=lambda house: kinds.LIMITS.write(_usual_limits(house)),
            ),
            setting(
                f"{name}.pays",
                Message("Side bet pays"),
                kinds.pay_table(kind),
                of_bet(_pays_rule),
                changes_payout=True,
                example=of_bet(_pays_example),
                usual=partial(_usual_pays, kind),
                edges=of_bet(lambda house, bet: [side_bet_edge(house, bet)] if bet else []),
                caution=Message(
                    "Casinos use several pay tables. "
                    "Compare these odds with the odds on your table."
                ),
            ),
        ),
        rule_sheet={Topic.SIDE_BET: (OTHER_SETTINGS,)},
        queries=(),
    )


def _check_short_form(written: Mapping[str, Any]) -> None:
    with reading.within("pays"):
        reading.read_keys(written.get("pays", dict.fromkeys(_SHORT_FORM_HANDS)), _SHORT_FORM_HANDS)


SIDE_BETS: SectionList = SectionList(
    name="side_bets",
    page=EditorPage.SIDE_BETS,
    topic=Topic.SIDE_BET,
    add=Message("Add a side bet"),
    absent=_ABSENT,
    most=4,
    kinds={name: kind.title for name, kind in SIDE_BET_KINDS.items()},
    is_keyed_by_kind=False,
    short_form=ShortForm(
        "side_bet", FIRST_SIDE_BET, "three-card", ("name", "limits", "pays"), _check_short_form
    ),
    declare=_declare,
    shared_rules=(
        FixedRule(
            Message("A side bet that is waiting stays in play, even if its hand is finished."),
            lambda house: any(each.kind.waits_for is not Moment.DEAL for each in house.side_bets),
        ),
    ),
)
