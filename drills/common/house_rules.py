"""The house's own rules behind an answer, as sentences for feedback."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from trainer.engine.cards import has_ace, is_two_card_21
from trainer.engine.house import Bonus, House
from trainer.engine.lines import Line, Reason
from trainer.engine.refusals import Refusal, Rule
from trainer.engine.sentences import insurance_sentence, line_sentence, refusal_sentence
from trainer.engine.table import Box, Move, Table
from trainer.houses.declarations import Topic
from trainer.houses.settings import key_of, mark_unconfirmed, setting_named
from trainer.i18n.prose import labelled
from trainer.questions.model import Explanation, Working

_STATED_BY_REFUSAL = {
    Rule.BOX_FULL: "boxes.positions",
    Rule.BOX_OVER_MAXIMUM: "boxes.maximum_applies_to",
    Rule.INSURANCE_NOT_OFFERED: "insurance.pays",
    Rule.EVEN_MONEY_NOT_OFFERED: "blackjack.even_money_against",
    Rule.SPLIT_ACE_GETS_ONE_CARD: "split.aces_one_card",
    Rule.PLAYER_MUST_DRAW: "play.must_draw",
    Rule.DOUBLE_TOTAL: "double.totals",
    Rule.NO_DOUBLE_WITH_ACE: "double.ace",
    Rule.NO_DOUBLE_AFTER_SPLIT: "double.after_split",
    Rule.SPLIT_NEEDS_PAIR: "split.match",
    Rule.TOO_MANY_HANDS: "split.max_hands",
    Rule.NO_RESPLIT_OF_ACES: "split.resplit_aces",
    Rule.SURRENDER_NOT_OFFERED: "surrender.against",
    Rule.FOLLOWERS_MUST_FOLLOW: "boxes.followers",
}
_BEHIND_REFUSAL = {
    Rule.INSURANCE_UNDER_LEAST: "insurance.minimum",
    Rule.INSURANCE_OVER_MOST: "insurance.maximum",
    Rule.BET_TOO_SMALL_TO_INSURE: "insurance.maximum",
}
_STATED_BY_LINE = {
    Reason.BLACKJACK: "blackjack.pays",
    Reason.DEALER_BLACKJACK_TAKES_ONE_BET: "dealer.blackjack_takes",
    Reason.DEALER_BLACKJACK_SPARES_HAND: "dealer.blackjack_takes",
    Reason.DEALER_22: "dealer.pushes_on_22",
    Reason.INSURANCE_WON: "insurance.pays",
}


class Statement(NamedTuple):
    text: str
    setting: str = ""
    """The key of the house setting that the text states, if any."""


def explanation(
    house: House, parts: Iterable[str | Statement], working: Iterable[Working], topic: Topic
) -> Explanation:
    """Joins the parts without repeats, and marks each rule that the house has not confirmed."""
    said = dict.fromkeys(Statement(part) if isinstance(part, str) else part for part in parts)
    rule = " ".join(mark_unconfirmed(house, *each) for each in said if each.text)
    return Explanation(rule, tuple(working), topic, tuple(key for _, key in said if key))


def house_rule(house: House, key: str) -> Statement:
    return Statement(setting_named(house, key).sentence(house), key)


def insurance_offer(house: House) -> Statement:
    return Statement(insurance_sentence(house), "insurance.pays")


def why_refused(house: House, refusal: Refusal) -> Iterator[Statement]:
    yield Statement(refusal_sentence(house, refusal), _STATED_BY_REFUSAL.get(refusal.rule, ""))
    if key := _BEHIND_REFUSAL.get(refusal.rule):
        yield house_rule(house, key)


def rules_allowing(house: House, box: Box, hand: int, move: Move) -> list[Statement]:
    """The rules that allow this move here, and that could refuse it in another house."""
    cards = box.hand(hand).cards
    is_split_ace = box.is_split and cards[0].rank == "A"
    applies = {
        Move.STAND: {"play.must_draw": True},
        Move.HIT: {"split.aces_one_card": is_split_ace},
        Move.DOUBLE: {
            "double.totals": True,
            "double.cards": len(cards) > 2,
            "double.ace": has_ace(cards),
            "double.after_split": box.is_split,
            "split.aces_one_card": is_split_ace,
        },
        Move.SPLIT: {
            "split.match": cards[0].rank != cards[1].rank,
            "split.max_hands": box.is_split,
            "split.resplit_aces": is_split_ace,
        },
        Move.SURRENDER: {"surrender.against": True},
    }[move]
    return [house_rule(house, key) for key, holds in applies.items() if holds]


def why_settled(table: Table, line: Line, label: str = "") -> Statement:
    house, box, reason = table.house, table.box(line.place.box), line_sentence(table, line)
    key = _STATED_BY_LINE.get(line.reason, "")
    bonus = box.hand(line.place.hand or 1).bonus(house, box.is_split)
    if line.reason is Reason.SIDE_BET_WON and (side := house.side_bet(line.place.side)):
        key = key_of(side, "pays")
    elif line.reason in (Reason.BONUS, Reason.BONUS_ENDS_HAND) and bonus:
        key = key_of(bonus, "pays")
    return Statement(labelled(label, reason) if label else reason, key)


def rules_behind(table: Table, line: Line) -> list[Statement]:
    """The house's rules that decide a line, apart from the one that `why_settled` states."""
    house, box = table.house, table.box(line.place.box)
    hand = box.hand(line.place.hand or 1)
    is_compared = line.clears_hand and not hand.is_bust and not is_two_card_21(table.dealer)
    may_lose = is_two_card_21(table.dealer) or (
        len(table.dealer) == 1 and table.up_card.kind in house.waits_under
    )
    applies = {
        "dealer.blackjack_takes": line.reason is Reason.DEALER_BLACKJACK
        and ((line.place.hand or 1) > 1 or hand.doubled),
        "blackjack.always_wins": line.reason is Reason.BLACKJACK
        and may_lose
        and house.blackjack.always_wins,
        "double.ace": is_compared and hand.doubled and has_ace(hand.cards[:-1]),
        "rounding": line.odds and line.stake * line.odds % house.smallest_chip,
    }
    keys = [key for key, holds in applies.items() if holds]
    if line.place.hand and (bonus := bonus_for_cards(house, box, line.place.hand)):
        made = {"after_split": box.is_split, "after_double": hand.doubled}
        keys += [key_of(bonus, name) for name, holds in made.items() if holds]
    return [house_rule(house, key) for key in keys]


def bonus_for_cards(house: House, box: Box, number: int) -> Bonus | None:
    """The bonus that the hand earns, or else one that only its split or double rules out."""
    hand = box.hand(number)
    if box.is_blackjack:
        return None
    matching = (each for each in house.bonuses if each.kind.matches(hand.cards, hand.total(house)))
    return hand.bonus(house, box.is_split) or next(matching, None)
