"""Situations in which a player wants a move made."""

from drills.common.conditions import can_double, can_split
from drills.common.skills import who_sits_out
from drills.requests.asks import Request
from drills.requests.speaking import amount_other_than, asking, in_play
from drills.staging.bonus_hands import bonus_hands, bonuses_to_stage
from drills.staging.hands import ACE, STRONG, TENS, of_kinds, ranks
from drills.staging.script import Play
from drills.staging.stage import Stage
from trainer.engine.cards import TWENTY_ONE, Cards, best_total, hard_total, is_soft
from trainer.engine.house import Bonus, House
from trainer.engine.moves import MUST_DRAW_ON
from trainer.engine.table import HOLDER, Move
from trainer.questions.model import Situation


def _holder_asks(stage: Stage, play: Play, request: Request) -> Situation:
    return asking(stage, in_play(stage, play), request, HOLDER, hand=1)


def _lawful_cards(stage: Stage, request: Request) -> Cards:
    find = stage.find
    if request is Request.HIT:
        return find.two_cards(lambda cards: best_total(cards) < 17)
    return find.double(find.card()) if request is Request.DOUBLE else find.pair(find.card())


def _doubles_and_splits(stage: Stage) -> list[Request]:
    allowed = {Request.DOUBLE: can_double, Request.SPLIT: can_split}
    return [request for request, is_allowed in allowed.items() if is_allowed(stage.house)]


def double_total(stage: Stage) -> Situation:
    find = stage.find
    near = find.two_cards(lambda cards: 7 <= hard_total(cards) <= 13 and best_total(cards) < 21)
    soft = (ACE, find.card(ranks("23456789")))
    low = find.two_cards(lambda cards: not is_soft(cards) and hard_total(cards) <= 7)
    three_cards = Play((*low, find.card(ranks("234"))), (Move.HIT,))
    lawful = _lawful_cards(stage, Request.DOUBLE)
    play = stage.pick(
        Play(near), Play(near), Play(near), Play(soft), Play(lawful), *[three_cards] * 2
    )
    return _holder_asks(stage, play, Request.DOUBLE)


def double_after_split(stage: Stage) -> Situation:
    hands = ("83", "82", "74", "92", "63", "37", "28", "84", "75", "93", "26", "A8", "A9")
    return _holder_asks(stage, Play.after_split(*ranks(stage.pick(*hands))), Request.DOUBLE)


def double_amount(stage: Stage) -> Situation:
    staged = in_play(stage, Play(_lawful_cards(stage, Request.DOUBLE)))
    bet = staged.box.bet(HOLDER).amount
    amount = stage.pick(bet, amount_other_than(bet, stage.house, stage.chance))
    return asking(stage, staged, Request.DOUBLE, HOLDER, amount, hand=1)


def second_card(stage: Stage) -> Situation:
    low, plays = stage.find.card(ranks("23456")), []
    if can_double(stage.house):
        two = _lawful_cards(stage, Request.DOUBLE)
        cards = (*two, low if best_total((*two, low)) <= TWENTY_ONE else ACE)
        plays += [Play(cards, (Move.DOUBLE,)), Play(cards, (Move.HIT,))]
    if can_split(stage.house):
        first = stage.find.card(ranks("236789"))
        # Both aces have their card, or the request could be for the one that is still owed.
        aces = Play((ACE, ACE, low, stage.find.card(ranks("23456"))), (Move.SPLIT,))
        if not stage.house.split.aces_one_card:
            aces = Play.after_split(ACE, low)
        plays += [aces, Play.after_split(first, stage.pick(ACE, low))]
    return _holder_asks(stage, stage.pick(*plays), Request.HIT)


def card_on_21(stage: Stage) -> Situation:
    find, total = stage.find, stage.pick(21, 21, 21, 21, 20, 18, 17)
    third = find.card()
    cards = find.two_cards(
        lambda cards: best_total(cards) < 18 and best_total((*cards, third)) == total
    )
    play = Play((*cards, third), (Move.HIT,))
    if total == TWENTY_ONE and can_split(stage.house) and stage.one_in(6):
        ten = find.card(TENS)
        play = Play((ten, ten, ACE, ACE), (Move.SPLIT,))
    return _holder_asks(stage, play, Request.HIT)


