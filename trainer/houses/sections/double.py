"""Which hands may double."""

from trainer.engine import house as rules
from trainer.engine.cards import faces, parse_card
from trainer.engine.house import House
from trainer.engine.moves import why_not_double
from trainer.engine.sentences import totals_words, up_cards_words
from trainer.engine.table import Bet, Hand
from trainer.houses import kinds
from trainer.houses.declarations import (
    OTHER_SETTINGS,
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


def _totals_rule(house: House) -> str:
    totals = house.double.totals
    if totals is None:
        return "Any two cards may double, except 21."
    if not totals:
        return "No hand may double."
    return f"Two cards may double on {totals_words(totals)}."


def _totals_example(house: House) -> str:
    return "\n".join(
        f"{faces(each.cards)} asks to double: {ruling(why_not_double(house, each, 1))}."
        for each in map(hand, ("5S 3H", "6S 5H", "TS 2H"))
    )


def _ace_example(house: House) -> str:
    starts = [hand(f"AS {rank}H") for rank in "89765432"]
    start = next((each for each in starts if not why_not_double(house, each, 1)), starts[0])
    if refusal := why_not_double(house, start, 1):
        return f"The hand {faces(start.cards)} asks to double: {verdict(house, refusal)}."
    card = parse_card(f"{max(2, 10 - start.cards[1].points)}D")
    doubled, bet = Hand((*start.cards, card), doubled=True), usual_bet(house)
    return (
        f"The hand {faces(start.cards)} doubles a bet of {house.money(bet)} and draws "
        f"{up_cards_words(card.kind)}, which makes {doubled.total(house)}. "
        f"Against the dealer's 18 it {outcome(house, net(house, box(Bet(bet), doubled), 'TD 8C'))}."
    )


def _after_split_example(house: House) -> str:
    refusal = why_not_double(house, hand("8S 3H"), 2)
    return f"Eights are split, and one draws a 3. It asks to double: {verdict(house, refusal)}."


SECTION = Section(
    name="double",
    build=rules.DoubleRules,
    page=EditorPage.MOVES,
    settings=(
        Setting(
            "double.totals",
            "Totals that may double",
            kinds.TOTALS,
            _totals_rule,
            example=_totals_example,
        ),
        choice(
            "double.ace",
            "An ace in a double",
            {
                rules.DoubledAce.COUNTS_ONE: (
                    "An ace counts 1 towards the total that may double. "
                    "After the card, the hand counts its best total."
                ),
                rules.DoubledAce.STAYS_ONE: (
                    "An ace counts 1 towards the total that may double, and stays 1 after the card."
                ),
                rules.DoubledAce.NOT_ALLOWED: "A hand with an ace may not double.",
            },
            changes_payout=True,
            example=_ace_example,
        ),
        flag(
            "double.after_split",
            "Double after a split",
            yes="A split hand may double.",
            no="A split hand may not double.",
            only_if=WITH_SPLITS,
            example=_after_split_example,
        ),
    ),
    rule_sheet={
        Topic.DOUBLE: (
            FixedRule("A double adds the opening bet again, and the hand gets exactly one card."),
            OTHER_SETTINGS,
        )
    },
    queries=(
        Query(
            "double",
            "Players could double on…",
            replies_for(
                "double.totals",
                {
                    "Any two cards": "any",
                    "11 or less": list(range(2, 12)),
                    "9, 10 or 11": [9, 10, 11],
                    "10 or 11": [10, 11],
                },
            ),
        ),
    ),
)
