"""Goals that a supervisor sets for a group or for one trainee."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from trainer.base.errors import Malformed
from trainer.base.names import match_key
from trainer.engine.house import House
from trainer.i18n.formats import number_text
from trainer.i18n.messages import tr
from trainer.questions.model import Drill, Drills
from trainer.records import Records
from trainer.records.people import Trainee
from trainer.records.store import new_id
from trainer.site.entries import Act
from trainer.site.ledger import Ledger, record
from trainer.site.session import Session

MOST_GOAL_QUESTIONS = 100_000


class Goal(NamedTuple):
    id: str
    trainee: str | None
    group: str | None
    """With neither a trainee nor a group, it is for everyone."""
    drills: tuple[str, ...]
    questions: int
    percent: int
    start: date
    due: date

    def is_met_by(self, answered: int, correct: int) -> bool:
        return answered >= self.questions and 100 * correct >= self.percent * answered

    def is_for(self, trainee: Trainee) -> bool:
        if self.trainee:
            return self.trainee == trainee.id
        return self.group is None or match_key(self.group) == match_key(trainee.group or "")


def goal_drills(drills: Drills, house: House) -> list[Drill]:
    """The drills that a trainee can practise in this house, alone or while dealing a shoe."""
    return [each for each in drills.values() if each.is_only_in_a_shoe or each.skills_for(house)]


def set_goal(
    records: Records,
    session: Session,
    drills: Sequence[str],
    count: int,
    percent: int,
    due: date,
    *,
    trainee: str | None = None,
    group: str | None = None,
    replacing: Goal | None = None,
) -> None:
    """It counts answers from today, or from the start of the goal it replaces, until `due`."""
    if not drills:
        raise Malformed(tr("Select at least one drill."))
    if not 1 <= count <= MOST_GOAL_QUESTIONS or not 0 <= percent <= 100:
        raise Malformed(
            tr(
                "A goal needs 1 to {maximum} questions, and an accuracy of 0 to 100%.",
                maximum=number_text(MOST_GOAL_QUESTIONS),
            )
        )
    if due < records.clock.today():
        raise Malformed(tr("The due date is in the past. Choose today or a later date."))
    body = {
        "group": group,
        "drills": list(drills),
        "count": count,
        "percent": percent,
        "due": due.isoformat(),
    }
    id_ = replacing.id if replacing else new_id()
    record(records, session, Act.GOAL_SET, id_, body, trainee=trainee)


def remove_goal(records: Records, session: Session, goal: Goal) -> None:
    record(records, session, Act.GOAL_REMOVED, goal.id, trainee=goal.trainee)


def goals(records: Records) -> list[Goal]:
    """The soonest due first."""
    entries = Ledger(records).of_kinds(Act.GOAL_SET, Act.GOAL_REMOVED)
    persons, found = records.trainees.persons(each.trainee for each in entries), dict[str, Goal]()
    removed = {entry.subject for entry in entries if entry.kind == Act.GOAL_REMOVED}
    for entry in (each for each in entries if each.subject not in removed):
        earlier = found.get(entry.subject)
        found[entry.subject] = Goal(
            entry.subject,
            entry.trainee and persons[entry.trainee],
            entry.body["group"],
            tuple(entry.body["drills"]),
            entry.body["count"],
            entry.body["percent"],
            earlier.start if earlier else entry.when.date(),
            date.fromisoformat(entry.body["due"]),
        )
    return sorted(found.values(), key=lambda goal: goal.due)
