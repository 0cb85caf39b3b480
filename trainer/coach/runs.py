"""Runs whose questions depend on the trainee: the coach's own, and the placement test."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import cycle, islice
from random import Random

from trainer.coach.choosing import next_skill
from trainer.coach.learner import PLACEMENT_QUESTIONS_A_FAMILY, Learner
from trainer.coach.skill_state import SkillState
from trainer.engine.house import House
from trainer.i18n.messages import tr, tr_plural
from trainer.practice.run import Run, RunStep
from trainer.questions.model import Difficulty, Question, Skill, make_question, next_in_hand
from trainer.questions.sets import MIXED, QuestionSet
from trainer.records import Records
from trainer.records.answers import AnswerFacts, Mode, as_row
from trainer.records.people import Trainee

_TRIES_FOR_A_TRAP = 12


class CoachedRun(Run):
    mode = Mode.COACH

    def __init__(
        self,
        records: Records,
        trainee: Trainee,
        learner: Learner,
        house: House,
        count: int,
        only: Collection[str] = (),
        title: str = "",
        to_master: Collection[str] = (),
    ) -> None:
        """`learner` goes on learning from this run. `only` narrows it to some skills."""
        super().__init__(records, trainee, QuestionSet(learner.drills, house, MIXED), count)
        self.title = title or tr("Your next questions")
        self._learner = learner
        self._among = learner.offered(house, only) or learner.offered(house)
        self._to_master = [learner.skills[name] for name in to_master]
        self._new = [each for each in self._among if not each.answered]
        self._unmastered = [each for each in self._among if not each.is_mastered]
        self._chance = Random(self.questions.seed)
        self._last: Question | None = None
        self._was_aided = False

    @property
    def news(self) -> str:
        """What this run has achieved."""
        mastered = [each.skill.title for each in self._unmastered if each.is_mastered]
        begun = sum(bool(each.answered) for each in self._new)
        if mastered:
            return tr("You have now mastered: {skills}.", skills="; ".join(mastered))
        started = tr_plural(
            "You started {count} new skill.", "You started {count} new skills.", begun
        )
        return started * bool(begun)

    @property
    def is_over(self) -> bool:
        is_mastered = all(each.first_mastered for each in self._to_master)
        return super().is_over or (bool(self._to_master) and is_mastered)

    def _stage(self, index: int) -> RunStep:
        if self._last and (following := next_in_hand(self._last, self._chance)):
            return RunStep(following, follows_aid=self._was_aided)
        state = next_skill(self._learner, self._among, self._records.clock.today(), self._chance)
        question = self._question(state)
        # The figures would be the answer itself in a drill of counting.
        shows_figures = state.needs_aids and question.drill.is_core
        return RunStep(question, shows_figures, after_lesson=state.needs_lesson)

    def _question(self, state: SkillState) -> Question:
        name = state.skill.name
        drill, mistake = self._learner.drill_of[name], self._learner.repeated_mistakes().get(name)
        for attempt in range(_TRIES_FOR_A_TRAP):
            # Some mistakes need an odd bet or a second bettor, which the easiest tables lack.
            difficulty = Difficulty(min(state.difficulty + attempt // 4, len(Difficulty)))
            question = make_question(
                drill,
                state.skill,
                self.questions.house,
                difficulty,
                self._chance,
                self.questions.limits,
            )
            if mistake is None or mistake in question.traps:
                break
        return question

    def _store(self, answer: AnswerFacts) -> None:
        super()._store(answer)
        self._learner.learn(as_row(answer))
        self._last = answer.mark.question
        # Feedback on a miss gives the total so far, which aids the next card.
        self._was_aided = answer.aided or not answer.mark.is_right


class PlacementRun(Run):
    """A few hard questions from each family of skills, with no lesson or aid."""

    mode = Mode.PLACEMENT
    has_lessons = False

    def __init__(self, records: Records, trainee: Trainee, learner: Learner, house: House) -> None:
        questions, families = QuestionSet(learner.drills, house, MIXED), defaultdict(list)
        self._chance = Random(questions.seed)
        for state in learner.offered(house):
            if learner.drill_of[state.skill.name].is_core:
                families[state.skill.family].append(state.skill)
        self._plan = [
            (learner.drill_of[skill.name], skill)
            for skills in families.values()
            for skill in self._few_of(skills)
        ]
        self._chance.shuffle(self._plan)
        super().__init__(records, trainee, questions, len(self._plan))
        self.title = tr("Placement test")

    def _few_of(self, skills: list[Skill]) -> Iterator[Skill]:
        shuffled = self._chance.sample(skills, len(skills))
        return islice(cycle(shuffled), PLACEMENT_QUESTIONS_A_FAMILY)

    def _stage(self, index: int) -> RunStep:
        house, difficulty = self.questions.house, Difficulty.MIXED_STACKS
        return RunStep(
            make_question(
                *self._plan[index], house, difficulty, self._chance, self.questions.limits
            )
        )
