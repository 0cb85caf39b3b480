"""The running total of the dealer's hand, called as each card lands."""

from collections.abc import Iterator
from random import Random

from drills.staging.hands import ACE_RICH, ANY, LOW, Wanted, ranks
from drills.staging.script import Script
from drills.staging.stage import Stage, staged
from trainer.engine.cards import (
    ACE_BONUS,
    TWENTY_ONE,
    Cards,
    best_total,
    hard_total,
    has_ace,
    is_soft,
    parse_cards,
    write_cards,
)
from trainer.engine.house import House
from trainer.questions import (
    Answer,
    Call,
    Difficulty,
    Drill,
    Explanation,
    Framing,
    Mistake,
    Situation,
    Skill,
    Slip,
    Working,
    in_family,
)
from trainer.rulebook import Topic

ONE_WAY = Mistake(
    "soft-one-way", "Called a soft total one way", "A soft total is called both ways."
)
STILL_SOFT = Mistake(
    "still-soft", "Kept a hard hand soft", "You kept the hand soft, but its ace can only be 1."
)
ACE_STAYED_ELEVEN = Mistake(
    "ace-stayed-eleven", "Left the ace at 11", "You left the ace at 11 when it had to be 1."
)
MISSED_BUST = Mistake("missed-too-many", "Missed too many", "Over 21, the call is too many.")
MISSED_CARD = Mistake("missed-card", "Left out the new card", "You left out the new card.")
OUT_BY_ONE = Mistake("out-by-one", "Added up one out", "You were out by one.")

_NO_ACES = ranks("23456789TJQK")
_LOW_NO_ACES = ranks("22334456789TK")


def _dealing(stage: Stage, pool: Cards, wanted: Wanted, least: int) -> Situation:
    """The hand at two cards. A real round plays it out, so that the rest can lawfully follow."""
    hand = stage.find.dealer(
        stage.find.card(pool), lambda cards: len(cards) >= least and wanted(cards), pool
    )
    rehearsal = stage.run(Script(dealer=hand, others_insure=False))
    start = rehearsal.until(lambda round_: len(round_.dealer) == 2).situation({})
    rehearsal.until(lambda round_: len(round_.dealer) == len(hand))
    return start._replace(ask={"to_come": write_cards(rehearsal.round.dealer[2:])})


def _least_cards(stage: Stage) -> int:
    return 3 if stage.difficulty <= Difficulty.ODD_BETS else 4


def _hard(stage: Stage) -> Situation:
    pool = _NO_ACES if stage.difficulty <= Difficulty.ODD_BETS else _LOW_NO_ACES
    return _dealing(stage, pool, lambda cards: True, _least_cards(stage))


def _soft(stage: Stage) -> Situation:
    return _dealing(stage, ACE_RICH, lambda cards: has_ace(cards[:2]), _least_cards(stage))


def _long(stage: Stage) -> Situation:
    pool = ANY + LOW if stage.difficulty <= Difficulty.ODD_BETS else LOW
    return _dealing(stage, pool, lambda cards: True, _least_cards(stage) + 1)


def carry_on(situation: Situation, chance: Random) -> Situation | None:
    table, to_come = situation.table, parse_cards(situation.ask["to_come"])
    if not to_come:
        return None
    return situation._replace(
        table=table._replace(dealer=table.dealer + to_come[:1]),
        ask={"to_come": write_cards(to_come[1:])},
    )


def frame(situation: Situation) -> Framing:
    is_new = len(situation.table.dealer) == 2
    return Framing(
        "A new hand. Call the dealer's total." if is_new else "Another card. Call the total now.",
        "Type the total. If an ace can count both ways, type either figure and choose Soft.",
        (Call.TOTAL, Call.SOFT, Call.TOO_MANY),
    )


def _call(cards: Cards) -> Answer:
    if hard_total(cards) > TWENTY_ONE:
        return Answer(Call.TOO_MANY)
    return Answer(Call.SOFT if is_soft(cards) else Call.TOTAL, number=best_total(cards))


