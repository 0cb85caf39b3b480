"""Seats players around a script and lets the engine play, until a drill has its moment."""

from collections.abc import Callable
from random import Random
from typing import TypeVar

from drills.staging import bets
from drills.staging.hands import HandFinder
from drills.staging.script import Script, StagedShoe
from trainer.engine.bets import HALF, insurance_range, why_not_even_money
from trainer.engine.house import House, Limits
from trainer.engine.lines import Due, Line
from trainer.engine.money import share
from trainer.engine.moves import why_not_sit_out
from trainer.engine.notation import Json
from trainer.engine.round import Round, Step
from trainer.engine.shoe import TO_DEALER
from trainer.engine.strategy import sensible_move
from trainer.engine.table import HOLDER, Bet, Box, Move, Wager, WagerRef
from trainer.questions.model import Difficulty, Restage, Situation

_Option = TypeVar("_Option")

_BOXES_IN_PLAY = {
    Difficulty.ROUND_BETS: (1, 1),
    Difficulty.ODD_BETS: (2, 3),
    Difficulty.MIXED_STACKS: (3, 5),
    Difficulty.FULL_TABLE: (6, 7),
}


class Stage:
    """The house, difficulty and randomness of one attempt to set up a situation."""

    def __init__(self, house: House, difficulty: Difficulty, chance: Random) -> None:
        self.house = house
        self.difficulty = difficulty
        self.chance = chance
        self.find = HandFinder(house, chance)

    def pick(self, *options: _Option) -> _Option:
        return self.chance.choice(options)

    def one_in(self, count: int) -> bool:
        return not self.chance.randrange(count)

    def run(self, script: Script | None = None) -> "StagedRound":
        """Places the bets. No card is dealt yet."""
        return StagedRound(self, script or Script())


