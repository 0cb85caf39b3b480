"""What a dealer may do for a player, apart from dealing the cards."""

from enum import Enum, auto

from trainer.engine.refusals import Refusal, Rule
from trainer.engine.table import Table


class Remark(Enum):
    RULES_QUESTION = auto()
    ADVICE_SOUGHT = auto()
    DISPUTE = auto()


_NOT_FOR_THE_DEALER = {
    Remark.ADVICE_SOUGHT: Rule.NO_ADVICE,
    Remark.DISPUTE: Rule.INSPECTOR_DECIDES,
}


def why_not_answer(remark: Remark) -> Refusal | None:
    rule = _NOT_FOR_THE_DEALER.get(remark)
    return Refusal(rule) if rule else None


def why_not_give_change(table: Table) -> Refusal | None:
    return Refusal(Rule.CHANGE_ONLY_IN_BREAK) if table.dealer else None
