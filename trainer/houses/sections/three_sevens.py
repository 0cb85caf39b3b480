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

_NOT_OFFERED = "Three sevens earn no bonus."
_SEVENS = hand("7S 7H 7D")


def _pays_rule(house: House) -> str:
    if house.three_sevens is None:
        return _NOT_OFFERED
    odds = write_odds(house.three_sevens.pays)
    return f"A hand of exactly 7 7 7 pays every bet on it a bonus of {odds} on the opening bet."


def _pays_example(house: House) -> str:
    return f"7 7 7 {_bonus(house, _SEVENS)}, and the hand plays on."


def _after_split_example(house: House) -> str:
    return f"Sevens are split, and one hand makes 7 7 7. That {_bonus(house, _SEVENS, SIXTEEN)}."


def _bonus(house: House, *hands: Hand) -> str:
    played = box(Bet(usual_bet(house)), *hands)
    line = three_sevens_line(house, played, HOLDER, 1)
    bonus = f"a bonus of {house.money(line.net)}" if line else "no bonus"
    return f"earns {bonus} on a bet of {house.money(usual_bet(house))}"


SECTION = Section(
    name="three_sevens",
    build=rules.ThreeSevensRules,
    page=EditorPage.BONUSES,
    offer=Offer("A bonus for three sevens", absent=_NOT_OFFERED),
    settings=(
        Setting(
            "three_sevens.pays",
            "Three sevens pay",
            kinds.ODDS,
            _pays_rule,
            changes_payout=True,
            example=_pays_example,
            usual="1:1",
        ),
        flag(
            "three_sevens.after_split",
            "Three sevens after a split",
            yes="Three sevens on a split hand earn the bonus too.",
            no="Three sevens on a split hand earn no bonus.",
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
                "The bonus is paid at once, and kept. The hand stays in play as an ordinary 21.",
                lambda house: house.three_sevens,
            ),
        )
    },
    queries=(),
)
