"""Marking a sitting. Every comparison is of whole numbers."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from trainer.blueprints.adaptive import AdaptiveRule, Ending, ExamDecision, decide
from trainer.blueprints.blueprint import Blueprint, needed
from trainer.i18n.messages import tr


class Score(NamedTuple):
    title: str
    correct: int
    asked: int
    needed: int

    @property
    def is_met(self) -> bool:
        return self.correct >= self.needed

    def __str__(self) -> str:
        return tr(
            "{correct} of {asked} ({needed} needed)",
            correct=self.correct,
            asked=self.asked,
            needed=self.needed,
        )


class Result(NamedTuple):
    overall: Score
    sections: tuple[Score, ...]
    decision: ExamDecision | None = None
    """How an adaptive exam ended."""

    @property
    def score_text(self) -> str:
        """An adaptive exam has no pass mark that could be told in advance."""
        correct, asked = self.overall.correct, self.overall.asked
        return (
            tr("{correct} of {asked}", correct=correct, asked=asked)
            if self.decision
            else str(self.overall)
        )

    @property
    def passed(self) -> bool:
        if self.decision:
            return self.decision.ending is Ending.PASSED
        return all(score.is_met for score in (self.overall, *self.sections))


def mark_sitting(blueprint: Blueprint, sections: Sequence[int], right: Collection[int]) -> Result:
    """`sections` has each question's section. `right` has positions, which count from 1."""

    def score(title: str, positions: Sequence[int], percent: int) -> Score:
        correct = sum(position in right for position in positions)
        return Score(title, correct, len(positions), needed(len(positions), percent))

    by_section = [
        score(
            section.label,
            [position for position, each in enumerate(sections, 1) if each == index],
            blueprint.section_percent,
        )
        for index, section in enumerate(blueprint.sections)
    ]
    return Result(
        score(tr("Overall"), range(1, len(sections) + 1), blueprint.pass_percent), tuple(by_section)
    )


class Marks(NamedTuple):
    """What an adaptive sitting stores when it ends. Positions count from 1."""

    right: Sequence[int]
    unanswered: int
    asked: int
    parts: int
    """How many parts had ended. A part in which the candidate gave up has not."""
    follow_ups: Sequence[tuple[int, int]]
    """Each follow-up's position, with the position that it follows up."""
    gave_up: bool
    credited: Sequence[int]
    """The credits that it had by then, which only a reopened exam has."""


def mark_adaptive(rule: AdaptiveRule, marks: Marks, credited: Collection[int] = ()) -> Result:
    """After a credit the exam may be passed at an earlier part, and later parts do not count."""
    misses = set(range(1, marks.asked + 1)).difference(marks.right, credited)
    decision = decide(rule, marks.parts, misses, dict(marks.follow_ups))
    asked = rule.length(decision.blocks)
    if marks.gave_up and decision.ending is Ending.BLOCKS_LEFT:
        asked = marks.asked
        decision = ExamDecision(Ending.GAVE_UP, rule.part_of(asked))
    correct = asked - sum(position <= asked for position in misses)
    return Result(Score(tr("Overall"), correct, asked, asked - decision.blocks), (), decision)
