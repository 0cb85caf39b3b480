"""A skill's lesson: its drill's few lines, and a real question worked through."""

from collections import Counter
from functools import partial
from random import Random
from typing import NamedTuple

from trainer.engine.chips import as_chips
from trainer.engine.house import House
from trainer.engine.money import Cents
from trainer.engine.table import Wager
from trainer.i18n.language import ENGLISH, speaking
from trainer.i18n.messages import tr
from trainer.questions.feedback import key_words
from trainer.questions.model import (
    Answer,
    Call,
    Difficulty,
    Drill,
    Question,
    Skill,
    Working,
    make_question,
    next_in_hand,
)
from trainer.questions.ways_to_pay import parts_of, ways_to_pay

_CANDIDATES = 32
_USUAL = _CANDIDATES // 4
"""A trap met less often than this is beside the skill's point."""


class Lesson(NamedTuple):
    title: str
    lines: tuple[str, ...]
    example: Question
    answer: str
    reason: str
    working: tuple[Working, ...]


def lesson_for(drill: Drill, skill: Skill, house: House) -> Lesson:
    # The choice counts equal prompts, and must be the same in every language.
    with speaking(ENGLISH):
        example = _example(drill, skill, house)
    explanation = example.explanation
    bet = _blackjack_bet(example)
    ways = ways_to_pay(house, bet) if bet else ()
    return Lesson(
        title=skill.title,
        lines=drill.teach(skill.name, house),
        example=example,
        answer=tr("Correct answer: {answer}.", answer=key_words(example)),
        reason=explanation.rule,
        working=ways or explanation.working,
    )


def _example(drill: Drill, skill: Skill, house: House) -> Question:
    """Picks, from a fixed run of easy questions, the simplest one that is typical of the skill."""
    candidates = _candidates(drill, skill, house)
    met = Counter(trap for each in candidates for trap in each.traps)
    usual = {trap for trap, count in met.items() if count >= _USUAL}
    prompts = Counter(each.framing.prompt for each in candidates)
    topics = Counter(each.explanation.topic for each in candidates)
    single_chips = {chip.value for chip in house.chips}

    def merit(question: Question) -> tuple[int, ...]:
        traps = question.traps
        return (
            topics[question.explanation.topic],
            len(traps & usual),
            -len(traps - usual),
            prompts[question.framing.prompt],
            _arithmetic_shown(question),
            question.marked_stake not in single_chips,
            -_clutter(question),
            -question.marked_stake,
        )

    return max(candidates, key=merit)


def _candidates(drill: Drill, skill: Skill, house: House) -> list[Question]:
    chance = Random(f"lesson {skill.name}")
    ask = partial(make_question, drill, skill, house, Difficulty.ROUND_BETS, chance)
    hands = [_played_out(ask(), chance) for _ in range(_CANDIDATES)]
    # A hand that is asked card by card is shown while it is still soft, if the skill's hands
    # usually are. Otherwise it is shown whole, so one that ends with no total is passed over.
    soft = [[each for each in calls if each.key.call is Call.SOFT] for calls in hands]
    if sum(map(bool, soft)) > _CANDIDATES - _USUAL:
        return [calls[-1] for calls in soft if calls]
    return [calls[-1] for calls in hands if calls[-1].key.call is not Call.TOO_MANY]


def _played_out(question: Question, chance: Random) -> list[Question]:
    calls = [question]
    while following := next_in_hand(calls[-1], chance):
        calls.append(following)
    return calls


def _arithmetic_shown(question: Question) -> int:
    """The ways to pay differ only on a bet of several parts, with four chips of a colour."""
    bet = _blackjack_bet(question)
    has_four = any(count >= 4 for _, count in as_chips(question.table.house, bet))
    return (len(parts_of(bet)) > 1) + has_four


def _clutter(question: Question) -> int:
    boxes = question.table.boxes
    cards = sum(len(hand.cards) for box in boxes for hand in box.hands)
    return len(question.table.dealer) + cards + sum(len(box.bets) for box in boxes)


def _blackjack_bet(question: Question) -> Cents:
    """The marked bet if the answer pays it as a blackjack, and otherwise 0."""
    table, marked = question.table, question.framing.marked
    if len(marked) != 1 or marked[0].wager is not Wager.HAND:
        return 0
    bet = question.marked_stake
    at_odds = Answer(Call.PAY, table.house.payout(bet, table.house.blackjack.pays))
    box = table.box(marked[0].box)
    is_paid_at_odds = question.key == at_odds and at_odds.amount != bet
    return bet if is_paid_at_odds and box.is_blackjack and not box.even_money else 0
