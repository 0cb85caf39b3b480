"""Declares a staged skill, and the families that more than one drill adds to."""

from collections.abc import Callable
from random import Random

from drills.staging.stage import Stage
from trainer.engine.house import House
from trainer.questions.model import Difficulty, Family, Situation, Skill

BASICS = Family("basics", "Basics")
INSURANCE = Family("insurance", "Insurance")


def skill(
    name: str,
    title: str,
    target_seconds: int,
    attempt: Callable[[Stage], Situation],
    is_offered: Callable[[House], bool] = lambda house: True,
    weight: int = 1,
    procedure: str = "",
) -> Skill:
    def stage(house: House, difficulty: Difficulty, chance: Random) -> Situation:
        return attempt(Stage(house, difficulty, chance))

    return Skill(name, title, target_seconds, stage, is_offered, weight, procedure)
