"""The public Python interface, with `trainer.api`. Values are as in the commands' JSON."""

from collections.abc import Mapping
from typing import Any

from drills.registry import DRILLS
from trainer.houses.catalogue import find_house
from trainer.questions.notation import write_question
from trainer.questions.sets import QuestionSet

__all__ = ["questions"]


def questions(
    *, house: str | Mapping[str, Any], drill: str, count: int, seed: int | str
) -> list[dict[str, Any]]:
    """What `dealer-trainer questions --json` prints. Raises `trainer.api.Refused`."""
    chosen = QuestionSet(DRILLS, find_house(house), drill, str(seed))
    return [write_question(chosen.question(index)) for index in range(count)]