class StagedRound:
    """A round with one marked bettor, in `position` on box `number`."""

    def __init__(self, stage: Stage, script: Script) -> None:
        self._stage = stage
        self._script = script
        house, chance = stage.house, stage.chance
        least = 2 if script.is_follower else 1
        tables = [limits for limits in house.limits if script.fits_table(house, limits)]
        self._limits = chance.choice(
            [limits for limits in tables if bets.most_bettors(house, limits) >= least]
        )
        numbers = self._box_numbers()
        self.number = chance.choice(numbers)
        marked_bets = self._marked_bets(least)
        opening = {n: marked_bets if n == self.number else self._other_bets() for n in numbers}
        plays = {n: script.play if n == self.number else script.other_boxes() for n in numbers}
        self._moves = {number: list(reversed(play.moves)) for number, play in plays.items()}
        cards = {TO_DEALER: script.dealer} | {number: play.cards for number, play in plays.items()}
        suited = [TO_DEALER] * script.keeps_dealers_suits + [self.number] * script.keeps_suits
        shoe = StagedShoe(house.decks, cards, chance, suited)
        self.round = Round(house, self._limits, opening, shoe)
        self._has_peeked = False

    @property
    def box(self) -> Box:
        return self.round.table().box(self.number)

    def until(self, has_come: Callable[[Round], object]) -> "StagedRound":
        while not has_come(self.round):
            self._take_step()
        return self

    def until_dealt(self) -> "StagedRound":
        """To just after the deal, with only the side bets that are due then settled."""
        self.round.advance()
        return self.until(lambda round_: not round_.due or round_.due.due is not Due.AFTER_DEAL)

    def until_due(self, wager: Wager, hand: int | None = None, side: str = "") -> Line:
        """Plays on until this wager of the marked bettor is the next to settle."""
        place = WagerRef(self.number, self.position, wager, hand, side)
        while not (line := self.round.due) or line.place != place:
            self._take_step()
        return line

    def situation(self, ask: Json) -> Situation:
        settled = frozenset(line.place for line in self.round.settled)
        situation = Situation(self.round.table(), ask, settled)
        return situation.after_the_peek() if self._has_peeked else situation

    def _box_numbers(self) -> list[int]:
        stage, script = self._stage, self._script
        least, most = _BOXES_IN_PLAY[stage.difficulty]
        if stage.difficulty is Difficulty.FULL_TABLE:
            most = max(most, stage.house.boxes.count)
        wanted = max(stage.chance.randint(least, most), script.least_boxes)
        count = min(wanted, script.most_boxes, stage.house.boxes.count)
        return sorted(stage.chance.sample(range(1, stage.house.boxes.count + 1), count))

    def _bettors(self) -> int:
        stage = self._stage
        if stage.difficulty is Difficulty.ROUND_BETS:
            return 1
        return min(stage.pick(1, 1, 1, 1, 2, 2, 3, 4), bets.most_bettors(stage.house, self._limits))

    def _shapes(self, count: int) -> list[bets.BetShape]:
        return [self._stage.pick(*bets.SHAPES[self._stage.difficulty]) for _ in range(count)]

    def _marked_bets(self, least: int) -> list[Bet]:
        stage = self._stage
        shapes = self._shapes(max(least, self._bettors()))
        shapes[0] = self._script.bet or shapes[0]
        self.position = stage.chance.randint(least, len(shapes))
        for _ in range(5):
            marked, *others = bets.box_bets(shapes, stage.house, self._limits, stage.chance)
            # Equal bets would let the wrong stake give the right answer.
            if marked not in others:
                break
        placed = [Bet(amount) for amount in others]
        placed.insert(self.position - 1, Bet(marked, sides=self._script.sides))
        return placed

    def _other_bets(self) -> list[Bet]:
        stage = self._stage
        shapes: list[bets.BetShape] = [
            stage.pick(*bets.EVERYDAY_SHAPES) for _ in range(self._bettors())
        ]
        amounts = bets.box_bets(shapes, stage.house, self._limits, stage.chance)
        return [
            Bet(amount, sides=bets.side_bets(stage.house, stage.chance, 6)) for amount in amounts
        ]

    def _take_step(self) -> None:
        step = self.round.step
        if step is Step.OVER:
            raise Restage
        if step is Step.MOVE:
            self._move()
            return
        if step is Step.EVEN_MONEY:
            self._offer_even_money()
        elif step is Step.INSURANCE:
            self._offer_insurance()
        elif step is Step.PEEK:
            self._has_peeked = True
        self.round.advance()

    def _offer_even_money(self) -> None:
        table = self.round.table()
        for box in table.boxes:
            is_marked = box.number == self.number
            wants = self._script.takes_even_money if is_marked else self._stage.one_in(3)
            if wants and why_not_even_money(table.house, table.up_card, box) is None:
                self.round.take_even_money(box.number)

    def _offer_insurance(self) -> None:
        table, script = self.round.table(), self._script
        for box in table.boxes:
            for position, bet in enumerate(box.bets, 1):
                if (box.number, position) == (self.number, self.position):
                    wants = script.insures
                else:
                    wants = script.others_insure and self._stage.one_in(5)
                allowed = insurance_range(table.house, table.limits, table.up_card, box, position)
                if wants and isinstance(allowed, Limits):
                    self.round.insure(box.number, position, self._premium(bet, allowed))

    def _premium(self, bet: Bet, allowed: Limits) -> int:
        stage = self._stage
        half = share(bet.amount, HALF, stage.house.smallest_chip)
        part = bets.one_colour(stage.house, self._limits, stage.chance)
        return max(allowed.minimum, min(stage.pick(half, half, bet.amount, part), allowed.maximum))

    def _move(self) -> None:
        round_ = self.round
        scripted = self._moves[round_.box_number]
        move = scripted.pop() if scripted else sensible_move(round_)
        if round_.why_not(move):
            raise Restage
        all_follow = round_.box_number == self.number and not self._script.may_sit_out
        make_move(round_, move, self._stage.chance, all_follow=all_follow)


def make_move(round_: Round, move: Move, chance: Random, *, all_follow: bool = False) -> None:
    """Now and then a follower sits out, or someone doubles for less, where the house allows it."""
    out = [] if all_follow else _sitting_out(round_, move, chance)
    house, box, amounts = round_.house, round_.box, {}
    if move is Move.DOUBLE and house.double.for_less:
        for position, bet in enumerate(box.bets, 1):
            joins = position not in out and Move.DOUBLE not in bet.declines
            steps = bet.amount // house.bet_step
            if (
                joins
                and box.stake(position, round_.hand_number)
                and steps > 1
                and chance.randrange(2)
            ):
                amounts[position] = house.bet_step * chance.choice(
                    (steps // 2, chance.randrange(1, steps))
                )
    round_.play(move, out, amounts)


def _sitting_out(round_: Round, move: Move, chance: Random) -> list[int]:
    """The positions of the followers who choose to sit out this move."""
    if move not in (Move.DOUBLE, Move.SPLIT) or round_.box.has_made(move):
        return []
    followers = range(HOLDER + 1, len(round_.box.bets) + 1)
    may = (each for each in followers if why_not_sit_out(round_.house, each) is None)
    return [each for each in may if not chance.randrange(4)]
