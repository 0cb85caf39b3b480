import gzip
import json
from dataclasses import replace
from datetime import timedelta
from itertools import cycle

import pytest

from drills.course import DEFAULT_COURSE
from drills.registry import DRILLS
from tests.course.following import HOUSE, mock, play, press_continue, progress, shoe
from tests.support import practise, stored
from trainer.base.errors import Refused
from trainer.course.home_results import import_results, read_results, write_results
from trainer.course.site_courses import save_course
from trainer.course.take_home import kept_take_home, open_take_home, write_take_home
from trainer.course.today import today_of
from trainer.course.units import Unit, UnitKind
from trainer.houses.catalogue import find_house
from trainer.practice.choices import Choices
from trainer.practice.run import Run
from trainer.questions.sets import QuestionSet, offered_drills
from trainer.records import Records
from trainer.reports.overview import overview_of
from trainer.reports.scope import Scope
from trainer.roster.changes import erase, join
from trainer.site.goals import set_goal
from trainer.site.notes import add_note


class Home:
    """Ana's own PC, and the two files."""

    def __init__(self, school, trainee, records, folder):
        self.school, self.at_site, self.records = school, trainee, records
        self.taken, self.results = folder / "a.take-home", folder / "a.home-results"

    def take(self):
        write_take_home(self.taken, self.school.records, DRILLS, DEFAULT_COURSE, self.at_site)
        self.ana = open_take_home(self.records, DEFAULT_COURSE, self.taken)

    def practise(self, marks):
        practise(self.records, self.ana, marks, house="three-sevens", drill="mixed", seed=None)

    def send(self):
        taken = kept_take_home(self.records, self.ana, DEFAULT_COURSE)
        write_results(self.results, self.records, self.ana, taken)

    def bring_in(self):
        site = self.school.records
        return import_results(site, self.school.sam, read_results(site, DRILLS, self.results))

    def forge(self, change):
        content = json.loads(gzip.decompress(self.results.read_bytes()))
        change(content)
        self.results.write_bytes(gzip.compress(json.dumps(content).encode()))


@pytest.fixture
def home(school, ana, tmp_path, clock):
    with Records(tmp_path / "home", clock) as records:
        opened = Home(school, ana, records, tmp_path)
        opened.take()
        yield opened


def test_the_file_brings_the_house_the_course_the_exam_and_the_progress(home, school, records, ana):
    course = DEFAULT_COURSE._replace(units=DEFAULT_COURSE.units[:2], start=records.clock.today())
    save_course(records, school.sam, course, DEFAULT_COURSE)
    press_continue(records, ana, questions=500)
    home.take()
    assert [each.is_done for each in progress(home.records, home.ana).units] == [True, False]
    assert Choices(home.records, home.ana).house == replace(HOUSE, to_confirm=())
    assert kept_take_home(home.records, home.ana, DEFAULT_COURSE).exam.adaptive is None
    assert len(home.records.trainees.all()) == 1


def test_the_casinos_house_stays_on_offer_under_its_own_name(home):
    Choices(home.records, home.ana).choose_house(find_house("trilux"))
    choices = Choices(home.records, home.ana)
    own = [each for each in choices.houses if "Three Sevens" in each[0]]
    assert (choices.house.name, own) == (
        find_house("trilux").name,
        [("Three Sevens", replace(HOUSE, to_confirm=()))],
    )


def test_the_file_has_nothing_about_anyone_else_and_no_secret(home, school, records, ana):
    bo = records.trainees.add("Bogdan", "S-4711", "Night shift")
    practise(records, bo, [True])
    set_goal(records, school.sam, ["payout"], 5, 90, records.clock.today(), trainee=bo.id)
    add_note(records, school.sam, ana.id, "Rushes")
    sitting = school.start(ana)
    sitting.submit(sitting.question(1).key)
    sitting.save()
    home.take()
    text = gzip.decompress(home.taken.read_bytes()).decode()
    secrets = [each["words"] for each in stored(records.folder, "words")]
    assert not [it for it in ("Bogdan", bo.id, "Night", "Rushes", "Sam", *secrets) if it in text]
    assert (json.loads(text)["answers"], json.loads(text)["goals"]) == ([], [])


def test_results_come_in_once_however_often_they_are_imported(home, records, ana):
    home.practise([True, False, True])
    home.send()
    assert "from Ana. It has 3 new answers" in read_results(records, DRILLS, home.results).words
    assert [home.bring_in(), home.bring_in()] == [3, 0]
    home.practise([True])
    home.send()
    assert home.bring_in() == 1
    rows = records.answers.of_trainee(ana.id)
    assert [(row.mode, row.correct) for row in rows] == [("home", mark) for mark in (1, 0, 1, 1)]
    assert not records.answers.reopen(rows[1].id, DRILLS).is_right
    home.take()
    assert progress(home.records, home.ana).learner.answered == 4


