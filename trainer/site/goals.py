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
) -> None:
    """It counts answers from today to the end of `due`."""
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
    record(records, session, Act.GOAL_SET, new_id(), body, trainee=trainee)


def remove_goal(records: Records, session: Session, goal: Goal) -> None:
    record(records, session, Act.GOAL_REMOVED, goal.id, trainee=goal.trainee)


def goals(records: Records) -> list[Goal]:
    """The soonest due first."""
    entries, persons = (
        Ledger(records).of_kinds(Act.GOAL_SET, Act.GOAL_REMOVED),
        records.trainees.persons(),
    )
    removed = {entry.subject for entry in entries if entry.kind == Act.GOAL_REMOVED}
    found = [
        Goal(
            entry.subject,
            entry.trainee and persons[entry.trainee],
            entry.body["group"],
            tuple(entry.body["drills"]),
            entry.body["count"],
            entry.body["percent"],
            entry.when.date(),
            date.fromisoformat(entry.body["due"]),
        )
        for entry in entries
        if entry.subject not in removed
    ]
    return sorted(found, key=lambda goal: goal.due)
