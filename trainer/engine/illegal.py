"""A refusal raised as an error, for callers that cannot go on."""

from trainer.base.errors import Refused
from trainer.engine.house import House
from trainer.engine.refusals import Refusal
from trainer.engine.sentences import refusal_sentence
from trainer.i18n.messages import tr
from trainer.i18n.prose import labelled


class Illegal(Refused):
    """A table or a move that the rules do not allow."""

    def __init__(
        self, house: House, refusal: Refusal, box: int | None = None, position: int | None = None
    ) -> None:
        text = refusal_sentence(house, refusal)
        if position is not None:
            text = labelled(tr("Box {box}, position {position}", box=box, position=position), text)
        elif box is not None:
            text = labelled(tr("Box {number}", number=box), text)
        super().__init__(text)
        self.refusal, self.box, self.position = refusal, box, position