def test_home_work_counts_for_the_course_but_never_for_ready_or_a_mock(
    home, school, records, ana, clock
):
    units = (Unit(UnitKind.SHOES), Unit(UnitKind.MOCK))
    save_course(records, school.sam, DEFAULT_COURSE._replace(units=units), DEFAULT_COURSE)
    practise(records, ana, [True] * 70 + [False], house="three-sevens", drill="mixed", seconds=30)
    before = overview_of(records, DRILLS, Scope()).lines[0].readiness
    home.take()
    home.practise([True] * 120)
    play(shoe(home.records, home.ana, replace(HOUSE, decks=1)), clock)
    mock(home.records, home.ana)
    home.send()
    home.bring_in()
    assert overview_of(records, DRILLS, Scope()).lines[0].readiness == before
    for at, who in ((records, ana), (home.records, home.ana)):
        assert [each.is_done for each in progress(at, who).units] == [True, False]
    assert today_of(home.records, DRILLS, DEFAULT_COURSE, home.ana, HOUSE).standing is None


def first(table, **changes):
    return lambda content: content[table][0].update(changes)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (first("runs", mode="exam"), "Only practice"),
        (first("runs", mode="mock"), "Only practice"),
        (first("answers", replaces="0" * 32), "corrections"),
        (first("answers", at="2027-01-01T00:00:00+00:00"), r"future \(1 Jan 2027\)"),
        (lambda content: content["answers"].append(content["answers"][0]), "different record"),
        (lambda content: content.update(site="0"), "another site"),
        (lambda content: content.update(trainee="0"), "not on this PC"),
        (lambda content: content.update(format=2), "newer"),
        (lambda content: content.update(kind="take-home"), "take-home file"),
        (lambda content: content.pop("houses"), "damaged"),
        (first("answers", skill="<b>"), "damaged"),
        (first("answers", drill="none"), "newer"),
        (first("answers", situation="[]"), "damaged"),
        (first("answers", taken_ms=10**30), "damaged"),
        (first("answers", id="x"), "damaged"),
    ],
)
def test_anything_but_new_practice_is_refused_whole(home, folder, change, words):
    home.practise([True, True])
    home.send()
    home.forge(change)
    with pytest.raises(Refused, match=words):
        home.bring_in()
    assert not stored(folder)


@pytest.mark.parametrize("table", ["answers", "runs"])
def test_an_id_of_another_record_is_refused(home, records, folder, table):
    practise(records, records.trainees.add("Bo"), [True])
    [theirs] = stored(folder, table)
    home.practise([True])
    home.send()
    home.forge(first(table, id=theirs["id"]))
    if table == "runs":
        home.forge(first("answers", run=theirs["id"]))
    with pytest.raises(Refused, match="different record"):
        home.bring_in()


def test_a_forged_key_is_marked_again(home, folder):
    home.practise([False])
    home.send()
    home.forge(lambda content: content["answers"][0].update(key=content["answers"][0]["entry"]))
    home.bring_in()
    assert [row["correct"] for row in stored(folder)] == [0]


def test_an_erased_person_gets_nothing(home, school, records, ana):
    home.practise([True])
    home.send()
    results = read_results(records, DRILLS, home.results)
    erase(records, school.sam, ana.id)
    with pytest.raises(Refused, match="was deleted"):
        import_results(records, school.sam, results)


def test_an_answer_under_a_wrong_clock_does_not_block_the_others(home, clock):
    home.practise([True])
    clock.wall += timedelta(days=900)
    home.practise([True])
    clock.wall -= timedelta(days=900)
    home.send()
    assert home.bring_in() == 1


@pytest.mark.parametrize(
    "spoil", [lambda data: data[:-9], lambda data: b"", lambda data: b"Name,Group", gzip.compress]
)
def test_a_damaged_or_foreign_file_is_refused(home, spoil):
    home.taken.write_bytes(spoil(home.taken.read_bytes()))
    with pytest.raises(Refused, match="damaged, or Dealer Trainer did not make it"):
        open_take_home(home.records, DEFAULT_COURSE, home.taken)


def test_a_namesake_on_the_same_pc_gets_a_profile_of_their_own(home, records):
    first_ana, home.at_site = home.ana, records.trainees.add("Ana", "2")
    home.take()
    assert home.ana.id != first_ana.id


def test_a_sites_own_pc_does_not_open_one(home, records):
    with pytest.raises(Refused, match="belongs to a site"):
        open_take_home(records, DEFAULT_COURSE, home.taken)


def test_an_answer_under_a_clock_that_was_reset_does_not_block_the_others(home, clock):
    clock.wall -= timedelta(days=15_000)
    home.practise([True])
    clock.wall += timedelta(days=15_000)
    home.practise([True])
    home.send()
    assert home.bring_in() == 1


