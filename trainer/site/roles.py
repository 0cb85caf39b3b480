"""What each kind of account may do. A role belongs to a key, so a new role needs a new key."""

from enum import Enum, StrEnum, auto

from trainer.base.errors import Refused
from trainer.engine.notation import Json
from trainer.i18n.messages import tr
from trainer.i18n.prose import sentences
from trainer.site.entries import Act


class Right(Enum):
    READ = auto()
    """Reading and exporting everyone's records."""
    EXAMINE = auto()
    """Running exams and table tests."""
    MANAGE = auto()


class Role(StrEnum):
    SUPERVISOR = "supervisor"
    INVIGILATOR = "invigilator"
    AUDITOR = "auditor"

    @property
    def label(self) -> str:
        return {
            Role.SUPERVISOR: tr("Supervisor"),
            Role.INVIGILATOR: tr("Invigilator"),
            Role.AUDITOR: tr("Auditor"),
        }[self]

    @property
    def description(self) -> str:
        return {
            Role.SUPERVISOR: tr("A supervisor can do everything."),
            Role.INVIGILATOR: tr("An invigilator can only run exams and table tests."),
            Role.AUDITOR: tr("An auditor can only read and export."),
        }[self]

    def has(self, right: Right) -> bool:
        return self is Role.SUPERVISOR or (self, right) in _LIMITED_RIGHTS

    def may_sign(self, kind: str) -> bool:
        return kind in _OWN_ACCOUNT or self.has(
            Right.EXAMINE if kind in _EXAMINING else Right.MANAGE
        )

    def refusal(self) -> Refused:
        return Refused(sentences(self.description, tr("Ask a supervisor to do this.")))


_LIMITED_RIGHTS = {(Role.INVIGILATOR, Right.EXAMINE), (Role.AUDITOR, Right.READ)}
_OWN_ACCOUNT = {Act.PASSWORD_CHANGED, Act.PASSWORD_RECOVERED}
_EXAMINING = {
    Act.CLASS_EXAM_OPENED,
    Act.CLASS_EXAM_CLOSED,
    Act.CANDIDATE_ADMITTED,
    Act.SITTING_STARTED,
    Act.SITTING_RESUMED,
    Act.SITTING_REOPENED,
    Act.SITTING_FINISHED,
    Act.SITTING_VOIDED,
    Act.TIME_GRANTED,
    Act.TRY_GRANTED,
    Act.DATE_CONFIRMED,
    Act.TABLE_TEST_RECORDED,
}


def role_in(endorsement: Json) -> Role:
    """The first release had only supervisors. A role from a newer release may change nothing."""
    stored = endorsement.get("role", Role.SUPERVISOR)
    return next((each for each in Role if each == stored), Role.AUDITOR)
