"""A minute against the clock."""

from collections import Counter
from collections.abc import Iterable

from trainer.i18n.messages import tr
from trainer.practice.run import Run
from trainer.questions.sets import QuestionSet
from trainer.records import Records
from trainer.records.answers import AnswerRow, Mode
from trainer.records.people import Trainee

SPRINT_MS = 60_000
WRONG_COSTS = 2
_MORE_THAN_ANYONE_ANSWERS = 1000


def points(correct: int, answered: int) -> int:
    return correct - WRONG_COSTS * (answered - correct)


def personal_bests(answers: Iterable[AnswerRow]) -> dict[str, int]:
    """The best score of each drill that has one above zero."""
    scores = Counter[tuple[str, str]]()
    for answer in answers:
        if answer.mode == Mode.SPRINT:
            scores[answer.drill, answer.run] += points(answer.correct, 1)
    return {drill: score for (drill, _), score in reversed((+scores).most_common())}


class Sprint(Run):
    """The clock runs only while a question is open, so reading about a miss costs no time."""

    mode = Mode.SPRINT
    may_pause = False

    def __init__(self, records: Records, trainee: Trainee, questions: QuestionSet) -> None:
        super().__init__(records, trainee, questions, _MORE_THAN_ANYONE_ANSWERS)
        self.title = tr("Sprint: {drill}", drill=questions.title)

    @property
    def left_ms(self) -> int:
        return max(0, SPRINT_MS - self.used_ms - self.question_ms)

    @property
    def is_over(self) -> bool:
        return super().is_over or not self.left_ms

    @property
    def score(self) -> int:
        return points(self.correct, self.answered)
