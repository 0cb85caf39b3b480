"""Which hands may split, and how split aces play."""

from trainer.engine import house as rules
from trainer.engine.cards import faces
from trainer.engine.house import House
from trainer.engine.moves import why_not_hit, why_not_split
from trainer.engine.sentences import split_limit_sentence
from trainer.houses import kinds
from trainer.houses.declarations import (
    OTHER_SETTINGS,
    WITH_SPLITS,
    Condition,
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
from trainer.houses.examples import hand, ruling, verdict
from trainer.i18n.messages import Message, tr


def _match_example(house: House) -> str:
    return "\n".join(
        ruling(
            tr("A player with {cards} asks to split.", cards=faces(each.cards)),
            why_not_split(house, each, 1),
        )
        for each in map(hand, ("KS KH", "KS QH"))
    )


def _max_hands_rule(house: House) -> str:
    return split_limit_sentence(house.split.max_hands)


def _max_hands_example(house: House) -> str:
    return "\n".join(
        ruling(
            tr("A player splits 8 8 to make hand number {number}.", number=held + 1),
            why_not_split(house, hand("8S 8H"), held),
        )
        for held in range(1, min(house.split.max_hands, 3) + 1)
    )


def _aces_one_card_example(house: House) -> str:
    request = tr("A split ace gets a 4, and the player asks for another card.")
    return ruling(request, why_not_hit(house, hand("AS 4H"), 2))


def _resplit_aces_example(house: House) -> str:
    request = tr("A split ace gets another ace, and the player asks to split again.")
    return verdict(house, request, why_not_split(house, hand("AS AH"), 2))


SECTION = Section(
    name="split",
    build=rules.SplitRules,
    page=EditorPage.MOVES,
    settings=(
        choice(
            "split.match",
            Message("Pairs that may split"),
            {
                rules.SplitMatch.VALUE: Message(
                    "Two cards of the same value may split, so K Q may split."
                ),
                rules.SplitMatch.RANK: Message(
                    "Only two cards of the same rank may split, so K Q may not split."
                ),
            },
            only_if=WITH_SPLITS,
            example=_match_example,
        ),
        Setting(
            "split.max_hands",
            Message("Maximum hands on a box"),
            kinds.whole(1, 4),
            _max_hands_rule,
            example=_max_hands_example,
        ),
        flag(
            "split.aces_one_card",
            Message("One card for a split ace"),
            yes=Message("A split ace gets only one card, and cannot double."),
            no=Message("A split ace is played like any other hand."),
            only_if=WITH_SPLITS,
            example=_aces_one_card_example,
        ),
        flag(
            "split.resplit_aces",
            Message("Splitting aces again"),
            yes=Message("Split aces may split again, up to the maximum number of hands."),
            no=Message("Split aces may not split again."),
            only_if=Condition("split.max_hands", lambda house: house.split.max_hands > 2),
            example=_resplit_aces_example,
        ),
    ),
    rule_sheet={
        Topic.SPLIT: (
            FixedRule(
                Message(
                    "A split makes two hands from a pair, each with the original bet. "
                    "The first hand is finished before the second hand gets a card."
                ),
                WITH_SPLITS.holds,
            ),
            FixedRule(Message("21 on a split hand is never a blackjack."), WITH_SPLITS.holds),
            OTHER_SETTINGS,
        )
    },
    queries=(
        Query(
            "pairs",
            Message("Could a king and a queen split?"),
            replies_for(
                "split.match", ("Yes", Message("Yes"), "value"), ("No", Message("No"), "rank")
            ),
        ),
        Query(
            "hands",
            Message("Into how many hands could a box split?"),
            replies_for(
                "split.max_hands",
                ("Two hands", Message("Two hands"), 2),
                ("Three hands", Message("Three hands"), 3),
                ("Four hands", Message("Four hands"), 4),
            ),
        ),
    ),
)
