import pytest

from drills.registry import DRILLS
from tests.school import finish
from trainer.base.errors import Refused
from trainer.exams.attempts import Outcome, find_attempt
from trainer.exams.certificates import certificates
from trainer.exams.chain import broken_seal
from trainer.houses.catalogue import find_house
from trainer.practice.choices import Choices
from trainer.records.house_versions import version_of
from trainer.reports import class_sheets
from trainer.reports.overview import overview_of
from trainer.reports.scope import Scope
from trainer.site.houses import listed_houses, remove_house, save_house, unused_name
from trainer.site.settings import the_site


def sevens(**changes):
    return find_house({"extends": "three-sevens", "to_confirm": [], **changes})


def changed_since(records):
    sheet = class_sheets.outdated(overview_of(records, DRILLS, Scope()))
    return [(row[0], row[-1]) for row in sheet.rows]


def test_each_save_is_a_version_and_trainees_get_the_newest(school, records, ana):
    save_house(records, school.sam, sevens(name="Salon"), for_exams=False)
    Choices(records, ana).choose_house(sevens(name="Salon"))
    for _ in range(2):
        save_house(records, school.sam, sevens(name="Salon", decks=8), for_exams=False)
    [salon] = [each for each in listed_houses(records) if each.house.name == "Salon"]
    assert [each.house.decks for each in salon.versions] == [6, 8]
    assert Choices(records, ana).house.decks == 8
    assert the_site(records).house.name == "Three Sevens"


def test_a_removed_house_leaves_the_lists_but_the_exams_cannot(school, records, ana):
    save_house(records, school.sam, sevens(name="Salon"), for_exams=False)
    Choices(records, ana).choose_house(sevens(name="Salon"))
    with pytest.raises(Refused, match="already"):
        unused_name(records, " salon ")
    remove_house(records, school.sam, sevens(name="Salon"))
    assert Choices(records, ana).house.name == "Three Sevens"
    with pytest.raises(Refused, match="Exams use this house"):
        remove_house(records, school.sam, sevens())


def test_an_exam_in_progress_keeps_the_rules_that_it_began_under(school, records, ana):
    first = school.start(ana)
    save_house(records, school.sam, sevens(blackjack={"pays": "6:5"}), for_exams=False)
    assert str(the_site(records).house.blackjack.pays) == "6/5"
    resumed = school.resume(first.id)
    assert {each.table.house for each in resumed.questions} == {sevens()}
    assert find_attempt(records, finish(resumed)).outcome is Outcome.PASSED
    assert broken_seal(records, first.id) is None


def test_reports_name_those_certified_before_a_change_of_rules(school, records, ana, clock):
    certificate = school.certify(ana)
    recoloured = dict.fromkeys(("0.50", "1", "2.50", "5", "25", "100", "500"), "#123456")
    save_house(records, school.sam, sevens(chips=recoloured), for_exams=False)
    assert changed_since(records) == []
    save_house(records, school.sam, sevens(blackjack={"pays": "6:5"}), for_exams=False)
    school.certify(records.trainees.add("Bo"))
    assert changed_since(records) == [("Ana", "Blackjack pays")]
    assert certificates(records)[0].certificate == certificate
    school.certify(ana, another_try=True, reason="New rules")
    assert changed_since(records) == []
    save_house(records, school.sam, sevens(name="Salon"), for_exams=True)
    assert changed_since(records) == [("Bo", "Blackjack pays")]


def test_a_new_name_for_the_exams_house_keeps_everyones_standing(school, records, ana):
    school.certify(ana)
    save_house(records, school.sam, sevens(name="Salon"), for_exams=True)
    [line] = overview_of(records, DRILLS, Scope()).lines
    assert (line.standing, line.readiness.answers, line.outdated) == ("Certified", 60, None)
    assert [each.house.name for each in listed_houses(records) if each.versions] == ["Salon"]
    save_house(records, school.sam, sevens(decks=2), for_exams=False)
    assert version_of(sevens(decks=2)) not in Scope(house="Salon").versions(records)
