"""Situations in which a player wants to stake something."""

from drills.common.mistakes import with_box
from drills.requests import amounts
from drills.requests.answers import refusal_of
from drills.requests.asks import Request, bets_beside
from drills.requests.speaking import asking, before_deal, in_play
from drills.staging.bets import most_bettors
from drills.staging.hands import TENS, of_kinds, ranks
from drills.staging.script import Play, Script
from drills.staging.stage import Stage
from trainer.engine.bets import insurance_range
from trainer.engine.house import Limits
from trainer.engine.refusals import Rule
from trainer.engine.table import HOLDER, Bet, Table
from trainer.questions.model import Miss, Situation


def _turning_on(situation: Situation, *rules: Rule) -> Situation:
    """Only a request that is lawful, or that breaks a rule which the skill is about."""
    refusal = refusal_of(situation)
    if refusal and refusal.rule not in rules:
        raise Miss
    return situation


def _seated(stage: Stage, table: Table, number: int, count: int) -> Table:
    """The table with this many small bets on one box, or as many as fit."""
    count = min(count, most_bettors(table.house, table.limits))
    least, most = table.limits
    bets = (
        Bet(least * stage.chance.randint(1, max(1, min(5, most // (least * count)))))
        for _ in range(count)
    )
    return with_box(table, table.box(number)._replace(bets=tuple(bets)))


def table_limits(stage: Stage) -> Situation:
    rehearsal = before_deal(stage)
    limits, step = rehearsal.round.limits, stage.house.bet_step
    inside = stage.pick(*limits, amounts.around(stage.pick(*limits), step, stage.chance))
    amount = stage.pick(inside, inside, amounts.outside(limits, step, stage.chance))
    situation = asking(stage, rehearsal, Request.BET, amount=amount)
    return _turning_on(situation, Rule.BET_UNDER_MINIMUM, Rule.BET_OVER_MAXIMUM)


def box_total(stage: Stage) -> Situation:
    rehearsal, request = (
        before_deal(stage, Script(is_follower=True)),
        stage.pick(Request.BET, Request.JOIN),
    )
    placed = sum(bet.amount for bet in bets_beside(asking(stage, rehearsal, request)))
    most, step = rehearsal.round.limits.maximum, stage.house.bet_step
    edge = most if stage.one_in(2) else most - placed
    amount = amounts.around(edge, step * stage.pick(1, 5), stage.chance)
    situation = asking(stage, rehearsal, request, amount=amount)
    return _turning_on(situation, Rule.BOX_OVER_MAXIMUM, Rule.BET_OVER_MAXIMUM)


def full_box(stage: Stage) -> Situation:
    rehearsal, positions = before_deal(stage), stage.house.boxes.positions
    count = max(1, positions - stage.pick(0, 1))
    table = _seated(stage, rehearsal.round.table(), rehearsal.number, count)
    amount = amounts.small_bet(table, stage.chance)
    situation = asking(stage, rehearsal, Request.JOIN, HOLDER, amount)._replace(table=table)
    return _turning_on(situation, Rule.BOX_FULL, Rule.BOX_OVER_MAXIMUM)


def many_boxes(stage: Stage) -> Situation:
    rehearsal = before_deal(stage, Script(least_boxes=2, most_boxes=stage.house.boxes.count - 1))
    table, own = rehearsal.round.table(), rehearsal.number
    taken = [box.number for box in table.boxes if box.number != own]
    empty = [n for n in range(1, stage.house.boxes.count + 1) if n != own and n not in taken]
    onto = stage.pick(*(empty if empty and stage.one_in(2) else taken))
    if onto in taken:
        count = max(1, stage.house.boxes.positions - stage.pick(0, 0, 1))
        table = _seated(stage, table, onto, count)
    others = [number for number in taken if number != onto]
    held = sorted([own, *stage.chance.sample(others, min(len(others), stage.pick(1, 2, 3, 4)))])
    amount = amounts.small_bet(table, stage.chance)
    situation = asking(stage, rehearsal, Request.ANOTHER_BOX, amount=amount, onto=onto, held=held)
    return _turning_on(situation._replace(table=table), Rule.BOX_FULL)


def late_bet(stage: Stage) -> Situation:
    rehearsal = before_deal(stage) if stage.one_in(2) else in_play(stage)
    table = rehearsal.round.table()
    bet = rehearsal.box.bet(rehearsal.position).amount
    raised = min(bet + amounts.small_bet(table, stage.chance), table.limits.maximum)
    situation = asking(stage, rehearsal, Request.BET, amount=raised)
    if table.dealer and raised == bet:
        situation = asking(stage, rehearsal, Request.JOIN, amount=table.limits.minimum)
    return _turning_on(situation, Rule.BETS_CLOSED)


def insurance(stage: Stage) -> Situation:
    house = stage.house
    up = stage.find.card(of_kinds("AT" if stage.one_in(5) else house.insurance_against))
    rehearsal = stage.run(Script((up,))).until_dealt()
    box, position, chip = rehearsal.box, rehearsal.position, house.smallest_chip
    bet = box.bet(position).amount
    half = max(chip, bet // (2 * chip) * chip)
    allowed = insurance_range(house, rehearsal.round.limits, up, box, position)
    edge = stage.pick(*allowed) if isinstance(allowed, Limits) else half
    near = amounts.around(edge, stage.pick(chip, house.bet_step), stage.chance)
    amount = stage.pick(half, bet, bet + house.bet_step, near, near, near)
    return asking(stage, rehearsal, Request.INSURANCE, amount=amount)


def even_money(stage: Stage) -> Situation:
    find, offered = stage.find, of_kinds(stage.house.blackjack.even_money_against)
    up = find.card(stage.pick(offered, offered, of_kinds("AT") + ranks("778899")))
    cards = (find.card(TENS), find.card(TENS)) if stage.one_in(5) else find.blackjack()
    rehearsal = stage.run(Script((up,), Play(cards))).until_dealt()
    return asking(stage, rehearsal, Request.EVEN_MONEY, HOLDER)
