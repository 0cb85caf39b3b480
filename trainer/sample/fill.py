"""Fills an empty data folder by simulating the sample class day by day."""

import shutil
from collections.abc import Callable, Iterator, Sequence
from datetime import date, datetime, timedelta
from pathlib import Path
from random import Random

from trainer.base.clock import Clock
from trainer.base.errors import Malformed, Refused
from trainer.base.names import clean_name
from trainer.course.site_courses import save_course
from trainer.course.units import Course
from trainer.engine.house import House
from trainer.houses.catalogue import built_in_houses
from trainer.i18n.formats import number_text
from trainer.i18n.messages import tr
from trainer.questions.model import Drills, skills_by_name
from trainer.records import Records, records_if_any
from trainer.records.backups import FOLDER_NAME
from trainer.records.folder import DATABASE_NAME
from trainer.records.locks import sole_app
from trainer.sample import MOST_ANSWERS, MOST_TRAINEES, USUAL_TRAINEES
from trainer.sample.cast import Member, cast_class, exam_answers
from trainer.sample.clock import SteppedClock, local_time
from trainer.sample.exams import ExamSimulator
from trainer.sample.practice import PracticeSimulator
from trainer.sample.supervisor import SampleSupervisor
from trainer.site.blueprints import outline_for

_HOUSE = "three-sevens"
_SITE_FOUNDED, _PRACTICE_OPENS, _PRACTICE_CLOSES = 8, 9, 13
_COURSE_WEEKS, _COURSE_DAYS_AGO = 12, 4
_GROUP_GOAL_DAYS_AGO, _OWN_GOAL_DAYS_AGO, _NOTES_DAYS_AGO = 12, 6, 2
_BETWEEN_EXAMS_MS = 120_000


def fill_sample(
    folder: Path,
    drills: Drills,
    *,
    trainees: int = USUAL_TRAINEES,
    answers: int | None = None,
    seed: str = "1",
    today: date | None = None,
    course: Course | None = None,
    on_progress: Callable[[int, int], object] = lambda done, total: None,
) -> int:
    """Fill the folder in one transaction, and count the answers. `on_progress` raises to cancel."""
    _check_size(trainees, answers)
    seed, houses = clean_name(seed, "seed"), _houses()
    # The sample class is past its first week.
    drills = {name: drill for name, drill in drills.items() if drill.is_core}
    rule = outline_for(None, drills, houses[0]).adaptive
    assert rule
    skills = list(skills_by_name(drills).values())
    members = cast_class(trainees, answers, rule, skills, Random(f"sample class|{seed}"))
    total = sum(sum(each.practice.values()) + exam_answers(each.role, rule) for each in members)
    clock, done = SteppedClock(local_time(today or Clock().today(), 12)), 0
    with sole_app(folder), Records(folder, clock) as records, records.transaction():
        _check_is_empty(records)
        simulator = ClassSimulator(records, clock, drills, houses, members, seed)
        for added in simulator.run():
            done += added
            on_progress(done, total)
        if course:
            simulator.give_course(course, [skill.name for skill in skills])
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
            raise Refused(
                tr(
                    "The old sample class in {folder} cannot be removed. "
                    "Close any program that uses this folder, and try again.",
                    folder=folder,
                )
            ) from None


def _check_size(trainees: int, answers: int | None) -> None:
    if not 1 <= trainees <= MOST_TRAINEES or not 0 <= (answers or 0) <= MOST_ANSWERS:
        raise Malformed(
            tr(
                "A sample class must have 1 to {trainees} trainees, and at most {answers} answers.",
                trainees=number_text(MOST_TRAINEES),
                answers=number_text(MOST_ANSWERS),
            )
        )


def _check_is_empty(records: Records) -> None:
    if not records.is_empty():
        raise Refused(
            tr(
                "The data folder {folder} already holds records. "
                "Choose an empty folder for the sample class.",
                folder=records.folder,
            )
        )


def _houses() -> tuple[House, House]:
    """The site's house, and one with another currency."""
    houses = built_in_houses()
    own = houses[_HOUSE]
    return own, next(each for each in houses.values() if each.currency != own.currency)


class ClassSimulator:
    def __init__(
        self,
        records: Records,
        clock: SteppedClock,
        drills: Drills,
        houses: tuple[House, House],
        members: Sequence[Member],
        seed: str,
    ) -> None:
        """`clock` stands on the last day. `houses` are the site's, and one that a few runs use."""
        self._records, self._clock, self._members = records, clock, members
        self._today = clock.today()
        self._length = max(member.joined_days_ago for member in members)
        clock.go_to(local_time(self._today - timedelta(days=self._length + 1), _SITE_FOUNDED))
        self._supervisor = SampleSupervisor(records, drills, houses[0])
        self._practice = PracticeSimulator(records, drills, self._supervisor.house, houses[1], seed)
        self._exams = ExamSimulator(records, clock, drills, self._supervisor, seed)

    def run(self) -> Iterator[int]:
        """Yields the number of answers that each small step has added."""
        for days_ago in range(self._length, -1, -1):
            opens, closes = _practice_hours(self._today - timedelta(days=days_ago))
            self._clock.go_to(opens)
            yield from self._morning(days_ago, opens, closes)
            self._clock.go_to(closes)
            yield from self._afternoon(days_ago)
            self._records.totals.catch_up()
        self._supervisor.fill_the_office(self._members)

    def give_course(self, default: Course, skills: Sequence[str]) -> None:
        """The first group has it, without the units that it is past."""
        units = (it for it in default.units if not it.subject or it.subject.skills[0] in skills)
        first = self._members[0]
        course = Course(tuple(units), group=first.group)
        start = self._today - timedelta(days=_COURSE_DAYS_AGO)
        dated = course.spread_over(start, _COURSE_WEEKS, skills)
        save_course(self._records, self._supervisor.session(), dated, default)

    def _morning(self, days_ago: int, opens: datetime, closes: datetime) -> Iterator[int]:
        if days_ago == _GROUP_GOAL_DAYS_AGO:
            self._supervisor.set_group_goal(self._members[0].group)
        for member in self._members:
            if member.joined_days_ago == days_ago:
                self._supervisor.enrol(member)
                yield 0
            if member.role.has_goal and days_ago == _OWN_GOAL_DAYS_AGO:
                self._supervisor.set_own_goal(member)
            if count := member.practice.get(days_ago):
                yield from self._practice.practise(member, count, opens, closes)

    def _afternoon(self, days_ago: int) -> Iterator[int]:
        for member in self._members:
            if member.role.note and days_ago == _NOTES_DAYS_AGO:
                self._supervisor.write_note(member, member.role.note())
            for exam in member.role.exams:
                if exam.days_ago == days_ago:
                    self._clock.wait(_BETWEEN_EXAMS_MS)
                    yield self._exams.sit(member, exam)


def _practice_hours(day: date) -> tuple[datetime, datetime]:
    """Return when practice opens and closes: earlier today, so that no answer is in the future."""
    opens, closes = local_time(day, _PRACTICE_OPENS), local_time(day, _PRACTICE_CLOSES)
    now = Clock().now()
    if day == now.date() and now < closes:
        return max(local_time(day, 0), now - (closes - opens)), now
    return opens, closes
