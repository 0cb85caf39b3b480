"""Mock exams, which need no supervisor and certify nothing. Each opening gives a sitting's id."""

from trainer.blueprints.blueprint import Blueprint
from trainer.blueprints.parts import first_part
from trainer.engine.house import House
from trainer.exams.adaptive_sitting import open_sitting
from trainer.exams.attempts import Attempt, Outcome, all_attempts
from trainer.exams.chain import store_sitting
from trainer.questions.model import Drills
from trainer.records import Records
from trainer.records.answers import Mode, RunFacts
from trainer.records.house_versions import version_of
from trainer.records.store import new_id
from trainer.site.blueprints import blueprint_for, outline_for


def start_mock(
    records: Records,
    drills: Drills,
    trainee: str,
    house: House,
    seed: str,
    chosen: Blueprint | None = None,
) -> str:
    blueprint = blueprint_for(records, drills, house, chosen)
    form = first_part(blueprint, drills, house, seed)
    run = RunFacts(
        new_id(), records.clock.now(), trainee, Mode.MOCK, house, seed=seed, planned=len(form)
    )
    store_sitting(records, run, blueprint, form, None)
    return run.id


def resume_mock(records: Records, drills: Drills, attempt: Attempt) -> str:
    assert attempt.is_mock
    open_sitting(records, attempt.id, drills, None).note_resumed()
    return attempt.id


def open_mock(
    records: Records,
    drills: Drills,
    trainee: str,
    house: House,
    seed: str,
    chosen: Blueprint | None = None,
) -> str:
    """The trainee's unfinished mock of this exam, house and seed, or else a new one."""
    exam = outline_for(records, drills, house, chosen)
    wanted = (True, Outcome.UNFINISHED, version_of(house), seed, exam.id, bool(exam.adaptive))
    for each in reversed(all_attempts(records, trainee)):
        its_exam = each.blueprint.id, bool(each.blueprint.adaptive)
        if (each.is_mock, each.outcome, each.house_version, each.seed, *its_exam) == wanted:
            return resume_mock(records, drills, each)
    return start_mock(records, drills, trainee, house, seed, chosen)
