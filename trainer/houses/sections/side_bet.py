"""The side bet on a box's two cards and the dealer's up card."""

from trainer.engine import house as rules
from trainer.engine.bets import why_not_bet
from trainer.engine.cards import parse_cards
from trainer.engine.house import House
from trainer.engine.money import write_odds
from trainer.engine.settlement import side_line
from trainer.engine.table import HOLDER, Bet, Hand
from trainer.houses import kinds
from trainer.houses.declarations import (
    OTHER_SETTINGS,
    EditorPage,
    FixedRule,
    Offer,
    Section,
    Setting,
    Topic,
)
from trainer.houses.edges import side_bet_edges
from trainer.houses.examples import box, outcome, range_words, ruling, usual_bet
from trainer.i18n.prose import listed

_SIDE_HANDS = ("7♥ 8♥ 9♥", "8♠ 8♥ 8♦", "7♣ 8♥ 9♠", "2♦ 9♦ K♦")


def _name_rule(house: House) -> str:
    assert house.side_bet
    return f"Any player with a bet may add the side bet, {house.side_bet.name}."


def _limits_rule(house: House) -> str:
    assert house.side_bet
    return f"The side bet takes {range_words(house, house.side_bet.limits)}."


def _limits_example(house: House) -> str:
    assert house.side_bet
    most, table = house.side_bet.limits.maximum, house.limits[0]
    return "\n".join(
        f"A side bet of {house.money(side)}: "
        f"{ruling(why_not_bet(house, table, [], Bet(table.minimum, side=side)))}."
        for side in (most, most + house.smallest_chip)
    )


def _pays_rule(house: House) -> str:
    assert house.side_bet
    prizes = (
        f"{hand.replace('-', ' ')} {write_odds(odds)}" for hand, odds in house.side_bet.pays.items()
    )
    return f"It pays the best of {listed(prizes)}."


def _pays_example(house: House) -> str:
    assert house.side_bet
    least, most = house.side_bet.limits
    bet = Bet(usual_bet(house), side=min(5 * least, most))

    def result(cards: str) -> str:
        *dealt, up_card = parse_cards(cards)
        line = side_line(house, up_card, box(bet, Hand(tuple(dealt))), HOLDER)
        return f"{cards} {outcome(house, line.net if line else 0)}."

    return "\n".join([f"With {house.money(bet.side)} on the side bet:", *map(result, _SIDE_HANDS)])


SECTION = Section(
    name="side_bet",
    build=rules.SideBetRules,
    page=EditorPage.BONUSES,
    offer=Offer(
        "A side bet",
        absent="There is no side bet.",
        caution="A side bet that is announced without rules is taken to be the usual one, paid on "
        "the box's two cards and the dealer's up card.",
    ),
    settings=(
        Setting("side_bet.name", "Side bet", kinds.NAME, _name_rule, example=None, usual="Bonus"),
        Setting(
            "side_bet.limits",
            "Side bet limits",
            kinds.LIMITS,
            _limits_rule,
            example=_limits_example,
            usual=lambda house: kinds.LIMITS.write(house.limits[0]),
        ),
        Setting(
            "side_bet.pays",
            "Side bet pays",
            kinds.PAY_TABLE,
            _pays_rule,
            changes_payout=True,
            example=_pays_example,
            usual=dict.fromkeys(rules.SideHand, "8:1"),
            edges=side_bet_edges,
            caution="Several pay tables are in use: 25, 15, 8 and 5 to 1; 30, 20, 10 and 5 to 1; "
            "and 8 to 1 on everything. Check these against your felt.",
        ),
    ),
    rule_sheet={
        Topic.SIDE_BET: (
            OTHER_SETTINGS,
            FixedRule(
                "It is settled at once, on the box's two dealt cards and the up card. "
                "A 2 3 and Q K A are straights, and K A 2 is not.",
                lambda house: house.side_bet,
            ),
        )
    },
    queries=(),
)
