"""Plays a shoe with the engine's round, and stops at each of the dealer's decisions to ask it."""

from collections.abc import Iterator
from random import Random

from drills import dealer_call, next_step, payout, side_bet
from drills.common.conditions import can_insure
from drills.next_step.answers import Event
from drills.next_step.skills import ask_about
from drills.requests.asks import amount_of
from drills.requests.live import bet_request, insurance_request, move_request, stray_request
from drills.shoe import classifying
from drills.shoe.players import Players
from drills.shoe.rich_shoe import RichShoe
from drills.side_bet import answers as side_answers
from drills.staging.stage import make_move
from trainer.engine.house import House
from trainer.engine.notation import Json, write_wager_ref
from trainer.engine.round import Round, Step
from trainer.engine.shoe import Shoe
from trainer.engine.strategy import sensible_move
from trainer.engine.table import Move, Wager, WagerRef
from trainer.practice.shoe_run import ShoeQuestion
from trainer.questions.model import Call, Drill, Question, Situation

_OFFERS = (Step.EVEN_MONEY, Step.INSURANCE)
_PLAY = (Step.MOVE, Step.SECOND_CARD)


def deal_a_shoe(
    house: House, players: int, chance: Random, *, is_rich: bool = False
) -> Iterator[ShoeQuestion]:
    """To the cut card. The round goes on by the rules, whatever the trainee answers."""
    shoe = (RichShoe if is_rich else Shoe)(house.decks, chance)
    seated, requests_one_in = Players(house, players, chance), 4 if is_rich else 10
    number = 0
    while shoe.before_cut_card:
        number += 1
        round_ = Round(house, seated.limits, seated.place_bets(), shoe)
        for question in _DealtRound(round_, seated, chance, requests_one_in).questions():
            yield ShoeQuestion(number, question)


class _DealtRound:
    def __init__(
        self, round_: Round, players: Players, chance: Random, requests_one_in: int
    ) -> None:
        self._round, self._players, self._chance = round_, players, chance
        self._requests_one_in = requests_one_in
        self._events = [(Event.BETS, 0)]
        self._has_offered = self._has_peeked = False

    def questions(self) -> Iterator[Question]:
        round_ = self._round
        if self._chance.randrange(self._requests_one_in) < 3:
            yield bet_request(round_.table(), self._chance)
        while round_.step is not Step.OVER:
            if round_.step in _OFFERS and self._has_offered:
                yield from self._offer()
                continue
            yield self._question(next_step.DRILL, *ask_about(round_, self._events))
            self._events = []
            yield from self._take_step()

    def _take_step(self) -> Iterator[Question]:
        round_ = self._round
        if round_.step is Step.SETTLE:
            yield from self._settle_box()
        elif round_.step in _OFFERS:
            yield from self._offer()
        elif round_.step in _PLAY:
            yield from self._play_to_next_card()
        elif round_.step is Step.PEEK:
            yield from self._peek()
        elif round_.step is Step.DEAL:
            self._events.append((Event.DEALT, 0))
            round_.advance()
        else:
            yield from self._dealers_hand()

    def _offer(self) -> Iterator[Question]:
        is_open = self._round.step is Step.INSURANCE and can_insure(self._round.house)
        if is_open and self._chance.randrange(2):
            asked = insurance_request(self._round.table(), self._settled(), self._chance)
            yield asked
            if asked.key.call is Call.ALLOW:
                ask = asked.situation.ask
                self._round.insure(ask["box"], ask["position"], amount_of(asked.situation))
        self._players.answer_offer(self._round)
        self._round.advance()
        self._has_offered, self._events = True, [(Event.OFFERED, 0)]

    def _peek(self) -> Iterator[Question]:
        round_ = self._round
        round_.advance()
        self._has_peeked, has_blackjack = True, round_.step is Step.TURN_HOLE_CARD
        if not has_blackjack:
            self._events.append((Event.PEEKED, 0))
            return
        round_.advance()
        stand = self._dealer_call()
        round_.advance()
        self._events.append((Event.PEEKED_AND_TURNED, 0))
        # With every box on even money, nothing else would show the turned card.
        if round_.step is Step.OVER:
            yield stand

    def _settle_box(self) -> Iterator[Question]:
        """Every stake of one kind on the box that the trainee has turned to."""
        round_, first = self._round, self._round.due
        assert first
        group = (first.place.box, first.place.wager, first.due)
        while (line := round_.due) and (line.place.box, line.place.wager, line.due) == group:
            yield self._settling(line.place)
            round_.advance()
        self._events.append((Event.SETTLED, first.place.box))

    def _settling(self, place: WagerRef) -> Question:
        if place.wager is Wager.SIDE:
            ask = side_answers.ask_about(place)
            return self._question(
                side_bet.DRILL, side_answers.case_of(self._situation(ask)).name, ask
            )
        ask = write_wager_ref(place)
        return self._question(payout.DRILL, classifying.payout_skill(self._situation(ask)), ask)

    def _play_to_next_card(self) -> Iterator[Question]:
        round_, move = self._round, Move.STAND
        while move is Move.STAND and round_.step in _PLAY:
            box = round_.box_number
            if round_.step is Step.SECOND_CARD:
                round_.advance()
                self._events.append((Event.SECOND_CARD, box))
                return
            move = sensible_move(round_)
            for asked in self._requests(move):
                yield asked._replace(situation=self._as_it_stands(asked.situation))
            make_move(round_, move, self._chance)
            self._events.append((Event(move), box))

    def _requests(self, move: Move) -> Iterator[Question]:
        round_ = self._round
        place = (round_.table(), self._settled(), round_.box_number, round_.hand_number)
        if not self._chance.randrange(self._requests_one_in):
            yield from filter(None, [stray_request(*place, self._chance)])
        is_spoken = move is Move.HIT and not self._chance.randrange(3 * self._requests_one_in)
        if is_spoken or move in (Move.DOUBLE, Move.SPLIT, Move.SURRENDER):
            yield move_request(*place, move, self._chance)

    def _dealers_hand(self) -> Iterator[Question]:
        round_ = self._round
        if round_.step is Step.TURN_HOLE_CARD:
            round_.advance()
        while round_.step is Step.DEALER_CALL:
            yield self._dealer_call()
            round_.advance()
        self._events.append((Event.DEALER_DONE, 0))

    def _dealer_call(self) -> Question:
        return self._question(dealer_call.DRILL, classifying.dealer_skill(self._round.table()), {})

    def _settled(self) -> frozenset[WagerRef]:
        return frozenset(line.place for line in self._round.settled)

    def _situation(self, ask: Json) -> Situation:
        return self._as_it_stands(Situation(self._round.table(), ask, self._settled()))

    def _as_it_stands(self, situation: Situation) -> Situation:
        return situation.after_the_peek() if self._has_peeked else situation

    def _question(self, drill: Drill, skill: str, ask: Json) -> Question:
        situation = self._situation(ask)
        key = drill.key(situation)
        assert key
        return Question(drill, skill, classifying.difficulty_of(situation.table), situation, key)
