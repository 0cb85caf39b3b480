"""The dealer's hole card, drawing rule and blackjack."""

from trainer.engine import house as rules
from trainer.engine.cards import Cards, faces, parse_card, parse_cards
from trainer.engine.dealer import call_on_total
from trainer.engine.house import House
from trainer.engine.moves import why_not_double, why_not_split
from trainer.engine.settlement import is_settled_at_once
from trainer.engine.table import HOLDER, Bet, Hand
from trainer.houses.declarations import (
    OTHER_SETTINGS,
    Condition,
    EditorPage,
    FixedRule,
    Query,
    Reply,
    Section,
    Topic,
    choice,
    flag,
    replies_for,
)
from trainer.houses.examples import BLACKJACK, box, hand, net, usual_bet
from trainer.i18n.messages import Message, tr
from trainer.i18n.prose import sentences


def _hole_card_example(house: House) -> str:
    held = box(Bet(usual_bet(house)), BLACKJACK)
    if is_settled_at_once(house, parse_card("TD"), held, 1):
        return tr("A blackjack against a 10 is settled after the dealer has peeked.")
    return tr("A blackjack against a 10 waits until every box has played.")


def _draws_soft_17_example(house: House) -> str:
    def call(cards: Cards) -> str:
        if call_on_total(house, cards).draws:
            return tr("With {cards}, the dealer draws.", cards=faces(cards))
        return tr("With {cards}, the dealer stands.", cards=faces(cards))

    return "\n".join(call(parse_cards(each)) for each in ("AD 6C", "TD 7C"))


def _blackjack_takes_example(house: House) -> str:
    bet = Bet(usual_bet(house))
    hands = _split_and_doubled(house)
    played = box(bet, *hands)
    staked = sum(played.stake(HOLDER, number) for number in range(1, len(hands) + 1))
    is_too_late = house.dealer.hole_card and staked > bet.amount
    return sentences(
        tr("A player bets {bet}.", bet=house.money(bet.amount)),
        tr("The player splits.") if played.is_split else "",
        tr("The player doubles.") if hands[0].doubled else "",
        tr(
            "The player has {total} on the table. The dealer makes a blackjack, and takes {taken}.",
            total=house.money(staked),
            taken=house.money(-net(house, played, "AD KC")),
        ),
        tr("But with a hole card, the round ends at the peek, before any player acts.")
        if is_too_late
        else "",
    )


def _split_and_doubled(house: House) -> tuple[Hand, ...]:
    """As much money out on one bet as the house allows, with a split and a double."""
    others = () if why_not_split(house, hand("8S 8H"), 1) else (hand("8H TD"),)
    if why_not_double(house, hand("8S 3D"), 1 + len(others)):
        return hand("8S 3D 9C"), *others
    return hand("8S 3D 9C", doubled=True), *others


SECTION = Section(
    name="dealer",
    build=rules.DealerRules,
    page=EditorPage.DEALER,
    settings=(
        flag(
            "dealer.hole_card",
            Message("Hole card"),
            yes=Message(
                "The dealer takes a hole card, and peeks if the up card is an ace, a ten or a "
                "face card. A dealer's blackjack ends the round before any player acts."
            ),
            no=Message("The dealer has only one card until every box has played."),
            example=_hole_card_example,
        ),
        flag(
            "dealer.draws_soft_17",
            Message("Soft 17"),
            yes=Message(
                "The dealer draws on 16 or less and on soft 17. "
                "The dealer stands on hard 17, and on 18 or more."
            ),
            no=Message("The dealer draws on 16 or less, and stands on every 17, soft or hard."),
            example=_draws_soft_17_example,
        ),
        choice(
            "dealer.blackjack_takes",
            Message("Dealer's blackjack against doubles and splits"),
            {
                rules.BlackjackTakes.ALL: (
                    Message("The dealer's blackjack takes all bets, including doubles and splits.")
                ),
                rules.BlackjackTakes.ONE_BET: (
                    Message(
                        "The dealer's blackjack takes one original bet from each player, on the "
                        "first hand that is still in play. The other bets push."
                    )
                ),
                rules.BlackjackTakes.ONE_BET_PER_HAND: (
                    Message(
                        "The dealer's blackjack takes one original bet from each hand that is "
                        "still in play. The bet added for a double pushes."
                    )
                ),
            },
            only_if=Condition("dealer.hole_card", lambda house: not house.dealer.hole_card),
            changes_payout=True,
            example=_blackjack_takes_example,
            caution=Message(
                "Some rules say that the dealer's blackjack always wins, and also that two "
                "blackjacks push. With every choice here, two blackjacks push and every other "
                "hand loses."
            ),
        ),
    ),
    rule_sheet={
        Topic.DEALER: (
            OTHER_SETTINGS,
            FixedRule(
                Message(
                    "If every hand is bust, surrendered or a blackjack, the dealer takes no card."
                )
            ),
            FixedRule(
                Message(
                    "There is one exception. If the up card is an ace, a ten or a face card, and "
                    "there is insurance or a waiting blackjack, the dealer takes exactly one more "
                    "card."
                ),
                lambda house: not house.dealer.hole_card,
            ),
        )
    },
    queries=(
        Query(
            "hole card",
            Message("Did you take a hole card?"),
            {
                "Yes, and peeked": Reply(
                    Message("Yes, and I peeked"), {"dealer": {"hole_card": True}}
                ),
                "No; blackjack took every stake": Reply(
                    Message("No. My blackjack took all bets."),
                    {"dealer": {"hole_card": False, "blackjack_takes": "all"}},
                ),
                "No; blackjack took one bet": Reply(
                    Message("No. My blackjack took one bet."),
                    {"dealer": {"hole_card": False, "blackjack_takes": "one-bet"}},
                ),
            },
        ),
        Query(
            "soft 17",
            Message("What did you do on soft 17?"),
            replies_for(
                "dealer.draws_soft_17",
                ("Stood", Message("I stood"), False),
                ("Drew", Message("I drew"), True),
            ),
        ),
    ),
)
