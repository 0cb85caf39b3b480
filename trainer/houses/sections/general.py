"""The settings outside any section: the name, money, decks, limits and chips."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any

from trainer.engine import house as rules
from trainer.engine.bets import HALF, why_not_bet
from trainer.engine.cards import DECK
from trainer.engine.chips import as_chips
from trainer.engine.house import House
from trainer.engine.money import Cents, regional_figure
from trainer.engine.table import Bet
from trainer.houses import kinds
from trainer.houses.declarations import (
    OTHER_SETTINGS,
    Clash,
    EditorPage,
    FixedRule,
    Section,
    Setting,
    Topic,
    choice,
)
from trainer.houses.examples import (
    blackjack_example,
    blackjack_win,
    range_text,
    ruling,
)
from trainer.i18n.formats import and_list, or_list
from trainer.i18n.messages import Message, tr, tr_plural
from trainer.i18n.prose import sentences

_ROUNDED_BLACKJACK = Message("A blackjack on a bet of {bet} wins {amount}.")
_ROUNDED_SURRENDER = Message("A player surrenders a bet of {bet}. Half of it is {amount}.")


def _currency_example(house: House) -> str:
    return tr(
        "The minimum bet at the first table is shown as {amount}.",
        amount=house.money(house.limits[0].minimum),
    )


def _decks_example(house: House) -> str:
    shoe = DECK * house.decks
    return tr(
        "A full shoe has {cards} cards, with {aces} aces.",
        cards=len(shoe),
        aces=sum(card.rank == "A" for card in shoe),
    )


def _limits_rule(house: House) -> str:
    tables = (range_text(house, table) for table in house.limits)
    return tr("The table limits are {limits}.", limits=or_list(tables))


def _limits_example(house: House) -> str:
    most = house.limits[0].maximum
    return "\n".join(
        [tr("At the first table:"), _bet(house, most), _bet(house, most + house.bet_step)]
    )


def _bet_step_example(house: House) -> str:
    least = house.limits[0].minimum
    rises = sorted({house.smallest_chip, house.bet_step})
    return "\n".join(_bet(house, least + rise) for rise in rises)


def _chips_rule(house: House) -> str:
    return tr(
        "The chip values are {values}.",
        values=and_list(house.money(chip.value) for chip in house.chips),
    )


def _chips_example(house: House) -> str:
    bet = house.limits[0].minimum
    chips = as_chips(house, blackjack_win(house, bet))
    cut = and_list(f"{count} × {house.money(chip.value)}" for chip, count in chips)
    return sentences(blackjack_example(house, bet), cut and tr("Pay with {chips}.", chips=cut))


def _rounding_example(house: House) -> str:
    """If two neighbouring bets come out exact, so does every other."""
    least, most = house.limits[0]
    shares = {_ROUNDED_BLACKJACK: house.blackjack.pays}
    if house.surrender_against:
        shares[_ROUNDED_SURRENDER] = HALF
    for case, odds in shares.items():
        for bet in (least, min(least + house.bet_step, most)):
            if (paid := house.payout(bet, odds)) != bet * odds:
                return sentences(
                    case(bet=house.money(bet), amount=_exactly(house, bet * odds)),
                    tr(
                        "The chips cannot make that amount. The player gets {amount}.",
                        amount=house.money(paid),
                    ),
                )
    return sentences(
        blackjack_example(house, least),
        tr("With these chips and bets, a blackjack at this table never needs rounding."),
    )


def _bet(house: House, amount: Cents) -> str:
    refusal = why_not_bet(house, house.limits[0], [], Bet(amount))
    return ruling(tr("A player bets {bet}.", bet=house.money(amount)), refusal)


def _exactly(house: House, cents: Fraction) -> str:
    return ("" if cents.denominator == 1 else "≈") + house.money(int(cents))


def _limits_off_step(values: Mapping[str, Any]) -> Iterator[Clash]:
    step = values.get("bet_step")
    for limit in sorted({limit for table in values.get("limits", ()) for limit in table}):
        if step and limit % step:
            cause = tr(
                "{amount} is not a multiple of the bet step, {step}.",
                amount=regional_figure(limit),
                step=regional_figure(step),
            )
            yield Clash("limits", cause, "bet_step")


SECTION = Section(
    name="",
    build=House,
    page=EditorPage.TABLE,
    settings=(
        Setting(
            "name",
            Message("Name"),
            kinds.NAME,
            lambda house: tr("The house is called {name}.", name=house.name),
            example=None,
            is_on_rule_sheet=False,
        ),
        Setting(
            "currency",
            Message("Currency"),
            kinds.CURRENCY,
            lambda house: tr("The currency is {currency}.", currency=house.currency),
            example=_currency_example,
        ),
        Setting(
            "decks",
            Message("Decks"),
            kinds.whole(1, 8),
            lambda house: tr_plural(
                "The shoe has {count} deck.", "The shoe has {count} decks.", house.decks
            ),
            example=_decks_example,
        ),
        Setting(
            "limits", Message("Table limits"), kinds.TABLES, _limits_rule, example=_limits_example
        ),
        Setting(
            "bet_step",
            Message("Bet step"),
            kinds.AMOUNT,
            lambda house: tr(
                "An original bet must be a multiple of {step}.", step=house.money(house.bet_step)
            ),
            example=_bet_step_example,
        ),
        Setting(
            "chips",
            Message("Chips"),
            kinds.CHIPS,
            _chips_rule,
            changes_payout=True,
            example=_chips_example,
        ),
        choice(
            "rounding",
            Message("Rounding"),
            {
                rules.Rounding.DOWN: Message(
                    "Round what a player gets down, to a multiple of the smallest chip."
                ),
                rules.Rounding.UP: Message(
                    "Round what a player gets up, to a multiple of the smallest chip."
                ),
            },
            changes_payout=True,
            example=_rounding_example,
        ),
    ),
    rule_sheet={
        Topic.TABLE: (
            "decks",
            "boxes.count",
            "currency",
            "chips",
            "limits",
            "bet_step",
            OTHER_SETTINGS,
            "boxes.maximum_applies_to",
            FixedRule(
                Message(
                    "After the first card is dealt, a player may add money only for insurance, a "
                    "double or a split. These may go over the maximum."
                )
            ),
        ),
        Topic.HANDS: (
            FixedRule(
                Message(
                    "A face card counts as 10. An ace counts as 11, or as 1 if 11 would bust the "
                    "hand."
                )
            ),
            FixedRule(
                Message(
                    "A hand of 21 takes no more cards. A hand over 21 is bust, and loses at once."
                )
            ),
            FixedRule(
                Message(
                    "The higher total wins 1:1, and equal totals push. "
                    "If the dealer is bust, pay every hand that is still in play."
                ),
                lambda house: not house.dealer.pushes_on_22,
            ),
            FixedRule(
                Message(
                    "The higher total wins 1:1, and equal totals push. "
                    "If the dealer has 23 or more, pay every hand that is still in play."
                ),
                lambda house: house.dealer.pushes_on_22,
            ),
            FixedRule(
                Message(
                    "Settle the boxes starting from your right. "
                    "Settle each hand and each bet separately."
                )
            ),
            "rounding",
        ),
        Topic.CONDUCT: (
            FixedRule(
                Message(
                    "Explain the rules to anyone who asks. Never advise what to bet, or how much."
                )
            ),
            FixedRule(
                Message(
                    "Change cash and chips only between rounds. "
                    "The player must put the money on the table."
                )
            ),
            FixedRule(
                Message(
                    "If a player disagrees with you, call the inspector. The inspector decides."
                )
            ),
        ),
    },
    queries=(),
    clashes=_limits_off_step,
)
