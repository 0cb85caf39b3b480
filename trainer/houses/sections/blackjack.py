"""What a player's blackjack pays, and even money."""

from collections.abc import Iterator, Mapping
from typing import Any

from trainer.engine import house as rules
from trainer.engine.bets import why_not_even_money
from trainer.engine.cards import parse_card
from trainer.engine.house import House
from trainer.engine.money import write_odds
from trainer.engine.sentences import even_money_sentence, up_cards_text
from trainer.engine.table import Bet
from trainer.houses import kinds
from trainer.houses.declarations import (
    OTHER_SETTINGS,
    Clash,
    EditorPage,
    FixedRule,
    Query,
    Section,
    Setting,
    Topic,
    flag,
    replies_for,
)
from trainer.houses.examples import (
    BLACKJACK,
    blackjack_example,
    box,
    dealer_shows,
    hand,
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


def _suited_rule(house: House) -> str:
    if odds := house.blackjack.suited_pays:
        return tr("A suited blackjack pays {odds}.", odds=write_odds(odds))
    return tr("A suited blackjack pays the same as any other blackjack.")


def _suited_example(house: House) -> str:
    bet = usual_bet(house)
    has = tr("A player bets {bet} and has A♠ K♠.", bet=house.money(bet))
    return sentences(has, outcome(house, net(house, box(Bet(bet), hand("AS KS")), "9D")))


def _always_wins_example(house: House) -> str:
    bet = usual_bet(house)
    has = tr(
        "A player bets {bet}. The player and the dealer both have a blackjack.",
        bet=house.money(bet),
    )
    return sentences(has, outcome(house, net(house, box(Bet(bet), BLACKJACK), "AD KC")))


def _even_money_is_needless(values: Mapping[str, Any]) -> Iterator[Clash]:
    if values.get("blackjack.always_wins") and values.get("blackjack.even_money_against"):
        cause = tr("If a blackjack always wins, the house cannot also offer even money.")
        yield Clash("blackjack.always_wins", cause, "blackjack.even_money_against")


def when_blackjack_is_paid(house: House) -> str:
    if house.blackjack.always_wins or not house.waits_under:
        return tr("Pay a player's blackjack when that box has its turn.")
    return tr(
        "Pay a player's blackjack when that box has its turn. "
        "But if your up card is {cards}, wait until you show your second card.",
        cards=up_cards_text(house.waits_under),
    )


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
        Setting(
            "blackjack.suited_pays",
            Message("Suited blackjack"),
            kinds.OPTIONAL_ODDS,
            _suited_rule,
            changes_payout=True,
            example=_suited_example,
            default=False,
        ),
        flag(
            "blackjack.always_wins",
            Message("Blackjack against blackjack"),
            yes=Message(
                "A player's blackjack always wins, even against the dealer's blackjack. "
                "It never waits."
            ),
            no=Message("Against the dealer's blackjack, a player's blackjack is a push."),
            changes_payout=True,
            example=_always_wins_example,
            default=False,
        ),
    ),
    rule_sheet={
        Topic.BLACKJACK: (
            FixedRule(
                Message(
                    "A blackjack is an ace with a ten or a face card, as the first two cards of a "
                    "box. It beats any other 21."
                )
            ),
            FixedRule(
                Message("Against the dealer's blackjack, a player's blackjack is a push."),
                lambda house: not house.blackjack.always_wins,
            ),
            OTHER_SETTINGS,
            when_blackjack_is_paid,
            "blackjack.even_money_against",
            FixedRule(WHEN_EVEN_MONEY_IS_PAID, lambda house: house.blackjack.even_money_against),
            "dealer.blackjack_takes",
        )
    },
    clashes=_even_money_is_needless,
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
