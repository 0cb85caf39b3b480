"""Requests at a table that is being dealt. None of these functions changes the round."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from random import Random

from drills.common.conditions import has_followers
from drills.requests import DRILL
from drills.requests.asks import Request, write_ask, write_dispute
from drills.requests.speaking import (
    amount_around,
    amount_other_than,
    amount_outside,
    amount_to_change,
    small_bet,
    with_bets,
)
from trainer.engine.bets import HALF
from trainer.engine.cards import best_total, hard_total
from trainer.engine.house import House
from trainer.engine.money import Cents, share
from trainer.engine.notation import Json
from trainer.engine.table import HOLDER, Box, Move, Table, WagerRef
from trainer.questions.model import Call, Difficulty, Question, Situation

_Asked = tuple[str, Json]
"""A skill's name and an `ask`."""


def move_request(
    table: Table, settled: Iterable[WagerRef], box: int, hand: int, move: Move, chance: Random
) -> Question:
    """The holder asks for the move that is about to be made, in words that a refused one uses."""
    at = table.box(box)
    asked = _move(table.house, at, hand, Request(move), chance)
    if move is Move.DOUBLE and chance.randrange(2):
        asked = _double_for(at, hand, at.bet(HOLDER).amount, chance)
    return _question(table, frozenset(settled), asked)


def insurance_request(table: Table, settled: Iterable[WagerRef], chance: Random) -> Question:
    """While insurance is open: an amount near half of someone's bet."""
    box, step = chance.choice(table.boxes), table.house.smallest_chip
    position = chance.randint(1, len(box.bets))
    amount = amount_around(share(box.bet(position).amount, HALF, step), step, chance)
    ask = write_ask(Request.INSURANCE, box.number, position, chance, amount)
    return _question(table, frozenset(settled), ("request-insurance", ask))


def stray_request(
    table: Table, settled: Iterable[WagerRef], box: int, hand: int, chance: Random
) -> Question | None:
    """While a hand is to act, a request from its box whose right answer moves no card or bet."""
    places, at = frozenset(settled), table.box(box)
    denied = _refused(table, places, _tries(table, at, hand, chance))
    if denied and chance.randrange(3):
        return chance.choice(denied)
    asked = chance.choice(list(_remarks(table, places, at, hand, chance)))
    return _question(table, places, asked)


def bet_request(table: Table, chance: Random) -> Question:
    """Before the deal: a player asks for change, or for a bet that may or may not be allowed."""
    box = chance.choice(table.boxes)
    position, nothing = chance.randint(1, len(box.bets)), frozenset[WagerRef]()
    kind = chance.choice(("own", "own", "denied", "denied", "join", "change"))
    if kind == "change":
        return _question(table, nothing, _change(table, box, position, chance))
    if kind == "denied":
        return chance.choice(_refused(table, nothing, _further_bets(table, box, position, chance)))
    if kind == "join" and (shared := [each for each in table.boxes if len(each.bets) > 1]):
        return _last_to_join(table, chance.choice(shared), chance)
    ask = write_ask(Request.BET, box.number, position, chance, box.bet(position).amount)
    return _question(table, nothing, ("request-limits", ask))


def _last_to_join(table: Table, box: Box, chance: Random) -> Question:
    """The table just before the box's last bet went down."""
    *earlier, last = box.bets
    ask = write_ask(Request.JOIN, box.number, HOLDER, chance, last.amount)
    return _question(with_bets(table, box.number, earlier), frozenset(), ("request-box-total", ask))


