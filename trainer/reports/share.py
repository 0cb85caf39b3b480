"""Right answers out of all, which is no percentage while there are too few."""

from typing import NamedTuple

from trainer.i18n.formats import NOTHING

FEWEST_FOR_A_PERCENTAGE = 10
TOO_FEW = "too few"


class Share(NamedTuple):
    answered: int = 0
    correct: int = 0

    @property
    def percent(self) -> int | None:
        if self.answered < FEWEST_FOR_A_PERCENTAGE:
            return None
        return 100 * self.correct // self.answered

    def __str__(self) -> str:
        if self.percent is None:
            return TOO_FEW if self.answered else NOTHING
        return f"{self.percent}%"
