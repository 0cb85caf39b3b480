import json
from collections import Counter, defaultdict
from functools import cache
from random import Random

import pytest
from hypothesis import given

from drills.requests import DRILL, live
from drills.requests.asks import speakers_place
from drills.staging.script import Script
from drills.staging.stage import Stage
from tests.drills import oracle
from tests.random_houses import houses, seeded
from trainer.engine.round import Step
from trainer.engine.strategy import sensible_move
from trainer.engine.table import Move
from trainer.houses.catalogue import find_house
from trainer.questions.feedback import feedback_on
from trainer.questions.marking import mark
from trainer.questions.model import DIFFICULTY_MIX, Answer, Call, Difficulty, Restage, make_question
from trainer.questions.notation import read_situation, write_question, write_situation
from ui.cli.text import question_text

each_house = pytest.mark.parametrize("house", ["trilux", "three-sevens", "hole-card"])


@cache
def asked(name):
    house, chance = find_house(name), Random(name)
    return [
        make_question(DRILL, skill, house, difficulty, chance)
        for skill in DRILL.skills_for(house)
        for difficulty in DIFFICULTY_MIX * 5
    ]


def live_questions(house, chance):
    """Pairs of the function that asked and its question, through one round."""
    round_ = Stage(house, Difficulty.MIXED_STACKS, chance).run(Script()).round
    yield live.bet_request, live.bet_request(round_.table(), chance)
    while round_.step is not Step.OVER:
        if round_.step is not Step.MOVE:
            round_.advance()
            continue
        settled = frozenset(line.place for line in round_.settled)
        turn = (round_.table(), settled, round_.box_number, round_.hand_number)
        yield live.stray_request, live.stray_request(*turn, chance)
        move = sensible_move(round_)
        if move in (Move.DOUBLE, Move.SPLIT):
            yield live.move_request, live.move_request(*turn, move, chance)
        round_.play(move)


def is_keyed_by_the_rules(question):
    return oracle.expected(write_question(question)) == (question.key.call, None)


@each_house
def test_every_key_is_what_the_rules_say(house):
    assert [each for each in asked(house) if not is_keyed_by_the_rules(each)] == []


@each_house
def test_every_skill_has_both_answers_where_its_house_does(house):
    calls = defaultdict(set)
    for question in asked(house):
        calls[question.skill].add(question.key.call)
    assert Call.INSPECTOR in calls.pop("request-dispute")
    calls.pop("request-sit-out", None)
    if house != "hole-card":
        assert calls.pop("request-surrender") == {Call.REFUSE}
    assert all(found == {Call.ALLOW, Call.REFUSE} for found in calls.values()), calls


@each_house
def test_a_request_is_short_and_marked_at_its_speaker(house):
    for question in asked(house):
        framing, ask = question.framing, question.situation.ask
        assert framing.calls == (Call.ALLOW, Call.REFUSE, Call.INSPECTOR)
        assert [place[:2] for place in framing.marked] == [(ask["box"], ask["position"])]
        assert len(framing.prompt) <= 90


@each_house
def test_a_question_reopens_and_prints_the_same_even_with_no_cards(house):
    assert any(not question.table.dealer for question in asked(house))
    for question in asked(house):
        stored = json.loads(json.dumps(write_situation(question.situation)))
        reopened = question._replace(situation=read_situation(stored, question.table.house))
        assert reopened == question
        assert question.framing.prompt in question_text(1, reopened)


@each_house
def test_every_wrong_call_is_a_named_mistake(house):
    for question in asked(house)[::3]:
        for call in set(question.framing.calls) - {question.key.call}:
            marked = mark(question, Answer(call))
            assert marked.mistake.code in {mistake.code for mistake in DRILL.mistakes}
            assert "€" not in feedback_on(marked).cost


@each_house
def test_live_requests_are_keyed_by_the_rules(house):
    chance, calls = Random(house), Counter()
    for _ in range(60):
        for source, question in live_questions(find_house(house), chance):
            calls[source, question.key.call] += 1
            assert is_keyed_by_the_rules(question), question
            if source is live.stray_request and question.key.call is Call.ALLOW:
                assert question.situation.ask["request"] == "rules"
            if question.key.call is Call.INSPECTOR:
                assert speakers_place(question.situation) in question.situation.settled
    assert set(calls) == {
        (live.move_request, Call.ALLOW),
        *((live.bet_request, call) for call in (Call.ALLOW, Call.REFUSE)),
        *((live.stray_request, call) for call in (Call.ALLOW, Call.REFUSE, Call.INSPECTOR)),
    }


@seeded(40)
@given(houses())
def test_live_requests_use_only_the_skills_of_any_house(house):
    chance, offered = Random(house.name), {skill.name for skill in DRILL.skills_for(house)}
    for _ in range(5):
        try:
            questions = [question for _, question in live_questions(house, chance)]
        except Restage:
            continue
        assert {question.skill for question in questions} <= offered
        assert all(DRILL.explain(each.situation).rule.endswith((".", ".)")) for each in questions)


@each_house
def test_a_request_on_a_split_box_names_its_hand(house):
    moves = ("hit", "double", "split", "sit-out")
    split = [
        (each, each.situation.ask)
        for each in asked(house)
        if each.situation.ask["request"] in moves
        and each.table.box(each.situation.ask["box"]).is_split
    ]
    assert split
    for question, ask in split:
        ordinal = ("First", "Second", "Third", "Fourth")[ask["hand"] - 1]
        assert question.framing.prompt.startswith(f"{ordinal} hand: ")


@each_house
def test_no_card_is_refused_while_another_hand_on_the_box_is_owed_one(house):
    [skill] = [each for each in DRILL.skills if each.name == "request-second-card"]
    chance, refused = Random(1), []
    for _ in range(100):
        question = make_question(DRILL, skill, find_house(house), Difficulty.ROUND_BETS, chance)
        if question.key.call is Call.REFUSE:
            refused += question.table.box(question.situation.ask["box"]).hands[1:]
    assert refused
    assert all(len(hand.cards) > 1 for hand in refused)
