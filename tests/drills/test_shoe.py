from collections import Counter, defaultdict
from itertools import groupby
from random import Random

import pytest

from drills.next_step.lessons import order_of_a_round
from drills.registry import DRILLS
from drills.shoe.dealing import deal_a_shoe
from tests.drills import oracle
from tests.random_houses import changed_house
from tests.support import question_set, stored
from tests.sweeps import sweep_size
from trainer.engine import audit
from trainer.houses.catalogue import find_house
from trainer.practice.choices import ShoeChoice
from trainer.practice.shoe_run import ShoeRun
from trainer.questions.feedback import feedback_on
from trainer.questions.marking import mark
from trainer.questions.model import Answer, Call
from trainer.questions.notation import write_question
from trainer.reports.overview import overview_of
from trainer.reports.progress import progress_of
from trainer.reports.scope import Scope

HOUSES = ["trilux", "three-sevens", "hole-card"]


def rounds(house, seed, players=3, **options):
    decisions = deal_a_shoe(house, players, Random(seed), **options)
    return [
        [each.question for each in own] for _, own in groupby(decisions, lambda each: each.round)
    ]


def scripted_entry(question):
    """Money, totals, signals and the dealer's hand are worked out apart from the engine."""
    ask = question.situation.ask
    if "signal" in ask and "bet_was" not in ask:
        return Answer(Call.NEXT_HAND if ask["signal"] == "stand" else Call.CARD)
    if question.drill.name not in ("payout", "side-bet", "dealer-call", "totals"):
        return question.key
    call, amount = oracle.expected(write_question(question))
    if question.drill.name == "totals":
        return Answer(Call(call), number=amount or 0)
    return Answer(Call(call), int(100 * (amount or 0)))


def tray_gain(questions, entry=lambda question: question.key):
    settling = (entry(each) for each in questions if each.drill.name in ("payout", "side-bet"))
    return -sum(answer.net for answer in settling)


def players_loss(questions):
    return -sum(line.net for line in audit.settle(questions[-1].table))


@pytest.mark.parametrize("house", [*HOUSES, "harbour-lights", "red-canyon"])
def test_a_perfect_dealer_gets_through_many_shoes_and_the_tray_gains_what_the_players_lose(house):
    for seed in range(sweep_size(60)):
        options = {"is_rich": seed % 2, "calls_totals": seed % 10 == 5}
        for questions in rounds(find_house(house), seed, 1 + seed % 7, **options):
            assert tray_gain(questions) == players_loss(questions)
            if seed % 5 == 0:
                assert [scripted_entry(each) for each in questions] == [
                    each.key for each in questions
                ]


@pytest.mark.parametrize("house", HOUSES)
def test_the_steps_follow_the_order_of_a_round(house):
    for questions in rounds(find_house(house), 1, 6, is_rich=True) + rounds(
        find_house(house), 2, 4
    ):
        table, keys = questions[-1].table, [each.key for each in questions]
        offers = table.up_card.kind in ("AT" if house == "three-sevens" else "A")
        assert keys.count(Answer(Call.OFFER)) == offers
        peeks = house == "hole-card" and table.up_card.kind in "AT"
        assert keys.count(Answer(Call.PEEK)) == peeks
        calls = [at for at, key in enumerate(keys) if key.call in (Call.STAND, Call.PEEK)]
        final = [
            each.situation.ask for each in questions[calls[-1] :] if each.drill.name == "payout"
        ]
        order = [(ask["wager"] != "insurance", -ask["box"]) for ask in final]
        assert order == sorted(order)
        assert all(each.skill in {skill.name for skill in each.drill.skills} for each in questions)


@pytest.mark.parametrize(
    ("due", "entry", "code"),
    [
        (Call.SETTLE, Answer(Call.PLAY_ON), "missed-step"),
        (Call.SETTLE, Answer(Call.SETTLE, number=1), "out-of-order"),
        (Call.OFFER, Answer(Call.PLAY_ON), "forgot-offer"),
        (Call.PLAY_ON, Answer(Call.SETTLE, number=3), "too-early"),
        (Call.PLAY_ON, Answer(Call.OFFER), "no-offer-due"),
    ],
)
def test_each_slip_of_order_is_caught_and_named(due, entry, code):
    asked = [each for own in rounds(find_house("trilux"), 3, 7, is_rich=True) for each in own]
    asked = [each for each in asked if each.key.call is due and entry.call in each.framing.calls]
    marks = [mark(each, entry) for each in asked if each.key != entry]
    assert {each.mistake.code for each in marks} == {code}
    assert all(feedback_on(each).explanation.rule.endswith(".") for each in marks)


@pytest.fixture(scope="module")
def hole_card_rounds():
    shoes = (rounds(find_house("hole-card"), seed, 5, is_rich=True) for seed in range(15))
    return [own for shoe in shoes for own in shoe]


def test_the_peek_follows_the_offer_and_ends_the_round_or_leaves_the_card_down(hole_card_rounds):
    ended = set()
    for questions in hole_card_rounds:
        calls = [each.key.call for each in questions]
        if Call.PEEK not in calls:
            assert not any(each.situation.has_peeked for each in questions)
            continue
        after = calls.index(Call.PEEK) + 1
        assert not any(each.situation.has_peeked for each in questions[:after])
        assert Call.OFFER not in calls[after:]
        dealer = questions[-1].table.dealer
        ended.add(has_blackjack := sorted(card.kind for card in dealer) == ["A", "T"])
        if has_blackjack:
            assert questions[after].table.dealer == dealer
            assert set(calls[after:]) <= {Call.SETTLE, Call.PAY, Call.TAKE, Call.PUSH}
            assert (
                mark(questions[after], Answer(Call.PLAY_ON)).mistake.code == "played-past-blackjack"
            )
        else:
            later = questions[after:]
            assert all(each.situation.has_peeked == (len(each.table.dealer) == 1) for each in later)
    assert ended == {True, False}


