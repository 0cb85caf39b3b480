"""Draw or stand, for the dealer's own hand."""

from collections.abc import Callable, Iterator

from drills.common import mistakes as shared
from drills.common import working
from drills.common.house_rules import Statement, explanation
from drills.common.lessons import teacher
from drills.dealer_call.lessons import LESSONS
from drills.staging import bets
from drills.staging.hands import ACE_RICH, ANY, LOW, Wanted, of_kinds, ranks
from drills.staging.script import Play, Script
from drills.staging.stage import Stage, staged
from trainer.engine.cards import (
    TWENTY_ONE,
    Card,
    Cards,
    best_total,
    can_start_blackjack,
    has_ace,
    is_soft,
)
from trainer.engine.dealer import STANDS_ON, DealerCall, call_on_total, dealer_call
from trainer.engine.round import Step
from trainer.engine.sentences import dealer_call_clause, total_words
from trainer.houses.rulebook import Topic
from trainer.i18n.prose import sentence
from trainer.questions.model import (
    Answer,
    Call,
    Drill,
    Explanation,
    Family,
    Framing,
    Miss,
    Mistake,
    Situation,
    Skill,
    Slip,
    in_family,
)

DREW_FOR_NOTHING = Mistake(
    "drew-for-nothing", "Drew with nothing to play for", "You drew with nothing left to play for."
)
MISSED_ONE_CARD = Mistake(
    "missed-one-card", "Missed the one card that was owed", "You missed the one card that is owed."
)
STOOD_ON_SOFT_17 = Mistake("stood-on-soft-17", "Stood on soft 17", "You stood on a soft 17.")
DREW_TO_HARD_17 = Mistake(
    "drew-to-hard-17", "Drew to a hard 17", "You took a hard 17 for a soft one."
)

_ON_TOTAL = (DealerCall.DRAW_UNDER_17, DealerCall.DRAW_SOFT_17, DealerCall.STAND_ON_TOTAL)
_ONE_CARD = (DealerCall.DRAW_FOR_INSURANCE, DealerCall.DRAW_FOR_BLACKJACK)


def _call(situation: Situation) -> DealerCall:
    table = situation.table
    return dealer_call(table.house, table.boxes, table.dealer)


def _when_holding(stage: Stage, script: Script, *calls: DealerCall) -> Situation:
    """The table once the dealer holds the scripted cards, if one of `calls` is then due."""
    situation = (
        stage.run(script)
        .until(lambda it: it.step is Step.DEALER_CALL and len(it.dealer) == len(script.dealer))
        .situation({})
    )
    if _call(situation) not in calls:
        raise Miss
    return situation


def _holding(stage: Stage, wanted: Wanted, pool: Cards = ANY) -> Situation:
    return _when_holding(stage, Script(stage.find.dealer_so_far(wanted, pool)), *_ON_TOTAL)


def _hard_16_or_17(stage: Stage) -> Situation:
    total = stage.pick(16, 17)
    return _holding(stage, lambda cards: not is_soft(cards) and best_total(cards) == total)


def _soft_16_to_18(stage: Stage) -> Situation:
    total = stage.pick(16, 16, 17, 17, 18, 18 if stage.house.dealer.draws_soft_17 else 16)
    return _holding(stage, lambda cards: is_soft(cards) and best_total(cards) == total, ACE_RICH)


def has_held_soft_17(cards: Cards) -> bool:
    held = (cards[:count] for count in range(2, len(cards) + 1))
    return any(is_soft(each) and best_total(each) == STANDS_ON for each in held)


def is_17_with_an_ace(cards: Cards) -> bool:
    return best_total(cards) == STANDS_ON and has_ace(cards)


def _soft_17(stage: Stage) -> Situation:
    """A soft 17, the hard 17 that looks like one, or what drawing to a soft 17 has made."""
    wanted: Wanted = stage.pick(
        lambda cards: is_17_with_an_ace(cards) and is_soft(cards),
        lambda cards: is_17_with_an_ace(cards) and not is_soft(cards),
        lambda cards: has_held_soft_17(cards[:-1]) and best_total(cards) <= TWENTY_ONE,
    )
    return _holding(stage, wanted, ACE_RICH)


def _either_way(wanted: Wanted, pool: Cards) -> Callable[[Stage], Situation]:
    """As often a draw as a stand, and near enough to 17 that the hand must be counted."""

    def attempt(stage: Stage) -> Situation:
        totals = stage.pick(range(12, STANDS_ON), range(STANDS_ON, TWENTY_ONE))
        return _holding(stage, lambda cards: best_total(cards) in totals and wanted(cards), pool)

    return attempt


def _has_gone_hard(cards: Cards) -> bool:
    return not is_soft(cards) and any(is_soft(cards[:held]) for held in range(2, len(cards)))


def _bust(stage: Stage, up: Card) -> Play:
    return Play.drawing(stage.find.played(up, lambda cards: best_total(cards) > TWENTY_ONE))


def _under_17(stage: Stage, up: Card) -> Cards:
    return stage.find.two_cards(lambda it: it[0].rank == up.rank and best_total(it) < STANDS_ON)