def test_a_run_that_began_under_a_wrong_clock_is_still_imported(home, clock):
    clock.wall += timedelta(days=900)
    run = Run(home.records, home.ana, QuestionSet(DRILLS, HOUSE, "payout"), 2)
    clock.wall -= timedelta(days=900)
    play(run, clock)
    home.send()
    assert home.bring_in() == 2


@pytest.mark.parametrize("house", ["three-sevens", "trilux", "hole-card", "red-canyon"])
def test_every_drill_and_a_shoe_arrive_with_the_marks_they_had(home, records, ana, clock, house):
    house, marks = replace(find_house(house), decks=1), cycle([True, False, True])
    sets = (QuestionSet(DRILLS, house, each.name) for each in offered_drills(DRILLS, house))
    runs = [Run(home.records, home.ana, each, 4) for each in sets]
    for run in (*runs, shoe(home.records, home.ana, house, calls_totals=True)):
        play(run, clock, lambda _: next(marks))
    home.send()
    home.bring_in()
    at_site, at_home = (
        [(row.id, row.skill, row.correct, row.mistake) for row in at.answers.of_trainee(who.id)]
        for at, who in ((records, ana), (home.records, home.ana))
    )
    assert at_site == at_home != []


def in_situation(change):
    def forge(content):
        situation = json.loads(content["answers"][0]["situation"])
        change(situation)
        content["answers"][0]["situation"] = json.dumps(situation)

    return forge


def settled(**changes):
    def change(situation):
        place = {"box": situation["table"]["boxes"][0]["box"], "position": 1, "wager": "insurance"}
        situation["settled"] = [place, place | changes]

    return in_situation(change)


@pytest.mark.parametrize(
    "change",
    [
        first("answers", entry='{"call":"total","number":[1]}'),
        first("answers", entry='{"call":"total","number":"\\ud800"}'),
        in_situation(lambda it: it.update(ask=None)),
        settled(box="x"),
        settled(position=None),
        settled(position=99),
        in_situation(lambda it: it["table"]["boxes"].append(it["table"]["boxes"][0] | {"box": 99})),
    ],
)
def test_an_answer_that_could_not_be_shown_or_exported_is_refused(home, change):
    practise(home.records, home.ana, [True], drill="dealer-call")
    home.send()
    home.forge(change)
    with pytest.raises(Refused, match="damaged"):
        home.bring_in()


def test_a_win_that_is_too_large_to_store_is_refused(home):
    home.practise([True])
    home.send()
    box = {"box": 1, "hands": [{"cards": "AS KH"}], "bets": [{"amount": "999999999998"}]}
    situation = {"table": {"house": None, "dealer": "9C", "boxes": [box]}, "settled": []}
    situation["ask"] = {"box": 1, "position": 1, "hand": 1, "wager": "hand"}
    skill = DRILLS["payout"].skills[0].name
    home.forge(first("answers", drill="payout", skill=skill, situation=json.dumps(situation)))
    with pytest.raises(Refused, match="damaged"):
        home.bring_in()
    home.forge(first("answers", situation=json.dumps(situation).replace("999999999998", "10")))
    assert home.bring_in() == 1


def test_a_run_cannot_go_on_under_other_rules(home):
    home.practise([True])
    home.send()
    home.bring_in()
    home.forge(first("answers", id="0" * 32))
    home.forge(lambda content: next(iter(content["houses"].values())).update(name="Other"))
    with pytest.raises(Refused, match="different record"):
        home.bring_in()


def test_a_take_home_file_with_an_impossible_day_is_refused(home, records, ana):
    practise(records, ana, [True])
    home.take()
    home.results = home.taken
    home.forge(lambda content: content["answers"][0].__setitem__(1, "9999-12-31"))
    with pytest.raises(Refused, match="damaged"):
        open_take_home(home.records, DEFAULT_COURSE, home.taken)


def test_joining_profiles_keeps_one_profile_at_home_with_its_unsent_work(home, school, records):
    home.practise([True])
    before, kept = home.ana, records.trainees.add("Ana Novak", "7")
    join(records, school.sam, kept.id, home.at_site.id)
    home.at_site = records.trainees.get(kept.id)
    home.take()
    home.send()
    assert (home.ana, home.bring_in()) == (before, 1)
    assert len(records.answers.of_trainee(kept.id)) == 1


def test_continue_does_not_repeat_a_practice_exam_that_was_passed_at_home(home, school, records):
    units = (Unit(UnitKind.MOCK), DEFAULT_COURSE.units[0])
    save_course(records, school.sam, DEFAULT_COURSE._replace(units=units), DEFAULT_COURSE)
    home.take()
    exam, counting, after = (
        press_continue(home.records, home.ana, questions=count) for count in (1, 500, 1)
    )
    assert (exam.kind, counting.title) == (UnitKind.MOCK, "Count hands")
    assert (after.kind, "at the casino" in after.words) == (UnitKind.SKILLS, True)
