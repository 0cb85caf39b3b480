"""Declares a staged skill, and the families that more than one drill adds to."""

from collections.abc import Callable
from random import Random

from drills.common.conditions import may_sit_out
from drills.staging.stage import Stage
from trainer.engine.house import House
from trainer.engine.table import HOLDER
from trainer.i18n.messages import ContextMessage, Message
from trainer.questions.model import Difficulty, Family, Situation, Skill

BASICS = Family("basics", ContextMessage("Basics", "group of skills"))
INSURANCE = Family("insurance", ContextMessage("Insurance", "group of skills"))


def skill(
    name: str,
    title: Message,
    target_seconds: int,
    attempt: Callable[[Stage], Situation],
    is_offered: Callable[[House], bool] = lambda house: True,
    weight: int = 1,
    procedure: Message | None = None,
) -> Skill:
    def stage(house: House, difficulty: Difficulty, chance: Random) -> Situation:
        return attempt(Stage(house, difficulty, chance))

    return Skill(name, title, target_seconds, stage, is_offered, weight, procedure)


def about_limits(each: Skill) -> Skill:
    return each._replace(is_about_limits=True)


def who_sits_out(stage: Stage, follower: int) -> int:
    """The box holder never may, so where followers may, the request alone is not the answer."""
    return HOLDER if may_sit_out(stage.house) and stage.one_in(3) else follower
