"""The least and the most that a player may insure for."""

from collections.abc import Iterator

from drills.common import mistakes as shared
from drills.common import working
from drills.common.house_rules import explanation, house_rule, insurance_offer, why_refused
from drills.common.lessons import teacher
from drills.common.skills import INSURANCE
from drills.insurance.lessons import LESSONS
from drills.staging import bets
from drills.staging.hands import ANY, TENS, of_kinds, ranks
from drills.staging.script import Play, Script
from drills.staging.stage import Stage, staged
from trainer.engine.bets import insurance_range
from trainer.engine.cards import Cards, is_two_card_21
from trainer.engine.figures import grouped
from trainer.engine.house import InsuranceMaximum, InsuranceMinimum, Limits
from trainer.engine.money import UNIT
from trainer.engine.refusals import Refusal
from trainer.engine.table import HOLDER, Wager, WagerRef
from trainer.houses.rulebook import Topic
from trainer.questions.model import (
    Answer,
    Call,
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

OTHER_LIMIT = Mistake(
    "other-limit", "Mixed up the least and the most", "You mixed up the least and the most."
)

_MOST, _LEAST = "most", "least"


def _asking(stage: Stage, *limits: str, up: Cards = (), script: Script | None = None) -> Situation:
    dealer = (stage.find.card(up or of_kinds(stage.house.insurance_against)),)
    # A blackjack would raise the question of even money first.
    play = Play(stage.find.two_cards(lambda cards: not is_two_card_21(cards)))
    rehearsal = stage.run((script or Script())._replace(dealer=dealer, play=play)).until_dealt()
    limit = stage.pick(*limits or (_MOST, _MOST, _LEAST))
    return rehearsal.situation(
        {"box": rehearsal.number, "position": rehearsal.position, "limit": limit}
    )


def _table_minimum(stage: Stage) -> Situation:
    return _asking(stage, _LEAST, _MOST, script=Script(bet=bets.table_minimum))


def _not_offered(stage: Stage) -> Situation:
    offered = stage.house.insurance_against
    cards = tuple(card for card in ANY + ranks("999") if card.kind not in (*offered, "T"))
    return _asking(stage, up=cards)


def frame(situation: Situation) -> Framing:
    ask = situation.ask
    who = "the holder" if ask["position"] == HOLDER else "this follower"
    return Framing(
        f"What is the {ask['limit']} that {who} may insure for?",
        "Type the amount, or refuse if the rules allow no insurance here.",
        (Call.INSURE, Call.REFUSE),
        (WagerRef(ask["box"], ask["position"], Wager.HAND, 1),),
    )


def _range(situation: Situation) -> Limits | Refusal:
    table, ask = situation.table, situation.ask
    box = table.box(ask["box"])
    return insurance_range(table.house, table.limits, table.up_card, box, ask["position"])


def key(situation: Situation) -> Answer:
    allowed = _range(situation)
    if isinstance(allowed, Refusal):
        return Answer(Call.REFUSE)
    is_most = situation.ask["limit"] == _MOST
    return Answer(Call.INSURE, allowed.maximum if is_most else allowed.minimum)


def explain(situation: Situation) -> Explanation:
    house, allowed = situation.table.house, _range(situation)
    if isinstance(allowed, Refusal):
        return explanation(house, why_refused(house, allowed), (), Topic.INSURANCE)
    setting = "insurance.maximum" if situation.ask["limit"] == _MOST else "insurance.minimum"
    rules = insurance_offer(house), house_rule(house, setting)
    return explanation(house, rules, (_sum(situation),), Topic.INSURANCE)


def _sum(situation: Situation) -> Working:
    table, ask, amount = situation.table, situation.ask, key(situation).amount
    rules, bet = table.house.insurance, table.box(ask["box"]).bet(ask["position"]).amount
    assert rules
    if ask["limit"] == _MOST and rules.maximum is InsuranceMaximum.BET:
        return Working("The whole bet", grouped(amount))
    if ask["limit"] == _LEAST and rules.minimum is InsuranceMinimum.SMALLEST_CHIP:
        return Working("The smallest chip", grouped(amount))
    label, whole = "Half the bet", bet
    if ask["limit"] == _LEAST and rules.minimum is InsuranceMinimum.HALF_TABLE_MINIMUM:
        label, whole = "Half the table minimum", table.limits.minimum
    if ask["limit"] == _LEAST and 2 * amount < whole:
        return Working("The least is never above the most", grouped(amount))
    return working.halved(label, whole, amount)


def slips(situation: Situation) -> Iterator[Slip]:
    is_most = situation.ask["limit"] == _MOST
    other_limit = situation._replace(ask={**situation.ask, "limit": _LEAST if is_most else _MOST})
    mixed_up, elsewhere = (
        [Slip(OTHER_LIMIT, key(other_limit))],
        shared.by_other_houses(key, situation),
    )
    # Half the bet is the most in nearly every casino, so as a most it points to another house.
    yield from (*elsewhere, *mixed_up) if is_most else (*mixed_up, *elsewhere)
    yield shared.by_holders_bet(key, situation)
    amount = key(situation).amount
    yield Slip(shared.DROPPED_HALF, Answer(Call.INSURE, amount - amount % UNIT))


SKILLS = in_family(
    INSURANCE,
    Skill("insure-most", "The most insurance", 4, staged(lambda it: _asking(it, _MOST)), weight=2),
    Skill(
        "insure-least", "The least insurance", 4, staged(lambda it: _asking(it, _LEAST)), weight=2
    ),
    Skill(
        "insure-odd-bet",
        "Insuring an odd bet",
        6,
        staged(lambda it: _asking(it, script=Script(bet=bets.odd_bet))),
        weight=2,
    ),
    Skill("insure-ten-showing", "A ten showing", 4, staged(lambda it: _asking(it, up=TENS))),
    Skill("insure-not-offered", "Insurance not offered", 3, staged(_not_offered)),
    Skill("insure-table-minimum", "Insuring a table minimum", 4, staged(_table_minimum)),
    Skill(
        "insure-follower",
        "A follower's own limit",
        5,
        staged(lambda it: _asking(it, script=Script(is_follower=True))),
        bets.has_followers,
    ),
)

DRILL = Drill(
    "insurance",
    "Insurance limit",
    "The least and the most",
    "AH",
    SKILLS,
    frame,
    key,
    explain,
    slips,
    (OTHER_LIMIT, *shared.MISTAKES),
    exam_questions=5,
    is_offered=bets.can_insure,
    teach=teacher(LESSONS),
)
