import json
import subprocess
import sys
from collections import Counter
from datetime import date, datetime, timedelta
from itertools import islice
from random import Random

import pytest

from drills.registry import DRILLS
from tests.support import SteppedClock, stored
from tests.sweeps import only_if_thorough
from trainer.base.clock import Clock
from trainer.base.errors import Refused
from trainer.blueprints.adaptive import AdaptiveRule
from trainer.exams.attempts import Outcome, all_attempts
from trainer.exams.certificates import Status, certificates
from trainer.exams.chain import broken_seal
from trainer.exams.disputes import disputes
from trainer.exams.verification import verify
from trainer.questions.model import skills_by_name
from trainer.records import Records
from trainer.records.answers import mark_columns
from trainer.sample.cast import cast_class, invented_names
from trainer.sample.fill import discard_sample, fill_sample
from trainer.site.goals import goals
from trainer.site.notes import notes_on
from trainer.site.settings import the_site

TODAY = SteppedClock().today()
SIGNED_IN = {"DEALER_TRAINER_SUPERVISOR": "demo", "DEALER_TRAINER_PASSWORD": "demo-password"}


@pytest.fixture(scope="module")
def usual(tmp_path_factory):
    folder = tmp_path_factory.mktemp("usual")
    fill_sample(folder, DRILLS, today=TODAY)
    with Records(folder, SteppedClock()) as records:
        yield records


@pytest.fixture(scope="module")
def histories(usual):
    return [usual.answers.of_trainee(each.id) for each in usual.trainees.all()]


def percent(answers):
    return 100 * sum(each.correct for each in answers) / len(answers)


def test_the_site_is_a_confirmed_sample(usual):
    site = the_site(usual)
    assert (site.house.name, site.is_confirmed) == ("Three Sevens", True)
    assert usual.actions.are_a_sample()


def test_the_roster_has_groups_accents_and_one_pair_of_namesakes(usual):
    everyone = usual.trainees.all()
    assert len({each.staff_id for each in everyone}) == len(everyone) == 24
    assert len({each.name for each in everyone}) == 23
    assert len({each.group for each in everyone}) == 3
    assert not all(each.name.isascii() for each in everyone)


def test_every_standing_is_there(histories):
    recent = [percent(each[-300:]) for each in histories if len(each) > 200]
    last_days = [date.fromisoformat(each[-1].day) for each in histories if each]
    assert sorted(map(len, histories))[:2] == [0, 7]
    assert sum(each < 80 for each in recent) >= 3
    assert sum(85 < each < 97 for each in recent) >= 5
    assert sum(each >= 98 for each in recent) >= 4
    assert sum(TODAY - day > timedelta(days=7) for day in last_days) == 3
    assert max(last_days) == TODAY


def test_trainees_get_better_and_faster(histories):
    for answers in (each for each in histories if len(each) > 600):
        early, late = answers[:200], answers[-200:]
        assert percent(late) > percent(early)
        assert sum(each.taken_ms for each in late) < sum(each.taken_ms for each in early)


def test_most_mistakes_are_named_and_a_few_runs_use_another_currency(usual):
    answers = stored(usual.folder)
    wrong = [each for each in answers if not each["correct"]]
    assert 0.6 < sum(bool(each["mistake"]) for each in wrong) / len(wrong) < 1
    currencies = Counter(usual.houses.get(each["house_version"]).currency for each in answers)
    [(_, own), (_, other)] = currencies.most_common()
    assert other < own / 10


def test_stored_answers_reopen_with_the_same_mark(usual):
    for row in stored(usual.folder)[::23]:
        marked = usual.answers.reopen(row["id"], DRILLS)
        assert mark_columns(marked).items() <= row.items()
        assert marked.question.key == marked.question.drill.key(marked.question.situation)


def test_sittings_are_varied_and_sealed(usual):
    everything = all_attempts(usual)
    real = [each for each in everything if not each.is_mock]
    assert {(each.is_mock, each.outcome) for each in everything} == {
        (is_mock, outcome)
        for is_mock in (True, False)
        for outcome in (Outcome.PASSED, Outcome.FAILED)
    }
    assert [broken_seal(usual, each.id) for each in real] == [None] * len(real)
    assert [(each.extra_time, each.interruptions) for each in real if each.interruptions] == [
        (25, 1)
    ]
    assert sum(each.awaits_sign_off for each in real) == 1
    assert sorted(each.state for each in disputes(usual)) == ["Kept as wrong", "Open"]


