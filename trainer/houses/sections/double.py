"""Which hands may double."""

from trainer.engine import house as rules
from trainer.engine.cards import faces, parse_card
from trainer.engine.house import House
from trainer.engine.moves import why_not_double, why_not_double_for
from trainer.engine.sentences import double_totals_sentence
from trainer.engine.table import Bet, Hand
from trainer.houses import kinds
from trainer.houses.declarations import (
    OTHER_SETTINGS,
    WITH_FOLLOWERS,
    WITH_SPLITS,
    EditorPage,
    FixedRule,
    Query,
    Section,
    Setting,
    Topic,
    choice,
    flag,
    replies_for,
)
from trainer.houses.examples import box, hand, net, outcome, ruling, usual_bet, verdict
from trainer.i18n.messages import Message, tr
from trainer.i18n.prose import sentences

FOLLOWER_MAY_ADD_MORE = Message("A follower may add more than the box holder.")


def _totals_rule(house: House) -> str:
    if house.double.totals is None:
        return tr("A player may double on any total, except on 21.")
    return double_totals_sentence(house)


def _asks_to_double(start: Hand) -> str:
    return tr("A player with {cards} asks to double.", cards=faces(start.cards))


def _totals_example(house: House) -> str:
    return "\n".join(
        ruling(_asks_to_double(each), why_not_double(house, each, 1))
        for each in map(hand, ("5S 3H", "6S 5H", "TS 2H"))
    )


def _ace_example(house: House) -> str:
    starts = [hand(f"AS {rank}H") for rank in "89765432"]
    start = next((each for each in starts if not why_not_double(house, each, 1)), starts[0])
    if refusal := why_not_double(house, start, 1):
        return verdict(house, _asks_to_double(start), refusal)
    card = parse_card(f"{max(2, 10 - start.cards[1].points)}D")
    doubled, bet = Hand((*start.cards, card), doubled=True), usual_bet(house)
    played = tr(
        "A player with {cards} doubles a bet of {bet}. "
        "The next card is {card}, and the total is {total}. The dealer has 18.",
        cards=faces(start.cards),
        bet=house.money(bet),
        card=card.face,
        total=doubled.total(house),
    )
    return sentences(played, outcome(house, net(house, box(Bet(bet), doubled), "TD 8C")))


def _after_split_example(house: House) -> str:
    request = tr("A player splits 8 8, gets a 3 on one hand, and asks to double.")
    return verdict(house, request, why_not_double(house, hand("8S 3H"), 2))


def _for_less_example(house: House) -> str:
    bet = Bet(house.limits[0].maximum)
    amount = min(house.limits[0].minimum, bet.amount - house.bet_step) or bet.amount
    request = tr(
        "A player with a bet of {bet} asks to double for {amount}.",
        bet=house.money(bet.amount),
        amount=house.money(amount),
    )
    return ruling(request, why_not_double_for(house, bet, amount))


def _cards_rule(house: House) -> str:
    if house.double.cards == 2:
        return tr("Only a hand of two cards may double.")
    return tr("A hand of two or three cards may double.")


def _cards_example(house: House) -> str:
    start = hand("2S 4H 5D")
    return verdict(house, _asks_to_double(start), why_not_double(house, start, 1))


SECTION = Section(
    name="double",
    build=rules.DoubleRules,
    page=EditorPage.MOVES,
    settings=(
        Setting(
            "double.totals",
            Message("Totals for a double"),
            kinds.TOTALS,
            _totals_rule,
            example=_totals_example,
        ),
        choice(
            "double.ace",
            Message("Ace in a double"),
            {
                rules.DoubledAce.COUNTS_ONE: (
                    Message(
                        "To decide whether a hand may double, count an ace as 1. "
                        "After the card, the hand has its best total."
                    )
                ),
                rules.DoubledAce.STAYS_ONE: (
                    Message(
                        "To decide whether a hand may double, count an ace as 1. "
                        "The ace still counts as 1 after the card."
                    )
                ),
                rules.DoubledAce.NOT_ALLOWED: Message("A hand with an ace may not double."),
            },
            changes_payout=True,
            example=_ace_example,
        ),
        flag(
            "double.after_split",
            Message("Double after a split"),
            yes=Message("A split hand may double."),
            no=Message("A split hand may not double."),
            only_if=WITH_SPLITS,
            example=_after_split_example,
        ),
        flag(
            "double.for_less",
            Message("Doubling for less"),
            yes=Message(
                "A player may double for less than the original bet, in the same steps as a bet."
            ),
            no=Message("A double must equal the player's original bet."),
            example=_for_less_example,
            default=False,
        ),
        Setting(
            "double.cards",
            Message("Cards before a double"),
            kinds.whole(2, 3),
            _cards_rule,
            example=_cards_example,
            default=2,
        ),
    ),
    rule_sheet={
        Topic.DOUBLE: (
            FixedRule(
                Message("To double, the player adds the original bet again."),
                lambda house: not house.double.for_less,
            ),
            FixedRule(
                Message("Only a hand of two cards may double."),
                lambda house: house.double.cards == 2,
            ),
            FixedRule(Message("A doubled hand gets exactly one card.")),
            OTHER_SETTINGS,
            FixedRule(
                FOLLOWER_MAY_ADD_MORE,
                lambda house: house.double.for_less and WITH_FOLLOWERS.holds(house),
            ),
        )
    },
    queries=(
        Query(
            "double",
            Message("On which totals could players double?"),
            replies_for(
                "double.totals",
                ("Any two cards", Message("Any two cards"), "any"),
                ("11 or less", Message("11 or less"), list(range(2, 12))),
                ("9, 10 or 11", Message("9, 10 or 11"), [9, 10, 11]),
                ("10 or 11", Message("10 or 11"), [10, 11]),
            ),
        ),
    ),
)
