"""The situations of the totals drill, and how each hand goes on to its next card."""

from random import Random

from drills.common.conditions import can_split
from drills.common.skills import BASICS, skill
from drills.staging.hands import ACE, ACE_RICH, ANY, LOW, STRONG, Wanted, ranks
from drills.staging.script import Play, Script
from drills.staging.stage import Stage
from drills.totals.answers import asked_hand, players_box
from trainer.engine.cards import Cards, has_ace, parse_cards, write_cards
from trainer.engine.moves import why_not_double
from trainer.engine.round import Step
from trainer.engine.table import HOLDER, Hand, Move
from trainer.i18n.messages import Message
from trainer.questions.model import Difficulty, Situation, in_family

_NO_ACES = ranks("23456789TJQK")
_LOW_NO_ACES = ranks("22334456789TK")


def _dealing(stage: Stage, pool: Cards, wanted: Wanted, least: int) -> Situation:
    """The hand at two cards. A real round plays it out, so that the rest can lawfully follow."""
    hand = stage.find.dealer(
        stage.find.card(pool), lambda cards: len(cards) >= least and wanted(cards), pool
    )
    staged = stage.run(Script(dealer=hand, others_insure=False))
    start = staged.until(lambda round_: len(round_.dealer) == 2).situation({})
    staged.until(lambda round_: len(round_.dealer) == len(hand))
    return start._replace(ask={"to_come": write_cards(staged.round.dealer[2:])})


def _players_hand(stage: Stage) -> Situation:
    """A hand with an ace at two cards. It may draw, double, or be a split ace."""
    find, house = stage.find, stage.house
    start = (ACE, find.card(ranks("23456789")))
    drawn = find.played(find.card(STRONG), lambda it: len(it) > 2 and has_ace(it[:2]), ACE_RICH)
    plays = [Play.drawing(drawn), Play.drawing(drawn), Play(start, (Move.STAND,))]
    if why_not_double(house, Hand(start), 1) is None:
        plays.append(Play((*start, find.card(LOW)), (Move.DOUBLE,)))
    if can_split(house):
        plays.append(Play((ACE, *start), (Move.SPLIT,)))
    return _from_two_cards(stage, stage.pick(*plays))


def _from_two_cards(stage: Stage, play: Play) -> Situation:
    staged = stage.run(Script(play=play))
    if Move.SPLIT in play.moves:
        staged.until(lambda _: staged.box.is_split and len(staged.box.hand(1).cards) == 2)
    else:
        staged.until(lambda it: it.step is Step.MOVE and it.box_number == staged.number)
    situation = staged.situation({"box": staged.number, "position": HOLDER, "hand": 1})
    if Move.SPLIT not in play.moves:
        staged.until(lambda _: len(staged.box.hand(1).cards) == len(play.cards))
    hand = staged.box.hand(1)
    more = {"to_come": write_cards(hand.cards[2:])} | ({"doubles": True} if hand.doubled else {})
    return situation.with_ask(**more)


def _drawing_player(stage: Stage, pool: Cards, least: int) -> Situation:
    up = stage.find.card(STRONG)
    drawn = stage.find.played(up, lambda cards: len(cards) >= least, pool)
    return _from_two_cards(stage, Play.drawing(drawn))


def _least_cards(stage: Stage) -> int:
    return 3 if stage.difficulty <= Difficulty.ODD_BETS else 4


def _hard(stage: Stage) -> Situation:
    pool = _NO_ACES if stage.difficulty <= Difficulty.ODD_BETS else _LOW_NO_ACES
    if stage.one_in(2):
        return _drawing_player(stage, pool, _least_cards(stage))
    return _dealing(stage, pool, lambda cards: True, _least_cards(stage))


def _soft(stage: Stage) -> Situation:
    if stage.one_in(2):
        return _players_hand(stage)
    return _dealing(stage, ACE_RICH, lambda cards: has_ace(cards[:2]), _least_cards(stage))


def _long(stage: Stage) -> Situation:
    pool = ANY + LOW if stage.difficulty <= Difficulty.ODD_BETS else LOW
    if stage.one_in(2):
        return _drawing_player(stage, pool, _least_cards(stage) + 1)
    return _dealing(stage, pool, lambda cards: True, _least_cards(stage) + 1)


def carry_on(situation: Situation, chance: Random) -> Situation | None:
    to_come = parse_cards(situation.ask["to_come"])
    if not to_come:
        return None
    cards = asked_hand(situation).cards + to_come[:1]
    situation = situation.with_ask(to_come=write_cards(to_come[1:]))
    if box := players_box(situation):
        return situation.with_box(box._replace(hands=(Hand(cards, "doubles" in situation.ask),)))
    return situation._replace(table=situation.table._replace(dealer=cards))


SKILLS = in_family(
    BASICS,
    skill("total-hard", Message("Hard totals"), 3, _hard, weight=2),
    skill("total-soft", Message("Totals with an ace"), 4, _soft, weight=2),
    skill("total-long", Message("Totals of long hands"), 4, _long),
)