def test_certificates_verify_and_say_that_they_are_samples(usual):
    issued = certificates(usual)
    assert {each.status for each in issued} == {Status.VALID, Status.EXPIRED, Status.REVOKED}
    assert sum(0 <= (each.certificate.expires - TODAY).days <= 30 for each in issued) == 1
    for each in issued:
        verdict = verify(each.certificate.code, usual, TODAY)
        assert verdict.status is each.status
        assert verdict.claim.is_sample
        assert each.certificate.is_sample


def test_there_are_goals_and_notes(usual):
    assert [(bool(each.trainee), bool(each.group)) for each in goals(usual)] == [
        (True, False),
        (False, True),
    ]
    assert sum(len(notes_on(usual, each.id)) for each in usual.trainees.all()) == 4


def test_the_totals_are_up_to_date(usual):
    [state] = stored(usual.folder, "totals_state")
    assert state["through_seq"] == len(stored(usual.folder))


@pytest.mark.parametrize(("trainees", "answers"), [(1, 0), (1, 1), (24, 0), (3, 301), (60, 119)])
def test_the_report_counts_exactly_what_was_asked_for(run, trainees, answers):
    made = run("demo", "--trainees", trainees, "--answers", answers)
    assert (made.exit_code, made.stderr) == (0, "")
    report = json.loads(run("report", "--json", env=SIGNED_IN).stdout)["trainees"]
    assert (len(report), sum(each["answered"] for each in report)) == (trainees, answers)


def test_nothing_lies_in_the_future(folder):
    fill_sample(folder, DRILLS, trainees=5, answers=100)
    assert max(datetime.fromisoformat(each["at"]) for each in stored(folder)) <= Clock().now()


@pytest.mark.parametrize(
    ("size", "answers", "sittings"), [(500, 1_000_000, 167), (5000, 70_001, 300)]
)
def test_a_large_class_is_planned_in_proportion(size, answers, sittings):
    members = cast_class(
        size, answers, AdaptiveRule(), list(skills_by_name(DRILLS).values()), Random(1)
    )
    planned = sum(len(each.role.exams) for each in members)
    assert planned == pytest.approx(sittings, abs=2)
    in_exams = sum(
        70 + 15 * it.wrong * (it.wrong < 10) for each in members for it in each.role.exams
    )
    assert in_exams + sum(sum(each.practice.values()) for each in members) == answers
    assert len({each.staff_id for each in members}) == size


def test_names_do_not_repeat():
    assert len(set(islice(invented_names(Random(1)), 10_000))) == 10_000


def test_the_seed_decides_the_class(tmp_path):
    def made(name, seed):
        fill_sample(tmp_path / name, DRILLS, trainees=2, answers=250, seed=seed, today=TODAY)
        return (
            [each["name"] for each in stored(tmp_path / name, "trainee_details")],
            [(each["at"], each["taken_ms"]) for each in stored(tmp_path / name)],
            [
                (each["situation"], each["entry"])
                for each in stored(tmp_path / name, "answer_details")
            ],
        )

    assert made("a", "7") == made("b", "7") != made("c", "8")


@pytest.mark.parametrize("use", ["ana", "school"])
def test_a_used_folder_is_refused_and_never_discarded(run, folder, request, use):
    request.getfixturevalue(use)
    before = stored(folder, "trainees"), stored(folder, "actions")
    refused = run("demo")
    discard_sample(folder)
    assert refused.exit_code == 1
    assert "already holds records" in refused.stderr
    assert refused.stderr.count("\n") == 1
    assert (stored(folder, "trainees"), stored(folder, "actions")) == before


@pytest.mark.parametrize("size", [{"trainees": 0}, {"answers": -1}])
def test_an_impossible_size_is_refused(folder, size):
    with pytest.raises(
        Refused,
        match="A sample class must have 1 to 10,000 trainees, and at most 10,000,000 answers",
    ):
        fill_sample(folder, DRILLS, **size)


@pytest.mark.parametrize(
    "ending", ["os._exit(3)", pytest.param("sys.exit(3)", marks=only_if_thorough)]
)
def test_a_killed_or_cancelled_run_leaves_nothing(folder, ending):
    script = (
        "import os, pathlib, sys; from drills.registry import DRILLS;"
        "from trainer.sample.fill import fill_sample;"
        "fill_sample(pathlib.Path(sys.argv[1]), DRILLS, trainees=2, answers=250,"
        f" on_progress=lambda done, total: done > 200 and {ending})"
    )
    assert subprocess.run([sys.executable, "-c", script, folder]).returncode == 3
    assert [stored(folder, table) for table in ("trainees", "actions", "answers")] == [[], [], []]
    assert fill_sample(folder, DRILLS, trainees=1, answers=5) == 5