def stand(stage: Stage) -> Situation:
    total = stage.pick(8, 10, 11, 11, 12, 12, 13)
    wants_ace = total > MUST_DRAW_ON and stage.one_in(2)
    cards = stage.find.two_cards(lambda it: best_total(it) == total and is_soft(it) == wants_ace)
    return _holder_asks(stage, Play(cards), Request.STAND)


def bonuses_that_stop_a_hand(house: House) -> list[Bonus]:
    """Those that can end a hand below 21."""
    return [each for each in bonuses_to_stage(house) if each.kind.always_ends]


def card_after_bonus(stage: Stage) -> Situation:
    bonus = stage.pick(*bonuses_that_stop_a_hand(stage.house))
    cards = stage.pick(*bonus_hands(stage.house, bonus))[: bonus.kind.sizes[0] - stage.pick(0, 1)]
    return _holder_asks(stage, Play(cards, (Move.HIT,) * (len(cards) - 2)), Request.HIT)


def split_match(stage: Stage) -> Situation:
    pair, tens = _lawful_cards(stage, Request.SPLIT), tuple(stage.chance.sample(TENS, 2))
    unlike = (stage.find.card(TENS), *ranks("9"))
    cards = stage.pick(pair, pair, tens, tens, tens, unlike)
    return _holder_asks(stage, Play(cards), Request.SPLIT)


def split_again(stage: Stage) -> Situation:
    card = stage.find.card(ranks("AA2367889"))
    most = stage.house.split.max_hands
    splits = stage.pick(*range(most), most - 1)
    if splits and stage.one_in(2):
        return _second_hand_pairs(stage, splits)
    play = Play((card,) * (2 + splits), (Move.SPLIT,) * splits)
    return _holder_asks(stage, play, Request.SPLIT)


def _second_hand_pairs(stage: Stage, splits: int) -> Situation:
    """The first hand has stood, so the pair is not where the box's hands begin."""
    card = stage.find.card(ranks("789"))
    cards = (*(card,) * (splits + 1), stage.find.card(TENS), card)
    play = Play(cards, (*(Move.SPLIT,) * splits, Move.STAND))
    return asking(stage, in_play(stage, play), Request.SPLIT, HOLDER, hand=2)


def surrender(stage: Stage) -> Situation:
    find, offered = stage.find, of_kinds(stage.house.surrender_against)
    up = find.card(stage.pick(STRONG, offered or STRONG))
    third = find.card(ranks("23456"))
    low = find.two_cards(lambda it: not is_soft(it) and 14 <= best_total((*it, third)) <= 16)
    too_late = [Play((*low, third), (Move.HIT,))] * 2
    if can_split(stage.house):
        too_late.append(Play.after_split(*ranks(stage.pick("87", "86", "79", "96"))))
    is_late = offered and stage.one_in(2)
    play = stage.pick(*too_late) if is_late else Play(find.worth_surrendering())
    staged = in_play(stage, play, dealer=(up,))
    return asking(stage, staged, Request.SURRENDER, HOLDER, hand=1)


def who_decides(stage: Stage) -> Situation:
    request = stage.pick(Request.HIT, *_doubles_and_splits(stage))
    staged = in_play(stage, Play(_lawful_cards(stage, request)), is_follower=True)
    return asking(stage, staged, request, stage.pick(HOLDER, staged.position), hand=1)


def sit_out(stage: Stage) -> Situation:
    move = stage.pick(*_doubles_and_splits(stage))
    staged = in_play(stage, Play(_lawful_cards(stage, move)), is_follower=True)
    speaker = who_sits_out(stage, staged.position)
    return asking(stage, staged, Request.SIT_OUT, speaker, hand=1, move=move.value)
