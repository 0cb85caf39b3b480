"""Everything that a trainee's progress in a course is worked out from."""

from collections.abc import Sequence
from typing import NamedTuple

from trainer.course.site_courses import course_for, site_courses
from trainer.course.units import Course
from trainer.engine.house import House
from trainer.exams.attempts import Outcome, all_attempts
from trainer.records import Records
from trainer.records.answers import AnswerRow, DealtShoe
from trainer.records.people import Trainee
from trainer.site.goals import Goal, goals


class History(NamedTuple):
    course: Course
    goals: Sequence[Goal]
    answers: Sequence[AnswerRow]
    """Oldest first."""
    shoes: Sequence[DealtShoe]
    passes: Sequence[str]
    """The days on which they passed an exam or a practice exam, in the house."""
    has_passed_at_home: bool = False
    """Known only on their own PC. Such a pass does not finish a unit."""


class Histories:
    """Reads the site's courses and goals once, for any number of trainees."""

    def __init__(self, records: Records, default: Course, house: House) -> None:
        self._records, self._default = records, default
        self.courses, self.goals = site_courses(records, default), goals(records)
        headings = records.houses.headings().items()
        self._versions = {version for version, (name, _) in headings if name == house.name}

    def has_a_plan(self, trainee: Trainee) -> bool:
        return bool(course_for(trainee, self.courses) or self._goals_of(trainee))

    def of(self, trainee: Trainee) -> History:
        records = self._records
        passes = [
            each.started.date().isoformat()
            for each in all_attempts(records, trainee.id)
            if each.outcome is Outcome.PASSED and each.house_version in self._versions
        ]
        return History(
            course_for(trainee, self.courses) or self._default,
            self._goals_of(trainee),
            records.answers.of_trainee(trainee.id),
            records.answers.dealt_shoes(trainee.id),
            passes,
        )

    def _goals_of(self, trainee: Trainee) -> list[Goal]:
        return [each for each in self.goals if each.is_for(trainee)]
