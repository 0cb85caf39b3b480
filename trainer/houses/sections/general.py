"""The settings outside any section: the name, money, decks, limits and chips."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any

from trainer.engine import house as rules
from trainer.engine.bets import HALF, why_not_bet
from trainer.engine.cards import DECK
from trainer.engine.chips import as_chips
from trainer.engine.house import House
from trainer.engine.money import Cents, figure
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
from trainer.houses.examples import blackjack_win, outcome, range_words, ruling
from trainer.i18n.prose import counted, listed


def _currency_example(house: House) -> str:
    return f"The lowest bet at the first table reads {house.money(house.limits[0].minimum)}."


def _decks_example(house: House) -> str:
    shoe = DECK * house.decks
    return f"A full shoe has {len(shoe)} cards, with {sum(card.rank == 'A' for card in shoe)} aces."


def _limits_rule(house: House) -> str:
    return (
        f"Table limits are {listed((range_words(house, table) for table in house.limits), 'or')}."
    )


def _limits_example(house: House) -> str:
    most = house.limits[0].maximum
    return "\n".join(["At the first table:", _bet(house, most), _bet(house, most + house.bet_step)])


def _bet_step_example(house: House) -> str:
    least = house.limits[0].minimum
    rises = sorted({house.smallest_chip, house.bet_step})
    return "\n".join(_bet(house, least + rise) for rise in rises)


def _chips_rule(house: House) -> str:
    return f"Chips are worth {listed(house.money(chip.value) for chip in house.chips)}."


def _chips_example(house: House) -> str:
    bet = house.limits[0].minimum
    win = blackjack_win(house, bet)
    cut = listed(f"{count} × {house.money(chip.value)}" for chip, count in as_chips(house, win))
    paid = f", paid as\n{cut}" if cut else ""
    return f"A blackjack on {house.money(bet)} {outcome(house, win)}{paid}."


def _rounding_example(house: House) -> str:
    """If two neighbouring bets come out exact, so does every other."""
    least, most = house.limits[0]
    shares = {"A blackjack on": house.blackjack.pays}
    if house.surrender_against:
        shares["The half returned on a surrender of"] = HALF
    for words, odds in shares.items():
        for bet in (least, min(least + house.bet_step, most)):
            if (paid := house.payout(bet, odds)) != bet * odds:
                return (
                    f"{words} {house.money(bet)} comes to {_exactly(house, bet * odds)}, "
                    f"which chips cannot make. The player receives {house.money(paid)}."
                )
    return (
        f"A blackjack on {house.money(least)} {outcome(house, blackjack_win(house, least))} "
        "exactly. With these chips and bets, a blackjack at this table never needs rounding."
    )


def _bet(house: House, amount: Cents) -> str:
    refusal = why_not_bet(house, house.limits[0], [], Bet(amount))
    return f"A bet of {house.money(amount)} is {ruling(refusal)}."


def _exactly(house: House, cents: Fraction) -> str:
    amount = house.money(int(cents))
    return amount if cents.denominator == 1 else f"just over {amount}"


def _limits_off_step(values: Mapping[str, Any]) -> Iterator[Clash]:
    step = values.get("bet_step")
    for limit in sorted({limit for table in values.get("limits", ()) for limit in table}):
        if step and limit % step:
            yield Clash(
                "limits",
                f"{figure(limit)} is not a multiple of the bet step, {figure(step)}",
                "bet_step",
                file_clause=f"{figure(limit)} is not a multiple of bet_step, {figure(step)}",
            )


SECTION = Section(
    name="",
    build=House,
    page=EditorPage.TABLE,
    settings=(
        Setting(
            "name",
            "Name",
            kinds.NAME,
            lambda house: f"The house is called {house.name}.",
            example=None,
            is_on_rule_sheet=False,
        ),
        Setting(
            "currency",
            "Currency",
            kinds.CURRENCY,
            lambda house: f"The game is played in {house.currency}.",
            example=_currency_example,
        ),
        Setting(
            "decks",
            "Decks",
            kinds.whole(1, 8),
            lambda house: f"The shoe holds {counted(house.decks, 'deck')}.",
            example=_decks_example,
        ),
        Setting("limits", "Table limits", kinds.TABLES, _limits_rule, example=_limits_example),
        Setting(
            "bet_step",
            "Bet step",
            kinds.AMOUNT,
            lambda house: f"Opening bets go in steps of {house.money(house.bet_step)}.",
            example=_bet_step_example,
        ),
        Setting(
            "chips", "Chips", kinds.CHIPS, _chips_rule, changes_payout=True, example=_chips_example
        ),
        choice(
            "rounding",
            "Rounding",
            {
                rules.Rounding.DOWN: "What a player receives rounds down to the smallest chip.",
                rules.Rounding.UP: "What a player receives rounds up to the smallest chip.",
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
                "Once a card is out, only insurance, a double or a split adds money, "
                "and those may pass the maximum."
            ),
        ),
        Topic.HANDS: (
            FixedRule("Court cards count 10. An ace counts 11, unless that would bust the hand."),
            FixedRule("A hand of 21 takes no card. A hand over 21 is bust, and loses at once."),
            FixedRule(
                "The higher total wins 1:1, and equal totals push. "
                "A bust dealer pays every hand still in play."
            ),
            FixedRule("Settle from your right, each hand and each bet by itself."),
            "rounding",
        ),
        Topic.CONDUCT: (
            FixedRule(
                "Explain the rules to anyone who asks. Never advise what to bet, or how much."
            ),
            FixedRule(
                "Change cash and chips only between rounds, with the money laid on the table."
            ),
            FixedRule("Pass any disagreement to the inspector, who has the last word."),
        ),
    },
    queries=(),
    clashes=_limits_off_step,
)
