"""One round, a step at a time, so that a program or a person can be its dealer."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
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
from trainer.engine.moves import has_a_choice, why_not_move, why_not_sit_out
from trainer.engine.refusals import Refusal, Rule
from trainer.engine.shoe import TO_DEALER, CardSource
from trainer.engine.table import Bet, Box, Hand, Move, Table

_POINTS_IN_DECK = hard_total(DECK)
_MOST_POINTS_IN_HAND = 20 + 10
_MOST_POINTS_FOR_DEALER = 16 + 10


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


class Round:
    def __init__(
        self, house: House, limits: Limits, bets: Mapping[int, Sequence[Bet]], shoe: CardSource
    ) -> None:
        """`bets` maps a box's number to its opening bets, the holder's first."""
        boxes = [Box(number, (Hand(()),), tuple(bets[number])) for number in sorted(bets)]
        check_opening_bets(house, limits, boxes)
        self.house = house
        self.limits = limits
        self.dealer: Cards = ()
        self.box_number = boxes[0].number
        self.hand_number = 1
        self.due: Line | None = None
        self.settled: list[Line] = []
        self._boxes = {box.number: box for box in boxes}
        self._shoe = shoe
        self._hole_card: Cards = ()
        self._has_stood = False
        self._steps = self._whole_round()
        self.step = next(self._steps)

    @property
    def box(self) -> Box:
        """The box whose turn it is."""
        return self._boxes[self.box_number]

    @property
    def hand(self) -> Hand:
        """The hand whose turn it is."""
        return self._boxes[self.box_number].hands[self.hand_number - 1]

    def table(self) -> Table:
        return Table(self.house, self.limits, self.dealer, tuple(self._boxes.values()))

    def advance(self) -> None:
        if self.step is Step.MOVE or self.step is Step.OVER:
            raise Illegal(self.house, Refusal(Rule.OUT_OF_TURN))
        self.step = next(self._steps)

    def take_even_money(self, number: int) -> None:
        box = self._box_to_act(Step.EVEN_MONEY, number)
        if refusal := why_not_even_money(self.house, self.dealer[0], box):
            raise Illegal(self.house, refusal, number)
        self._boxes[number] = box._replace(even_money=True)

    def insure(self, number: int, position: int, amount: Cents) -> None:
        box = self._box_to_act(Step.INSURANCE, number, position)
        if refusal := why_not_insure(
            self.house, self.limits, self.dealer[0], box, position, amount
        ):
            raise Illegal(self.house, refusal, number, position)
        self._change_bet(number, position, box.bet(position)._replace(insurance=amount))

    def why_not(self, move: Move) -> Refusal | None:
        """Why the hand whose turn it is may not make a move."""
        if self.step is not Step.MOVE and self.step is not Step.SECOND_CARD:
            return Refusal(Rule.OUT_OF_TURN)
        refusal = why_not_move(self.house, self.dealer[0], self.box, self.hand_number, move)
        if refusal is None and move is Move.SPLIT and not self._shoe_outlasts_another_hand():
            return Refusal(Rule.SHOE_TOO_SHORT_TO_SPLIT)
        return refusal

    def play(self, move: Move, sitting_out: Collection[int] = ()) -> None:
        """Make the holder's move. The positions `sitting_out` decline a double or split."""
        if refusal := self.why_not(move):
            raise Illegal(self.house, refusal, self.box_number)
        if sitting_out and move in (Move.DOUBLE, Move.SPLIT):
            self._sit_out(move, sitting_out)
        match move:
            case Move.HIT:
                self._deal_to_hand()
            case Move.STAND:
                self._has_stood = True
            case Move.DOUBLE:
                self._deal_to_hand(doubled=True)
            case Move.SPLIT:
                first, second = self.hand.cards
                self._change_hand(Hand((first,)), added=(Hand((second,)),))
            case Move.SURRENDER:
                self._boxes[self.box_number] = self.box._replace(surrendered=True)
                self._has_stood = True
        self.step = next(self._steps)

    def _whole_round(self) -> Iterator[Step]:
        yield Step.DEAL
        self._deal()
        yield from self._side_bets()
        yield from self._offers()
        peeks = self.house.dealer.hole_card and can_start_blackjack(self.dealer[0])
        if peeks:
            yield Step.PEEK
        if not (peeks and is_two_card_21(self.dealer + self._hole_card)):
            for number in tuple(self._boxes):
                self.box_number = number
                yield from self._box_turn()
        yield from self._dealer_turn()
        yield from self._final_settlement()
        yield Step.OVER

    def _deal(self) -> None:
        draw = self._shoe.draw
        self._shoe.start_round()
        firsts = [draw(number) for number in self._boxes]
        self.dealer = (draw(TO_DEALER),)
        for first, (number, box) in zip(firsts, self._boxes.items(), strict=True):
            self._boxes[number] = Box(number, (Hand((first, draw(number))),), box.bets)
        if self.house.dealer.hole_card:
            self._hole_card = (draw(TO_DEALER),)

    def _side_bets(self) -> Iterator[Step]:
        return self._settle(
            settlement.side_line(self.house, self.dealer[0], box, position)
            for box in reversed(self._boxes.values())
            for position in _from_the_right(box.bets)
            if box.bets[position - 1].side
        )

    def _offers(self) -> Iterator[Step]:
        house, up_card = self.house, self.dealer[0]
        if not can_start_blackjack(up_card):
            return
        if any(why_not_even_money(house, up_card, box) is None for box in self._boxes.values()):
            yield Step.EVEN_MONEY
            for box in self._boxes.values():
                if box.even_money:
                    yield from self._settle_hand(box, 1)
        if up_card.kind in house.insurance_against:
            yield Step.INSURANCE

    def _box_turn(self) -> Iterator[Step]:
        house, self.hand_number = self.house, 0
        while self.hand_number < len(self.box.hands):
            self.hand_number += 1
            self._has_stood = False
            while not self._has_stood:
                if len(self.hand.cards) == 1:
                    yield Step.SECOND_CARD
                    self._deal_to_hand()
                if not has_a_choice(house, self.hand, len(self.box.hands)):
                    break
                yield Step.MOVE
            box, number = self.box, self.hand_number
            if house.three_sevens:
                yield from self._settle(
                    settlement.three_sevens_line(house, box, position, number)
                    for position in _from_the_right(box.bets)
                )
            if settlement.hand_due(house, self.dealer[0], box, number) is Due.IN_PLAY:
                yield from self._settle_hand(box, number)

    def _dealer_turn(self) -> Iterator[Step]:
        if self._hole_card:
            yield Step.TURN_HOLE_CARD
            self.dealer += self._hole_card
        boxes = tuple(self._boxes.values())
        yield Step.DEALER_CALL
        while dealer_call(self.house, boxes, self.dealer).draws:
            self.dealer += (self._shoe.draw(TO_DEALER),)
            yield Step.DEALER_CALL

    def _final_settlement(self) -> Iterator[Step]:
        boxes = tuple(reversed(self._boxes.values()))
        cleared = {(line.place.box, line.place.hand) for line in self.settled if line.clears_hand}
        yield from self._settle(
            settlement.insurance_line(self.house, self.dealer, box, position)
            for box in boxes
            for position in _from_the_right(box.bets)
            if box.bets[position - 1].insurance
        )
        for box in boxes:
            for number in _from_the_right(box.hands):
                if (box.number, number) not in cleared:
                    yield from self._settle_hand(box, number)

    def _settle_hand(self, box: Box, number: int) -> Iterator[Step]:
        return self._settle(
            [
                settlement.hand_line(self.house, self.dealer, box, position, number)
                for position in _from_the_right(box.bets)
            ]
        )

    def _settle(self, lines: Iterable[Line | None]) -> Iterator[Step]:
        for line in filter(None, lines):
            self.due = line
            yield Step.SETTLE
            self.settled.append(line)
        self.due = None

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

    def _deal_to_hand(self, *, doubled: bool = False) -> None:
        self._change_hand(Hand((*self.hand.cards, self._shoe.draw(self.box_number)), doubled))

    def _change_hand(self, hand: Hand, added: tuple[Hand, ...] = ()) -> None:
        box, at = self.box, self.hand_number - 1
        hands = (*box.hands[:at], hand, *box.hands[at + 1 :], *added)
        self._boxes[box.number] = Box(box.number, hands, box.bets)

    def _change_bet(self, number: int, position: int, bet: Bet) -> None:
        box = self._boxes[number]
        bets = (*box.bets[: position - 1], bet, *box.bets[position:])
        self._boxes[number] = box._replace(bets=bets)


def _from_the_right(items: Sequence[object]) -> range:
    return range(len(items), 0, -1)
