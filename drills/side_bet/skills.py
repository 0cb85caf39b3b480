"""The situations of the side-bet drill."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import combinations_with_replacement

from drills.common.skills import skill
from drills.side_bet.classifying import SideSkill, classify
from drills.staging.script import Play, Script
from drills.staging.stage import Stage
from trainer.engine.cards import RANKS, SUITS, Cards, parse_card
from trainer.engine.money import Cents
from trainer.engine.table import Wager
from trainer.i18n.messages import ContextMessage, Message
from trainer.questions.model import Difficulty, Family, Situation, Skill, in_family

_SUIT_PATTERNS = ("SSS", "SSH", "SHS", "HSS", "SHD")
_TIMES_THE_MINIMUM = {
    Difficulty.ROUND_BETS: (1, 2, 5, 10),
    Difficulty.ODD_BETS: (2, 3, 4, 5, 7, 10, 15, 25),
    Difficulty.MIXED_STACKS: range(3, 31),
    Difficulty.FULL_TABLE: range(3, 61),
}


@cache
def _hands_by_kind(decks: int) -> Mapping[SideSkill, Sequence[Cards]]:
    """Every hand but for the naming of its suits, which keeps the list short."""
    hands = defaultdict(list)
    for ranks in combinations_with_replacement(RANKS, 3):
        for suits in _SUIT_PATTERNS:
            cards = tuple(parse_card(rank + suit) for rank, suit in zip(ranks, suits, strict=True))
            if max(map(cards.count, cards)) <= decks:
                hands[classify(cards)].append(cards)
    return hands


def _three_cards(stage: Stage, kind: SideSkill) -> Cards:
    cards = stage.chance.choice(_hands_by_kind(min(stage.house.decks, 3))[kind])
    suits = dict(zip(SUITS, stage.chance.sample(SUITS, len(SUITS)), strict=True))
    return tuple(parse_card(card.rank + suits[card.suit]) for card in stage.chance.sample(cards, 3))


def _stake(stage: Stage) -> Cents:
    assert stage.house.side_bet
    least, most = stage.house.side_bet.limits
    return min(least * stage.pick(*_TIMES_THE_MINIMUM[stage.difficulty]), most)


def _dealt(stage: Stage, kind: SideSkill) -> Situation:
    up, *held = _three_cards(stage, kind)
    staged = stage.run(Script((up,), Play(tuple(held)), keeps_suits=True, side=_stake(stage)))
    staged.until_due(Wager.SIDE)
    return staged.situation({"box": staged.number, "position": staged.position})


def _skill(kind: SideSkill, title: Message, seconds: int, weight: int = 1) -> Skill:
    return skill(kind.value, title, seconds, lambda it: _dealt(it, kind), weight=weight)


# A short exam reaches only the heavier skills: each line of the pay table, and one loser.
SKILLS = in_family(
    Family("side-bet", ContextMessage("Side bet", "group of skills")),
    _skill(SideSkill.STRAIGHT_FLUSH, Message("Straight flush"), 8, weight=2),
    _skill(SideSkill.THREE_OF_A_KIND, Message("Three of a kind"), 8, weight=2),
    _skill(SideSkill.STRAIGHT, Message("Straight"), 7, weight=2),
    _skill(SideSkill.FLUSH, Message("Flush"), 6, weight=2),
    _skill(SideSkill.ACE_HIGH, Message("Straight with a high ace"), 7),
    _skill(SideSkill.ACE_LOW, Message("Straight with a low ace"), 7),
    _skill(SideSkill.KING_ACE_TWO, Message("K A 2 is not a straight"), 4, weight=2),
    _skill(SideSkill.TWO_OF_A_SUIT, Message("Only two cards of one suit"), 3),
    _skill(SideSkill.KING_QUEEN_TEN, Message("K Q 10 is not a straight"), 4),
    _skill(SideSkill.MIXED_TENS, Message("Mixed ten-value cards"), 4),
    _skill(SideSkill.NO_HAND, Message("Losing side bets"), 3),
)
