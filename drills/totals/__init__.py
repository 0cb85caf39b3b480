"""The running total of the dealer's or a player's hand, called as each card lands."""

from collections.abc import Iterator
from random import Random

from drills.common.house_rules import Statement, explanation, house_rule
from drills.common.mistakes import with_box
from drills.common.skills import BASICS
from drills.staging.hands import ACE, ACE_RICH, ANY, LOW, STRONG, Wanted, can_split, ranks
from drills.staging.script import Play, Script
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
from trainer.engine.dealer import STANDS_ON, dealer_call
from trainer.engine.house import House
from trainer.engine.moves import why_not_double, why_not_hit
from trainer.engine.round import Step
from trainer.engine.sentences import hand_name
from trainer.engine.table import HOLDER, Box, Hand, Move, Wager, WagerRef
from trainer.houses.rulebook import Topic
from trainer.questions.model import (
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

ONE_WAY = Mistake("soft-one-way", "Called a soft total one way", "You called only one total.")
BOTH_WAYS = Mistake(
    "finished-both-ways", "Called a finished hand both ways", "You called two totals."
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


def _players_hand(stage: Stage) -> Situation:
    """A hand with an ace at two cards. It may draw, double, or be a split ace."""
    find, house = stage.find, stage.house
    start = (ACE, find.card(ranks("23456789")))
    drawn = find.played(find.card(STRONG), lambda it: len(it) > 2 and has_ace(it[:2]), ACE_RICH)
    plays = [Play.drawing(drawn), Play.drawing(drawn), Play(start, (Move.STAND,))]
    if why_not_double(house, Hand(start), 1) is None:
        plays.append(Play((*start, find.card(LOW)), (Move.DOUBLE,)))
    if can_split(house):
        plays.append(Play((ACE, *start), (Move.SPLIT,)))
    play = stage.pick(*plays)
    rehearsal = stage.run(Script(play=play))
    if Move.SPLIT in play.moves:
        rehearsal.until(lambda _: rehearsal.box.is_split and len(rehearsal.box.hand(1).cards) == 2)
    else:
        rehearsal.until(lambda it: it.step is Step.MOVE and it.box_number == rehearsal.number)
    situation = rehearsal.situation({"box": rehearsal.number, "position": HOLDER, "hand": 1})
    if Move.SPLIT not in play.moves:
        rehearsal.until(lambda _: len(rehearsal.box.hand(1).cards) == len(play.cards))
    hand = rehearsal.box.hand(1)
    more = {"to_come": write_cards(hand.cards[2:])} | ({"doubles": True} if hand.doubled else {})
    return situation._replace(ask=situation.ask | more)


def _least_cards(stage: Stage) -> int:
    return 3 if stage.difficulty <= Difficulty.ODD_BETS else 4


def _hard(stage: Stage) -> Situation:
    pool = _NO_ACES if stage.difficulty <= Difficulty.ODD_BETS else _LOW_NO_ACES
    return _dealing(stage, pool, lambda cards: True, _least_cards(stage))


def _soft(stage: Stage) -> Situation:
    if stage.one_in(2):
        return _players_hand(stage)
    return _dealing(stage, ACE_RICH, lambda cards: has_ace(cards[:2]), _least_cards(stage))


def _long(stage: Stage) -> Situation:
    pool = ANY + LOW if stage.difficulty <= Difficulty.ODD_BETS else LOW
    return _dealing(stage, pool, lambda cards: True, _least_cards(stage) + 1)


def carry_on(situation: Situation, chance: Random) -> Situation | None:
    table, ask, to_come = situation.table, situation.ask, parse_cards(situation.ask["to_come"])
    if not to_come:
        return None
    cards = _cards(situation) + to_come[:1]
    if box := _players_box(situation):
        table = with_box(table, box._replace(hands=(Hand(cards, "doubles" in ask),)))
    else:
        table = table._replace(dealer=cards)
    return situation._replace(table=table, ask=ask | {"to_come": write_cards(to_come[1:])})


def _players_box(situation: Situation) -> Box | None:
    """None when the question is about the dealer's hand."""
    return situation.table.box(situation.ask["box"]) if "box" in situation.ask else None


def _hand(situation: Situation) -> Hand:
    box = _players_box(situation)
    return box.hand(situation.ask["hand"]) if box else Hand(situation.table.dealer)


def _cards(situation: Situation) -> Cards:
    return _hand(situation).cards


def frame(situation: Situation) -> Framing:
    box, hand = _players_box(situation), _hand(situation)
    whose = "the dealer's total"
    if box:
        whose = f"the total of the {hand_name(box, situation.ask['hand'])} on box {box.number}"
    event = "A new hand." if len(hand.cards) == 2 else "Another card."
    if box and (box.is_split or hand.doubled):
        event = "The player doubles." if hand.doubled else "The player splits."
    return Framing(
        f"{event} Call {whose}.",
        "Type the total. Choose Soft only if an ace can count 11 and the hand can take a card.",
        (Call.TOTAL, Call.SOFT, Call.TOO_MANY),
        (WagerRef(box.number, HOLDER, Wager.HAND, situation.ask["hand"]),) if box else (),
    )


def _can_take_a_card(situation: Situation) -> bool:
    table = situation.table
    if box := _players_box(situation):
        return why_not_hit(table.house, _hand(situation), len(box.hands)) is None
    return dealer_call(table.house, table.boxes, table.dealer).draws


def _call(cards: Cards) -> Answer:
    """The call for a hand that is still open."""
    if hard_total(cards) > TWENTY_ONE:
        return Answer(Call.TOO_MANY)
    return Answer(Call.SOFT if is_soft(cards) else Call.TOTAL, number=best_total(cards))


def key(situation: Situation) -> Answer:
    hand = _hand(situation)
    if hand.is_bust or _can_take_a_card(situation):
        return _call(hand.cards)
    return Answer(Call.TOTAL, number=hand.total(situation.table.house))


def explain(situation: Situation) -> Explanation:
    cards = _cards(situation)
    low = hard_total(cards)
    label = "With each ace as 1" if has_ace(cards) else "The cards"
    working = [Working(label, f"{' + '.join(str(card.points) for card in cards)} = {low}")]
    ace_stays_one = _hand(situation).total(situation.table.house) != best_total(cards)
    if has_ace(cards) and low <= TWENTY_ONE and not ace_stays_one:
        verdict = "" if is_soft(cards) else ", too many"
        working.append(Working("With an ace as 11", f"{low} + 10 = {low + ACE_BONUS}{verdict}"))
    rules = _soft_rules(situation) if is_soft(cards) else [_hard_rule(cards)]
    return explanation(situation.table.house, rules, working, Topic.HANDS)


def _hard_rule(cards: Cards) -> str:
    if hard_total(cards) > TWENTY_ONE:
        return "A hand over 21 is too many."
    if has_ace(cards):
        return "An ace counts 1 once 11 would take the hand past 21."
    return "Picture cards count 10, and the others their number."


def _soft_rules(situation: Situation) -> Iterator[str | Statement]:
    house, box, hand = situation.table.house, _players_box(situation), _hand(situation)
    is_open = _can_take_a_card(situation)
    if hand.doubled:
        yield "A double gets exactly one card."
        yield house_rule(house, "double.ace")
    elif best_total(hand.cards) == TWENTY_ONE:
        yield "A hand of 21 takes no card."
    elif box and box.is_split:
        yield house_rule(house, "split.aces_one_card")
    elif not box and (best_total(hand.cards) == STANDS_ON or not is_open):
        yield house_rule(house, "dealer.draws_soft_17")
    if is_open:
        yield "This hand is soft and can take another card, so call both totals."
    else:
        yield "This hand can take no more cards, so call its one total."


def slips(situation: Situation) -> Iterator[Slip]:
    cards = _cards(situation)
    low, right = hard_total(cards), key(situation)
    if right.call is Call.TOO_MANY:
        yield Slip(MISSED_BUST, Answer(Call.TOTAL, number=low))
    elif right.call is Call.SOFT:
        yield from (Slip(ONE_WAY, Answer(Call.TOTAL, number=n)) for n in (right.number, low))
    elif is_soft(cards):
        yield Slip(BOTH_WAYS, _call(cards))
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
        "If it fits, the hand is soft. While it can take a card, call both: A 5 is 6 or 16.",
        "Call one total when it can take no more cards: at 21, after a double, "
        "or when the player or the dealer stands. A 4 6 is 21.",
        "Once 10 more does not fit, the hand is hard: A 5 9 is 15.",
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
    BASICS,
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
    (ONE_WAY, BOTH_WAYS, STILL_SOFT, ACE_STAYED_ELEVEN, MISSED_BUST, MISSED_CARD, OUT_BY_ONE),
    exam_questions=0,
    is_first_week=True,
    carry_on=carry_on,
    teach=teach,
)
