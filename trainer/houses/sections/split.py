"""Which hands may split, and how split aces play."""

from trainer.engine import house as rules
from trainer.engine.cards import faces
from trainer.engine.house import House
from trainer.engine.moves import why_not_hit, why_not_split
from trainer.engine.sentences import split_limit_clause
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
from trainer.i18n.prose import sentence


def _match_example(house: House) -> str:
    return "\n".join(
        f"{faces(each.cards)} asks to split: {ruling(why_not_split(house, each, 1))}."
        for each in map(hand, ("KS KH", "KS QH"))
    )


def _max_hands_rule(house: House) -> str:
    return sentence(split_limit_clause(house.split.max_hands))


def _max_hands_example(house: House) -> str:
    return "\n".join(
        f"8 8 asks to split into a {nth} hand: {ruling(why_not_split(house, hand('8S 8H'), held))}."
        for held, nth in enumerate(("second", "third", "fourth"), 1)
        if held <= house.split.max_hands
    )


def _aces_one_card_example(house: House) -> str:
    refusal = why_not_hit(house, hand("AS 4H"), 2)
    return f"A split ace draws a 4, and asks for another card: {ruling(refusal)}."


def _resplit_aces_example(house: House) -> str:
    refusal = why_not_split(house, hand("AS AH"), 2)
    return f"A split ace draws another ace, and asks to split: {verdict(house, refusal)}."


SECTION = Section(
    name="split",
    build=rules.SplitRules,
    page=EditorPage.MOVES,
    settings=(
        choice(
            "split.match",
            "What makes a pair",
            {
                rules.SplitMatch.VALUE: "Two cards of one value may split, so K Q splits.",
                rules.SplitMatch.RANK: "Two cards of one rank may split, so K Q does not.",
            },
            only_if=WITH_SPLITS,
            example=_match_example,
        ),
        Setting(
            "split.max_hands",
            "Most hands on a box",
            kinds.whole(1, 4),
            _max_hands_rule,
            example=_max_hands_example,
        ),
        flag(
            "split.aces_one_card",
            "One card to a split ace",
            yes="A split ace gets one card only, and cannot double.",
            no="A split ace plays on like any other hand.",
            only_if=WITH_SPLITS,
            example=_aces_one_card_example,
        ),
        flag(
            "split.resplit_aces",
            "Splitting aces again",
            yes="Split aces may split again, up to the most hands allowed.",
            no="Split aces may not split again.",
            only_if=Condition("split.max_hands", lambda house: house.split.max_hands > 2),
            example=_resplit_aces_example,
        ),
    ),
    rule_sheet={
        Topic.SPLIT: (
            FixedRule(
                "A split makes two hands of a pair, each with the opening bet. "
                "The first is played out before the second gets a card.",
                WITH_SPLITS.holds,
            ),
            FixedRule("21 on a split hand is not a blackjack, and wins 1:1.", WITH_SPLITS.holds),
            OTHER_SETTINGS,
        )
    },
    queries=(
        Query(
            "pairs",
            "Could a king and a queen split?",
            replies_for("split.match", {"Yes": "value", "No": "rank"}),
        ),
        Query(
            "hands",
            "A box could split into…",
            replies_for("split.max_hands", {"Two hands": 2, "Three hands": 3, "Four hands": 4}),
        ),
    ),
)
