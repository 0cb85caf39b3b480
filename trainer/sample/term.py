"""The class's days, lived in order: practice in the morning, exams and desk work afterwards."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta

from trainer.base.clock import Clock
from trainer.engine.house import House
from trainer.questions.model import Drills
from trainer.records import Records
from trainer.sample.cast import Member
from trainer.sample.clock import SteppedClock, local_time
from trainer.sample.exams import ExamRoom
from trainer.sample.office import Office
from trainer.sample.practice import PracticeRoom

_OFFICE_OPENS, _PRACTICE_OPENS, _PRACTICE_CLOSES = 8, 9, 13
_GROUP_GOAL_DAYS_AGO, _OWN_GOAL_DAYS_AGO, _NOTES_DAYS_AGO = 12, 6, 2
_BETWEEN_EXAMS_MS = 120_000


class Term:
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
        clock.go_to(local_time(self._today - timedelta(days=self._length + 1), _OFFICE_OPENS))
        self._office = Office(records, drills, houses[0])
        self._practice = PracticeRoom(records, drills, self._office.house, houses[1], seed)
        self._exams = ExamRoom(records, clock, drills, self._office, seed)

    def live(self) -> Iterator[int]:
        """Yields the number of answers that each small step has added."""
        for days_ago in range(self._length, -1, -1):
            opens, closes = _practice_hours(self._today - timedelta(days=days_ago))
            self._clock.go_to(opens)
            yield from self._morning(days_ago, opens, closes)
            self._clock.go_to(closes)
            yield from self._afternoon(days_ago)
            self._records.totals.catch_up()

    def _morning(self, days_ago: int, opens: datetime, closes: datetime) -> Iterator[int]:
        if days_ago == _GROUP_GOAL_DAYS_AGO:
            self._office.set_group_goal(self._members[0].group)
        for member in self._members:
            if member.joined_days_ago == days_ago:
                self._office.enrol(member)
                yield 0
            if member.role.has_goal and days_ago == _OWN_GOAL_DAYS_AGO:
                self._office.set_own_goal(member)
            if count := member.practice.get(days_ago):
                yield from self._practice.practise(member, count, opens, closes)

    def _afternoon(self, days_ago: int) -> Iterator[int]:
        for member in self._members:
            if member.role.note and days_ago == _NOTES_DAYS_AGO:
                self._office.write_note(member)
            for exam in member.role.exams:
                if exam.days_ago == days_ago:
                    self._clock.wait(_BETWEEN_EXAMS_MS)
                    yield self._exams.sit(member, exam)


def _practice_hours(day: date) -> tuple[datetime, datetime]:
    """Today's are brought forward if need be, so that no answer lies in the future."""
    opens, closes = local_time(day, _PRACTICE_OPENS), local_time(day, _PRACTICE_CLOSES)
    now = Clock().now()
    if day == now.date() and now < closes:
        return max(local_time(day, 0), now - (closes - opens)), now
    return opens, closes
