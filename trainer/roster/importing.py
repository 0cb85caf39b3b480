"""Plans the import of a list, and carries out all of it or none."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from trainer.backups.schedule import back_up
from trainer.base.errors import Refused
from trainer.base.names import could_be_one_name
from trainer.i18n.prose import counted, quoted
from trainer.records import Records
from trainer.records.backups import BackupReason
from trainer.records.edits import DETAILS
from trainer.records.people import Trainee
from trainer.records.store import new_id
from trainer.roster.matching import Matching, key
from trainer.roster.people import ListRow
from trainer.site.entries import EDITS, Act
from trainer.site.ledger import record
from trainer.site.session import Session

_UNCLEAR = "It is not clear which trainee of this name is meant, so give a staff id."
_NAMESAKE = "Shares a name, and has no staff id"


class Effect(StrEnum):
    BAD = "Bad row"
    CHANGED = "Changed"
    NEW = "New"
    SAME = "Already there"


class PlannedRow(NamedTuple):
    row: ListRow
    effect: Effect
    remark: str = ""
    details: Trainee | None = None
    """The details to store. A new person has no id yet."""


class ImportPlan(NamedTuple):
    steps: Sequence[PlannedRow]

    def having(self, *effects: Effect) -> list[PlannedRow]:
        return [step for effect in effects for step in self.steps if step.effect is effect]

    @property
    def can_be_done(self) -> bool:
        return not self.having(Effect.BAD) and bool(self.having(Effect.NEW, Effect.CHANGED))

    @property
    def summary(self) -> str:
        counts = Counter(step.effect for step in self.steps)
        effects = (Effect.NEW, Effect.CHANGED, Effect.SAME)
        parts = [f"{counts[effect]:,} {effect.lower()}" for effect in effects]
        if bad := counts[Effect.BAD]:
            parts.append(counted(bad, "bad row"))
        return ", ".join(parts)

    def check(self) -> None:
        if bad := self.having(Effect.BAD):
            rows = "".join(f"\n{step.row.place}: {step.remark}" for step in bad)
            raise Refused(f"Nothing was imported, because of {counted(len(bad), 'bad row')}.{rows}")


def plan_import(rows: Sequence[ListRow], roster: Sequence[Trainee]) -> ImportPlan:
    set_aside = _faults_and_repeats(rows)
    sound = [row for row in rows if row not in set_aside]
    matching = Matching(sound, roster)
    groups = [row.group for row in reversed(sound)] + [each.group for each in roster]
    spellings = {key(group): group for group in groups}
    names = Counter(key(each.name) for each in roster)
    names.update(key(row.name) for row in sound if row not in matching.found)

    def step(row: ListRow) -> PlannedRow:
        group = spellings.get(key(row.group))
        if row in matching.unclear:
            return PlannedRow(row, Effect.BAD, _UNCLEAR)
        if row in matching.found:
            return _update(row, matching.found[row], group)
        remark = _NAMESAKE if names[key(row.name)] > 1 and not row.staff_id else ""
        return PlannedRow(row, Effect.NEW, remark, Trainee("", row.name, row.staff_id, group))

    return ImportPlan([set_aside.get(row) or step(row) for row in rows])


def carry_out(records: Records, session: Session | None, plan: ImportPlan) -> None:
    """`session` is None only while the folder has no supervisor."""
    plan.check()
    if plan.can_be_done:
        back_up(records, BackupReason.IMPORT)
    with records.transaction():
        if plan_import([step.row for step in plan.steps], records.trainees.known()) != plan:
            raise Refused("The roster has changed meanwhile, so start the import again.")
        if records.actions.are_a_sample():
            raise Refused("This is a sample class, so real people belong in other records.")
        if session is None and records.actions.exist():
            raise Refused("A supervisor must sign in for this.")
        ids = [_store(records, step.details) for step in plan.steps if step.details]
        if session and plan.can_be_done:
            new, changed = (len(plan.having(each)) for each in (Effect.NEW, Effect.CHANGED))
            signed = records.trainees.edits.take_for_signing(
                records.trainees.edits.standing(DETAILS, ids)
            )
            body = {"count": new, "changed": changed, EDITS: signed}
            record(records, session, Act.TRAINEES_ADDED, new_id(), body)


def _store(records: Records, details: Trainee) -> str:
    """Returns the profile's id."""
    if details.id:
        return records.trainees.revise(details).trainee
    return records.trainees.add(details.name, details.staff_id, details.group).id


def _faults_and_repeats(rows: Sequence[ListRow]) -> dict[ListRow, PlannedRow]:
    steps, firsts = dict[ListRow, PlannedRow](), dict[object, ListRow]()
    for row in rows:
        if row.fault:
            steps[row] = PlannedRow(row, Effect.BAD, row.fault)
            continue
        first = firsts.setdefault(key(row.staff_id) or _name_and_group(row), row)
        if _name_and_group(first) != _name_and_group(row):
            clash = f"{first.place} has the staff id {quoted(row.staff_id)} with other details."
            steps[row] = PlannedRow(row, Effect.BAD, clash)
        # Without staff ids, two like rows of one sheet may be two people.
        elif first is not row and (row.staff_id or row.sheet != first.sheet):
            steps[row] = PlannedRow(row, Effect.SAME, f"{first.place} is the same")
    return steps


def _name_and_group(row: ListRow) -> tuple[str, str]:
    return key(row.name), key(row.group)


def _update(row: ListRow, old: Trainee, group: str | None) -> PlannedRow:
    """An empty cell takes nothing away, and a change of case alone is no change."""
    if not could_be_one_name(key(old.name), key(row.name)):
        other = f"{old.name} has that staff id. If this is the same person, rename them first."
        return PlannedRow(row, Effect.BAD, other)
    new = old._replace(
        name=old.name if key(old.name) == key(row.name) else row.name,
        staff_id=max(old.staff_id or "", row.staff_id or "", key=len) or None,
        group=old.group if key(group) in ("", key(old.group)) else group,
    )
    fields = {
        "Name": (old.name, new.name),
        "Staff id": (old.staff_id, new.staff_id),
        "Group": (old.group, new.group),
    }
    remarks = [f"{what} was {was or 'empty'}" for what, (was, now) in fields.items() if was != now]
    remark = "; ".join([*remarks, "Stays archived"] if old.is_archived else remarks)
    return (
        PlannedRow(row, Effect.CHANGED, remark, new)
        if remarks
        else PlannedRow(row, Effect.SAME, remark)
    )
