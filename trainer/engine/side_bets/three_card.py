"""A poker hand from the box's two cards and the up card."""

from collections.abc import Callable

from trainer.engine.cards import RANKS, is_suited, ranks_in_order
from trainer.engine.side_bets.deals import Deal, three_card_deals, with_up_card
from trainer.engine.side_bets.kind import Case, Misreading, Note, SideBetKind, those_true
from trainer.i18n.messages import Message

_ACE_LOW_TO_ACE_HIGH = RANKS + "A"
_STRAIGHTS = {"".join(sorted(_ACE_LOW_TO_ACE_HIGH[at : at + 3])) for at in range(len(RANKS) - 1)}
_STRAIGHT_FLUSH, _THREE = Message("Straight flush"), Message("Three of a kind")
# Translators: the poker hand.
_STRAIGHT = Message("Straight")
# Translators: the poker hand.
_FLUSH = Message("Flush")


def _matches(deal: Deal) -> tuple[str, ...]:
    cards = with_up_card(deal)
    ranks, suited = ranks_in_order(cards), is_suited(cards)
    return those_true(
        {
            "suited-three-of-a-kind": suited and len(set(ranks)) == 1,
            "straight-flush": suited and ranks in _STRAIGHTS,
            "three-of-a-kind": len(set(ranks)) == 1,
            "straight": ranks in _STRAIGHTS,
            "flush": suited,
            "pair": len(set(ranks)) < 3,
        }
    )


def _are(ranks: str, deal: Deal) -> bool:
    return ranks_in_order(with_up_card(deal)) == "".join(sorted(ranks))


def _unsuited(ranks: str) -> Callable[[Deal], bool]:
    return lambda deal: _are(ranks, deal) and not is_suited(with_up_card(deal))


def _makes(outcome: str) -> Callable[[Deal], bool]:
    return lambda deal: outcome in _matches(deal)


def _as_a_straight(ranks: str) -> Callable[[Deal], tuple[str, ...] | None]:
    def sees(deal: Deal) -> tuple[str, ...] | None:
        seen = ("straight-flush", "straight") if is_suited(with_up_card(deal)) else ("straight",)
        return (*seen, *_matches(deal)) if _are(ranks, deal) else None

    return sees


def _without_the_straight(deal: Deal) -> set[str] | None:
    has_ace_at_an_end = _are("QKA", deal) or _are("A23", deal)
    return {*_matches(deal)} - {"straight-flush", "straight"} if has_ace_at_an_end else None


def _are_tens(deal: Deal) -> bool:
    return all(card.kind == "T" for card in with_up_card(deal))


def _has_two_suits(deal: Deal) -> bool:
    return len({card.suit for card in with_up_card(deal)}) == 2


# A short exam reaches only the heavier cases: each line of the pay table, and one loser.
_CASES = (
    Case(
        "side-ace-high",
        Message("Straight with a high ace"),
        _unsuited("QKA"),
        needs="straight",
        seconds=7,
        point=Message("In a straight, the ace can be the highest card, after the king."),
    ),
    Case(
        "side-ace-low",
        Message("Straight with a low ace"),
        _unsuited("A23"),
        needs="straight",
        seconds=7,
        point=Message("In a straight, the ace can be the lowest card, before the 2."),
    ),
    Case(
        "side-king-ace-two",
        Message("K A 2 is not a straight"),
        _unsuited("KA2"),
        needs="straight",
        seconds=4,
        weight=2,
        point=Message(
            "In a straight, the ace can be the highest or the lowest card, but never the middle "
            "card."
        ),
    ),
    Case(
        "side-king-queen-ten",
        Message("K Q 10 is not a straight"),
        _unsuited("KQT"),
        needs="straight",
        seconds=4,
        point=Message("K Q 10 is not a straight, because the jack is missing."),
    ),
    Case(
        "side-straight-flush",
        _STRAIGHT_FLUSH,
        _makes("straight-flush"),
        needs="straight-flush",
        seconds=8,
        weight=2,
        point=Message("A straight flush is three cards in sequence, all of the same suit."),
    ),
    Case(
        "side-three-of-a-kind",
        _THREE,
        _makes("three-of-a-kind"),
        needs="three-of-a-kind",
        seconds=8,
        weight=2,
        point=Message("Three of a kind is three cards of the same rank, in any suits."),
    ),
    Case(
        "side-straight",
        _STRAIGHT,
        _makes("straight"),
        needs="straight",
        seconds=7,
        weight=2,
        point=Message("A straight is three cards in sequence. After 9, the order is 10, J, Q, K."),
    ),
    Case(
        "side-flush",
        _FLUSH,
        _makes("flush"),
        needs="flush",
        weight=2,
        point=Message("A flush is three cards of the same suit. The same colour is not enough."),
    ),
    Case(
        "side-mixed-tens",
        Message("Mixed ten-value cards"),
        _are_tens,
        needs="three-of-a-kind",
        seconds=4,
        point=Message(
            "Three of a kind needs three cards of the same rank, not just the same value."
        ),
    ),
    Case(
        "side-two-of-a-suit",
        Message("Only two cards of one suit"),
        _has_two_suits,
        needs="flush",
        seconds=3,
        point=Message("In a flush, all three cards have the same suit."),
    ),
    Case("side-no-hand", Message("Other three-card hands"), seconds=3),
)
_MISREADINGS = (
    Misreading(
        "side-ace-in-middle",
        Message("Paid K A 2 as a straight"),
        Message("You paid K A 2 as a straight."),
        _as_a_straight("KA2"),
    ),
    Misreading(
        "side-gap",
        Message("Paid K Q 10 as a straight"),
        Message("You paid K Q 10 as a straight."),
        _as_a_straight("KQT"),
    ),
    Misreading(
        "side-tens-as-three",
        Message("Paid mixed tens as three of a kind"),
        Message("You paid different ten-value cards as three of a kind."),
        lambda deal: ["three-of-a-kind", *_matches(deal)] if _are_tens(deal) else None,
    ),
    Misreading(
        "side-short-flush",
        Message("Paid two cards of one suit as a flush"),
        Message("You paid a flush, but only two cards have the same suit."),
        lambda deal: ["flush", *_matches(deal)] if _has_two_suits(deal) else None,
    ),
    Misreading(
        "side-missed-ace",
        Message("Did not notice a straight with an ace"),
        Message("You did not notice that the ace makes a straight."),
        _without_the_straight,
    ),
)

KIND = SideBetKind(
    name="three-card",
    title=Message("Three-card poker hand"),
    description=Message(
        "Settle this bet right after the deal. "
        "It uses the box's first two cards and the up card, in any order."
    ),
    notes=(
        Note(
            Message("A 2 3 and Q K A are straights, but K A 2 is not."),
            ("straight-flush", "straight"),
        ),
    ),
    outcomes={
        "suited-three-of-a-kind": Message("Suited three of a kind"),
        "straight-flush": _STRAIGHT_FLUSH,
        "three-of-a-kind": _THREE,
        "straight": _STRAIGHT,
        "flush": _FLUSH,
        "pair": Message("Pair"),
    },
    usual_pays=dict.fromkeys(("straight-flush", "three-of-a-kind", "straight", "flush"), "8:1"),
    cards=with_up_card,
    matches=_matches,
    deals=three_card_deals,
    cases=_CASES,
    misreadings=_MISREADINGS,
    is_ranked=True,
)
