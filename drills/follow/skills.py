"""The situations of the follow drill."""

from drills.common.conditions import (
    can_double,
    can_double_or_split,
    can_split,
    may_wait,
    offers_even_money,
)
from drills.common.skills import skill, who_sits_out
from drills.follow.answers import Decision, key
from drills.staging.bonus_hands import bonus_script, bonuses_to_stage
from drills.staging.hands import ACE, STRONG, TENS, of_kinds, ranks
from drills.staging.script import Play, Script
from drills.staging.stage import Stage, StagedRound
from trainer.engine.cards import Card, Cards, best_total, hard_total, is_soft
from trainer.engine.round import Round, Step
from trainer.engine.table import Move
from trainer.i18n.messages import ContextMessage, Message
from trainer.questions.model import Call, Family, Restage, Situation, in_family


def _asking(staged: StagedRound, decision: Decision) -> Situation:
    place = {"box": staged.number, "position": staged.position, "hand": 1}
    return staged.situation({**place, "decision": decision.value})


def _request(stage: Stage, up: Card, play: Play, decision: Decision) -> Situation:
    """The table once the box has its scripted cards, and its holder speaks."""
    staged = stage.run(Script((up,), play, is_follower=True))

    def has_its_cards(round_: Round) -> bool:
        is_in_play = round_.step in (Step.MOVE, Step.SECOND_CARD)
        if round_.box_number != staged.number or not is_in_play:
            return False
        return sum(len(hand.cards) for hand in round_.box.hands) == len(play.cards)

    return _asking(staged.until(has_its_cards), decision)


def _only_if(situation: Situation, *, denied: bool) -> Situation:
    if (key(situation).call is Call.REFUSE) != denied:
        raise Restage
    return situation


def _double(stage: Stage) -> Situation:
    up = stage.find.card()
    cards = stage.find.double(up)
    would_split = cards[0].rank in "2346789" and can_split(stage.house) and stage.one_in(4)
    play = Play.after_split(*cards) if would_split else Play(cards)
    return _only_if(_request(stage, up, play, Decision.DOUBLE), denied=False)


def _split(stage: Stage) -> Situation:
    up = stage.find.card()
    cards = stage.find.pair(up)
    again = stage.house.split.max_hands > 2 and stage.one_in(4)
    play = Play.after_split(*cards) if again else Play(cards)
    return _only_if(_request(stage, up, play, Decision.SPLIT), denied=False)


def _asking_even_money(stage: Stage, up: Cards, cards: Cards) -> Situation:
    script = Script((stage.find.card(up),), Play(cards), is_follower=True)
    return _asking(stage.run(script).until_dealt(), Decision.EVEN_MONEY)


def _even_money(stage: Stage) -> Situation:
    up = of_kinds(stage.house.blackjack.even_money_against)
    return (
        _denied_even_money(stage)
        if stage.one_in(2)
        else _asking_even_money(stage, up, stage.find.blackjack())
    )


def _denied_double(stage: Stage) -> Situation:
    find = stage.find
    near_miss = find.two_cards(
        lambda cards: 7 <= hard_total(cards) <= 13 and best_total(cards) < 20
    )
    low = find.two_cards(lambda cards: not is_soft(cards) and hard_total(cards) <= 7)
    third = find.card(ranks("234"))
    play = stage.pick(
        Play(near_miss),
        Play(near_miss),
        Play(near_miss),
        Play((*low, third), (Move.HIT,)),
        Play.after_split(ACE, find.card(ranks("56789"))),
        Play.after_split(*ranks(stage.pick("83", "82", "74", "92"))),
    )
    return _request(stage, find.card(), play, Decision.DOUBLE)


def _denied_split(stage: Stage) -> Situation:
    up = stage.find.card()
    pair = stage.find.pair(up)
    tens = tuple(stage.chance.sample(TENS, 2))
    play = stage.pick(Play(tens), Play(pair), Play.after_split(*pair), Play.after_split(ACE, ACE))
    return _request(stage, up, play, Decision.SPLIT)


def _denied_even_money(stage: Stage) -> Situation:
    twenty = (stage.find.card(TENS), stage.find.card(TENS))
    cards = twenty if stage.one_in(5) else stage.find.blackjack()
    return _asking_even_money(stage, of_kinds("AT") + ranks("7899"), cards)


def _denied(stage: Stage) -> Situation:
    request = stage.pick(*(_denied_double,) * 3, *(_denied_split,) * 2, _denied_even_money)
    return _only_if(request(stage), denied=True)


def _sit_out(stage: Stage) -> Situation:
    moves = {_double: can_double, _split: can_split}
    lawful = [attempt for attempt, is_allowed in moves.items() if is_allowed(stage.house)]
    situation = stage.pick(*lawful)(stage)
    move = situation.ask["decision"]
    if situation.box.has_made(Move(move)):
        raise Restage
    position = who_sits_out(stage, situation.ask["position"])
    return situation.with_ask(decision=Decision.SIT_OUT.value, move=move, position=position)


def _outcome(stage: Stage, script: Script) -> Situation:
    staged = stage.run(script._replace(is_follower=True, may_sit_out=True))
    staged.until(lambda round_: round_.step is Step.OVER)
    if len(staged.box.hand(1).cards) == 2 and not staged.box.is_split:
        raise Restage
    situation = _asking(staged, Decision.OUTCOME)
    # The whole round is asked about, so nothing on this box is dimmed.
    others = frozenset(place for place in situation.settled if place.box != staged.number)
    return situation._replace(settled=others)


def _net_of_bonus(stage: Stage) -> Situation:
    bonus, find = stage.pick(*bonuses_to_stage(stage.house, only_playing_on=True)), stage.find
    loses = may_wait(stage.house) and stage.one_in(5)
    dealer = find.late_blackjack() if loses else find.dealer_against(find.card(STRONG), 21)
    return _outcome(stage, bonus_script(stage, bonus, dealer))


def _net_of_double(stage: Stage) -> Situation:
    up = stage.find.card()
    return _outcome(stage, Script((up,), Play(stage.find.double(up), (Move.DOUBLE,))))


def _net_of_split(stage: Stage) -> Situation:
    up = stage.find.card()
    pair = stage.find.pair(up)
    # A total of 10 or 11 on the first hand invites a double after the split.
    invites = tuple(card for card in ranks("23456789") if pair[0].points + card.points in (10, 11))
    drawn = (stage.find.card(invites),) if invites and stage.one_in(2) else ()
    return _outcome(stage, Script((up,), Play(pair + drawn, (Move.SPLIT,))))


SKILLS = in_family(
    Family("following", ContextMessage("Followers", "group of skills")),
    skill("follow-double", Message("Following a double"), 4, _double, can_double, weight=2),
    skill("follow-split", Message("Following a split"), 4, _split, can_split, weight=2),
    skill(
        "follow-even-money", Message("Even money for a follower"), 4, _even_money, offers_even_money
    ),
    skill("follow-denied", Message("Requests that are not allowed"), 4, _denied, weight=3),
    skill("follow-sit-out", Message("A follower who sits out"), 3, _sit_out, can_double_or_split),
    skill(
        "follow-net-double",
        Message("A follower's result after a double"),
        7,
        _net_of_double,
        can_double,
    ),
    skill(
        "follow-net-split",
        Message("A follower's result after a split"),
        10,
        _net_of_split,
        can_split,
    ),
    skill(
        "follow-net-three-sevens",
        Message("A follower's result with a bonus"),
        8,
        _net_of_bonus,
        lambda house: bool(bonuses_to_stage(house, only_playing_on=True)),
    ),
)
