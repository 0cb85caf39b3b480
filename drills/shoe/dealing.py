"""Plays a shoe with the engine's round, and stops at each of the dealer's decisions to ask it."""

from collections.abc import Iterator
from random import Random

from drills import dealer_call, next_step, payout, side_bet, totals
from drills.common.conditions import can_insure
from drills.next_step.answers import Event, Phase
from drills.next_step.skills import skill_of
from drills.requests.asks import amount_of
from drills.requests.live import bet_request, insurance_request, move_request, stray_request
from drills.shoe import classifying, speech
from drills.shoe.players import Players
from drills.shoe.rich_shoe import RichShoe
from drills.side_bet import answers as side_answers
from drills.staging import faults
from drills.staging.stage import make_move
from trainer.engine.cards import has_ace
from trainer.engine.house import House
from trainer.engine.lines import Due
from trainer.engine.money import write_amount
from trainer.engine.notation import Json, write_wager_ref
from trainer.engine.round import Round, Step
from trainer.engine.shoe import Shoe
from trainer.engine.strategy import sensible_move
from trainer.engine.table import HOLDER, Hand, Move, Table, Wager, WagerRef
from trainer.i18n.messages import tr
from trainer.i18n.prose import sentences
from trainer.practice.shoe_run import ShoeQuestion
from trainer.questions.model import Call, Drill, Question, Situation

_OFFERS = (Step.EVEN_MONEY, Step.INSURANCE)
_PLAY = (Step.MOVE, Step.SECOND_CARD)
_DEALERS = (Step.TURN_HOLE_CARD, Step.DEALER_CALL)
_MOVES_WITH_CHIPS = (Move.DOUBLE, Move.SPLIT)


def deal_a_shoe(
    house: House, players: int, chance: Random, *, is_rich: bool = False, calls_totals: bool = False
) -> Iterator[ShoeQuestion]:
    """To the cut card. The round goes on by the rules, whatever the trainee answers."""
    shoe = (RichShoe if is_rich else Shoe)(house.decks, chance)
    seated, size = Players(house, players, chance, is_rich=is_rich), len(shoe)
    number, said = 0, list[str]()
    while shoe.before_cut_card:
        number += 1
        round_ = Round(house, seated.limits, seated.place_bets(), shoe)
        dealt = _DealtRound(round_, seated, chance, said, 4 if is_rich else 10, calls_totals)
        for question in dealt.questions():
            yield ShoeQuestion(number, question, sentences(*said[-2:]), 1 - len(shoe) / size)
            said.clear()


