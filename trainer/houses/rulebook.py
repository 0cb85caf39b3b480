"""A house's rules in plain words, written from its settings."""

from collections.abc import Callable, Iterator
from enum import StrEnum
from typing import NamedTuple

from trainer.engine.house import House
from trainer.houses.settings import BY_KEY, SECTIONS, WITH_FOLLOWERS, WITH_SPLITS, settings_of

WHEN_EVEN_MONEY_IS_PAID = "Pay even money at once, from your left, before any box plays."


class Topic(StrEnum):
    TABLE = "The table and its bets"
    HANDS = "Hands and payouts"
    BLACKJACK = "Blackjack"
    DOUBLE = "Doubling"
    SPLIT = "Splitting"
    FOLLOWERS = "Holders and followers"
    INSURANCE = "Insurance"
    THREE_SEVENS = "Three sevens"
    SIDE_BET = "The side bet"
    SURRENDER = "Surrender"
    DEALER = "The dealer's hand"
    CONDUCT = "Conduct"


class Paragraph(NamedTuple):
    text: str
    is_unconfirmed: bool = False


class _Fixed(NamedTuple):
    """A rule that no setting changes."""

    text: str
    applies: Callable[[House], object] = lambda house: True


# A string is the key of a setting, or of a section for all of its settings.
_CONTENTS: dict[Topic, tuple[str | _Fixed, ...]] = {
    Topic.TABLE: (
        *("decks", "boxes.count", "currency", "chips", "limits", "bet_step"),
        "boxes.maximum_applies_to",
        _Fixed(
            "Once a card is out, only insurance, a double or a split adds money, "
            "and those may pass the maximum."
        ),
    ),
    Topic.HANDS: (
        _Fixed("Court cards count 10. An ace counts 11, unless that would bust the hand."),
        _Fixed("A hand of 21 takes no card. A hand over 21 is bust, and loses at once."),
        _Fixed(
            "The higher total wins 1:1, and equal totals push. "
            "A bust dealer pays every hand still in play."
        ),
        _Fixed("Settle from your right, each hand and each bet by itself."),
        "rounding",
    ),
    Topic.BLACKJACK: (
        _Fixed(
            "A blackjack is an ace and a ten-value card as a box's two dealt cards. "
            "It beats any other 21, and pushes against the dealer's blackjack."
        ),
        "blackjack.pays",
        _Fixed(
            "It is paid when play reaches it if the dealer cannot make one, or else waits.",
            lambda house: not house.dealer.hole_card,
        ),
        _Fixed("It is paid when play reaches it.", lambda house: house.dealer.hole_card),
        "blackjack.even_money_against",
        _Fixed(WHEN_EVEN_MONEY_IS_PAID, lambda house: house.blackjack.even_money_against),
        "dealer.blackjack_takes",
    ),
    Topic.DOUBLE: (
        _Fixed("A double adds the opening bet again, and the hand gets exactly one card."),
        "double",
    ),
    Topic.SPLIT: (
        _Fixed(
            "A split makes two hands of a pair, each with the opening bet. "
            "The first is played out before the second gets a card.",
            WITH_SPLITS.holds,
        ),
        _Fixed("21 on a split hand is not a blackjack, and wins 1:1.", WITH_SPLITS.holds),
        "split",
    ),
    Topic.FOLLOWERS: (
        "boxes.positions",
        _Fixed(
            "The holder decides for the box. A follower who doubles or splits "
            "adds their own opening bet, not the holder's.",
            WITH_FOLLOWERS.holds,
        ),
        "boxes.followers",
    ),
    Topic.INSURANCE: (
        "insurance",
        _Fixed(
            "Each player insures alone. The most rounds down to the smallest chip, "
            "and the least rounds up.",
            lambda house: house.insurance,
        ),
        _Fixed(
            "Insurance wins only on a dealer's blackjack, and stays in play when its hand is bust.",
            lambda house: house.insurance,
        ),
    ),
    Topic.THREE_SEVENS: (
        "three_sevens",
        _Fixed(
            "The bonus is paid at once, and kept. The hand stays in play as an ordinary 21.",
            lambda house: house.three_sevens,
        ),
    ),
    Topic.SIDE_BET: (
        "side_bet",
        _Fixed(
            "It is settled at once, on the box's two dealt cards and the up card. "
            "A 2 3 and Q K A are straights, and K A 2 is not.",
            lambda house: house.side_bet,
        ),
    ),
    Topic.SURRENDER: ("surrender",),
    Topic.DEALER: (
        *("dealer.hole_card", "dealer.draws_soft_17"),
        _Fixed("With every hand bust, surrendered or a blackjack, the dealer takes no card."),
        _Fixed(
            "The exception: a lone ace or ten-value card gets one more, and only one, "
            "when insurance is out or a blackjack is waiting.",
            lambda house: not house.dealer.hole_card,
        ),
    ),
    Topic.CONDUCT: (
        _Fixed("Explain the rules to anyone who asks. Never advise what to bet, or how much."),
        _Fixed("Change cash and chips only between rounds, with the money laid on the table."),
        _Fixed("Pass any disagreement to the inspector, who has the last word."),
    ),
}

GLOSSARY = {
    "Bet": "What a player puts on a box before the deal. Also called the opening bet.",
    "Box": "A place on the table that is dealt a hand. Box 1 is on the dealer's left.",
    "Bust": "Over 21.",
    "Even money": "Paying a blackjack 1:1 at once, before the dealer's hand is known.",
    "Follower": "A player who bets on a box behind its holder. Tagged P2 to P4, by position.",
    "Hard": "A total in which no ace counts 11.",
    "Holder": "The player in position 1, who decides for the box. Tagged ▲.",
    "Hole card": "The dealer's face-down second card, in a house that deals one.",
    "Inspector": "The supervisor who settles a disagreement.",
    "Pay": "Give a player their winnings. The amount never includes the stake.",
    "Position": "A place for one bet on a box.",
    "Push": "A tie. The stake stays with the player.",
    "Shoe": "The shuffled decks that the cards are dealt from.",
    "Sit out": "To decline the holder's double or split, as a follower.",
    "Soft": "A total in which an ace counts 11.",
    "Settled": "Paid, taken or pushed. Settled chips and cards are dimmed.",
    "Stake": "All that rides on one wager: the bet and any double, or the insurance.",
    "Take": "Collect a losing stake.",
    "Up card": "The dealer's first card, face up.",
}


def rulebook(house: House) -> dict[Topic, list[Paragraph]]:
    return {topic: list(_paragraphs(house, parts)) for topic, parts in _CONTENTS.items()}


def topic_of(key: str) -> Topic | None:
    """Where the rulebook gives a setting or a section."""
    names = {key, key.partition(".")[0]}
    return next((topic for topic, parts in _CONTENTS.items() if names & set(parts)), None)


def _paragraphs(house: House, parts: tuple[str | _Fixed, ...]) -> Iterator[Paragraph]:
    for part in parts:
        if isinstance(part, _Fixed):
            if part.applies(house):
                yield Paragraph(part.text)
        else:
            settings = settings_of(part, house) if part in SECTIONS else [BY_KEY[part]]
            for setting in settings:
                if part in SECTIONS or setting.matters_in(house):
                    yield Paragraph(setting.sentence(house), setting.is_unconfirmed(house))
