import re
from decimal import Decimal

import pytest
from hypothesis import given

from drills.registry import DRILLS
from tests.drills import oracle
from tests.random_houses import houses, large_chip_house, seeded
from tests.sweeps import sweep_of
from trainer.engine.money import figure
from trainer.houses.catalogue import find_house
from trainer.houses.notation import read_house, write_house
from trainer.questions.lessons import lesson_for
from trainer.questions.notation import write_question
from trainer.questions.ways_to_pay import ways_to_pay

HOUSES = ("trilux", "three-sevens", "hole-card")


def offered(house):
    return [(drill, skill) for drill in DRILLS.values() for skill in drill.skills_for(house)]


def changed(house="trilux", **changes):
    settings = write_house(find_house(house))
    for key, value in changes.items():
        settings[key] = settings[key] | value if key != "chips" and type(value) is dict else value
    return read_house(settings)


def lesson(name, house):
    (found,) = (lesson_for(*each, house) for each in offered(house) if each[1].name == name)
    return found


def sums(house, bet):
    return [way.sum for way in ways_to_pay(house, bet * 100)]


@seeded(40)
@given(houses())
def test_every_skill_of_any_house_has_three_to_five_whole_lines(house):
    for drill, skill in offered(house):
        lines = drill.teach(skill.name, house)
        assert 3 <= len(set(lines)) == len(lines) <= 5, skill.name
        assert all(line.endswith((".", ".)")) and "  " not in line for line in lines), lines


@seeded(6)
@given(houses())
def test_every_skill_of_any_house_has_an_example_of_its_own(house):
    for drill, skill in sweep_of(offered(house), house.decks):
        example = lesson_for(drill, skill, house).example
        assert (example.skill, example.table.house) == (skill.name, house)
        assert example.key == drill.key(example.situation)


@pytest.mark.parametrize("name", HOUSES)
def test_examples_are_bare_and_right_and_never_change(name):
    house = find_house(name)
    for drill, skill in sweep_of(offered(house), len(name)):
        taught = lesson_for(drill, skill, house)
        assert taught == lesson_for(drill, skill, house)
        assert len(taught.example.table.boxes) <= 2
        written = write_question(taught.example)
        key = written["answer"]
        amount = Decimal(key["amount"]) if "amount" in key else key.get("number")
        assert (key["call"], amount) == oracle.expected(written)


def test_three_to_two_is_worked_in_three_ways():
    assert sums(find_house("trilux"), 579) == [
        "579 + 289.50 = 868.50",
        "€500 pays €750. €70 pays €105. €9 pays €13.50. Total: €868.50.",
        "€500 pays €750. €75 pays €112.50. €4 pays €6. Total: €868.50.",
    ]


def test_six_to_five_is_the_bet_plus_a_fifth():
    house = find_house("hole-card")
    assert ways_to_pay(house, 3500) == (("The bet plus a fifth", "35 + 7 = 42"),)
    assert "3:2" not in str(lesson("blackjack-odd-bet", house).lines)


@pytest.mark.parametrize(("way", "paid"), [("down", "44"), ("up", "44.50")])
def test_a_sum_that_chips_cannot_make_is_rounded_last(way, paid):
    house = changed(blackjack={"pays": "6:5"}, rounding=way)
    assert sums(house, 37) == ["37 + 7.40 = 44.40", f"44.40 → {paid}"]
    assert f"gets {way}, to a multiple of the smallest chip" in " ".join(
        lesson("blackjack-odd-bet", house).lines
    )


def test_the_ways_are_worked_on_the_examples_own_bet():
    house = find_house("trilux")
    taught = lesson("blackjack-odd-bet", house)
    assert taught.working == ways_to_pay(house, taught.example.marked_stake)
    assert all(
        way.sum.rstrip(".").endswith(figure(taught.example.key.amount)) for way in taught.working
    )


@pytest.mark.parametrize(("currency", "smallest"), [("JPY", 100), ("VND", 10_000)])
def test_a_house_without_cents_is_taught_without_them(currency, smallest):
    house = large_chip_house(currency, smallest, "trilux")
    for drill, skill in offered(house):
        assert not re.search(r"\d\.\d\d\b", " ".join(drill.teach(skill.name, house))), skill.name


@pytest.mark.parametrize(
    ("changes", "is_offered"),
    [
        ({}, False),
        ({"bet_step": 1}, True),
        ({"bet_step": 1, "limits": [[10, 10]]}, False),
        ({"bet_step": 1, "limits": [[11, 11]]}, True),
        ({"bet_step": 1, "blackjack": {"pays": "3:2"}}, False),
    ],
)
def test_rounding_is_taught_only_where_a_lawful_bet_needs_it(changes, is_offered):
    house = changed("hole-card", **changes)
    assert ("blackjack-rounded" in {skill.name for _, skill in offered(house)}) == is_offered
    if is_offered:
        assert lesson("blackjack-rounded", house).example.marked_stake % 500


@pytest.mark.parametrize("house", ["trilux", "three-sevens", "hole-card"])
def test_a_hand_asked_card_by_card_is_shown_at_its_end(house):
    example = lesson("total-long", find_house(house)).example
    assert len(example.table.dealer) > 3
    assert not example.situation.ask["to_come"]


@pytest.mark.parametrize("house", ["trilux", "three-sevens", "hole-card"])
def test_the_lesson_on_soft_totals_shows_a_hand_that_is_still_soft(house):
    assert lesson("total-soft", find_house(house)).answer.startswith("Correct answer: Soft ")


def test_even_money_is_not_worked_as_a_blackjack():
    taught = lesson("even-money", find_house("three-sevens"))
    assert [step.label for step in taught.working] == ["Bet"]


@pytest.mark.parametrize("house", ["trilux", "three-sevens"])
@pytest.mark.parametrize("skill", ["blackjack-odd-bet", "insure-odd-bet"])
def test_an_odd_bet_really_gives_a_half(house, skill):
    example = lesson(skill, find_house(house)).example
    assert example.key.amount % 100 == 50
    assert 2 * example.key.amount in (example.marked_stake, 3 * example.marked_stake)


@pytest.mark.parametrize(
    ("skill", "changes", "before", "after"),
    [
        ("soft-16-18", {"dealer": {"draws_soft_17": True}}, "soft 17: stand", "soft 17: draw"),
        (
            "nothing-left",
            {"dealer": {"hole_card": True}},
            "draw one card",
            "turn over your hole card",
        ),
        (
            "double-against-blackjack",
            {"dealer": {"blackjack_takes": "one-bet"}},
            "take the bet and the double",
            "leave the double",
        ),
        ("double", {"double": {"ace": "stays-one"}}, "best total", "still counts as 1"),
        ("blackjack-round-bet", {"blackjack": {"pays": "7:3"}}, "plus half", "by 3, then"),
        ("insure-most", {"insurance": {"maximum": "bet"}}, "Halve", "whole bet"),
        ("insure-ten-showing", {"insurance": {"pays": {"T": "10:1"}}}, "refuse", "allow"),
        ("follow-sit-out", {"boxes": {"followers": "must-follow"}}, "allow", "refuse"),
    ],
)
def test_a_lesson_follows_its_house(skill, changes, before, after):
    usual, other = (" ".join(lesson(skill, it).lines) for it in (changed(), changed(**changes)))
    assert (before in usual, after in usual) == (True, False)
    assert (before in other, after in other) == (False, True)