class _DealtRound:
    """What the dealer says is added to `said`. It never tells the answer to the next question."""

    def __init__(
        self,
        round_: Round,
        players: Players,
        chance: Random,
        said: list[str],
        rarity: int,
        calls_totals: bool,
    ) -> None:
        self._round, self._players, self._chance = round_, players, chance
        self._say, self._rarity, self._calls_totals = said.append, rarity, calls_totals
        self._events = [(Event.BETS, 0)]
        self._has_peeked = False

    def questions(self) -> Iterator[Question]:
        yield from self._bets()
        yield from self._before_play()
        while self._is_in_play:
            yield from self._play_hand()
        yield from self._dealers_hand()
        while self._round.due:
            yield self._step(Phase.END)
            yield from self._settle_box()

    @property
    def _is_in_play(self) -> bool:
        due = self._round.due
        return self._round.step in _PLAY or (due is not None and due.due is Due.IN_PLAY)

    def _rarely(self, times: int = 1) -> bool:
        return self._chance.randrange(self._rarity) < times

    def _bets(self) -> Iterator[Question]:
        table, chance = self._round.table(), self._chance
        self._say(tr("Place your bets."))
        if self._rarely(2):
            yield bet_request(table, chance)
        if self._rarely():
            box, amount = chance.choice(table.boxes), faults.outside_the_limits(table, chance)
            yield self._step(Phase.BETS, faults.with_bet(table, box.number, len(box.bets), amount))
            self._events.append((Event.CORRECTED, 0))
        yield self._step(Phase.BETS)
        self._round.advance()
        self._say(tr("No more bets."))
        self._events.append((Event.DEALT, 0))

    def _before_play(self) -> Iterator[Question]:
        round_, has_offered = self._round, False
        while not self._is_in_play and round_.step not in _DEALERS:
            if not (has_offered and round_.step in _OFFERS):
                yield self._step(
                    Phase.DEALT, peek=round_.step is Step.PEEK, offer=round_.step in _OFFERS
                )
            if round_.step in _OFFERS:
                has_offered = True
                yield from self._offer()
            elif round_.step is Step.PEEK:
                yield from self._peek()
            else:
                yield from self._settle_box()
            if round_.table().peek_ended_round:
                return
        yield self._step(Phase.DEALT, due=None)

    def _offer(self) -> Iterator[Question]:
        round_ = self._round
        self._say(speech.on_offer(round_.step))
        if round_.step is Step.INSURANCE:
            if can_insure(round_.house) and self._chance.randrange(2):
                asked = insurance_request(round_.table(), self._settled(), self._chance)
                yield asked
                if asked.key.call is Call.ALLOW:
                    ask = asked.situation.ask
                    round_.insure(ask["box"], ask["position"], amount_of(asked.situation))
            self._say(tr("Insurance is closed."))
        self._players.answer_offer(round_)
        round_.advance()
        self._events = [(Event.OFFERED, 0)]

    def _peek(self) -> Iterator[Question]:
        round_ = self._round
        round_.advance()
        self._has_peeked = True
        if not round_.has_dealer_blackjack:
            self._say(tr("No blackjack."))
            self._events.append((Event.PEEKED, 0))
            return
        round_.advance()
        # With every box on even money, nothing else would show the turned card.
        if all(box.even_money for box in round_.table().boxes):
            yield self._dealer_call()
        round_.advance()
        self._events.append((Event.PEEKED_AND_TURNED, 0))

    def _play_hand(self) -> Iterator[Question]:
        """From the moment that a hand has the turn, until the dealer leaves it."""
        round_ = self._round
        turn: Json = {"box": round_.box_number, "hand": round_.hand_number}
        if round_.step is Step.MOVE:
            yield from self._call_total(turn)
            yield from self._changed_bet(turn)
        has_stood = is_cleared = False
        while self._is_in_play and turn == {"box": round_.box_number, "hand": round_.hand_number}:
            if line := round_.due:
                yield self._step(Phase.PLAY, **turn)
                yield from self._settle_box()
                is_cleared = line.clears_hand
            elif round_.step is Step.SECOND_CARD:
                yield self._step(Phase.PLAY, **turn)
                yield from self._second_card(turn)
            else:
                move = sensible_move(round_)
                yield from self._make_move(move, turn)
                has_stood = move is Move.STAND
        if not (has_stood or is_cleared):
            yield self._step(Phase.PLAY, due=None, **turn)
            self._say(speech.on_hand(round_.house, self._hand(turn)))
        self._events = []

    def _make_move(self, move: Move, turn: Json) -> Iterator[Question]:
        round_, before = self._round, self._round.table()
        if not self._calls_totals:
            self._say(speech.on_hand(round_.house, round_.hand))
        yield from self._requests(move)
        make_move(round_, move, self._chance)
        if move is Move.SURRENDER:
            self._events.append((Event.SURRENDER, turn["box"]))
            return
        box, signal = round_.table().box(turn["box"]), {"signal": move.value}
        if move in _MOVES_WITH_CHIPS:
            bet = box.bet(HOLDER).amount
            signal["adds"] = write_amount(
                bet if move is Move.SPLIT else box.stake(HOLDER, turn["hand"]) - bet
            )
        yield self._step(Phase.PLAY, before, due=None, **turn, **signal)
        if move is Move.SPLIT and round_.step is Step.SECOND_CARD:
            yield from self._second_card(turn)
        elif move in (Move.HIT, Move.DOUBLE):
            yield from self._call_total(turn)

    def _second_card(self, turn: Json) -> Iterator[Question]:
        self._round.advance()
        yield from self._call_total(turn)

    def _call_total(self, turn: Json) -> Iterator[Question]:
        if self._calls_totals:
            cards = self._hand(turn).cards
            skill = "total-long" if cards[4:] else "total-soft" if has_ace(cards) else "total-hard"
            yield self._question(totals.DRILL, skill, {**turn, "position": HOLDER})

    def _changed_bet(self, turn: Json) -> Iterator[Question]:
        """Now and then the holder adds chips to the bet, or takes some away, and then signals."""
        round_, table = self._round, self._round.table()
        if self._chance.randrange(self._rarity * len(table.boxes)):
            return
        move, amounts = sensible_move(round_), faults.changed_amounts(table, turn["box"], HOLDER)
        if amounts and move in (Move.HIT, Move.STAND) and not round_.box.bet(HOLDER).insurance:
            changed = faults.with_bet(table, turn["box"], HOLDER, self._chance.choice(amounts))
            was = write_amount(round_.box.bet(HOLDER).amount)
            yield self._step(Phase.PLAY, changed, **turn, signal=move.value, bet_was=was)
            self._events.append((Event.CORRECTED, 0))

    def _requests(self, move: Move) -> Iterator[Question]:
        """Most moves are only signalled. Some are spoken, so that speech is not always refused."""
        round_, asked = self._round, []
        place = (round_.table(), self._settled(), round_.box_number, round_.hand_number)
        if not self._chance.randrange(2 * self._rarity):
            asked.append(stray_request(*place, self._chance))
        one_in = {Move.SURRENDER: 1, Move.DOUBLE: 3, Move.SPLIT: 3, Move.HIT: 6 * self._rarity}.get(
            move
        )
        if one_in and not self._chance.randrange(one_in):
            asked.append(move_request(*place, move, self._chance))
        for each in filter(None, asked):
            yield each._replace(situation=self._as_it_stands(each.situation))

    def _dealers_hand(self) -> Iterator[Question]:
        round_ = self._round
        if round_.step in _DEALERS:
            self._events = [(Event.DEALER_DONE, 0)]
        if round_.step is Step.TURN_HOLE_CARD:
            round_.advance()
        while round_.step is Step.DEALER_CALL:
            yield self._dealer_call()
            round_.advance()
        self._say(speech.on_dealers_hand(round_.house, round_.dealer))

    def _settle_box(self) -> Iterator[Question]:
        """Every stake of one kind on the box that the trainee has turned to."""
        round_, first = self._round, self._round.due
        assert first
        group = (first.place.box, first.place.wager, first.due, round_.hand_number)
        while (line := round_.due) and (
            line.place.box,
            line.place.wager,
            line.due,
            round_.hand_number,
        ) == group:
            yield self._settling(line.place)
            self._say(speech.on_settling(round_.table(), line))
            round_.advance()
        self._events = [(Event.SETTLED, first.place.box)]

    def _settling(self, place: WagerRef) -> Question:
        if place.wager is Wager.SIDE:
            ask = side_answers.ask_about(place)
            return self._question(
                side_bet.DRILL, side_answers.case_of(self._situation(ask)).name, ask
            )
        ask = write_wager_ref(place)
        return self._question(payout.DRILL, classifying.payout_skill(self._situation(ask)), ask)

    def _step(self, phase: Phase, table: Table | None = None, **more: object) -> Question:
        """Asks what the dealer does next. `table` stands in for the round's own."""
        due = self._round.due and write_wager_ref(self._round.due.place)
        events, self._events = [[event.value, box] for event, box in self._events], []
        ask = {
            name: each for name, each in {"phase": phase.value, "due": due, **more}.items() if each
        }
        situation = self._situation({"events": events, **ask}, table)
        return _question(next_step.DRILL, skill_of(situation), situation)

    def _dealer_call(self) -> Question:
        return self._question(dealer_call.DRILL, classifying.dealer_skill(self._round.table()), {})

    def _hand(self, turn: Json) -> Hand:
        return self._round.table().box(turn["box"]).hand(turn["hand"])

    def _settled(self) -> frozenset[WagerRef]:
        return frozenset(line.place for line in self._round.settled)

    def _situation(self, ask: Json, table: Table | None = None) -> Situation:
        return self._as_it_stands(Situation(table or self._round.table(), ask, self._settled()))

    def _as_it_stands(self, situation: Situation) -> Situation:
        return situation.after_the_peek() if self._has_peeked else situation

    def _question(self, drill: Drill, skill: str, ask: Json) -> Question:
        return _question(drill, skill, self._situation(ask))


def _question(drill: Drill, skill: str, situation: Situation) -> Question:
    key = drill.key(situation)
    assert key
    return Question(drill, skill, classifying.difficulty_of(situation.table), situation, key)
