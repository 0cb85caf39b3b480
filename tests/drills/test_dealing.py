"""Players' signals, bets that a dealer must notice, and what a dealer says."""

from functools import cache
from itertools import pairwise
from random import Random

import pytest

from drills.shoe import speech
from drills.shoe.dealing import deal_a_shoe
from tests.support import asked as asked_about
from trainer.engine.settlement import table_lines
from trainer.houses.catalogue import find_house
from trainer.questions.feedback import feedback_on
from trainer.questions.marking import mark
from trainer.questions.model import Answer, Call


@cache
def decisions(calls_totals=False):
    house = find_house("trilux")
    shoes = (
        deal_a_shoe(house, 5, Random(seed), is_rich=True, calls_totals=calls_totals)
        for seed in range(4)
    )
    return [each for shoe in shoes for each in shoe]


def steps(is_wanted):
    asked = (each.question for each in decisions())
    found = [it for it in asked if it.drill.name == "next-step" and is_wanted(it.situation.ask)]
    assert found
    return found


def signalled(move):
    return lambda ask: ask.get("signal") == move and "bet_was" not in ask


def is_finished(ask):
    return ask["phase"] == "play" and not {"signal", "due"} & {*ask}


@pytest.mark.parametrize(
    ("is_wanted", "call", "code"),
    [
        (signalled("stand"), Call.CARD, "card-after-stand"),
        (signalled("stand"), Call.INSPECTOR, "false-alarm"),
        (signalled("hit"), Call.NEXT_HAND, "skipped-player"),
        (signalled("double"), Call.NEXT_HAND, "skipped-player"),
        (signalled("split"), Call.NEXT_HAND, "skipped-player"),
        (lambda ask: "bet_was" in ask, Call.CARD, "missed-changed-bet"),
        (lambda ask: "bet_was" in ask, Call.NEXT_HAND, "missed-changed-bet"),
        (lambda ask: ask["phase"] == "play" and "due" in ask, Call.NEXT_HAND, "missed-step"),
    ],
)
def test_each_slip_in_play_is_named_and_explained(is_wanted, call, code):
    marks = [mark(each, Answer(call)) for each in steps(is_wanted)]
    assert {each.mistake.code for each in marks} == {code}
    assert all(feedback_on(each).explanation.rule.endswith(".") for each in marks)


def test_with_no_signal_only_a_split_hand_with_one_card_gets_a_card():
    for question in steps(is_finished):
        cards = question.situation.box.hand(question.situation.ask["hand"]).cards
        marked = mark(question, Answer(Call.CARD))
        assert marked.is_right if len(cards) == 1 else marked.mistake.code == "unasked-card"


def test_the_inspector_is_called_before_the_deal_only_for_a_bet_outside_the_limits():
    found = set()
    for question in steps(lambda ask: ask["phase"] == "bets"):
        least, most = question.table.limits
        amounts = [bet.amount for box in question.table.boxes for bet in box.bets]
        found.add(fault := (min(amounts) < least, max(amounts) > most))
        dealt = mark(question, Answer(Call.PLAY_ON))
        assert dealt.mistake.code == "dealt-to-bad-bet" if any(fault) else dealt.is_right
        assert not question.framing.marked
    assert found == {(False, False), (True, False), (False, True)}


def test_a_changed_bet_grew_or_shrank_since_the_question_before_and_is_then_put_back():
    asked, grew = [each.question for each in decisions()], set()
    for before, changed, after in zip(asked, asked[1:], asked[2:], strict=False):
        if "bet_was" in changed.situation.ask:
            box = changed.situation.ask["box"]
            was, now, later = (it.table.box(box).bet(1).amount for it in (before, changed, after))
            assert was == later != now
            grew.add(now > was)
    assert grew == {True, False}


def test_a_double_and_a_split_have_the_players_chips_beside_the_bet():
    for question in steps(lambda ask: ask.get("signal") in ("double", "split")):
        [(_, amount)] = question.framing.beside
        assert amount == question.situation.box.bet(1).amount


def test_the_dealer_closes_the_bets_and_the_insurance_aloud():
    for before, after in pairwise(decisions()):
        ask, call = before.question.situation.ask, before.question.key.call
        if ask.get("phase") == "bets" and call is Call.PLAY_ON:
            assert after.said == "No more bets."
        if call is Call.OFFER:
            assert after.said.startswith("Insurance is open.")
    assert any(each.said.endswith("Insurance is closed.") for each in decisions())


def test_a_total_is_asked_for_after_every_card_and_is_never_said_first():
    cards_given = 0
    for before, after in pairwise(decisions(calls_totals=True)):
        if before.question.key.call is Call.CARD:
            cards_given += 1
            assert (after.question.drill.name, after.said) == ("totals", "")
    assert cards_given
    assert "totals" not in {each.question.drill.name for each in decisions()}


@pytest.mark.parametrize(
    ("pushes", "dealer", "words"),
    [
        (True, "TS 6D 6C", "Dealer has 22."),
        (True, "TS 6D 7C", "Dealer busts."),
        (False, "TS 6D 6C", "Dealer busts."),
    ],
)
def test_a_22_that_pushes_is_not_called_a_bust(pushes, dealer, words):
    house = {"extends": "trilux", "dealer": {"pushes_on_22": pushes}}
    table = asked_about("dealer-call", dealer, "TH 9H", house=house).table
    assert speech.on_dealers_hand(table.house, table.dealer) == words


def test_a_surrender_is_not_called_a_lost_bet():
    house = {"extends": "trilux", "surrender": {"against": ["T"]}}
    table = asked_about("dealer-call", "TS", "TH 6H", house=house, box={"surrendered": True}).table
    assert speech.on_settling(table, *table_lines(table)) == "Surrender."
