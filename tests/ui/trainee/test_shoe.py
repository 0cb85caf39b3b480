from itertools import dropwhile, groupby
from random import Random

import pytest

from drills.shoe.dealing import deal_a_shoe
from tests.support import stored
from tests.ui.user import KEYPAD, Key
from trainer.houses.catalogue import find_house
from trainer.practice.choices import Choices
from trainer.questions.model import Answer, Call
from ui.trainee.area import open_trainee_area
from ui.trainee.shoe import controller as shoe


def has_everything(table):
    boxes = table.boxes
    return (
        any(box.is_split and len(box.bets) > 1 for box in boxes)
        and any(hand.doubled for box in boxes for hand in box.hands)
        and any(bet.insurance for box in boxes for bet in box.bets)
    )


@pytest.fixture
def busy_round(user, ana, monkeypatch):
    return start_round(user, ana, monkeypatch, find_house("three-sevens"), has_everything)


def start_round(user, ana, monkeypatch, house, is_wanted):
    shoes = (deal_a_shoe(house, 6, Random(seed), is_rich=True) for seed in range(50))
    rounds = (
        list(own) for decisions in shoes for _, own in groupby(decisions, lambda each: each.round)
    )
    found = next(each for each in rounds if is_wanted(each[-1].question.table))
    monkeypatch.setattr(
        shoe, "deal_a_shoe", lambda *_, **__: (each._replace(round=1) for each in found)
    )
    Choices(user.app.records, ana).choose_house(house)
    open_trainee_area(user.app, ana)
    user.click("Deal a shoe")
    user.enter("")
    return [each.question for each in found]


def test_a_round_with_a_split_a_double_insurance_and_followers_by_the_keypad(
    user, busy_round, folder
):
    for question in busy_round:
        assert not user.screen.table.scene.has_rings
        user.answer_on_keypad(question.key)
    assert user.reads(f"1 round  ·  {len(busy_round)} decisions")
    assert [(row["mode"], row["correct"]) for row in stored(folder)] == [("shoe", 1)] * len(
        busy_round
    )


def test_a_forgotten_offer_is_shown_put_right_and_replayed(user, busy_round):
    for question in busy_round:
        if question.key.call is Call.OFFER:
            user.answer_on_keypad(Answer(Call.PLAY_ON))
            assert user.reads("Your answer: Let the players play.")
            user.press(Key.Key_Slash, KEYPAD)
        elif question.key.call is Call.SETTLE:
            user.screen.table.box_clicked.emit(question.key.number)
        else:
            user.answer_on_keypad(question.key)
    assert (
        user.screen.rounds.model().index(0, 1).data() == "Forgot to offer insurance or even money"
    )
    user.press("r")
    for question in dropwhile(lambda each: each.key.call is not Call.OFFER, busy_round):
        assert user.screen.table.scene.table == question.table
        user.press(Key.Key_Right)


def test_a_missed_wager_is_ringed_and_a_box_that_is_not_there_is_not_scored(user, busy_round):
    for question in busy_round:
        if question.key.call is Call.SETTLE and Call.PLAY_ON in question.framing.calls:
            break
        user.answer_on_keypad(question.key)
    user.enter("25")
    assert user.reads("from 1 to 7")
    assert user.screen.mark is None
    user.screen.entry.clear()
    user.answer_on_keypad(Answer(Call.PLAY_ON))
    assert user.screen.table.scene.marked_box == question.key.number
    user.press(Key.Key_Escape)
    user.press("r")
    scene = user.screen.table.scene
    assert (scene.marked_box, scene.dealer_marked) == (question.key.number, False)


def test_a_peek_is_called_on_the_keypad_and_then_shows_on_the_table(user, ana, monkeypatch):
    def is_no_blackjack(table):
        return table.up_card.kind == "T" and table.dealer[1].kind != "A"

    questions = start_round(user, ana, monkeypatch, find_house("hole-card"), is_no_blackjack)
    for question in questions:
        assert not user.screen.table.scene.peeked
        user.answer_on_keypad(question.key)
        if question.key.call is Call.PEEK:
            break
    assert user.reads("You peek and leave your hole card face down.")
    assert "has checked the face-down card" in user.screen.table.accessibleDescription()


def test_the_replay_steps_from_mistake_to_mistake(user, busy_round):
    stands = [each for each in busy_round if each.key.call is Call.NEXT_HAND][:2]
    for question in busy_round:
        is_slip = any(question is each for each in stands)
        user.answer(Answer(Call.CARD) if is_slip else question.key)
        if is_slip:
            user.press(Key.Key_Space)
    assert user.reads("A real table has about")
    user.press("r")
    user.settle()
    for question in stands:
        assert user.screen.table.scene.table == question.table
        assert user.reads("You gave a card")
        user.press("n")


def test_the_beginners_aid_rings_the_next_bet_and_the_answers_count_as_helped(user, ana, folder):
    open_trainee_area(user.app, ana)
    user.click("Deal a shoe")
    user.click("Help for beginners: mark the next bet")
    user.click("Deal")
    run = user.screen.run
    while run.question.key.call is not Call.SETTLE:
        user.answer(run.question.key)
    scene = user.screen.table.scene
    assert (scene.has_rings, scene.marked_box) == (True, run.question.key.number)
    assert {row["aided"] for row in stored(folder)} == {1}
