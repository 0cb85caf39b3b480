"""The state of each of a trainee's skills, worked out from their stored answers."""

from collections import Counter, deque
from collections.abc import Collection, Iterable

from trainer.coach.skill_state import SkillState
from trainer.engine.house import House
from trainer.questions.model import Drills, Family, drills_by_skill, skills_by_name
from trainer.records.answers import AnswerRow, Mode

PLACEMENT_QUESTIONS_A_FAMILY = 3
_PLACED_PAST_THE_FIRST_WEEK = 12
"""This many right in one placement test show that totals and chips need no teaching."""
_REMEMBERED_ANSWERS = 60
_USUALLY_RIGHT = 0.2
_ASSUMED_RIGHT = 8
"""Right answers that everyone starts with, so that one early miss says little."""


class Learner:
    def __init__(self, drills: Drills, answers: Iterable[AnswerRow] = ()) -> None:
        """`answers` are oldest first."""
        self.drills = drills
        self.drill_of = drills_by_skill(drills)
        self.skills = {name: SkillState(skill) for name, skill in skills_by_name(drills).items()}
        self.answered = 0
        self.recent: deque[AnswerRow] = deque(maxlen=_REMEMBERED_ANSWERS)
        self.mastered_by_day: dict[str, int] = {}
        self._mastered = self._misses = 0
        self._exposure = 0.0
        self._placed_right = Counter[tuple[str, Family | None]]()
        for answer in answers:
            self.learn(answer)

    def offered(self, house: House, only: Collection[str] = ()) -> list[SkillState]:
        """In the order of teaching. An optional drill counts once it is tried, or asked for."""
        in_order = sorted(self.drills.values(), key=lambda drill: not drill.is_first_week)
        if only:
            asked = (it for it in in_order if any(skill.name in only for skill in it.skills))
            names = (skill.name for drill in asked for skill in drill.skills_for(house))
            return [self.skills[name] for name in names if name in only]
        return [
            self.skills[skill.name]
            for drill in in_order
            if not drill.is_optional or any(self.skills[it.name].answered for it in drill.skills)
            for skill in drill.skills_for(house)
        ]

    @property
    def first_error_rate(self) -> float:
        """How often this trainee gets a skill wrong before any practice of it."""
        return self._misses / (self._exposure + _ASSUMED_RIGHT)

    @property
    def recent_misses(self) -> Counter[str]:
        return Counter(answer.skill for answer in self.recent if not answer.correct)

    def repeated_mistakes(self) -> dict[str, str]:
        """For each skill on which a repeating mistake was lately made, that mistake's code."""
        times = Counter(answer.mistake for answer in self.recent if answer.mistake)
        return {
            each.skill: each.mistake
            for each in self.recent
            if each.mistake and times[each.mistake] > 1
        }

    def learn(self, answer: AnswerRow) -> None:
        if (state := self.skills.get(answer.skill)) is None:
            return
        self.answered += 1
        self.recent.append(answer)
        self._misses += not answer.correct
        self._exposure += state.unlearnt
        self._mastered -= state.is_mastered
        state.learn(answer, self.answered, is_usually_right=self.first_error_rate < _USUALLY_RIGHT)
        self._mastered += state.is_mastered
        self.mastered_by_day[answer.day] = self._mastered
        if answer.mode == Mode.PLACEMENT and answer.correct:
            self._credit(answer.run, state)

    def _credit(self, run: str, shown: SkillState) -> None:
        family = shown.skill.family
        self._placed_right.update([(run, family), (run, None)])
        knows_family = self._placed_right[run, family] >= PLACEMENT_QUESTIONS_A_FAMILY
        knows_basics = self._placed_right[run, None] >= _PLACED_PAST_THE_FIRST_WEEK
        for name, state in self.skills.items():
            is_basic = self.drill_of[name].is_first_week
            if (
                state is shown
                or (knows_family and state.skill.family == family)
                or (knows_basics and is_basic)
            ):
                state.mark_known()