def _nothing_left(stage: Stage) -> Situation:
    house, up = stage.house, stage.find.card(ranks("2789TJQKA"))

    def finished() -> Play:
        would_wait = can_start_blackjack(up) and not house.dealer.hole_card
        return (
            Play(stage.find.blackjack()) if not would_wait and stage.one_in(4) else _bust(stage, up)
        )

    dealer = _under_17(stage, up) if house.dealer.hole_card else (up,)
    script = Script(dealer, finished(), most_boxes=4, other_boxes=finished, others_insure=False)
    if stage.one_in(3):
        standing = stage.find.played(up, lambda cards: best_total(cards) <= TWENTY_ONE)
        script = script._replace(play=Play.drawing(standing))
    return _when_holding(stage, script, DealerCall.STAND_NOTHING_LEFT, DealerCall.DRAW_UNDER_17)


def _one_card(stage: Stage) -> Situation:
    insures = bets.can_insure(stage.house) and stage.one_in(2)
    up = stage.find.card(of_kinds(stage.house.insurance_against if insures else "AT"))
    script = Script(
        stage.pick((up,), (up,), (up,), _under_17(stage, up), _under_17(stage, up)),
        _bust(stage, up) if insures else Play(stage.find.blackjack()),
        insures=insures,
        most_boxes=4,
        other_boxes=lambda: _bust(stage, up),
    )
    due = _ONE_CARD if len(script.dealer) == 1 else (DealerCall.STAND_NOTHING_LEFT,)
    return _when_holding(stage, script, *due)


def frame(situation: Situation) -> Framing:
    hint = "Every box has played. Stand means that you take no more cards."
    return Framing("Does the dealer draw or stand?", hint, (Call.DRAW, Call.STAND))


def _answer(draws: bool) -> Answer:
    return Answer(Call.DRAW if draws else Call.STAND)


def key(situation: Situation) -> Answer:
    return _answer(_call(situation).draws)


def explain(situation: Situation) -> Explanation:
    table, call = situation.table, _call(situation)
    rule = sentence(dealer_call_clause(table.house, call))
    if call not in _ON_TOTAL:
        return Explanation(rule, (), Topic.DEALER)
    count = working.count("Dealer", table.dealer, best_total(table.dealer))
    is_soft_17 = is_soft(table.dealer) and is_17_with_an_ace(table.dealer)
    hand = f"The hand is {total_words(table.dealer)}."
    stated = Statement(rule, "dealer.draws_soft_17" if is_soft_17 else "")
    return explanation(table.house, (hand, stated), (count,), Topic.DEALER)


def slips(situation: Situation) -> Iterator[Slip]:
    table, call = situation.table, _call(situation)
    if call in _ONE_CARD:
        yield Slip(MISSED_ONE_CARD, Answer(Call.STAND))
    elif call is DealerCall.STAND_NOTHING_LEFT:
        yield Slip(DREW_FOR_NOTHING, _answer(call_on_total(table.house, table.dealer).draws))
    else:
        if call is DealerCall.DRAW_SOFT_17:
            yield Slip(STOOD_ON_SOFT_17, Answer(Call.STAND))
        elif table.house.dealer.draws_soft_17 and is_17_with_an_ace(table.dealer):
            yield Slip(DREW_TO_HARD_17, Answer(Call.DRAW))
        yield from shared.by_other_houses(key, situation)
        for total in shared.one_way_totals(table.dealer):
            yield Slip(shared.ACE_ONE_WAY, _answer(total < STANDS_ON))


_gone_hard = _either_way(_has_gone_hard, ACE_RICH)
_several_aces = _either_way(lambda cards: sum(card.rank == "A" for card in cards) > 1, ACE_RICH)
_five_cards = _either_way(lambda cards: len(cards) >= 5, LOW)

SKILLS = in_family(
    Family("dealer", "Dealer"),
    Skill("hard-16-17", "Hard 16 and 17", 2, staged(_hard_16_or_17)),
    Skill("soft-16-18", "Soft 16, 17 and 18", 2, staged(_soft_16_to_18)),
    Skill(
        "soft-17",
        "Drawing to soft 17",
        3,
        staged(_soft_17),
        lambda house: house.dealer.draws_soft_17,
    ),
    Skill("soft-gone-hard", "A soft hand gone hard", 3, staged(_gone_hard)),
    Skill("several-aces", "Several aces", 3, staged(_several_aces)),
    Skill("five-cards", "Five or more cards", 4, staged(_five_cards)),
    Skill(
        "nothing-left",
        "Nothing left to play for",
        4,
        staged(_nothing_left),
        procedure=(
            "With every hand bust, surrendered or already paid, and no insurance out, "
            "the dealer takes no card, even on 16 or less."
        ),
    ),
    Skill(
        "one-card",
        "The one card for insurance or a blackjack",
        4,
        staged(_one_card),
        lambda house: not house.dealer.hole_card,
        procedure=(
            "When only insurance or a waiting blackjack is left, a lone ace or ten-value card "
            "gets one more card, and the dealer then stops whatever the total."
        ),
    ),
)

DRILL = Drill(
    "dealer-call",
    "Draw or stand",
    "The dealer's own hand",
    "AD 6C",
    SKILLS,
    frame,
    key,
    explain,
    slips,
    (DREW_FOR_NOTHING, MISSED_ONE_CARD, STOOD_ON_SOFT_17, DREW_TO_HARD_17, *shared.MISTAKES),
    exam_questions=10,
    teach=teacher(LESSONS),
)
