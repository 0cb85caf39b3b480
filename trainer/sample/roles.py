"""The kinds of trainee in the sample class. Every day is counted back from today."""

from enum import Enum, auto
from typing import NamedTuple

from trainer.blueprints.adaptive import AdaptiveRule
from trainer.i18n.messages import Message


class FollowUp(Enum):
    """What follows a real exam."""

    NOTHING = auto()
    CERTIFICATE = auto()
    REVOKED_CERTIFICATE = auto()
    OPEN_DISPUTE = auto()
    DECIDED_DISPUTE = auto()


class Exam(NamedTuple):
    days_ago: int
    wrong: int
    follow_up: FollowUp = FollowUp.NOTHING
    is_mock: bool = False
    is_eventful: bool = False
    """It has extra time, and is interrupted."""

    def length(self, rule: AdaptiveRule) -> int:
        """Every wrong answer is in the core."""
        return rule.length(self.wrong if self.wrong < rule.fails_at else 0)


class Role(NamedTuple):
    first_percent: float
    last_percent: float
    answers: int
    first_days_ago: int = 34
    last_days_ago: int = 0
    exams: tuple[Exam, ...] = ()
    note: Message | None = None
    has_goal: bool = False

    @property
    def is_new(self) -> bool:
        return self.answers < 20


def _mock(days_ago: int, wrong: int) -> Exam:
    return Exam(days_ago, wrong, is_mock=True)


_CERTIFIED = FollowUp.CERTIFICATE

ROLES = (
    Role(82, 99.5, 1000, exams=(_mock(11, 2), Exam(6, 1, _CERTIFIED))),
    Role(
        56,
        72,
        620,
        exams=(_mock(4, 17),),
        note=Message("Hurries when the table is full. We will review the mistakes this week."),
        has_goal=True,
    ),
    Role(76, 94, 820, exams=(Exam(2, 10, FollowUp.OPEN_DISPUTE),)),
    Role(
        85, 99.6, 950, exams=(_mock(3, 1),), note=Message("Fast and accurate. Ready for the exam.")
    ),
    Role(70, 70, 7, first_days_ago=1),
    Role(
        70,
        88,
        360,
        last_days_ago=12,
        note=Message("Now works night shifts. Agree a time to practise."),
    ),
    Role(84, 99.3, 900, exams=(Exam(1, 1),)),
    Role(92, 97, 420, first_days_ago=16, exams=(Exam(348, 2, _CERTIFIED),)),
    Role(86, 93, 380, first_days_ago=20, last_days_ago=1, exams=(Exam(391, 2, _CERTIFIED),)),
    Role(80, 95, 640, exams=(Exam(15, 2, FollowUp.REVOKED_CERTIFICATE),)),
    Role(
        74,
        97.5,
        880,
        exams=(Exam(13, 11, FollowUp.DECIDED_DISPUTE), Exam(5, 2, _CERTIFIED, is_eventful=True)),
        note=Message("Gets five extra minutes in exams. Agreed with the personnel office."),
    ),
    Role(70, 70, 0, first_days_ago=0),
    Role(52, 68, 480, first_days_ago=27, last_days_ago=1),
    Role(83, 99.6, 1050, last_days_ago=1),
    Role(72, 91, 700, exams=(_mock(7, 7),)),
    Role(62, 77, 540, last_days_ago=2),
    Role(74, 93, 660, first_days_ago=30),
    Role(86, 99.4, 920, exams=(Exam(6, 0, _CERTIFIED),)),
    Role(66, 86, 260, last_days_ago=19),
    Role(78, 95.5, 760, last_days_ago=1, exams=(_mock(8, 4),)),
    Role(60, 76, 420, first_days_ago=22, exams=(Exam(3, 14),)),
    Role(70, 90, 560, first_days_ago=25, last_days_ago=3),
    Role(84, 99.5, 980),
    Role(77, 92, 440, last_days_ago=9),
)
"""The order gives even a small class some of everything."""
