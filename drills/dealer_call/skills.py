"""The situations of the draw-or-stand drill."""

from collections.abc import Callable

from drills.common.conditions import (
    blackjack_may_wait,
    can_insure,
    has_no_hole_card,
    side_bets_on_the_dealer,
)
from drills.common.skills import skill
from drills.dealer_call.answers import ON_TOTAL, ONE_CARD, due_call, is_17_with_an_ace
from drills.staging.hands import ACE_RICH, ANY, LOW, Wanted, of_kinds, ranks
from drills.staging.script import Play, Script
from drills.staging.stage import Stage
from trainer.engine.cards import (
    STANDS_ON,
    TWENTY_ONE,
    Card,
    Cards,
    best_total,
    is_soft,
)
from trainer.engine.dealer import DealerCall
from trainer.engine.round import Step
from trainer.i18n.messages import ContextMessage, Message
from trainer.questions.model import Family, Restage, Situation, in_family


def _when_holding(stage: Stage, script: Script, *calls: DealerCall) -> Situation:
    """The table once the dealer holds the scripted cards, if one of `calls` is then due."""
    situation = (
        stage.run(script)
        .until(lambda it: it.step is Step.DEALER_CALL and len(it.dealer) == len(script.dealer))
        .situation({})
    )
    if due_call(situation) not in calls:
        raise Restage
    return situation


def _holding(stage: Stage, wanted: Wanted, pool: Cards = ANY) -> Situation:
    return _when_holding(stage, Script(stage.find.dealer_so_far(wanted, pool)), *ON_TOTAL)


def _hard_16_or_17(stage: Stage) -> Situation:
    total = stage.pick(16, 17)
    return _holding(stage, lambda cards: not is_soft(cards) and best_total(cards) == total)


def _soft_16_to_18(stage: Stage) -> Situation:
    total = stage.pick(16, 16, 17, 17, 18, 18 if stage.house.dealer.draws_soft_17 else 16)
    return _holding(stage, lambda cards: is_soft(cards) and best_total(cards) == total, ACE_RICH)


def has_held_soft_17(cards: Cards) -> bool:
    held = (cards[:count] for count in range(2, len(cards) + 1))
    return any(is_soft(each) and best_total(each) == STANDS_ON for each in held)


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
        would_wait = up.kind in house.waits_under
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
    insures = can_insure(stage.house) and (stage.house.blackjack.always_wins or stage.one_in(2))
    up = stage.find.card(of_kinds(stage.house.insurance_against if insures else "AT"))
    script = Script(
        stage.pick((up,), (up,), (up,), _under_17(stage, up), _under_17(stage, up)),
        _bust(stage, up) if insures else Play(stage.find.blackjack()),
        insures=insures,
        most_boxes=4,
        other_boxes=lambda: _bust(stage, up),
    )
    due = ONE_CARD if len(script.dealer) == 1 else (DealerCall.STAND_NOTHING_LEFT,)
    return _when_holding(stage, script, *due)


def _for_a_side_bet(stage: Stage) -> Situation:
    """Every hand is bust, and a bet on the dealer's hand may or may not be out."""
    bet, up = stage.pick(*side_bets_on_the_dealer(stage.house)), stage.find.card(ranks("2789TJQK"))
    script = Script(
        _under_17(stage, up) if stage.house.dealer.hole_card else (up,),
        _bust(stage, up),
        sides=() if stage.one_in(3) else ((bet.id, bet.limits.minimum),),
        most_boxes=3,
        other_boxes=lambda: _bust(stage, up),
        others_insure=False,
    )
    return _when_holding(stage, script, DealerCall.STAND_NOTHING_LEFT, DealerCall.DRAW_UNDER_17)


_gone_hard = _either_way(_has_gone_hard, ACE_RICH)
_several_aces = _either_way(lambda cards: sum(card.rank == "A" for card in cards) > 1, ACE_RICH)
_five_cards = _either_way(lambda cards: len(cards) >= 5, LOW)

SKILLS = in_family(
    Family("dealer", ContextMessage("Dealer", "group of skills")),
    skill("hard-16-17", Message("Hard 16 and 17"), 2, _hard_16_or_17),
    skill("soft-16-18", Message("Soft 16, 17 and 18"), 2, _soft_16_to_18),
    skill(
        "soft-17",
        Message("Drawing on soft 17"),
        3,
        _soft_17,
        lambda house: house.dealer.draws_soft_17,
    ),
    skill("soft-gone-hard", Message("A soft hand that becomes hard"), 3, _gone_hard),
    skill("several-aces", Message("Several aces"), 3, _several_aces),
    skill("five-cards", Message("Five or more cards"), 4, _five_cards),
    skill(
        "nothing-left",
        Message("No hand left to beat"),
        4,
        _nothing_left,
        procedure=Message(
            "If every hand is bust, surrendered or already paid, and no insurance or side bet "
            "is waiting, the dealer takes no card, even on 16 or less."
        ),
    ),
    skill(
        "draw-for-side-bet",
        Message("Drawing for a side bet"),
        4,
        _for_a_side_bet,
        lambda house: bool(side_bets_on_the_dealer(house)),
    ),
    skill(
        "one-card",
        Message("One card for insurance or a blackjack"),
        4,
        _one_card,
        lambda house: has_no_hole_card(house) and (blackjack_may_wait(house) or can_insure(house)),
        procedure=Message(
            "If only insurance or an unpaid blackjack is left, a dealer with only an ace or a "
            "ten-value card takes one more card. The dealer then stands on any total."
        ),
    ),
)
