"""What a player's blackjack pays, and even money."""

from trainer.engine import house as rules
from trainer.engine.bets import why_not_even_money
from trainer.engine.cards import parse_card
from trainer.engine.house import House
from trainer.engine.money import write_odds
from trainer.engine.sentences import up_cards_words
from trainer.engine.table import Bet
from trainer.houses import kinds
from trainer.houses.declarations import (
    OTHER_SETTINGS,
    EditorPage,
    FixedRule,
    Query,
    Section,
    Setting,
    Topic,
    replies_for,
)
from trainer.houses.examples import BLACKJACK, blackjack_win, box, net, outcome, usual_bet

WHEN_EVEN_MONEY_IS_PAID = "Pay even money at once, from your left, before any box plays."


def _pays_example(house: House) -> str:
    bet = usual_bet(house)
    return f"A blackjack on {house.money(bet)} {outcome(house, blackjack_win(house, bet))}."


def _even_money_against_rule(house: House) -> str:
    if not (against := house.blackjack.even_money_against):
        return "Even money is not offered."
    return (
        f"A blackjack may take even money against {up_cards_words(against)}. "
        "The holder chooses, and every bet on the box is paid 1:1 at once."
    )


def _even_money_against_example(house: House) -> str:
    held = box(Bet(usual_bet(house)), BLACKJACK)

    def against(kind: str) -> str:
        if why_not_even_money(house, parse_card(f"{kind}D"), held):
            return f"Against {up_cards_words(kind)}: refused."
        paid = net(house, held._replace(even_money=True), f"{kind}D")
        return f"Against {up_cards_words(kind)}: paid {house.money(paid)} at once."

    asks = f"A blackjack on {house.money(usual_bet(house))} asks for even money."
    return "\n".join([asks, *map(against, "AT")])


SECTION = Section(
    name="blackjack",
    build=rules.BlackjackRules,
    page=EditorPage.DEALER,
    settings=(
        Setting(
            "blackjack.pays",
            "Blackjack pays",
            kinds.ODDS,
            lambda house: f"A blackjack pays {write_odds(house.blackjack.pays)}.",
            changes_payout=True,
            example=_pays_example,
        ),
        Setting(
            "blackjack.even_money_against",
            "Even money",
            kinds.up_cards(kinds.BLACKJACK_UP_CARDS),
            _even_money_against_rule,
            changes_payout=True,
            example=_even_money_against_example,
        ),
    ),
    rule_sheet={
        Topic.BLACKJACK: (
            FixedRule(
                "A blackjack is an ace and a ten-value card as a box's two dealt cards. "
                "It beats any other 21, and pushes against the dealer's blackjack."
            ),
            OTHER_SETTINGS,
            FixedRule(
                "It is paid when play reaches it if the dealer cannot make one, or else waits.",
                lambda house: not house.dealer.hole_card,
            ),
            FixedRule("It is paid when play reaches it.", lambda house: house.dealer.hole_card),
            "blackjack.even_money_against",
            FixedRule(WHEN_EVEN_MONEY_IS_PAID, lambda house: house.blackjack.even_money_against),
            "dealer.blackjack_takes",
        )
    },
    queries=(
        Query(
            "blackjack",
            "A blackjack paid…",
            replies_for("blackjack.pays", {each: each for each in ("3:2", "6:5", "7:5", "1:1")}),
        ),
        Query(
            "even money",
            "Was even money offered?",
            replies_for(
                "blackjack.even_money_against",
                {"No": [], "Against an ace": ["A"], "Against an ace or a ten": ["A", "T"]},
            ),
        ),
    ),
)