def key(situation: Situation) -> Answer:
    return _call(situation.table.dealer)


def explain(situation: Situation) -> Explanation:
    cards = situation.table.dealer
    low = hard_total(cards)
    label = "With each ace as 1" if has_ace(cards) else "The cards"
    working = [Working(label, f"{' + '.join(str(card.points) for card in cards)} = {low}")]
    if has_ace(cards) and low <= TWENTY_ONE:
        verdict = "" if is_soft(cards) else ", too many"
        working.append(Working("With an ace as 11", f"{low} + 10 = {low + ACE_BONUS}{verdict}"))
    return Explanation(_rule(cards), tuple(working), Topic.HANDS)


def _rule(cards: Cards) -> str:
    if hard_total(cards) > TWENTY_ONE:
        return "A hand over 21 is too many."
    if is_soft(cards):
        return "While an ace can count 11 without passing 21, the hand is soft."
    if has_ace(cards):
        return "An ace counts 1 once 11 would take the hand past 21."
    return "Picture cards count 10, and the others their number."


def slips(situation: Situation) -> Iterator[Slip]:
    cards = situation.table.dealer
    low, right = hard_total(cards), _call(cards)
    if right.call is Call.TOO_MANY:
        yield Slip(MISSED_BUST, Answer(Call.TOTAL, number=low))
    elif right.call is Call.SOFT:
        yield from (Slip(ONE_WAY, Answer(Call.TOTAL, number=n)) for n in (right.number, low))
    elif has_ace(cards):
        yield Slip(ACE_STAYED_ELEVEN, Answer(Call.TOO_MANY))
        yield Slip(ACE_STAYED_ELEVEN, Answer(Call.TOTAL, number=low + ACE_BONUS))
        yield Slip(STILL_SOFT, Answer(Call.SOFT, number=low))
    if len(cards) > 2:
        yield Slip(MISSED_CARD, _call(cards[:-1]))
    if right.number:
        yield from (Slip(OUT_BY_ONE, right._replace(number=right.number + by)) for by in (-1, 1))


_LESSONS = {
    "total-hard": (
        "Picture cards count 10, and the others their number.",
        "Call the total as each card lands, and add only the new card to it.",
        "Cross ten in two steps: 8 and 7 is 8 + 2 + 5, which is 15.",
        "Over 21, call too many in place of the number.",
    ),
    "total-soft": (
        "An ace counts 1 or 11. Count it as 1, and then see whether 10 more will fit.",
        "If it fits within 21 the hand is soft. Call it both ways: A 5 is 6 or 16.",
        "Once it does not fit, the hand is hard: A 5 9 is 15.",
        "Only one ace can ever count 11: A A is 2 or 12.",
    ),
    "total-long": (
        "Keep the last total in your head, and never start again from the first card.",
        "With an ace in the hand, carry the low figure: A 2 3 is 6, so 6 or 16.",
        "To check a long hand, pair the cards that make ten: 6 and 4, or 7 and 3.",
    ),
}


def teach(skill: str, house: House) -> tuple[str, ...]:
    return _LESSONS[skill]


SKILLS = in_family(
    "Basics",
    Skill("total-hard", "Hard totals", 3, staged(_hard), weight=2),
    Skill("total-soft", "Totals with an ace", 4, staged(_soft), weight=2),
    Skill("total-long", "Totals of long hands", 4, staged(_long)),
)

DRILL = Drill(
    "totals",
    "Card totals",
    "Call it card by card",
    "AS 5D",
    SKILLS,
    frame,
    key,
    explain,
    slips,
    (ONE_WAY, STILL_SOFT, ACE_STAYED_ELEVEN, MISSED_BUST, MISSED_CARD, OUT_BY_ONE),
    exam_questions=0,
    is_first_week=True,
    carry_on=carry_on,
    teach=teach,
)
