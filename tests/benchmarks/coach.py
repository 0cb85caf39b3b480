"""Questions that simulated learners need with the real coach, over picking skills uniformly."""

from datetime import date, timedelta
from random import Random
from statistics import median

from drills.registry import DRILLS
from trainer.coach.choosing import next_skill
from trainer.coach.learner import Learner
from trainer.questions.model import Skill
from trainer.records.answers import AnswerRow

LEARNERS, SKILLS, WEAK = 200, 40, 6
QUESTIONS_A_DAY = 100
GIVE_UP_AT = 20_000
FIRST_DAY = date(2026, 1, 5)
DRILL = DRILLS["payout"]._replace(
    skills=tuple(Skill(f"skill-{n}", "", 5, None) for n in range(SKILLS))
)


def questions_needed(seed, *, coached, forgets=0.0):
    """Overnight, each skill's error goes the share `forgets` of the way back to where it began."""
    chance, learner = Random(seed), Learner({DRILL.name: DRILL})
    names, states = list(learner.skills), list(learner.skills.values())
    weak = chance.sample(names, WEAK)
    first = {name: 0.45 if name in weak else 0.03 for name in names}
    errors = dict(first)
    for asked in range(GIVE_UP_AT):
        if max(errors.values()) <= 0.05:
            return asked
        if asked and not asked % QUESTIONS_A_DAY:
            errors = {
                name: error + forgets * (first[name] - error) for name, error in errors.items()
            }
        today = FIRST_DAY + timedelta(days=asked // QUESTIONS_A_DAY)
        state = next_skill(learner, states, today, chance) if coached else chance.choice(states)
        name = state.skill.name
        is_right, taken = chance.random() >= errors[name], int(chance.lognormvariate(8.2, 0.35))
        errors[name] *= 0.9
        if coached:
            facts = (
                is_right,
                False,
                taken,
                taken,
                None,
                state.needs_aids,
                state.difficulty,
                "coach",
                "",
                "",
            )
            learner.learn(AnswerRow("", today.isoformat(), asked, DRILL.name, name, *facts))
    return GIVE_UP_AT


def medians(learners=LEARNERS, **model):
    return [
        median(questions_needed(seed, coached=coached, **model) for seed in range(learners))
        for coached in (True, False)
    ]


def main():
    for name, forgets in (
        ("a learner who forgets 2% a night", 0.02),
        ("a learner who never forgets", 0),
    ):
        coached, uniform = medians(forgets=forgets)
        print(f"{name}: {coached:.0f} questions coached and {uniform:.0f} uniform")
    print(f"{coached / uniform:.2f}")
