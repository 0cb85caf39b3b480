"""A refusal raised as an error, for callers that cannot go on."""

from trainer.base.errors import Refused
from trainer.engine.house import House
from trainer.engine.refusals import Refusal
from trainer.engine.sentences import refusal_clause
from trainer.i18n.prose import sentence


class Illegal(Refused):
    """A table or a move that the rules do not allow."""

    def __init__(
        self, house: House, refusal: Refusal, box: int | None = None, position: int | None = None
    ) -> None:
        where = "" if box is None else f"box {box}"
        if position is not None:
            where += f", position {position}"
        clause = refusal_clause(house, refusal)
        super().__init__(sentence(f"{where}: {clause}" if where else clause))
        self.refusal = refusal
