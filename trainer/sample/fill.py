"""Filling an empty data folder with the sample class."""

import shutil
from collections.abc import Callable
from datetime import date
from pathlib import Path
from random import Random

from trainer.base.clock import Clock
from trainer.base.errors import Malformed, Refused
from trainer.base.names import clean_name
from trainer.engine.house import House
from trainer.houses.catalogue import built_in_houses
from trainer.questions.model import Drills, skills_by_name
from trainer.records import Records, records_if_any
from trainer.records.backups import FOLDER_NAME
from trainer.records.folder import DATABASE_NAME
from trainer.records.locks import sole_app
from trainer.sample import MOST_ANSWERS, MOST_TRAINEES, USUAL_TRAINEES
from trainer.sample.cast import cast_class
from trainer.sample.clock import SteppedClock, local_time
from trainer.sample.term import Term
from trainer.site.settings import blueprint_for

_HOUSE = "three-sevens"


def fill_sample(
    folder: Path,
    drills: Drills,
    *,
    trainees: int = USUAL_TRAINEES,
    answers: int | None = None,
    seed: str = "1",
    today: date | None = None,
    on_progress: Callable[[int, int], object] = lambda done, total: None,
) -> int:
    """One transaction, which `on_progress` can cancel by raising. Returns the answers made."""
    _check_size(trainees, answers)
    seed, houses = clean_name(seed, "seed"), _houses()
    # The sample class is past its first week.
    drills = {name: drill for name, drill in drills.items() if not drill.is_first_week}
    exam_length = blueprint_for(None, drills, houses[0]).questions
    skills = list(skills_by_name(drills).values())
    members = cast_class(trainees, answers, exam_length, skills, Random(f"sample class|{seed}"))
    total = sum(
        sum(each.practice.values()) + exam_length * len(each.role.exams) for each in members
    )
    clock, done = SteppedClock(local_time(today or Clock().today(), 12)), 0
    with sole_app(folder), Records(folder, clock) as records, records.transaction():
        _check_is_empty(records)
        for added in Term(records, clock, drills, houses, members, seed).live():
            done += added
            on_progress(done, total)
    return total


def discard_sample(folder: Path) -> None:
    """Records that are not a sample are left as they are."""
    with sole_app(folder):
        with records_if_any(folder) as records:
            if not (records and records.actions.are_a_sample()):
                return
        try:
            if (folder / FOLDER_NAME).exists():
                shutil.rmtree(folder / FOLDER_NAME)
            for file in sorted(folder.glob(f"{DATABASE_NAME}*"), reverse=True):
                file.unlink()
        except OSError:
            raise Refused(f"The earlier sample class in {folder} cannot be removed.") from None


def _check_size(trainees: int, answers: int | None) -> None:
    if not 1 <= trainees <= MOST_TRAINEES or not 0 <= (answers or 0) <= MOST_ANSWERS:
        raise Malformed(
            f"A sample class has 1 to {MOST_TRAINEES:,} trainees "
            f"and up to {MOST_ANSWERS:,} answers."
        )


def _check_is_empty(records: Records) -> None:
    if not records.is_empty():
        raise Refused(
            f"The data folder {records.folder} already holds records, "
            "so choose an empty one for the sample class."
        )


def _houses() -> tuple[House, House]:
    """The site's house, and one with another currency."""
    houses = built_in_houses()
    own = houses[_HOUSE]
    return own, next(each for each in houses.values() if each.currency != own.currency)
