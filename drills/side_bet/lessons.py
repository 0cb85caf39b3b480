"""The lesson of each side-bet skill, from its kind's rule and the house's pay table."""

from drills.common.lessons import rule, rule_of, together, when
from drills.side_bet.skills import bets_with
from trainer.engine.house import House
from trainer.engine.side_bets.kind import Case, SideBetKind
from trainer.engine.side_bets.registry import SIDE_BET_KINDS
from trainer.i18n.messages import Message
from trainer.questions.model import LessonLine, Lessons

_PAY_OR_TAKE = Message(
    "If a line fits, pay its odds on the amount of the side bet. "
    "If no line fits, take the side bet. "
    "The main bet stays in play."
)


def _lesson(kind: SideBetKind, case: Case) -> tuple[LessonLine, ...]:
    def kinds_rule(house: House) -> str:
        return kind.rule([line for bet in bets_with(house, kind, case) for line in bet.pays])

    def pay_tables(house: House) -> str:
        return " ".join(rule_of(house, bet, "pays") for bet in bets_with(house, kind, case))

    def may_need_rounding(house: House) -> bool:
        return any(
            odds.denominator > 1
            for bet in bets_with(house, kind, case)
            for odds in bet.pays.values()
        )

    point = [case.point] if case.point else []
    return (
        kinds_rule,
        *point,
        pay_tables,
        together(_PAY_OR_TAKE, when(may_need_rounding, rule("rounding"))),
    )


LESSONS: Lessons = {
    case.name: _lesson(kind, case) for kind in SIDE_BET_KINDS.values() for case in kind.cases
}
