"""Simulated trainees practise, and their estimates are compared with their true chances."""

from collections import defaultdict
from datetime import date
from random import Random
from statistics import mean

import pytest

from drills.registry import DRILLS
from tests.support import thousand
from tests.sweeps import only_if_thorough
from trainer.blueprints.adaptive import AdaptiveRule, prospect
from trainer.houses.catalogue import find_house
from trainer.questions.model import mistake_titles
from trainer.records import totals
from trainer.reports.readiness import Estimator
from trainer.site.blueprints import outline_for

TODAY = date(2026, 3, 2)
POOL = [(each, sorted(each.traps)) for each in thousand("trilux", "mixed")]


def estimate(chance, accuracy, answers, misconception=None):
    """Also returns how often the misconception showed. Half of all other errors have a name."""
    slots, counts, shown = totals.Slots([]), 0, 0
    start = chance.randrange(len(POOL) - answers)
    for question, traps in POOL[start : start + answers]:
        band = totals.band_of(0, question.difficulty)
        names = [totals.UNAIDED, totals.skill_counter(totals.ANSWERED, band, question.skill)]
        if misconception in traps:
            names, shown = [*names, totals.mistake_counter(misconception)], shown + 1
        elif chance.random() < accuracy:
            names.append(totals.skill_counter(totals.RIGHT, band, question.skill))
        elif traps and chance.random() < 0.5:
            names.append(totals.mistake_counter(chance.choice(traps)))
        counts += sum(map(slots.one, names))
    blueprint = outline_for(None, DRILLS, find_house("trilux"))
    days = [totals.DayTotal("", TODAY.isoformat(), "", 0, 0, 0, counts)]
    found = Estimator(blueprint, DRILLS, slots, TODAY).estimate(days)
    return found.in_words(blueprint, "", mistake_titles(DRILLS)), shown


@pytest.mark.parametrize("answers", [200, pytest.param(400, marks=only_if_thorough)])
def test_each_band_is_within_five_points_of_its_pass_rate(answers):
    chance, bands = Random(answers), defaultdict(list)
    for _ in range(1200):
        accuracy = chance.randrange(880, 1000) / 1000
        if (told := estimate(chance, accuracy, answers)[0].chance) is not None:
            bands[told // 20].append((told, 100 * prospect(AdaptiveRule(), accuracy).chance))
    gaps = [mean(told - true for told, true in bands[band]) for band in range(5)]
    print("points too high in each band:", [round(each, 1) for each in gaps])
    assert max(map(abs, gaps)) <= 5


def test_a_mistake_that_keeps_coming_back_is_never_ready_and_most_good_dealers_are():
    chance = Random(1)
    codes = sorted({code for _, traps in POOL for code in traps})
    tried = [estimate(chance, 0.995, 400, code) for code in codes for _ in range(5)]
    print("misconceptions called ready:", mean(found.standing == "Ready" for found, _ in tried))
    assert [shown for found, shown in tried if shown >= 3 and found.standing == "Ready"] == []
    good = [estimate(chance, 0.985, 400)[0].standing == "Ready" for _ in range(200)]
    print("good dealers called ready:", mean(good))
    assert mean(good) >= 0.8
