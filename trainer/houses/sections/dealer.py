"""The dealer's hole card, drawing rule and blackjack."""

from trainer.engine import house as rules
from trainer.engine.cards import Cards, faces, parse_card, parse_cards
from trainer.engine.dealer import call_on_total
from trainer.engine.house import House
from trainer.engine.moves import why_not_double, why_not_split
from trainer.engine.sentences import up_cards_text
from trainer.engine.settlement import is_settled_at_once
from trainer.engine.side_bets.kind import Moment
from trainer.engine.table import HOLDER, Bet, Hand
from trainer.houses import kinds
from trainer.houses.declarations import (
    OTHER_SETTINGS,
    Condition,
    EditorPage,
    FixedRule,
    Query,
    Reply,
    Section,
    Setting,
    Topic,
    choice,
    flag,
    replies_for,
)
from trainer.houses.examples import BLACKJACK, SIXTEEN, box, hand, net, outcome, usual_bet
from trainer.i18n.messages import Message, tr
from trainer.i18n.prose import sentences


def _hole_card_example(house: House) -> str:
    if house.blackjack.always_wins:
        return tr("A blackjack against a 10 never waits, because it always wins.")
    held = box(Bet(usual_bet(house)), BLACKJACK)
    if is_settled_at_once(house, parse_card("TD"), held, 1):
        return tr("A blackjack against a 10 is settled after the dealer has peeked.")
    return tr("A blackjack against a 10 waits until every box has played.")


def peek_rule(house: House) -> str:
    if not house.peeks_under:
        return tr("The dealer never peeks at the hole card.")
    return tr(
        "The dealer peeks only if the up card is {cards}.", cards=up_cards_text(house.peeks_under)
    )


def _pushes_on_22_example(house: House) -> str:
    bet = usual_bet(house)
    has = tr("A player bets {bet} and stands on 16. The dealer has 22.", bet=house.money(bet))
    return sentences(has, outcome(house, net(house, box(Bet(bet), SIXTEEN), "TD 6C 6S")))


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
    is_too_late = not house.waits_under and staked > bet.amount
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
                "The dealer takes a hole card. "
                "If the dealer peeks and finds a blackjack, the round ends before any player acts."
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
            only_if=Condition("dealer.hole_card", lambda house: bool(house.waits_under)),
            changes_payout=True,
            example=_blackjack_takes_example,
            caution=Message(
                "Some rules say that the dealer's blackjack always wins, and also that two "
                "blackjacks push. With every choice here, two blackjacks push and every other "
                "hand loses."
            ),
        ),
        Setting(
            "dealer.peeks_under",
            Message("The peek"),
            kinds.up_cards(
                kinds.BLACKJACK_UP_CARDS, Message("The dealer peeks when the up card is:")
            ),
            peek_rule,
            only_if=Condition("dealer.hole_card", lambda house: house.dealer.hole_card),
            example=_hole_card_example,
            default=["A", "T"],
        ),
        flag(
            "dealer.pushes_on_22",
            Message("Dealer's 22"),
            yes=Message(
                "If the dealer has exactly 22, every hand that is still in play is a push. "
                "A player's blackjack still wins."
            ),
            no=Message("The dealer's 22 is bust, like any total over 21."),
            changes_payout=True,
            example=_pushes_on_22_example,
            default=False,
        ),
    ),
    rule_sheet={
        Topic.DEALER: (
            "dealer.hole_card",
            lambda house: "" if house.waits_under else peek_rule(house),
            OTHER_SETTINGS,
            FixedRule(Message("If no hand is left to beat, the dealer takes no card.")),
            FixedRule(
                Message(
                    "But while a side bet on the dealer's hand is on the table, the dealer plays "
                    "the hand to the end."
                ),
                lambda house: any(
                    each.kind.waits_for is Moment.DEALER_HAND for each in house.side_bets
                ),
            ),
            FixedRule(
                Message(
                    "If the up card is an ace, a ten or a face card, and a bet still depends on a "
                    "dealer's blackjack, the dealer takes exactly one more card."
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