def _question(table: Table, settled: frozenset[WagerRef], asked: _Asked) -> Question:
    skill, ask = asked
    situation = Situation(table, ask, settled)
    key = DRILL.key(situation)
    assert key is not None
    difficulty = Difficulty(min(len(table.boxes) // 2 + 1, Difficulty.FULL_TABLE))
    return Question(DRILL, skill, difficulty, situation, key)


@lru_cache(maxsize=8)
def _skills_of(house: House) -> frozenset[str]:
    return frozenset(skill.name for skill in DRILL.skills_for(house))


def _refused(table: Table, settled: frozenset[WagerRef], tries: Iterable[_Asked]) -> list[Question]:
    offered = _skills_of(table.house)
    questions = (_question(table, settled, asked) for asked in tries if asked[0] in offered)
    return [question for question in questions if question.key.call is Call.REFUSE]


def _move(house: House, box: Box, hand: int, request: Request, chance: Random) -> _Asked:
    if request is Request.HIT:
        skill = "request-who-decides" if has_followers(house) else "request-card-on-21"
    elif request is Request.SURRENDER:
        skill = "request-surrender"
    elif request is Request.DOUBLE:
        skill = "request-double-split" if box.is_split else "request-double"
    else:
        skill = "request-resplit" if box.is_split else "request-split"
    return skill, write_ask(request, box.number, HOLDER, chance, hand=hand)


def _double_for(box: Box, hand: int, amount: Cents, chance: Random) -> _Asked:
    ask = write_ask(Request.DOUBLE, box.number, HOLDER, chance, amount, hand=hand)
    return "request-double-amount", ask


def _change(table: Table, box: Box, position: int, chance: Random, **more: object) -> _Asked:
    amount = amount_to_change(table.house, chance)
    return "request-change", write_ask(Request.CHANGE, box.number, position, chance, amount, **more)


def _tries(table: Table, box: Box, hand: int, chance: Random) -> Iterator[_Asked]:
    """What a player might plausibly try on this hand, lawful or not."""
    cards, bet = box.hand(hand).cards, box.bet(HOLDER).amount
    raised = bet + small_bet(table, chance)
    if not box.is_split:
        yield "request-late-bet", write_ask(Request.BET, box.number, HOLDER, chance, raised)
    if sum(card.points for card in cards) <= 13:
        yield _move(table.house, box, hand, Request.DOUBLE, chance)
    if len(cards) == 2 and sum(card.points for card in cards) <= 11:
        yield _double_for(box, hand, amount_other_than(bet, table.house, chance), chance)
    if len(cards) == 2 and abs(cards[0].points - cards[1].points) <= 1:
        yield _move(table.house, box, hand, Request.SPLIT, chance)
    if best_total(cards) <= 11:
        yield "request-stand", write_ask(Request.STAND, box.number, HOLDER, chance, hand=hand)
    if hard_total(cards) in (15, 16) and table.up_card.kind in "789TA":
        yield _move(table.house, box, hand, Request.SURRENDER, chance)
    if followers := _riding(box, hand)[1:]:
        ask = write_ask(Request.HIT, box.number, chance.choice(followers), chance, hand=hand)
        yield "request-who-decides", ask


def _remarks(
    table: Table, settled: frozenset[WagerRef], box: Box, hand: int, chance: Random
) -> Iterator[_Asked]:
    position = chance.choice(_riding(box, hand))
    yield _change(table, box, position, chance, hand=hand)
    for request in (Request.ADVICE, Request.RULES):
        yield "request-advice", write_ask(request, box.number, position, chance, hand=hand)
    # Sorted, since a set's order differs from one process to the next.
    if places := sorted(settled, key=lambda place: place.order):
        own = [place for place in places if place.box == box.number]
        yield "request-dispute", write_dispute(chance.choice(own or places), chance)


def _further_bets(table: Table, box: Box, position: int, chance: Random) -> Iterator[_Asked]:
    house, number = table.house, box.number
    beyond = amount_outside(table.limits, house.bet_step, chance)
    yield "request-limits", write_ask(Request.BET, number, position, chance, beyond)
    if len(box.bets) == house.boxes.positions:
        small = small_bet(table, chance)
        yield "request-full-box", write_ask(Request.JOIN, number, position, chance, small)
    else:
        room = table.limits.maximum - sum(bet.amount for bet in box.bets)
        over = max(room + house.bet_step * chance.choice((1, 5, 10)), table.limits.minimum)
        yield "request-box-total", write_ask(Request.JOIN, number, position, chance, over)


def _riding(box: Box, hand: int) -> list[int]:
    return [position for position in range(1, len(box.bets) + 1) if box.stake(position, hand)]
