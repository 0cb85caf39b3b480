"""Questions that simulated learners need with the real coach, beside two plain ways to choose."""

from datetime import date, timedelta
from random import Random
from statistics import mean, median

from tests.benchmarks import _learners as learners
from trainer.coach.choosing import next_skill
from trainer.records.answers import AnswerRow

LEARNERS = 100
QUESTIONS_A_DAY = 100
GIVE_UP_AT = 20_000
FIRST_DAY = date(2026, 1, 5)


def coached(pupil, asked, today):
    return next_skill(pupil.learner, pupil.states, today, pupil.chance)


def uniform(pupil, asked, today):
    return pupil.chance.choice(pupil.states)


def rotation(pupil, asked, today):
    return pupil.states[asked % len(pupil.states)]


def practise(pupil, choose):
    """Yields the state of each skill that is asked, after the answer."""
    for asked in range(GIVE_UP_AT):
        if asked and not asked % QUESTIONS_A_DAY:
            pupil.sleep()
        today = FIRST_DAY + timedelta(days=asked // QUESTIONS_A_DAY)
        state = choose(pupil, asked, today)
        name, ms = state.skill.name, int(pupil.chance.lognormvariate(8.2, 0.35))
        is_right, mistake = pupil.answer(name)
        facts = (is_right, False, ms, ms, mistake, state.needs_aids, state.difficulty)
        pupil.learner.learn(
            AnswerRow("", today.isoformat(), asked, "", name, *facts, "coach", "", "")
        )
        yield state


def questions_needed(kind, choose, count=LEARNERS):
    def needed(pupil):
        asking = enumerate(practise(pupil, choose), 1)
        return next((asked for asked, _ in asking if pupil.has_learnt), GIVE_UP_AT)

    return median(needed(kind(Random(seed))) for seed in range(count))


def at_mastery(kind, count=LEARNERS):
    """The share of skills still over 10% wrong when first mastered, and the answers that took."""
    found = []
    for seed in range(count):
        pupil, mastered = kind(Random(seed)), {}
        for state in practise(pupil, coached):
            if state.is_mastered:
                mastered.setdefault(state, (pupil.errors[state.skill.name] > 0.1, state.answered))
            if len(mastered) == len(pupil.states):
                break
        found += mastered.values()
    return tuple(map(mean, zip(*found, strict=True)))


def main():
    too_early, _ = at_mastery(learners.Beginner)
    print(f"mastered while over 10% wrong: {too_early:.0%} of a beginner's skills")
    print(f"answers to master a skill at 3% wrong: {at_mastery(learners.Simulated)[1]:.2f}")
    for name, kind in (
        ("beginner", learners.Beginner),
        ("weak families", learners.WeakFamilies),
        ("misconceptions", learners.Misconceptions),
        ("rusty, not used for tuning", learners.Rusty),
        ("six weak skills, forgetting", learners.Forgetful),
        ("six weak skills", learners.FewWeakSkills),
    ):
        own, plain, turns = (questions_needed(kind, each) for each in (coached, uniform, rotation))
        print(
            f"{name}: {own:.0f} questions coached, {plain:.0f} uniform, {turns:.0f} in rotation"
            f" ({turns / plain:.2f}); coached over uniform {own / plain:.2f}"
        )
    print(f"{own / plain:.2f}")
