"""What a trainee's answers show about one skill."""

from collections import deque
from datetime import date, timedelta
from enum import StrEnum
from statistics import median_low

from trainer.i18n.formats import day_text, duration_text, seconds_text
from trainer.i18n.messages import ContextMessage, tr, tr_plural
from trainer.questions.model import Difficulty, Skill
from trainer.records.answers import AnswerRow, Mode

RIGHT_IN_A_ROW = 5
HARD_IN_THE_ROW = 2
RIGHT_WITH_AIDS = 2
_MORE_FOR_EACH_MISS = 4
_LONGEST_ROW = 12
_TO_CHANGE_DIFFICULTY = 2
_LONGEST_INTERVAL_DAYS = 64
_DOUBT_KEPT = 0.89
_MOST_DOUBT = 1.3
_ERROR_KEPT = 0.9
"""The share of a skill's error rate that is assumed to be left after one more question."""


class Level(StrEnum):
    NEW = "New"
    LEARNING = "Learning"
    ACCURATE = "Accurate"
    TABLE_SPEED = "Table speed"

    @property
    def label(self) -> str:
        return _LEVEL_LABELS[self]()


_LEVEL_LABELS = {
    Level.NEW: ContextMessage("New", "skill level"),
    Level.LEARNING: ContextMessage("Learning", "skill level"),
    Level.ACCURATE: ContextMessage("Accurate", "skill level"),
    # Translators: Accurate, and fast enough for a real table.
    Level.TABLE_SPEED: ContextMessage("Table speed", "skill level"),
}


class SkillState:
    def __init__(self, skill: Skill) -> None:
        self.skill = skill
        self.answered = 0
        self.correct = 0
        self.is_known = False
        """Shown by the placement test, so it needs no lesson and no aids."""
        self.difficulty = Difficulty.ROUND_BETS
        self.doubt = 0.0
        """Each miss adds one, and each right answer wears it down."""
        self.unlearnt = 1.0
        """The share of its first error rate that a usual learner would still have."""
        self.first_mastered: str | None = None
        """The day. A later miss does not take it back."""
        self.last_number = 0
        """Which of the trainee's answers was the last on this skill."""
        self.was_missed = False
        self.due: date | None = None
        self._is_taught = False
        self._interval = 0
        self._needed = RIGHT_IN_A_ROW
        self._streak = self._hard_in_streak = self._run = 0
        self._times: deque[int] = deque(maxlen=RIGHT_IN_A_ROW)

    @property
    def is_mastered(self) -> bool:
        return self._streak >= self._needed and self._hard_in_streak >= HARD_IN_THE_ROW

    @property
    def share_done(self) -> float:
        """How near it is to being mastered for the first time."""
        return 1 if self.first_mastered else min(self._streak / self._needed, 0.9)

    @property
    def needs_lesson(self) -> bool:
        """Until the coach has taught it, unless the trainee has shown that they can do it."""
        return not (self._is_taught or self._can_do)

    @property
    def needs_aids(self) -> bool:
        return self.correct < RIGHT_WITH_AIDS and not self._can_do

    @property
    def _can_do(self) -> bool:
        return self.is_known or self.is_mastered or 0 < self.correct == self.answered

    @property
    def slowness(self) -> float:
        """The median of the last few unaided times, over the target."""
        return median_low(self._times) / (1000 * self.skill.target_seconds) if self._times else 0

    @property
    def level(self) -> Level:
        if not self.is_mastered:
            return Level.LEARNING if self.answered else Level.NEW
        return Level.TABLE_SPEED if self._times and self.slowness <= 1 else Level.ACCURATE

    @property
    def next_step(self) -> str:
        if self.is_mastered and self.due:
            if self.level is Level.TABLE_SPEED:
                return tr("Practise again on {day}", day=day_text(self.due))
            target = duration_text(1000 * self.skill.target_seconds)
            if not self._times:
                return tr("Answer within {target}", target=target)
            now = seconds_text(median_low(self._times))
            return tr("Answer within {target} (now {time})", target=target, time=now)
        if self.needs_lesson:
            return tr("Read the lesson and try a question")
        if self._streak < self._needed:
            return tr_plural(
                "Get {count} more correct without help",
                "Get {count} more correct in a row without help",
                self._needed - self._streak,
            )
        return tr_plural(
            "Get {count} more hard question correct",
            "Get {count} more hard questions correct",
            HARD_IN_THE_ROW - self._hard_in_streak,
        )

    def mark_known(self) -> None:
        self.is_known = True
        self.difficulty = max(self.difficulty, Difficulty.MIXED_STACKS)

    def learn(self, answer: AnswerRow, number: int, *, is_usually_right: bool) -> None:
        """`number` counts all the trainee's answers."""
        # One miss by someone who is usually right is a slip, and asks for no longer a row.
        if not (answer.correct or self.is_mastered or (is_usually_right and not self.doubt)):
            self._needed = min(self._needed + _MORE_FOR_EACH_MISS, _LONGEST_ROW)
        self.unlearnt *= _ERROR_KEPT
        self.answered += 1
        self._is_taught |= answer.mode in (Mode.COACH, Mode.HOME)
        self.correct += answer.correct
        self.last_number, self.was_missed = number, not answer.correct
        self.doubt = (
            self.doubt * _DOUBT_KEPT if answer.correct else min(self.doubt + 1, _MOST_DOUBT)
        )
        self._adjust_difficulty(answer)
        if not answer.correct:
            self._streak = self._hard_in_streak = self._interval = 0
            self.due = None
        elif not answer.aided:
            self._count_towards_mastery(answer)

    def _adjust_difficulty(self, answer: AnswerRow) -> None:
        if not answer.correct:
            self._run = min(self._run, 0) - 1
        elif answer.difficulty >= self.difficulty:
            self._run = max(self._run, 0) + 1
        if abs(self._run) >= _TO_CHANGE_DIFFICULTY:
            step = 1 if self._run > 0 else -1
            self.difficulty = Difficulty(max(1, min(self.difficulty + step, len(Difficulty))))
            self._run = 0

    def _count_towards_mastery(self, answer: AnswerRow) -> None:
        self._streak += 1
        self._hard_in_streak += answer.difficulty >= Difficulty.MIXED_STACKS
        if answer.shows_speed:
            self._times.append(answer.taken_ms)
        if self.is_mastered:
            self._needed = RIGHT_IN_A_ROW
            self.first_mastered = self.first_mastered or answer.day
            day = date.fromisoformat(answer.day)
            if self.due is None or day >= self.due:
                self._interval = min(2 * self._interval or 1, _LONGEST_INTERVAL_DAYS)
                self.due = day + timedelta(days=self._interval)
