from fractions import Fraction
from itertools import product
from math import comb, prod

import pytest

from drills.registry import DRILLS
from trainer.blueprints.blueprint import ExamSection, default_blueprint
from trainer.blueprints.chances import chance_in_tries, pass_chance, section_pass_chance
from trainer.blueprints.description import chance_table, chance_words

DEFAULT = default_blueprint(DRILLS)


def tiny(*sizes, **settings):
    return DEFAULT._replace(sections=tuple(ExamSection("", (), size) for size in sizes), **settings)


@pytest.mark.parametrize(
    ("blueprint", "chances"),
    [
        (DEFAULT, ["1.5%", "13.5%", "64.0%", "96.4%"]),
        (tiny(30, 10, 10, 10), ["1.5%", "13.7%", "64.5%", "96.7%"]),
    ],
)
def test_the_known_chances(blueprint, chances):
    assert [line.in_one_try for line in chance_table(blueprint)] == chances


@pytest.mark.parametrize("percent", [85, 90, 95, 98])
def test_the_default_allows_three_mistakes_unless_they_sink_a_short_section(percent):
    p = Fraction(percent, 100)
    three_that_sink = 3 * comb(10, 3) + comb(5, 3) + comb(5, 2) * 55
    ways = [1, 60, comb(60, 2) - comb(5, 2), comb(60, 3) - three_that_sink]
    expected = sum(count * (1 - p) ** k * p ** (60 - k) for k, count in enumerate(ways))
    assert pass_chance(DEFAULT, p) == expected


@pytest.mark.parametrize(("mark", "floor"), [(70, 50), (50, 70), (60, 0), (100, 100), (1, 1)])
def test_the_chance_is_the_sum_over_every_passing_paper(mark, floor):
    accuracies = [Fraction(9, 10), Fraction(2, 3), Fraction(1, 7)]
    of_each = [accuracies[0]] * 4 + [accuracies[1]] * 3 + [accuracies[2]] * 2
    expected = sum(
        prod(p if right else 1 - p for right, p in zip(paper, of_each, strict=True))
        for paper in product((0, 1), repeat=9)
        if 100 * sum(paper) >= mark * 9
        and all(100 * sum(part) >= floor * len(part) for part in (paper[:4], paper[4:7], paper[7:]))
    )
    blueprint = tiny(4, 3, 2, pass_percent=mark, section_percent=floor)
    assert section_pass_chance(blueprint, accuracies) == expected


def test_always_right_passes_and_never_right_fails():
    assert [pass_chance(DEFAULT, Fraction(accuracy)) for accuracy in (0, 1)] == [0, 1]


def test_three_tosses_of_a_coin():
    assert chance_in_tries(tiny(1, tries=3), Fraction(1, 2)) == Fraction(7, 8)


def test_only_a_certainty_reads_as_one():
    chances = map(Fraction, ("0", "0.0001", "0.9999", "1"))
    assert list(map(chance_words, chances)) == ["0.0%", "<0.1%", ">99.9%", "100.0%"]
