"""One trainee working through one set."""

from trainer.clock import Stopwatch
from trainer.engine.house import House
from trainer.marking import Mark, mark
from trainer.practice.sets import MIXED, QuestionSet
from trainer.questions import Answer, Drills, Question
from trainer.records import Records
from trainer.records.answers import AnswerFacts, Mode, RunFacts
from trainer.records.store import new_id
from trainer.records.trainees import Trainee

WARM_UPS = 3


class Run:
    """For each question: `begin`, then `submit`, then `save` until it works."""

    def __init__(
        self, records: Records, trainee: Trainee, questions: QuestionSet, count: int
    ) -> None:
        self.trainee = trainee
        self.questions = questions
        self.count = count
        self.answered = 0
        self.correct = 0
        self.facts = RunFacts(
            id=new_id(),
            started=records.clock.now(),
            trainee=trainee.id,
            mode=Mode.SET if questions.is_fixed else Mode.PRACTICE,
            house=questions.house,
            drill=questions.drill,
            seed=questions.seed,
            planned=count,
        )
        self._records = records
        self._staged: tuple[int, Question] | None = None
        self._unsaved: AnswerFacts | None = None
        self._on_question = Stopwatch(records.clock)
        self._since_answer = Stopwatch(records.clock)
        self._timed_ms = self._timed = 0

    @property
    def is_over(self) -> bool:
        return self.answered >= self.count

    @property
    def has_unsaved_answer(self) -> bool:
        return self._unsaved is not None

    @property
    def mean_ms(self) -> int | None:
        return self._timed_ms // self._timed if self._timed else None

    @property
    def question(self) -> Question:
        """The first question with no saved answer."""
        if self._staged is None or self._staged[0] != self.answered:
            self._staged = self.answered, self.questions.question(self.answered)
        return self._staged[1]

    def begin(self) -> None:
        self._on_question.restart()

    def tick(self) -> None:
        self._on_question.tick()
        self._since_answer.tick()

    def submit(self, entry: Answer) -> None:
        """The time stops here, so a slow or failing disk is never charged to the trainee."""
        taken = self._on_question.tick()
        self._unsaved = self._unsaved or AnswerFacts(
            id=new_id(),
            at=self._records.clock.now(),
            run=self.facts,
            position=self.answered + 1,
            mark=mark(self.question, entry),
            taken_ms=taken.ms,
            spent_ms=self._since_answer.tick().ms,
            interrupted=taken.was_interrupted,
        )

    def save(self) -> Mark:
        """Commit the submitted answer, and only then give its mark. May raise `NotSaved`."""
        answer = self._unsaved
        assert answer
        self._store(answer)
        self._unsaved = None
        self._since_answer.restart()
        self.answered += 1
        self.correct += answer.mark.is_right
        if not answer.interrupted:
            self._timed += 1
            self._timed_ms += answer.taken_ms
        return answer.mark

    def _store(self, answer: AnswerFacts) -> None:
        self._records.answers.add(answer)


class WarmUp(Run):
    """A few questions before an exam, to find the keys. They are marked, and never stored."""

    def __init__(self, records: Records, trainee: Trainee, drills: Drills, house: House) -> None:
        super().__init__(records, trainee, QuestionSet(drills, house, MIXED), WARM_UPS)

    def _store(self, answer: AnswerFacts) -> None:
        pass
