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
    Section,
    Topic,
    choice,
    flag,
    replies_for,
)
from trainer.houses.examples import BLACKJACK, box, hand, net, usual_bet
from trainer.i18n.prose import listed


def _hole_card_example(house: House) -> str:
    held = box(Bet(usual_bet(house)), BLACKJACK)
    if is_settled_at_once(house, parse_card("TD"), held, 1):
        return "A blackjack against a 10 is settled as soon as the dealer has peeked."
    return "A blackjack against a 10 waits until every box has played."


def _draws_soft_17_example(house: House) -> str:
    def call(cards: Cards) -> str:
        draws = call_on_total(house, cards).draws
        return f"With {faces(cards)} the dealer {'draws' if draws else 'stands'}."

    return "\n".join(call(parse_cards(each)) for each in ("AD 6C", "TD 7C"))


def _blackjack_takes_example(house: House) -> str:
    bet = Bet(usual_bet(house))
    hands = _split_and_doubled(house)
    played = box(bet, *hands)
    staked = sum(played.stake(HOLDER, number) for number in range(1, len(hands) + 1))
    made = {"splits": played.is_split, "doubles": hands[0].doubled}
    moves = [move for move, is_made in made.items() if is_made]
    words = (
        f"A player {listed([f'bets {house.money(bet.amount)}', *moves])}, "
        f"with {house.money(staked)} out in all. The dealer makes a blackjack, "
        f"and takes {house.money(-net(house, played, 'AD KC'))}."
    )
    if house.dealer.hole_card and moves:
        return f"{words} With a hole card, though, the peek ends the round before any move."
    return words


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
            "Hole card",
            yes="The dealer takes a hole card, and peeks under an ace or a ten-value card. "
            "A blackjack ends the round before any move.",
            no="The dealer has one card until every box has played.",
            example=_hole_card_example,
        ),
        flag(
            "dealer.draws_soft_17",
            "Soft 17",
            yes="The dealer draws to 16 and to a soft 17, and stands on hard 17 or more.",
            no="The dealer draws to 16, and stands on every 17, soft or hard.",
            example=_draws_soft_17_example,
        ),
        choice(
            "dealer.blackjack_takes",
            "What the dealer's blackjack takes",
            {
                rules.BlackjackTakes.ALL: (
                    "The dealer's blackjack takes doubles and splits in full."
                ),
                rules.BlackjackTakes.ONE_BET: (
                    "The dealer's blackjack takes one opening bet from each player's first hand "
                    "still in play. The rest pushes."
                ),
                rules.BlackjackTakes.ONE_BET_PER_HAND: (
                    "The dealer's blackjack takes one opening bet from each hand still in play. "
                    "A double pushes."
                ),
            },
            only_if=Condition("dealer.hole_card", lambda house: not house.dealer.hole_card),
            changes_payout=True,
            example=_blackjack_takes_example,
            caution="Some rules say that the dealer's blackjack always wins, and also that two "
            "blackjacks stand off. Whichever you choose, two blackjacks push and every other hand "
            "is beaten.",
        ),
    ),
    rule_sheet={
        Topic.DEALER: (
            OTHER_SETTINGS,
            FixedRule(
                "With every hand bust, surrendered or a blackjack, the dealer takes no card."
            ),
            FixedRule(
                "The exception: a lone ace or ten-value card gets one more, and only one, "
                "when insurance is out or a blackjack is waiting.",
                lambda house: not house.dealer.hole_card,
            ),
        )
    },
    queries=(
        Query(
            "hole card",
            "Did you take a hole card?",
            {
                "Yes, and peeked": {"dealer": {"hole_card": True}},
                "No; blackjack took every stake": {
                    "dealer": {"hole_card": False, "blackjack_takes": "all"}
                },
                "No; blackjack took one bet": {
                    "dealer": {"hole_card": False, "blackjack_takes": "one-bet"}
                },
            },
        ),
        Query(
            "soft 17",
            "On a soft 17, you…",
            replies_for("dealer.draws_soft_17", {"Stood": False, "Drew": True}),
        ),
    ),
)
