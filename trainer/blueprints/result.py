"""Marking a sitting. Every comparison is of whole numbers."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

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

    @property
    def passed(self) -> bool:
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
