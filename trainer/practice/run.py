"""A practice run, which times and stores one trainee's answers."""

from typing import NamedTuple

from trainer.base.clock import Stopwatch
from trainer.engine.house import House
from trainer.questions.marking import Mark, mark
from trainer.questions.model import Answer, Drills, Question
from trainer.questions.sets import MIXED, QuestionSet
from trainer.records import Records
from trainer.records.answers import AnswerFacts, Mode, RunFacts
from trainer.records.people import Trainee
from trainer.records.store import new_id

WARM_UPS = 3


class RunStep(NamedTuple):
    """A question of a run, and the help that comes with it."""

    question: Question
    shows_figures: bool = False
    after_lesson: bool = False
    follows_aid: bool = False
    aside: str = ""
    """Said with the feedback on a miss."""

    @property
    def is_aided(self) -> bool:
        return self.shows_figures or self.after_lesson or self.follows_aid


class Run:
    """For each question: `begin`, then `submit`, then `save` until it works."""

    mode = Mode.PRACTICE
    has_lessons = True
    may_pause = True

    def __init__(
        self, records: Records, trainee: Trainee, questions: QuestionSet, count: int
    ) -> None:
        if questions.is_fixed:
            self.mode, self.has_lessons = Mode.SET, False
        self.trainee = trainee
        self.questions = questions
        self.title = questions.title
        self.count = count
        self.answered = self.correct = self.used_ms = 0
        self.question_ms = 0
        """The time on the open question, as of the last tick."""
        self.facts = RunFacts(
            new_id(),
            records.clock.now(),
            trainee.id,
            self.mode,
            questions.house,
            questions.drill,
            questions.seed,
            count,
        )
        self._records = records
        self._staged: tuple[int, RunStep] | None = None
        self._unsaved: AnswerFacts | None = None
        self._on_question = Stopwatch(records.clock)
        self._since_answer = Stopwatch(records.clock)
        self._is_open = self._is_paused = self._was_paused = self._was_helped = False
        self._timed_ms = self._timed = 0

    @property
    def is_over(self) -> bool:
        return self.answered >= self.count

    @property
    def mean_ms(self) -> int | None:
        return self._timed_ms // self._timed if self._timed else None

    @property
    def step(self) -> RunStep:
        """The first one with no saved answer."""
        if self._staged is None or self._staged[0] != self.answered:
            self._staged = self.answered, self._stage(self.answered)
        return self._staged[1]

    @property
    def question(self) -> Question:
        return self.step.question

    def begin(self) -> None:
        self._on_question.restart()
        self._is_open, self._was_paused, self._was_helped = True, False, False

    def tick(self) -> None:
        if self._is_paused:
            self._on_question.skip()
            self._since_answer.skip()
        self._since_answer.tick()
        if self._is_open:
            self.question_ms = self._on_question.tick().ms

    def pause(self, *, for_help: bool = False) -> None:
        """An open question can be thought about meanwhile, so its time no longer shows speed."""
        self.tick()
        self._is_paused = self._was_paused = True
        self._was_helped |= for_help

    def resume(self) -> None:
        self.tick()
        self._is_paused = False

    def submit(self, entry: Answer) -> None:
        """The time stops here, so a slow or failing disk is never charged to the trainee."""
        taken, self._is_open = self._on_question.tick(), False
        self._unsaved = self._unsaved or AnswerFacts(
            id=new_id(),
            at=self._records.clock.now(),
            run=self.facts,
            position=self.answered + 1,
            mark=mark(self.question, entry),
            taken_ms=taken.ms,
            spent_ms=self._since_answer.tick().ms,
            interrupted=taken.was_interrupted or self._was_paused,
            aided=self.step.is_aided or self._was_helped,
        )

    def save(self) -> Mark:
        """Commit the submitted answer, and only then give its mark. May raise `NotSaved`."""
        answer = self._unsaved
        assert answer
        self._store(answer)
        self._unsaved, self.question_ms = None, 0
        self._since_answer.restart()
        self.answered += 1
        self.correct += answer.mark.is_right
        self.used_ms += answer.taken_ms
        if not answer.interrupted:
            self._timed += 1
            self._timed_ms += answer.taken_ms
        return answer.mark

    def _stage(self, index: int) -> RunStep:
        return RunStep(self.questions.question(index))

    def _store(self, answer: AnswerFacts) -> None:
        self._records.answers.add(answer)


class WarmUp(Run):
    """A few questions before an exam, to find the keys. They are marked, and never stored."""

    has_lessons = may_pause = False

    def __init__(self, records: Records, trainee: Trainee, drills: Drills, house: House) -> None:
        super().__init__(records, trainee, QuestionSet(drills, house, MIXED), WARM_UPS)

    def _store(self, answer: AnswerFacts) -> None:
        pass
