"""Which skill to ask next, and why."""

from collections.abc import Sequence
from datetime import date
from random import Random

from trainer.coach.learner import Learner
from trainer.coach.skill_state import Level, SkillState
from trainer.i18n.prose import counted, listed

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
        need = _need(state, today) + _REPEATED_MISTAKE * (state.skill.name in repeated)
        turns.append((need * others_since(state) * chance.uniform(0.8, 1.2), state))
    fresh = _next_to_teach(learner, among)
    if fresh and (not turns or chance.randrange(3) == 0):
        return fresh
    if turns:
        return max(turns, key=lambda turn: turn[0])[1]
    return max(seen or among, key=others_since)


def why(learner: Learner, among: Sequence[SkillState], today: date) -> str:
    """One sentence on what the next questions will lean on."""
    if _groundwork(learner, among):
        return "First, counting hands and reading chips: every payout rests on those."
    misses = learner.recent_misses
    doubted = sorted(
        (each for each in among if each.doubt > 0.6 and each.skill.name in misses),
        key=lambda each: (-misses[each.skill.name], -each.doubt),
    )
    if doubted:
        there = sum(misses[each.skill.name] for each in doubted[:_MOST_NAMED])
        total = misses.total()
        share = (
            f"{there} of your last {total} mistakes were" if total > 1 else "your last mistake was"
        )
        return f"More of {_titles(doubted)}: {share} there."
    if due := [each for each in among if each.due and each.due <= today]:
        return f"{counted(len(due), 'mastered skill')} due for review, such as {_titles(due)}."
    if (fresh := _next_to_teach(learner, among)) and not fresh.is_known:
        left = counted(sum(not each.answered for each in among), "skill")
        return f"Something new, starting with {_titles([fresh])}: you have {left} still to meet."
    if learning := [each for each in among if not each.is_mastered]:
        learning.sort(key=lambda each: -_need(each, today) * (learner.answered - each.last_number))
        left = counted(len(learning), "skill")
        return f"Making sure of {_titles(learning)}: you have {left} still to master."
    if slow := [each for each in among if each.level is Level.ACCURATE]:
        slow.sort(key=lambda each: -each.slowness)
        return f"Speed on {_titles(slow)}: you are accurate, and next is table pace."
    return "A little of everything, since every skill is at table speed."


def _need(state: SkillState, today: date) -> float:
    need = _ALWAYS + state.doubt + _BARELY_SEEN * 0.7**state.answered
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
    return listed(f"“{state.skill.title}”" for state in states[:_MOST_NAMED])
