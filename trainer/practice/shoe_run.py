"""A trainee dealing a whole shoe."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from trainer.engine.money import Cents
from trainer.i18n.messages import tr
from trainer.practice.choices import ShoeChoice
from trainer.practice.run import Run, RunStep
from trainer.questions.model import Question
from trainer.questions.sets import QuestionSet
from trainer.records import Records
from trainer.records.answers import AnswerFacts, Mode
from trainer.records.people import Trainee

_HOUR_MS = 3_600_000
_USUAL_PACE = 70
_HANDS_AN_HOUR = 420
"""With the dealer's. Five players make the usual pace, and each further one slows it."""


class ShoeQuestion(NamedTuple):
    round: int
    question: Question
    said: str = ""
    """What the dealer has said since the last question."""
    shoe_used: float = 0


class ShoeRun(Run):
    mode = Mode.SHOE
    has_lessons = False

    def __init__(
        self,
        records: Records,
        trainee: Trainee,
        questions: QuestionSet,
        decisions: Iterable[ShoeQuestion],
        chosen: ShoeChoice,
    ) -> None:
        """`questions` gives only the house and the seed."""
        self._decisions = list(decisions)
        super().__init__(records, trainee, questions, len(self._decisions))
        self.title = tr("Deal a shoe")
        self.chosen = chosen
        self.overpaid: Cents = 0
        self.underpaid: Cents = 0
        self.answer_ids: list[str] = []
        self.missed: list[int] = []
        """Indexes into `answer_ids`."""
        self.errors = defaultdict[int, Counter[str]](Counter)
        """For each round that has any, what went wrong and how often."""
        self.first_error: dict[int, int] = {}
        """For each such round, an index into `answer_ids`."""
        self._finished_ms = self._spent_ms = self.rounds_finished = 0

    @property
    def rounds_an_hour(self) -> int | None:
        """Over finished rounds, feedback included and pauses left out."""
        return self.rounds_finished * _HOUR_MS // self._finished_ms if self._finished_ms else None

    @property
    def table_pace(self) -> int | None:
        """A real table's rounds an hour. Calling totals by key is too slow to compare with it."""
        players = min(self.chosen.players, self.questions.house.boxes.count)
        return (
            None if self.chosen.calls_totals else min(_USUAL_PACE, _HANDS_AN_HOUR // (players + 1))
        )

    @property
    def decision(self) -> ShoeQuestion:
        return self._decisions[self.answered]

    @property
    def errors_in_100(self) -> float:
        return 100 * (self.answered - self.correct) / max(self.answered, 1)

    def _stage(self, index: int) -> RunStep:
        return RunStep(self.decision.question, follows_aid=self.chosen.has_aid)

    def _store(self, answer: AnswerFacts) -> None:
        super()._store(answer)
        number, marked = self.decision.round, answer.mark
        self.answer_ids.append(answer.id)
        if not marked.is_right:
            title = marked.mistake.title if marked.mistake else marked.question.skill_title
            self.errors[number][title] += 1
            self.missed.append(len(self.answer_ids) - 1)
            self.first_error.setdefault(number, self.missed[-1])
        self.overpaid += max(marked.money_error, 0)
        self.underpaid += max(-marked.money_error, 0)
        self._spent_ms += answer.spent_ms
        if self.answered + 1 == self.count or self._decisions[self.answered + 1].round != number:
            self.rounds_finished, self._finished_ms = number, self._spent_ms
