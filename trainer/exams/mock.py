"""Mock exams, which need no supervisor and certify nothing. Each opening gives a sitting's id."""

from random import Random

from trainer.blueprints.blueprint import Blueprint
from trainer.blueprints.forms import FormQuestion, build_form
from trainer.blueprints.notation import write_blueprint
from trainer.engine.house import House
from trainer.exams.attempts import Attempt, Outcome, all_attempts
from trainer.exams.sitting import Sitting
from trainer.questions.model import Drills
from trainer.records import Records
from trainer.records.answers import Mode, RunFacts
from trainer.records.house_versions import version_of
from trainer.records.store import new_id
from trainer.site.settings import blueprint_for


def mock_form(blueprint: Blueprint, drills: Drills, house: House, seed: str) -> list[FormQuestion]:
    return build_form(blueprint, drills, house, Random(f"{house.name}|exam|{seed}"))


def start_mock(records: Records, drills: Drills, trainee: str, house: House, seed: str) -> str:
    blueprint = blueprint_for(records, drills, house)
    form = mock_form(blueprint, drills, house, seed)
    run = RunFacts(
        new_id(), records.clock.now(), trainee, Mode.MOCK, house, seed=seed, planned=len(form)
    )
    records.sittings.add(run, write_blueprint(blueprint), form)
    return run.id


def resume_mock(records: Records, drills: Drills, attempt: Attempt) -> str:
    assert attempt.is_mock
    Sitting(records, attempt.id, drills, None).note_resumed()
    return attempt.id


def open_mock(records: Records, drills: Drills, trainee: str, house: House, seed: str) -> str:
    """The trainee's unfinished mock on this house and seed, or else a new one."""
    wanted = (True, Outcome.UNFINISHED, version_of(house), seed)
    for attempt in reversed(all_attempts(records, trainee)):
        if (attempt.is_mock, attempt.outcome, attempt.house_version, attempt.seed) == wanted:
            return resume_mock(records, drills, attempt)
    return start_mock(records, drills, trainee, house, seed)
