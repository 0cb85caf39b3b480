"""The side bet on a box's two cards and the dealer's up card."""

from trainer.engine import house as rules
from trainer.engine.bets import why_not_bet
from trainer.engine.cards import parse_cards
from trainer.engine.house import House, SideHand
from trainer.engine.money import Cents, write_odds
from trainer.engine.sentences import side_hand_label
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
from trainer.houses.examples import box, outcome, range_text, ruling, usual_bet
from trainer.i18n.messages import Message, tr
from trainer.i18n.prose import labelled

_SIDE_HANDS = ("7♥ 8♥ 9♥", "8♠ 8♥ 8♦", "7♣ 8♥ 9♠", "2♦ 9♦ K♦")


def _name_rule(house: House) -> str:
    assert house.side_bet
    return tr("Any player with a bet may add the side bet {name}.", name=house.side_bet.name)


def _limits_rule(house: House) -> str:
    assert house.side_bet
    return tr(
        "The limits of the side bet are {limits}.", limits=range_text(house, house.side_bet.limits)
    )


def _limits_example(house: House) -> str:
    assert house.side_bet
    most, table = house.side_bet.limits.maximum, house.limits[0]
    return "\n".join(
        ruling(_places(house, side), why_not_bet(house, table, [], Bet(table.minimum, side=side)))
        for side in (most, most + house.smallest_chip)
    )


def _places(house: House, side: Cents) -> str:
    return tr("A player places a side bet of {amount}.", amount=house.money(side))


def _pays_rule(house: House) -> str:
    assert house.side_bet
    prizes = (
        f"{side_hand_label(SideHand(hand))} {write_odds(odds)}"
        for hand, odds in house.side_bet.pays.items()
    )
    return tr("The side bet pays only the best hand: {odds}.", odds=", ".join(prizes))


def _pays_example(house: House) -> str:
    assert house.side_bet
    least, most = house.side_bet.limits
    bet = Bet(usual_bet(house), side=min(5 * least, most))

    def result(cards: str) -> str:
        *dealt, up_card = parse_cards(cards)
        line = side_line(house, up_card, box(bet, Hand(tuple(dealt))), HOLDER)
        return labelled(cards, outcome(house, line.net if line else 0))

    return "\n".join([_places(house, bet.side), *map(result, _SIDE_HANDS)])


SECTION = Section(
    name="side_bet",
    build=rules.SideBetRules,
    page=EditorPage.BONUSES,
    offer=Offer(
        Message("Side bet"),
        absent=Message("There is no side bet."),
        caution=Message(
            "If the published rules name a side bet but do not explain it, the app uses the usual "
            "one. It is paid on the box's two cards and the dealer's up card."
        ),
    ),
    settings=(
        Setting(
            "side_bet.name",
            Message("Name of the side bet"),
            kinds.NAME,
            _name_rule,
            example=None,
            usual="Bonus",
        ),
        Setting(
            "side_bet.limits",
            Message("Side bet limits"),
            kinds.LIMITS,
            _limits_rule,
            example=_limits_example,
            usual=lambda house: kinds.LIMITS.write(house.limits[0]),
        ),
        Setting(
            "side_bet.pays",
            Message("Side bet pays"),
            kinds.PAY_TABLE,
            _pays_rule,
            changes_payout=True,
            example=_pays_example,
            usual=dict.fromkeys(rules.SideHand, "8:1"),
            edges=side_bet_edges,
            caution=Message(
                "Casinos use several pay tables: 25, 15, 8 and 5 to 1; 30, 20, 10 and 5 to 1; and "
                "8 to 1 for every hand. Compare these odds with the odds on your table."
            ),
        ),
    ),
    rule_sheet={
        Topic.SIDE_BET: (
            OTHER_SETTINGS,
            FixedRule(
                Message(
                    "Settle the side bet right after the deal. It uses the box's first two cards "
                    "and the up card. A 2 3 and Q K A are straights, but K A 2 is not."
                ),
                lambda house: house.side_bet,
            ),
        )
    },
    queries=(),
)
