"""Simulated learners. Each has an error rate for every skill, which practice lowers."""

from drills.registry import DRILLS
from trainer.coach.learner import Learner
from trainer.houses.catalogue import find_house
from trainer.questions.model import Skill

WEAK, SURE = 0.45, 0.03
KEPT = 0.9
"""The share of a skill's error that is left after one question."""


class Simulated:
    """Practises the skills of TriLux, and starts sure of them all."""

    drills = DRILLS

    def __init__(self, chance):
        self.chance, self.learner = chance, Learner(self.drills)
        self.states = self.learner.offered(find_house("trilux"))
        self.family = {state.skill.name: state.skill.family for state in self.states}
        self.errors = dict.fromkeys(self.family, SURE) | self.weaknesses()

    def weaknesses(self):
        return {}

    @property
    def has_learnt(self):
        return max(self.errors.values()) <= 0.05

    def answer(self, skill):
        """Whether the answer is right, and the named mistake if there is one."""
        is_right = self.chance.random() >= self.errors[skill]
        self.learn(skill, is_right)
        return is_right, None

    def learn(self, skill, was_right):
        self.errors[skill] *= KEPT

    def sleep(self):
        pass


class FewWeakSkills(Simulated):
    drills = {  # noqa: RUF012
        "payout": DRILLS["payout"]._replace(
            skills=tuple(Skill(f"skill-{n}", "", 5, None) for n in range(40))
        )
    }

    def weaknesses(self):
        self.weak = self.chance.sample(list(self.family), 6)
        return dict.fromkeys(self.weak, WEAK)


class Forgetful(FewWeakSkills):
    def sleep(self):
        for skill, error in self.errors.items():
            self.errors[skill] += 0.02 * ((WEAK if skill in self.weak else SURE) - error)


class Beginner(Simulated):
    def weaknesses(self):
        return dict.fromkeys(self.family, WEAK)


class WeakFamilies(Simulated):
    def weaknesses(self):
        weak = self.chance.sample(list(dict.fromkeys(self.family.values())), 2)
        return {skill: WEAK for skill, family in self.family.items() if family in weak}

    def learn(self, skill, was_right):
        for other, family in self.family.items():
            if family is self.family[skill]:
                self.errors[other] *= KEPT if other == skill else 0.98


class Misconceptions(Simulated):
    """Each spoils 60% of two skills' questions. Its feedback ends it one time in three."""

    def weaknesses(self):
        spoilt = self.chance.sample(list(self.family), 10)
        self.held = {skill: f"mistake-{at // 2}" for at, skill in enumerate(spoilt)}
        return {}

    @property
    def has_learnt(self):
        return not self.held

    def answer(self, skill):
        if skill not in self.held or self.chance.random() >= 0.6:
            return super().answer(skill)
        mistake = self.held[skill]
        if not self.chance.randrange(3):
            self.held = {name: each for name, each in self.held.items() if each != mistake}
        return False, mistake


class Rusty(Simulated):
    """Uneven, and learns most from mistakes. The coach was not tuned on this learner."""

    def weaknesses(self):
        self.gain = {skill: self.chance.uniform(0.05, 0.15) for skill in self.family}
        return {skill: 0.4 * self.chance.random() ** 3 for skill in self.family}

    def learn(self, skill, was_right):
        self.errors[skill] *= 1 - self.gain[skill] * (1 if was_right else 3)