@pytest.mark.parametrize(
    ("due", "entry", "code"),
    [
        (Call.PEEK, Answer(Call.PLAY_ON), "forgot-peek"),
        (Call.PEEK, Answer(Call.SETTLE, number=1), "forgot-peek"),
        (Call.OFFER, Answer(Call.PEEK), "peeked-early"),
        (Call.PLAY_ON, Answer(Call.PEEK), "no-peek-due"),
    ],
)
def test_each_slip_with_the_peek_is_named(hole_card_rounds, due, entry, code):
    asked = [each for own in hole_card_rounds for each in own if each.key.call is due]
    asked = [each for each in asked if entry.call in each.framing.calls]
    assert {mark(each, entry).mistake.code for each in asked} == {code}


def test_a_hole_card_shoe_reaches_the_skills_of_its_own_rules(hole_card_rounds):
    own = {"step-peek", "after-peek", "soft-17", "surrender", "request-surrender"}
    assert own | {"split-later-hand"} <= {it.skill for each in hole_card_rounds for it in each}


@pytest.mark.parametrize(
    ("house", "steps"),
    [
        ("trilux", {"side bets", "insurance"}),
        ("three-sevens", {"insurance", "even money", "bonus"}),
        ("hole-card", {"insurance", "peek", "surrender"}),
    ],
)
def test_the_order_of_a_round_has_only_its_houses_steps(house, steps):
    words = " ".join(order_of_a_round(find_house(house)))
    every = ("side bets", "insurance", "even money", "peek", "surrender", "bonus")
    assert {step for step in every if step in words} == steps


def test_a_house_with_nothing_to_offer_has_no_such_step_or_call():
    house = changed_house("trilux", insurance=False)
    assert "insurance" not in " ".join(order_of_a_round(house))
    assert not any(Call.OFFER in it.framing.calls for each in rounds(house, 1) for it in each)


def test_a_rich_shoe_is_richer():
    def rare(is_rich):
        shoes = (rounds(find_house("three-sevens"), seed, 5, is_rich=is_rich) for seed in range(10))
        skills = Counter(each.skill for shoe in shoes for own in shoe for each in own)
        return sum(
            skills[name]
            for name in ("split-hand", "even-money", "insurance-won", "three-sevens-bonus")
        )

    assert rare(True) > 2 * rare(False)


def shoe_run(records, trainee, chosen):
    decisions = deal_a_shoe(find_house("trilux"), chosen.players, Random(1))
    return ShoeRun(records, trainee, question_set(drill="mixed", seed=None), decisions, chosen)


@pytest.mark.parametrize(
    ("players", "calls_totals", "pace"),
    [(1, False, 70), (5, False, 70), (7, False, 52), (5, True, None)],
)
def test_the_pace_is_compared_with_a_real_tables(records, ana, players, calls_totals, pace):
    assert shoe_run(records, ana, ShoeChoice(players, calls_totals=calls_totals)).table_pace == pace


def test_a_shoe_is_stored_by_skill_and_kept_apart_for_speed(records, ana, clock, folder):
    run = shoe_run(records, ana, ShoeChoice(players=7))
    short = 0
    while not run.is_over:
        key = run.question.key
        is_slip = key.call is Call.PAY and not short
        short += is_slip * 50
        run.begin()
        clock.wait(2, run.tick)
        run.submit(key._replace(amount=key.amount - 50) if is_slip else key)
        run.save()
    rows, progress = stored(folder), progress_of(records.answers.of_trainee(ana.id))
    assert (run.underpaid, run.overpaid, len(run.errors)) == (50, 0, 1)
    assert run.rounds_an_hour == run.rounds_finished * 3600 // (2 * len(rows))
    assert {"hard-hand", "step-in-order"} <= set(progress.by_skill)
    assert (progress.overall.median_ms, progress.shoe_median_ms) == (None, 2000)
    assert overview_of(records, DRILLS, Scope()).lines[0].mean_ms is None
    assert all(records.answers.reopen(row["id"], DRILLS).is_right == row["correct"] for row in rows)


@pytest.mark.parametrize("house", ["trilux", "three-sevens"])
def test_no_form_of_request_in_a_shoe_has_only_one_answer(house):
    shoes = (rounds(find_house(house), seed, 5, is_rich=True) for seed in range(12))
    calls = defaultdict(set)
    for each in (each for shoe in shoes for own in shoe for each in own):
        ask = each.situation.ask
        if ask.get("request") in ("bet", "join", "hit", "double", "split", "insurance"):
            calls[ask["request"], "amount" in ask].add(each.key.call)
    assert len(calls) == 7
    assert all(found == {Call.ALLOW, Call.REFUSE} for found in calls.values())


def test_even_money_is_paid_before_any_box_plays_as_the_feedback_and_the_order_say():
    house, rule = find_house("three-sevens"), "before any box plays"
    paying = [
        question
        for seed in range(5)
        for questions in rounds(house, seed, 6, is_rich=True)
        for question in questions
        if question.key.call is Call.SETTLE and question.table.box(question.key.number).even_money
    ]
    assert paying
    for question in paying:
        assert all([len(hand.cards) for hand in box.hands] == [2] for box in question.table.boxes)
        assert rule in feedback_on(mark(question, Answer(Call.PLAY_ON))).explanation.rule
    assert rule in " ".join(order_of_a_round(house))
