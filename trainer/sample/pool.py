"""Real questions, each generated and marked once and then shared by the whole class."""

from functools import cached_property
from random import Random

from trainer.engine.house import House
from trainer.questions.marking import mark
from trainer.questions.model import Answer, Drills, Question
from trainer.questions.sets import MIXED, QuestionSet
from trainer.records.bulk import PreparedMark
from trainer.sample.entries import WrongEntries

_MIXED_SIZE = 600
_DRILL_SIZE = 200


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
