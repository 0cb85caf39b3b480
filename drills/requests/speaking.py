"""When a player speaks in a staged round, and amounts that lie close to the deciding limit."""

from collections.abc import Iterable
from random import Random

from drills.requests.asks import Request, write_ask
from drills.staging.script import Play, Script
from drills.staging.stage import Stage, StagedRound
from trainer.engine.cards import Cards
from trainer.engine.house import House, Limits
from trainer.engine.money import Cents
from trainer.engine.round import Round, Step
from trainer.engine.table import Bet, Table
from trainer.questions.model import Restage, Situation

_AS_DEALT = Play()


def in_play(
    stage: Stage, play: Play = _AS_DEALT, *, dealer: Cards = (), is_follower: bool = False
) -> StagedRound:
    """The marked box's turn, once it has its scripted cards."""
    staged = stage.run(Script(dealer, play, is_follower=is_follower))

    def has_come(round_: Round) -> bool:
        if play.moves:
            return sum(len(hand.cards) for hand in staged.box.hands) == len(play.cards)
        return round_.step is Step.MOVE and round_.box_number == staged.number

    if staged.until(has_come).box.hand(1).is_bust:
        raise Restage
    return staged


def at_any_time(stage: Stage) -> StagedRound:
    return stage.run() if stage.one_in(2) else in_play(stage)


def asking(
    stage: Stage,
    staged: StagedRound,
    request: Request,
    position: int | None = None,
    amount: Cents = 0,
    **more: object,
) -> Situation:
    """The marked bettor speaks, unless another position on that box is given."""
    speaker = position or staged.position
    ask = write_ask(request, staged.number, speaker, stage.chance, amount, **more)
    return staged.situation(ask)


def amount_around(edge: Cents, step: Cents, chance: Random) -> Cents:
    """On an edge, or a little to either side of it."""
    return max(step, edge + step * chance.choice((-5, -2, -1, 0, 0, 1, 2, 5)))


def small_bet(table: Table, chance: Random) -> Cents:
    least, most = table.limits
    return min(least * chance.randint(1, 5), most)


def amount_outside(limits: Limits, step: Cents, chance: Random) -> Cents:
    gap = step * chance.choice((1, 2, 5))
    is_low = limits.minimum > gap and chance.randrange(2)
    return limits.minimum - gap if is_low else limits.maximum + gap * chance.choice((1, 5, 10))


def amount_other_than(bet: Cents, house: House, chance: Random) -> Cents:
    step = house.bet_step
    near = (bet // (2 * step) * step, 2 * bet, bet + 5 * step, bet - 5 * step, bet + step)
    return chance.choice([amount for amount in near if amount > 0])


def amount_to_change(house: House, chance: Random) -> Cents:
    larger = house.chips[len(house.chips) // 2 :][:2]
    return chance.choice(larger).value * chance.choice((2, 4, 8))


def with_bets(table: Table, number: int, bets: Iterable[Bet]) -> Table:
    boxes = (box._replace(bets=tuple(bets)) if box.number == number else box for box in table.boxes)
    return table._replace(boxes=tuple(boxes))
