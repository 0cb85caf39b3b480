"""One round, a step at a time, so that a program or a person can be its dealer."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from enum import Enum, auto

from trainer.engine import settlement
from trainer.engine.audit import check_opening_bets
from trainer.engine.bets import why_not_even_money, why_not_insure
from trainer.engine.cards import DECK, Cards, can_start_blackjack, hard_total, is_two_card_21
from trainer.engine.dealer import dealer_call
from trainer.engine.house import House, Limits
from trainer.engine.illegal import Illegal
from trainer.engine.lines import Due, Line
from trainer.engine.money import Cents
from trainer.engine.moves import has_a_choice, why_not_double_for, why_not_move, why_not_sit_out
from trainer.engine.refusals import Refusal, Rule
from trainer.engine.shoe import TO_DEALER, CardSource
from trainer.engine.table import Bet, Box, Hand, Move, Table

_POINTS_IN_DECK = hard_total(DECK)
_MOST_POINTS_IN_HAND = 20 + 10
_MOST_POINTS_FOR_DEALER = 16 + 10
_NO_CARDS_YET = (Hand(()),)


class Step(Enum):
    """What is due. `Round.advance` does it, except for `MOVE`, which needs `Round.play`."""

    DEAL = auto()
    EVEN_MONEY = auto()
    """Holders may `take_even_money`; advancing closes the offer."""
    INSURANCE = auto()
    """Bettors may `insure`; advancing closes the offer."""
    PEEK = auto()
    SECOND_CARD = auto()
    """The split hand whose turn it is gets its second card."""
    MOVE = auto()
    TURN_HOLE_CARD = auto()
    DEALER_CALL = auto()
    """The dealer draws or stands."""
    SETTLE = auto()
    """`Round.due` is paid, taken or pushed."""
    OVER = auto()


_NOT_FOR_THE_DEALER = (Step.MOVE, Step.OVER)
_A_HAND_IS_ON = (Step.MOVE, Step.SECOND_CARD)
# Python 3.11 is slow to look up an enum's member, and these are needed for every card.
_MOVE, _SETTLE, _OVER = Step.MOVE, Step.SETTLE, Step.OVER
_DOUBLE, _SPLIT = Move.DOUBLE, Move.SPLIT


class Round:
    """`box` and `hand` are those whose turn it is, and `due` is the line being settled."""

    def __init__(
        self, house: House, limits: Limits, bets: Mapping[int, Sequence[Bet]], shoe: CardSource
    ) -> None:
        """`bets` maps a box's number to its opening bets, the holder's first."""
        boxes = [Box(number, _NO_CARDS_YET, tuple(bets[number])) for number in sorted(bets)]
        check_opening_bets(house, limits, boxes)
        if any(
            bet.insurance or bet.declines or bet.doubled_for for box in boxes for bet in box.bets
        ):
            raise Illegal(house, Refusal(Rule.OUT_OF_TURN))
        self.house = house
        self.limits = limits
        self.dealer: Cards = ()
        self.box = boxes[0]
        self.hand = self.box.hands[0]
        self.hand_number = 1
        self.due: Line | None = None
        self.settled: list[Line] = []
        self._boxes = {box.number: box for box in boxes}
        self._shoe = shoe
        self._hole_card: Cards = ()
        self._has_stood = False
        self._is_insurance_out = False
        self._open_side_bets = [
            (box.number, position, rules)
            for box in (reversed(boxes) if house.side_bets else ())
            for position in _from_the_right(box.bets)
            for rules in house.side_bets
            if box.bet(position).side(rules.id)
        ]
        self._waiting: list[tuple[int, int]] = []
        """The box and hand numbers that wait for the dealer's cards, from the dealer's left."""
        self._steps = self._whole_round()
        self.step = next(self._steps)

    @property
    def box_number(self) -> int:
        return self.box.number

    @property
    def has_dealer_blackjack(self) -> bool:
        """It counts a hole card that is still face down."""
        return is_two_card_21((self.dealer + self._hole_card)[:2])

    def table(self) -> Table:
        return Table(self.house, self.limits, self.dealer, tuple(self._boxes.values()))

    def advance(self) -> None:
        if self.step in _NOT_FOR_THE_DEALER:
            raise Illegal(self.house, Refusal(Rule.OUT_OF_TURN))
        if self.due:
            self.settled.append(self.due)
            self.due = None
        self.step = next(self._steps, _OVER)

    def take_even_money(self, number: int) -> None:
        box = self._box_to_act(Step.EVEN_MONEY, number)
        if refusal := why_not_even_money(self.house, self.dealer[0], box):
            raise Illegal(self.house, refusal, number)
        self._change_box(box._replace(even_money=True))

    def insure(self, number: int, position: int, amount: Cents) -> None:
        box = self._box_to_act(Step.INSURANCE, number, position)
        if refusal := why_not_insure(
            self.house, self.limits, self.dealer[0], box, position, amount
        ):
            raise Illegal(self.house, refusal, number, position)
        self._change_bet(number, position, box.bet(position)._replace(insurance=amount))
        self._is_insurance_out = True

    def why_not(self, move: Move) -> Refusal | None:
        """Why the hand whose turn it is may not make a move."""
        if self.step not in _A_HAND_IS_ON:
            return Refusal(Rule.OUT_OF_TURN)
        refusal = why_not_move(self.house, self.dealer[0], self.box, self.hand_number, move)
        if refusal is None and move is _SPLIT and not self._shoe_outlasts_another_hand():
            return Refusal(Rule.SHOE_TOO_SHORT_TO_SPLIT)
        return refusal

    def play(
        self,
        move: Move,
        sitting_out: Collection[int] = (),
        doubling_for: Mapping[int, Cents] | None = None,
    ) -> None:
        """Make the holder's move. The positions `sitting_out` decline a double or split.

        `doubling_for` has the amount for each position that doubles for less.
        """
        if refusal := self.why_not(move):
            raise Illegal(self.house, refusal, self.box_number)
        doubles = doubling_for if move is _DOUBLE else None
        if doubles:
            self._check_doubles(doubles, sitting_out)
        if sitting_out and move in (Move.DOUBLE, Move.SPLIT):
            self._sit_out(move, sitting_out)
        if doubles:
            self._double_for(doubles)
        _MAKE_MOVE[move](self)
        self.step = next(self._steps)

    def _whole_round(self) -> Iterator[Step]:
        yield Step.DEAL
        self._deal()
        if self._open_side_bets:
            yield from self._side_bets(Due.AFTER_DEAL)
        yield from self._offers()
        peeks = self._hole_card and self.dealer[0].kind in self.house.peeks_under
        if peeks:
            yield Step.PEEK
        if peeks and self.has_dealer_blackjack:
            self._waiting = [(box.number, 1) for box in self._boxes.values() if not box.even_money]
        else:
            if peeks:
                yield from self._after_the_peek()
            yield from self._players_turn()
        yield from self._dealer_turn()
        if self._open_side_bets:
            yield from self._side_bets(Due.AT_END)
        if self._is_insurance_out:
            yield from self._insurance()
        for box_number, number in reversed(self._waiting):
            yield from self._settle_hand(self._boxes[box_number], number)

    def _deal(self) -> None:
        draw = self._shoe.draw
        self._shoe.start_round()
        firsts = [draw(number) for number in self._boxes]
        self.dealer = (draw(TO_DEALER),)
        for first, (number, box) in zip(firsts, self._boxes.items(), strict=True):
            self._boxes[number] = Box(number, (Hand((first, draw(number))),), box.bets)
        self._turn_to(self._boxes[self.box.number], 1)
        if self.house.dealer.hole_card:
            self._hole_card = (draw(TO_DEALER),)

    def _side_bets(self, due: Due, only_box: int | None = None) -> Iterator[Step]:
        for waiting in list(self._open_side_bets):
            number, position, rules = waiting
            if only_box in (None, number):
                box = self._boxes[number]
                line = settlement.side_line(self.house, self.dealer, box, position, rules.id)
                if line and line.due is due:
                    self._open_side_bets.remove(waiting)
                    yield self._fall_due(line)

    def _after_the_peek(self) -> Iterator[Step]:
        yield from self._side_bets(Due.AFTER_PEEK)
        if settlement.takes_insurance_after_peek(self.house, self.dealer[0]):
            yield from self._insurance()
            self._is_insurance_out = False

    def _offers(self) -> Iterator[Step]:
        house, up_card = self.house, self.dealer[0]
        if not can_start_blackjack(up_card):
            return
        if up_card.kind in house.blackjack.even_money_against and any(
            why_not_even_money(house, up_card, box) is None for box in self._boxes.values()
        ):
            yield Step.EVEN_MONEY
            for box in self._boxes.values():
                if box.even_money:
                    yield from self._settle_hand(box, 1)
        if up_card.kind in house.insurance_against:
            yield Step.INSURANCE

    def _players_turn(self) -> Iterator[Step]:
        house, up_card = self.house, self.dealer[0]
        for number in self._each_hand():
            self._has_stood = False
            while not self._has_stood:
                if len(self.hand.cards) == 1:
                    yield Step.SECOND_CARD
                    self._deal_to_hand()
                if not has_a_choice(house, self.hand, len(self.box.hands)):
                    break
                yield _MOVE
                if self._open_side_bets:
                    yield from self._side_bets(Due.IN_PLAY, self.box.number)
            if house.bonuses:
                yield from self._bonus(self.box, number)
            if settlement.is_settled_at_once(house, up_card, self.box, number):
                yield from self._settle_hand(self.box, number)
            else:
                self._waiting.append((self.box.number, number))

    def _each_hand(self) -> Iterator[int]:
        """Turn to each hand from the dealer's left, including those that splits add meanwhile."""
        for box in tuple(self._boxes.values()):
            if box.even_money:
                continue
            self._turn_to(box, 1)
            yield 1
            while self.hand_number < len(self.box.hands):
                self._turn_to(self.box, self.hand_number + 1)
                yield self.hand_number

    def _bonus(self, box: Box, number: int) -> Iterator[Step]:
        for position in _from_the_right(box.bets):
            if line := settlement.bonus_line(self.house, box, position, number):
                yield self._fall_due(line)

    def _dealer_turn(self) -> Iterator[Step]:
        if self._hole_card:
            yield Step.TURN_HOLE_CARD
            self.dealer += self._hole_card
        boxes = tuple(self._boxes.values())
        yield Step.DEALER_CALL
        while dealer_call(self.house, boxes, self.dealer).draws:
            self.dealer += (self._shoe.draw(TO_DEALER),)
            yield Step.DEALER_CALL

    def _insurance(self) -> Iterator[Step]:
        for box in reversed(self._boxes.values()):
            for position in _from_the_right(box.bets):
                if line := settlement.insurance_line(self.house, self.dealer, box, position):
                    yield self._fall_due(line)

    def _settle_hand(self, box: Box, number: int) -> Iterator[Step]:
        for position in _from_the_right(box.bets):
            if line := settlement.hand_line(self.house, self.dealer, box, position, number):
                yield self._fall_due(line)

    def _fall_due(self, line: Line) -> Step:
        self.due = line
        return _SETTLE

    def _box_to_act(self, step: Step, number: int, position: int = 1) -> Box:
        if self.step is not step:
            raise Illegal(self.house, Refusal(Rule.OUT_OF_TURN), number)
        box = self._boxes.get(number)
        if box is None or not 1 <= position <= len(box.bets):
            raise Illegal(self.house, Refusal(Rule.NO_SUCH_POSITION), number, position)
        return box

    def _sit_out(self, move: Move, positions: Collection[int]) -> None:
        for position in positions:
            box = self._box_to_act(Step.MOVE, self.box_number, position)
            refusal = why_not_sit_out(self.house, position)
            if not refusal and box.has_made(move) and move not in box.bet(position).declines:
                refusal = Refusal(Rule.ALREADY_FOLLOWED)
            if refusal:
                raise Illegal(self.house, refusal, box.number, position)
        for position in positions:
            bet = self.box.bet(position)
            self._change_bet(
                self.box_number, position, bet._replace(declines=bet.declines | {move})
            )

    def _shoe_outlasts_another_hand(self) -> bool:
        """Many splits can use up one or two decks, so each must leave enough for the worst case."""
        turn = (self.box_number, self.hand_number)
        needed = sum(
            hard_total(hand.cards) if (box.number, number) < turn else _MOST_POINTS_IN_HAND
            for box in self._boxes.values()
            for number, hand in enumerate(box.hands, 1)
        )
        needed += _MOST_POINTS_IN_HAND + _MOST_POINTS_FOR_DEALER
        return needed <= _POINTS_IN_DECK * self.house.decks

    def _stand(self) -> None:
        self._has_stood = True

    def _double(self) -> None:
        self._deal_to_hand(doubled=True)

    def _check_doubles(self, amounts: Mapping[int, Cents], sitting_out: Collection[int]) -> None:
        for position, amount in amounts.items():
            box = self._box_to_act(Step.MOVE, self.box_number, position)
            bet = box.bet(position)
            refusal = why_not_double_for(self.house, bet, amount)
            sits_out = position in sitting_out or Move.DOUBLE in bet.declines
            if sits_out or not box.stake(position, self.hand_number):
                refusal = Refusal(Rule.HAND_NOT_DOUBLED, found=self.hand_number)
            if refusal:
                raise Illegal(self.house, refusal, box.number, position)

    def _double_for(self, amounts: Mapping[int, Cents]) -> None:
        for position, amount in amounts.items():
            bet = self.box.bet(position)
            doubles = (*bet.doubled_for, (self.hand_number, amount))
            self._change_bet(self.box_number, position, bet._replace(doubled_for=doubles))

    def _split(self) -> None:
        first, second = self.hand.cards
        self._change_hand(Hand((first,)), added=(Hand((second,)),))

    def _surrender(self) -> None:
        self._change_box(self.box._replace(surrendered=True))
        self._stand()

    def _turn_to(self, box: Box, number: int) -> None:
        self.box, self.hand_number, self.hand = box, number, box.hands[number - 1]

    def _deal_to_hand(self, doubled: bool = False) -> None:
        self._change_hand(Hand((*self.hand.cards, self._shoe.draw(self.box.number)), doubled))

    def _change_hand(self, hand: Hand, added: tuple[Hand, ...] = ()) -> None:
        box, hands = self.box, [*self.box.hands, *added]
        self.hand = hands[self.hand_number - 1] = hand
        self.box = self._boxes[box.number] = Box(box.number, tuple(hands), box.bets)

    def _change_bet(self, number: int, position: int, bet: Bet) -> None:
        box = self._boxes[number]
        self._change_box(box._replace(bets=(*box.bets[: position - 1], bet, *box.bets[position:])))

    def _change_box(self, box: Box) -> None:
        self._boxes[box.number] = box
        if box.number == self.box.number:
            self.box = box


_MAKE_MOVE: Mapping[Move, Callable[[Round], None]] = {
    Move.HIT: Round._deal_to_hand,
    Move.STAND: Round._stand,
    Move.DOUBLE: Round._double,
    Move.SPLIT: Round._split,
    Move.SURRENDER: Round._surrender,
}


def _from_the_right(items: Sequence[object]) -> range:
    return range(len(items), 0, -1)
