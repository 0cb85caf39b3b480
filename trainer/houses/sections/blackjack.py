"""What a player's blackjack pays, and even money."""

from trainer.engine import house as rules
from trainer.engine.bets import why_not_even_money
from trainer.engine.cards import parse_card
from trainer.engine.house import House
from trainer.engine.money import write_odds
from trainer.engine.sentences import even_money_sentence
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
from trainer.houses.examples import (
    BLACKJACK,
    blackjack_example,
    box,
    dealer_shows,
    net,
    outcome,
    ruling,
    usual_bet,
)
from trainer.i18n.messages import Message, tr
from trainer.i18n.prose import sentences

WHEN_EVEN_MONEY_IS_PAID = Message(
    "Pay even money at once, starting from your left, before any box plays."
)


def _even_money_against_rule(house: House) -> str:
    if not house.blackjack.even_money_against:
        return even_money_sentence(house)
    return sentences(
        even_money_sentence(house),
        tr("The box holder decides, and every bet on the box is paid 1:1 at once."),
    )


def _even_money_against_example(house: House) -> str:
    held = box(Bet(usual_bet(house)), BLACKJACK)

    def against(kind: str) -> str:
        if refusal := why_not_even_money(house, parse_card(f"{kind}D"), held):
            return ruling(dealer_shows(kind), refusal)
        paid = net(house, held._replace(even_money=True), f"{kind}D")
        return sentences(dealer_shows(kind), outcome(house, paid))

    asks = tr(
        "A player bets {bet}, has a blackjack, and asks for even money.",
        bet=house.money(usual_bet(house)),
    )
    return "\n".join([asks, *map(against, "AT")])


SECTION = Section(
    name="blackjack",
    build=rules.BlackjackRules,
    page=EditorPage.DEALER,
    settings=(
        Setting(
            "blackjack.pays",
            Message("Blackjack pays"),
            kinds.ODDS,
            lambda house: tr("A blackjack pays {odds}.", odds=write_odds(house.blackjack.pays)),
            changes_payout=True,
            example=lambda house: blackjack_example(house, usual_bet(house)),
        ),
        Setting(
            "blackjack.even_money_against",
            Message("Even money"),
            kinds.up_cards(kinds.BLACKJACK_UP_CARDS),
            _even_money_against_rule,
            changes_payout=True,
            example=_even_money_against_example,
        ),
    ),
    rule_sheet={
        Topic.BLACKJACK: (
            FixedRule(
                Message(
                    "A blackjack is an ace with a ten or a face card, as the first two cards of a "
                    "box. It beats any other 21. Against the dealer's blackjack, it is a push."
                )
            ),
            OTHER_SETTINGS,
            FixedRule(
                Message(
                    "If the dealer cannot make a blackjack, pay a player's blackjack when that "
                    "box has its turn. Otherwise wait for the dealer's second card."
                ),
                lambda house: not house.dealer.hole_card,
            ),
            FixedRule(
                Message("Pay a player's blackjack when that box has its turn."),
                lambda house: house.dealer.hole_card,
            ),
            "blackjack.even_money_against",
            FixedRule(WHEN_EVEN_MONEY_IS_PAID, lambda house: house.blackjack.even_money_against),
            "dealer.blackjack_takes",
        )
    },
    queries=(
        Query(
            "blackjack",
            Message("What did a blackjack pay?"),
            replies_for(
                "blackjack.pays", *((each, each, each) for each in ("3:2", "6:5", "7:5", "1:1"))
            ),
        ),
        Query(
            "even money",
            Message("Was even money offered?"),
            replies_for(
                "blackjack.even_money_against",
                ("No", Message("No"), []),
                ("Against an ace", Message("Against an ace"), ["A"]),
                ("Against an ace or a ten", Message("Against an ace or a ten"), ["A", "T"]),
            ),
        ),
    ),
)
