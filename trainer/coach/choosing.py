"""Which skill to ask next, and why."""

from collections.abc import Sequence
from datetime import date
from random import Random

from trainer.coach.learner import Learner
from trainer.coach.skill_state import Level, SkillState
from trainer.i18n.formats import and_list
from trainer.i18n.messages import tr, tr_plural

OTHERS_BEFORE_A_RETRY = 3
_MOST_WITH_AIDS_AT_ONCE = 4
_MOST_NAMED = 2

# What each reason adds to a skill's need. A skill's turn comes as often as its need is great.
_ALWAYS = 0.005
_UNMASTERED = 0.05
_BARELY_SEEN = 0.5
_DUE = 0.6
_SLOW = 0.25
_REPEATED_MISTAKE = 0.5
_BEGINNERS_RATE = 0.19
"""Above this first error rate, lack of practice soon outweighs every other reason."""


def next_skill(
    learner: Learner, among: Sequence[SkillState], today: date, chance: Random
) -> SkillState:
    """`among` is in the order of teaching."""

    def others_since(state: SkillState) -> int:
        return learner.answered - state.last_number

    among = _groundwork(learner, among) or among
    seen = [state for state in among if state.answered]
    rested = [state for state in seen if others_since(state) >= OTHERS_BEFORE_A_RETRY]
    if missed := [state for state in rested if state.was_missed]:
        return max(missed, key=others_since)
    repeated, turns = learner.repeated_mistakes(), []
    for state in rested:
        need = _need(learner, state, today) + _REPEATED_MISTAKE * (state.skill.name in repeated)
        turns.append((need * others_since(state) * chance.uniform(0.8, 1.2), state))
    fresh = _next_to_teach(learner, among)
    if fresh and (not turns or chance.randrange(3) == 0):
        return fresh
    if turns:
        return max(turns, key=lambda turn: turn[0])[1]
    return max(seen or among, key=others_since)


def why(learner: Learner, among: Sequence[SkillState], today: date) -> str:
    """What the next questions are about, and the reason."""
    if _groundwork(learner, among):
        return tr("Start with card totals and chips. You need both for every payout.")
    misses = learner.recent_misses
    doubted = sorted(
        (each for each in among if each.doubt > 0.6 and each.skill.name in misses),
        key=lambda each: (-misses[each.skill.name], -each.doubt),
    )
    if doubted:
        there = sum(misses[each.skill.name] for each in doubted[:_MOST_NAMED])
        if misses.total() == 1:
            return tr("Next: {skills}. Your last mistake was there.", skills=_titles(doubted))
        return tr_plural(
            "Next: {skills}. You made {count} of your last {total} mistakes there.",
            "Next: {skills}. You made {count} of your last {total} mistakes there.",
            there,
            skills=_titles(doubted),
            total=misses.total(),
        )
    if due := [each for each in among if each.due and each.due <= today]:
        return tr_plural(
            "Next: {skills}. It is time to repeat {count} skill that you have mastered.",
            "Next: {skills}. It is time to repeat {count} skills that you have mastered.",
            len(due),
            skills=_titles(due),
        )
    if (fresh := _next_to_teach(learner, among)) and not fresh.is_known:
        return tr_plural(
            "Next is a new skill: {skill}. You have {count} skill left to start.",
            "Next is a new skill: {skill}. You have {count} skills left to start.",
            sum(not each.answered for each in among),
            skill=_titles([fresh]),
        )
    if learning := [each for each in among if not each.is_mastered]:
        learning.sort(
            key=lambda each: -_need(learner, each, today) * (learner.answered - each.last_number)
        )
        return tr_plural(
            "Next: {skills}. You have {count} skill left to master.",
            "Next: {skills}. You have {count} skills left to master.",
            len(learning),
            skills=_titles(learning),
        )
    if slow := [each for each in among if each.level is Level.ACCURATE]:
        slow.sort(key=lambda each: -each.slowness)
        return tr(
            "Next: {skills}. Your answers are correct. Now try to answer faster.",
            skills=_titles(slow),
        )
    return tr("All your skills are at table speed. The next questions are a mix of all of them.")


def _need(learner: Learner, state: SkillState, today: date) -> float:
    need = _ALWAYS + state.doubt + _BARELY_SEEN * 0.7**state.answered
    # Someone who gets most new skills wrong needs practice of them all, whatever they last missed.
    need += (min(learner.first_error_rate, 0.5) / _BEGINNERS_RATE) ** 6 * state.unlearnt**2
    if not state.is_mastered:
        return need + _UNMASTERED
    # Speed is asked for only once a skill is accurate.
    need += _SLOW * min(max(state.slowness - 1, 0) * 2, 1) + _SLOW / 2 * (state.slowness > 1)
    return need + _DUE * (state.due is not None and state.due <= today)


def _groundwork(learner: Learner, among: Sequence[SkillState]) -> list[SkillState]:
    """The first week's skills, for a beginner who has yet to get the hang of them."""
    basics = [state for state in among if learner.drill_of[state.skill.name].is_first_week]
    is_beginner = not any(state.is_mastered for state in among if state not in basics)
    return basics if is_beginner and any(state.needs_aids for state in basics) else []


def _next_to_teach(learner: Learner, among: Sequence[SkillState]) -> SkillState | None:
    """New skills come a few at a time, and those that the placement test vouched for come last."""
    if sum(bool(state.answered) and state.needs_aids for state in among) >= _MOST_WITH_AIDS_AT_ONCE:
        return None

    def lateness(state: SkillState) -> int:
        return state.is_known * (1 + learner.drill_of[state.skill.name].is_first_week)

    return min((state for state in among if not state.answered), key=lateness, default=None)


def _titles(states: Sequence[SkillState]) -> str:
    return and_list(tr("“{title}”", title=state.skill.title) for state in states[:_MOST_NAMED])
