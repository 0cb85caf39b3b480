"""Simulates a trainee's answers: better and faster with practice, and worst at a few skills."""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from trainer.questions.model import Answer, Question, Skill
from trainer.sample.roles import Role

_WEAK_SKILLS = 4
_WEAKNESS = 4
_MOST_RISK = 0.85
_NAMED_SHARE = 0.88
_MISCOUNT_CENTS = 500


class SimulatedLearner:
    def __init__(self, role: Role, skills: Sequence[Skill], chance: Random) -> None:
        self._first_risk = 1 - role.first_percent / 100
        self._last_risk = 1 - role.last_percent / 100
        self._steepness = (
            chance.uniform(2.6, 3.6) if self._last_risk < 0.03 else chance.uniform(1, 3)
        )
        self._last_slowness = chance.uniform(0.7, 1.05) + 2 * self._last_risk
        self._extra_slowness = chance.uniform(0.5, 1.1)
        self._seconds = {skill.name: skill.target_seconds for skill in skills}
        self.trouble = _trouble_by_skill(skills, chance)
        self._until_slip = chance.random()
        self.begin_run(0, chance)

    def begin_run(self, practised: float, chance: Random) -> None:
        """`practised` runs from 0 to 1 over all of the trainee's practice."""
        unlearnt, form = (1 - practised) ** self._steepness, chance.uniform(0.7, 1.3)
        self._risk = form * (self._last_risk + (self._first_risk - self._last_risk) * unlearnt)
        self._slowness = self._last_slowness + self._extra_slowness * (1 - practised) ** 1.5

    def slips_on(self, question: Question, chance: Random) -> bool:
        """Risk adds up until it is spent, so that luck takes nobody out of their role."""
        hardness = 0.72 + 0.1 * question.difficulty
        self._until_slip -= min(self._risk * self.trouble[question.skill] * hardness, _MOST_RISK)
        if self._until_slip > 0:
            return False
        self._until_slip += chance.uniform(0.2, 1.8)
        return True

    def time_ms(self, question: Question, chance: Random) -> int:
        skill, hesitation = question.skill, 0.65 + chance.random() * chance.random()
        effort = 0.7 + 0.08 * question.difficulty + 0.1 * self.trouble[skill]
        return int(1000 * self._seconds[skill] * self._slowness * effort * hesitation)


def _trouble_by_skill(skills: Sequence[Skill], chance: Random) -> dict[str, float]:
    """Averages 1 over a set. A skill that takes longer troubles the whole class more."""
    weak = {skill.name for skill in chance.sample(skills, min(_WEAK_SKILLS, len(skills)))}
    raw = {
        each.name: each.target_seconds * (_WEAKNESS if each.name in weak else 1) for each in skills
    }
    mean = fmean([raw[skill.name] for skill in skills], [skill.weight for skill in skills])
    return {name: value / mean for name, value in raw.items()}


class WrongEntries:
    def __init__(self, question: Question) -> None:
        slips = (slip.answer for slip in question.drill.slips(question.situation))
        self._named = [each for each in slips if each and _can_be_wrongly_entered(question, each)]
        self._unnamed_mistake = _unnamed_mistake(question)

    def pick(self, chance: Random) -> Answer:
        if not self._named or chance.random() > _NAMED_SHARE:
            return self._unnamed_mistake
        # Squaring favours the front of the list, where a drill puts its likeliest slips.
        return self._named[int(len(self._named) * chance.random() ** 2)]


def _can_be_wrongly_entered(question: Question, entry: Answer) -> bool:
    is_complete = entry.call.has_amount == (entry.amount > 0)
    return entry != question.key and entry.call in question.framing.calls and is_complete


def _unnamed_mistake(question: Question) -> Answer:
    key = question.key
    if key.call.has_amount:
        is_short = key.amount > _MISCOUNT_CENTS and question.difficulty % 2
        return key._replace(amount=key.amount + (-1 if is_short else 1) * _MISCOUNT_CENTS)
    call = next(call for call in question.framing.calls if call is not key.call)
    return Answer(call, (question.marked_stake or _MISCOUNT_CENTS) if call.has_amount else 0)
