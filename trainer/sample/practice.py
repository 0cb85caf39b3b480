"""Simulates a day of practice. Each question is generated and marked once for the whole class."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import cached_property
from random import Random

from trainer.engine.house import House
from trainer.questions.marking import mark
from trainer.questions.model import Answer, Drills, Question
from trainer.questions.sets import MIXED, QuestionSet, offered_drills
from trainer.records import Records
from trainer.records.answers import Mode, RunFacts
from trainer.records.bulk import BulkAnswer, PreparedMark
from trainer.records.store import new_id
from trainer.sample.cast import Member
from trainer.sample.learner import WrongEntries

_MIXED_SIZE = 600
_DRILL_SIZE = 200
_RUN_LENGTHS = (20, 20, 20, 30, 50)
_MIXED_SHARE = 0.6
_OTHER_HOUSE_SHARE = 0.04
_INTERRUPTED_SHARE = 0.002
_MOVING_ON_MS = 400
_READING_FEEDBACK_MS = (3000, 12_000)


class PooledQuestion:
    def __init__(self, question: Question) -> None:
        self.question = question
        self.right = PreparedMark(mark(question, question.key))
        self._wrong: dict[Answer, PreparedMark] = {}

    def wrong(self, chance: Random) -> PreparedMark:
        entry = self._entries.pick(chance)
        if entry not in self._wrong:
            self._wrong[entry] = PreparedMark(mark(self.question, entry))
        return self._wrong[entry]

    @cached_property
    def _entries(self) -> WrongEntries:
        return WrongEntries(self.question)


class Pool:
    def __init__(self, drills: Drills, house: House, drill: str, seed: str) -> None:
        self.house, self.drill = house, drill
        self._set = QuestionSet(drills, house, drill, seed)
        self._size = _MIXED_SIZE if drill == MIXED else _DRILL_SIZE
        self._made: dict[int, PooledQuestion] = {}

    def draw(self, count: int, chance: Random) -> list[PooledQuestion]:
        """A stretch of the set, which goes through the skills as real practice does."""
        start = chance.randrange(self._size)
        return [self._at((start + step) % self._size) for step in range(count)]

    def _at(self, index: int) -> PooledQuestion:
        if index not in self._made:
            self._made[index] = PooledQuestion(self._set.question(index))
        return self._made[index]


class PracticeSimulator:
    def __init__(
        self, records: Records, drills: Drills, house: House, other_house: House, seed: str
    ) -> None:
        self._records = records
        self._chance = Random(f"sample practice|{seed}")
        self._mixed = Pool(drills, house, MIXED, seed)
        self._elsewhere = Pool(drills, other_house, MIXED, seed)
        self._single = [
            Pool(drills, house, each.name, seed) for each in offered_drills(drills, house)
        ]

    def practise(
        self, member: Member, count: int, opens: datetime, closes: datetime
    ) -> Iterator[int]:
        """Stores one run at a time, and yields its length. All of them end before `closes`."""
        now = opens + (closes - opens) * self._chance.uniform(0, 0.7)
        longest_step = (closes - now) / (count + 1)
        while count:
            planned, pool = self._chance.choice(_RUN_LENGTHS), self._pick_pool()
            run = RunFacts(
                new_id(), now, member.id, Mode.PRACTICE, pool.house, pool.drill, planned=planned
            )
            answers = list(self._answers(member, pool, min(planned, count), now, longest_step))
            self._records.bulk.add_run(run, answers)
            member.practised += len(answers)
            count, now = count - len(answers), answers[-1].at
            yield len(answers)

    def _pick_pool(self) -> Pool:
        if self._chance.random() < _OTHER_HOUSE_SHARE:
            return self._elsewhere
        is_mixed = self._chance.random() < _MIXED_SHARE
        return self._mixed if is_mixed else self._chance.choice(self._single)

    def _answers(
        self, member: Member, pool: Pool, count: int, now: datetime, longest_step: timedelta
    ) -> Iterator[BulkAnswer]:
        learner, chance, pause_ms = member.learner, self._chance, 0
        learner.begin_run(member.practised / sum(member.practice.values()), chance)
        for pooled in pool.draw(count, chance):
            slips = learner.slips_on(pooled.question, chance)
            taken_ms = learner.time_ms(pooled.question, chance)
            now += min(timedelta(milliseconds=pause_ms + taken_ms), longest_step)
            marked = pooled.wrong(chance) if slips else pooled.right
            is_interrupted = chance.random() < _INTERRUPTED_SHARE
            yield BulkAnswer(marked, now, taken_ms, pause_ms + taken_ms, is_interrupted)
            pause_ms = chance.randint(*_READING_FEEDBACK_MS) if slips else _MOVING_ON_MS
