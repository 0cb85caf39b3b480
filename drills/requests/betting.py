"""Situations in which a player wants to stake something."""

from drills.requests.answers import refusal_of
from drills.requests.asks import Request, bets_beside
from drills.requests.speaking import (
    amount_around,
    amount_outside,
    asking,
    at_any_time,
    small_bet,
    with_bets,
)
from drills.staging.bets import most_bettors
from drills.staging.hands import TENS, of_kinds, ranks
from drills.staging.script import Play, Script
from drills.staging.stage import Stage
from trainer.engine.bets import insurance_range
from trainer.engine.house import Limits
from trainer.engine.refusals import Rule
from trainer.engine.table import HOLDER, Bet, Table
from trainer.questions.model import Restage, Situation


def _lawful_or_breaking(situation: Situation, *rules: Rule) -> Situation:
    """Rejects a request that breaks a rule which the skill is not about."""
    refusal = refusal_of(situation)
    if refusal and refusal.rule not in rules:
        raise Restage
    return situation


def _seated(stage: Stage, table: Table, number: int, count: int) -> Table:
    """The table with this many small bets on one box, or as many as fit."""
    count = min(count, most_bettors(table.house, table.limits))
    least, most = table.limits
    bets = (
        Bet(least * stage.chance.randint(1, max(1, min(5, most // (least * count)))))
        for _ in range(count)
    )
    return with_bets(table, number, bets)


def table_limits(stage: Stage) -> Situation:
    staged = stage.run()
    limits, step = staged.round.limits, stage.house.bet_step
    inside = stage.pick(*limits, amount_around(stage.pick(*limits), step, stage.chance))
    amount = stage.pick(inside, inside, amount_outside(limits, step, stage.chance))
    situation = asking(stage, staged, Request.BET, amount=amount)
    return _lawful_or_breaking(situation, Rule.BET_UNDER_MINIMUM, Rule.BET_OVER_MAXIMUM)


def box_total(stage: Stage) -> Situation:
    staged = stage.run(Script(is_follower=True))
    request = stage.pick(Request.BET, Request.JOIN)
    placed = sum(bet.amount for bet in bets_beside(asking(stage, staged, request)))
    most, step = staged.round.limits.maximum, stage.house.bet_step
    edge = most if stage.one_in(2) else most - placed
    amount = amount_around(edge, step * stage.pick(1, 5), stage.chance)
    situation = asking(stage, staged, request, amount=amount)
    return _lawful_or_breaking(situation, Rule.BOX_OVER_MAXIMUM, Rule.BET_OVER_MAXIMUM)


def full_box(stage: Stage) -> Situation:
    staged, positions = stage.run(), stage.house.boxes.positions
    count = max(1, positions - stage.pick(0, 1))
    table = _seated(stage, staged.round.table(), staged.number, count)
    amount = small_bet(table, stage.chance)
    situation = asking(stage, staged, Request.JOIN, HOLDER, amount)._replace(table=table)
    return _lawful_or_breaking(situation, Rule.BOX_FULL, Rule.BOX_OVER_MAXIMUM)


def many_boxes(stage: Stage) -> Situation:
    staged = stage.run(Script(least_boxes=2, most_boxes=stage.house.boxes.count - 1))
    table, own = staged.round.table(), staged.number
    taken = [box.number for box in table.boxes if box.number != own]
    empty = [n for n in range(1, stage.house.boxes.count + 1) if n != own and n not in taken]
    onto = stage.pick(*(empty if empty and stage.one_in(2) else taken))
    if onto in taken:
        count = max(1, stage.house.boxes.positions - stage.pick(0, 0, 1))
        table = _seated(stage, table, onto, count)
    others = [number for number in taken if number != onto]
    held = sorted([own, *stage.chance.sample(others, min(len(others), stage.pick(1, 2, 3, 4)))])
    amount = small_bet(table, stage.chance)
    situation = asking(stage, staged, Request.ANOTHER_BOX, amount=amount, onto=onto, held=held)
    return _lawful_or_breaking(situation._replace(table=table), Rule.BOX_FULL)


def late_bet(stage: Stage) -> Situation:
    staged = at_any_time(stage)
    table = staged.round.table()
    bet = staged.box.bet(staged.position).amount
    raised = min(bet + small_bet(table, stage.chance), table.limits.maximum)
    situation = asking(stage, staged, Request.BET, amount=raised)
    if table.dealer and raised == bet:
        situation = asking(stage, staged, Request.JOIN, amount=table.limits.minimum)
    return _lawful_or_breaking(situation, Rule.BETS_CLOSED)


def insurance(stage: Stage) -> Situation:
    house = stage.house
    up = stage.find.card(of_kinds("AT" if stage.one_in(5) else house.insurance_against))
    staged = stage.run(Script((up,))).until_dealt()
    box, position, chip = staged.box, staged.position, house.smallest_chip
    bet = box.bet(position).amount
    half = max(chip, bet // (2 * chip) * chip)
    allowed = insurance_range(house, staged.round.limits, up, box, position)
    edge = stage.pick(*allowed) if isinstance(allowed, Limits) else half
    near = amount_around(edge, stage.pick(chip, house.bet_step), stage.chance)
    amount = stage.pick(half, bet, bet + house.bet_step, near, near, near)
    return asking(stage, staged, Request.INSURANCE, amount=amount)


def even_money(stage: Stage) -> Situation:
    find, offered = stage.find, of_kinds(stage.house.blackjack.even_money_against)
    up = find.card(stage.pick(offered, offered, of_kinds("AT") + ranks("778899")))
    cards = (find.card(TENS), find.card(TENS)) if stage.one_in(5) else find.blackjack()
    staged = stage.run(Script((up,), Play(cards))).until_dealt()
    return asking(stage, staged, Request.EVEN_MONEY, HOLDER)
