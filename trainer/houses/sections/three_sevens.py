"""The bonus for a hand of 7 7 7."""

from trainer.engine import house as rules
from trainer.engine.house import House
from trainer.engine.money import write_odds
from trainer.engine.settlement import three_sevens_line
from trainer.engine.table import HOLDER, Bet, Hand
from trainer.houses import kinds
from trainer.houses.declarations import (
    OTHER_SETTINGS,
    WITH_SPLITS,
    EditorPage,
    FixedRule,
    Offer,
    Section,
    Setting,
    Topic,
    flag,
)
from trainer.houses.examples import SIXTEEN, box, hand, usual_bet
from trainer.i18n.messages import Message, tr
from trainer.i18n.prose import sentences

_NOT_OFFERED = Message("There is no bonus for three sevens.")
_SEVENS = hand("7S 7H 7D")


def _pays_rule(house: House) -> str:
    if house.three_sevens is None:
        return _NOT_OFFERED()
    odds = write_odds(house.three_sevens.pays)
    return tr(
        "For a hand of exactly 7 7 7, every player on the box gets a bonus of {odds} on the "
        "original bet.",
        odds=odds,
    )


def _pays_example(house: House) -> str:
    has = tr("A player bets {bet} and gets 7 7 7.", bet=house.money(usual_bet(house)))
    return sentences(has, _bonus(house, _SEVENS), tr("The hand stays in play."))


def _after_split_example(house: House) -> str:
    has = tr(
        "A player bets {bet}, splits 7 7, and gets 7 7 7 on one hand.",
        bet=house.money(usual_bet(house)),
    )
    return sentences(has, _bonus(house, _SEVENS, SIXTEEN))


def _bonus(house: House, *hands: Hand) -> str:
    if line := three_sevens_line(house, box(Bet(usual_bet(house)), *hands), HOLDER, 1):
        return tr("The bonus is {amount}.", amount=house.money(line.net))
    return tr("There is no bonus.")


SECTION = Section(
    name="three_sevens",
    build=rules.ThreeSevensRules,
    page=EditorPage.BONUSES,
    offer=Offer(Message("Bonus for three sevens"), absent=_NOT_OFFERED),
    settings=(
        Setting(
            "three_sevens.pays",
            Message("Bonus odds"),
            kinds.ODDS,
            _pays_rule,
            changes_payout=True,
            example=_pays_example,
            usual="1:1",
        ),
        flag(
            "three_sevens.after_split",
            Message("Three sevens after a split"),
            yes=Message("Three sevens on a split hand also get the bonus."),
            no=Message("Three sevens on a split hand get no bonus."),
            only_if=WITH_SPLITS,
            changes_payout=True,
            example=_after_split_example,
            usual=True,
        ),
    ),
    rule_sheet={
        Topic.THREE_SEVENS: (
            OTHER_SETTINGS,
            FixedRule(
                Message(
                    "The bonus is paid at once, and the player keeps it. "
                    "The hand stays in play as a normal 21."
                ),
                lambda house: house.three_sevens,
            ),
        )
    },
    queries=(),
)
