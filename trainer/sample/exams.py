"""Simulates exams question by question, through the same code as real ones."""

from random import Random

from trainer.exams.adaptive_sitting import AdaptiveSitting, open_sitting
from trainer.exams.invigilation import resume_exam, start_exam
from trainer.exams.mock import start_mock
from trainer.exams.sitting import Sitting
from trainer.i18n.messages import Message
from trainer.questions.model import Drills
from trainer.records import Records
from trainer.sample.cast import Member
from trainer.sample.clock import SteppedClock
from trainer.sample.learner import SimulatedLearner, WrongEntries
from trainer.sample.roles import Exam
from trainer.sample.supervisor import SampleSupervisor
from trainer.site.dates import confirm_today, doubt_about_today

_EXTRA_PERCENT = 25
_EXTRA_REASON = Message("Needs more time to read. Agreed with the personnel office.")
_OUTAGE_MS = 180_000
_LONGEST_STEP_MS = 4500
"""A longer silence would count as the PC going to sleep."""


class ExamSimulator:
    def __init__(
        self,
        records: Records,
        clock: SteppedClock,
        drills: Drills,
        supervisor: SampleSupervisor,
        seed: str,
    ) -> None:
        self._records, self._clock, self._drills, self._supervisor = (
            records,
            clock,
            drills,
            supervisor,
        )
        self._chance = Random(f"sample exams|{seed}")

    def sit(self, member: Member, exam: Exam) -> int:
        """Returns the number of answers given."""
        sitting = self._start_mock(member) if exam.is_mock else self._start_exam(member, exam)
        wrong = self._positions_to_miss(sitting, member.learner, exam.wrong)
        interruption = len(sitting.form) // 2 if exam.is_eventful else 0
        while not sitting.is_finished:
            if isinstance(sitting, AdaptiveSitting) and sitting.is_between_parts:
                sitting.begin_part()
            elif (position := sitting.position) is None:
                sitting.hand_in()
            else:
                if position == interruption:
                    sitting = self._interrupt(sitting)
                self._answer(sitting, position, member.learner, is_wrong=position in wrong)
            sitting.save()
        self._supervisor.follow_up(sitting.id, exam.follow_up)
        return len(sitting.form)

    def _seed(self) -> str:
        return str(self._chance.getrandbits(40))

    def _start_mock(self, member: Member) -> Sitting:
        house, seed = self._supervisor.house, self._seed()
        id_ = start_mock(self._records, self._drills, member.id, house, seed)
        return self._open(id_, is_signed=False)

    def _start_exam(self, member: Member, exam: Exam) -> Sitting:
        if doubt_about_today(self._records):
            confirm_today(self._records, self._supervisor.session())
        id_ = start_exam(
            self._records,
            self._supervisor.session(),
            self._drills,
            member.id,
            extra_time=_EXTRA_PERCENT if exam.is_eventful else 0,
            reason=_EXTRA_REASON(),
            seed=self._seed(),
        )
        return self._open(id_, is_signed=True)

    def _interrupt(self, sitting: Sitting) -> Sitting:
        self._clock.wait(_OUTAGE_MS)
        signer = self._supervisor.session().signer
        resume_exam(self._records, signer, self._drills, sitting.id, seed=self._seed())
        return self._open(sitting.id, is_signed=True)

    def _open(self, id_: str, *, is_signed: bool) -> Sitting:
        signer = self._supervisor.session().signer if is_signed else None
        sitting = open_sitting(self._records, id_, self._drills, signer, self._seed())
        sitting.start_clock()
        return sitting

    def _positions_to_miss(
        self, sitting: Sitting, learner: SimulatedLearner, count: int
    ) -> set[int]:
        """Choose the questions to get wrong, mostly on the trainee's weak skills."""
        risks = {
            position: learner.trouble[question.skill] * self._chance.random()
            for position, question in enumerate(sitting.questions, 1)
        }
        return set(sorted(risks, key=risks.__getitem__, reverse=True)[:count])

    def _answer(
        self, sitting: Sitting, position: int, learner: SimulatedLearner, *, is_wrong: bool
    ) -> None:
        question = sitting.question(position)
        affordable_ms = 2 * sitting.left_ms // (len(sitting.waiting) + 2)
        thinking_ms = min(learner.time_ms(question, self._chance), affordable_ms)
        while thinking_ms > _LONGEST_STEP_MS:
            self._clock.wait(_LONGEST_STEP_MS)
            sitting.tick()
            thinking_ms -= _LONGEST_STEP_MS
        self._clock.wait(thinking_ms)
        sitting.submit(WrongEntries(question).pick(self._chance) if is_wrong else question.key)
