"""Practice on only those situations whose answer differs between two houses."""

from collections.abc import Iterator, Sequence
from itertools import islice, zip_longest
from random import Random
from typing import NamedTuple

from trainer.base.errors import Refused
from trainer.engine.house import House
from trainer.houses.differences import Difference, differences, with_rules_of
from trainer.i18n.messages import tr
from trainer.practice.run import Run, RunStep
from trainer.questions.model import DIFFICULTY_MIX, Drills, Question, make_question
from trainer.questions.other_houses import answer_in
from trainer.questions.sets import MIXED, QuestionSet, drills_named
from trainer.records import Records
from trainer.records.people import Trainee

_TABLE_SETTINGS = ("currency", "decks", "limits", "bet_step", "boxes.count")
"""These change the table itself, so no one situation has two answers because of them."""
_TRIES_AT_A_SKILL = 30


class Contrast(NamedTuple):
    question: Question
    cause: Difference


class _HouseComparison:
    def __init__(self, old: House, new: House) -> None:
        has_other_unit = old.currency == new.currency and old.smallest_chip != new.smallest_chip
        ignored = _TABLE_SETTINGS if has_other_unit else (*_TABLE_SETTINGS, "chips")
        self.causes = [
            each
            for each in differences(old, new)
            if each.key not in ignored and not each.key.endswith(".limits")
        ]
        self._old = with_rules_of(new, old, *(each.key for each in self.causes))
        self._one_change = {each: with_rules_of(new, old, each.key) for each in self.causes}

    def causes_of(self, question: Question) -> list[Difference]:
        """The rules that alone restore the old answer. If none does, those that alter this one."""
        was = answer_in(self._old, question)
        if was == question.key or question.marked_stake % self._old.smallest_chip:
            return []
        alone = {cause: answer_in(house, question) for cause, house in self._one_change.items()}
        return [cause for cause, answer in alone.items() if answer == was] or [
            cause for cause, answer in alone.items() if answer != question.key
        ]


def contrasts(drills: Drills, old: House, new: House, count: int, chance: Random) -> list[Contrast]:
    """Up to `count` questions in `new`, shared evenly among the rules that change an answer."""
    comparison = _HouseComparison(old, new)
    found: dict[Difference, list[Contrast]] = {cause: [] for cause in comparison.causes}
    searched = drills_named(drills, new, MIXED) if found else []
    skills = [(drill, skill) for drill in searched for skill in drill.skills_for(new)]
    for drill, skill in skills:
        tries_left, wanted = _TRIES_AT_A_SKILL, count
        while tries_left and wanted:
            question = make_question(
                drill, skill, new, chance.choice(DIFFICULTY_MIX), chance, new.limits[0]
            )
            tries_left -= 1
            if causes := comparison.causes_of(question):
                cause = min(causes, key=lambda each: len(found[each]))
                found[cause].append(Contrast(question, cause))
                tries_left, wanted = _TRIES_AT_A_SKILL, wanted - 1
    shuffled = [chance.sample(each, len(each)) for each in found.values()]
    chosen = list(islice(_in_turn(shuffled), count))
    if not chosen:
        raise Refused(
            tr(
                "No practice question has a different answer in these two houses. "
                "Read the list of differences instead."
            )
        )
    return chance.sample(chosen, len(chosen))


class ChangingHouseRun(Run):
    def __init__(
        self,
        records: Records,
        trainee: Trainee,
        drills: Drills,
        old: House,
        asked: Sequence[Contrast],
    ) -> None:
        new = asked[0].question.table.house
        super().__init__(records, trainee, QuestionSet(drills, new, MIXED), len(asked))
        self.title = tr("Compare houses: {old} → {new}", old=old.name, new=new.name)
        self._old, self._asked = old, asked

    def _stage(self, index: int) -> RunStep:
        question, cause = self._asked[index]
        stated = question.explanation.settings
        is_stated = any(f"{key}.".startswith(f"{cause.key}.") for key in stated)
        now = tr("New rule: {rule}", rule=cause.after)
        before = tr("Old rule ({house}): {rule}", house=self._old.name, rule=cause.before)
        return RunStep(question, aside=before if is_stated else f"{now} {before}")


def _in_turn(lists: Sequence[Sequence[Contrast]]) -> Iterator[Contrast]:
    return (each for turn in zip_longest(*lists) for each in turn if each)
