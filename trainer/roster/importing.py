"""Plans the import of a list, and carries out all of it or none."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from trainer.backups.schedule import back_up
from trainer.base.errors import Refused
from trainer.base.names import could_be_one_name
from trainer.i18n.formats import number_text
from trainer.i18n.messages import Message, tr, tr_context, tr_plural
from trainer.i18n.prose import quoted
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

_UNCLEAR = Message("Several trainees have this name. Add a staff ID to this row.")
_NAMESAKE = Message("Another person has the same name, and this row has no staff ID.")


class Effect(StrEnum):
    BAD = "Bad row"
    CHANGED = "Changed"
    NEW = "New"
    SAME = "Already there"

    @property
    def label(self) -> str:
        return {
            Effect.BAD: tr_context("imported row", "Error"),
            Effect.CHANGED: tr_context("imported row", "Changed"),
            Effect.NEW: tr_context("imported row", "New"),
            Effect.SAME: tr_context("imported row", "No change"),
        }[self]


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
        new, changed, same = (
            number_text(len(self.having(each)))
            for each in (Effect.NEW, Effect.CHANGED, Effect.SAME)
        )
        sentences = [
            tr(
                "New: {new}. Changed: {changed}. No change: {same}.",
                new=new,
                changed=changed,
                same=same,
            )
        ]
        if bad := len(self.having(Effect.BAD)):
            sentences.append(tr("Rows with errors: {number}.", number=number_text(bad)))
        return " ".join(sentences)

    def check(self) -> None:
        if bad := self.having(Effect.BAD):
            heading = tr_plural(
                "Nothing was imported, because {count} row has an error.",
                "Nothing was imported, because {count} rows have errors.",
                len(bad),
            )
            rows = (f"{step.row.place}: {step.remark}" for step in bad)
            raise Refused("\n".join([heading, *rows]))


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
            return PlannedRow(row, Effect.BAD, _UNCLEAR())
        if row in matching.found:
            return _update(row, matching.found[row], group)
        remark = _NAMESAKE() if names[key(row.name)] > 1 and not row.staff_id else ""
        return PlannedRow(row, Effect.NEW, remark, Trainee("", row.name, row.staff_id, group))

    return ImportPlan([set_aside.get(row) or step(row) for row in rows])


def carry_out(records: Records, session: Session | None, plan: ImportPlan) -> None:
    """`session` is None only while the folder has no supervisor."""
    plan.check()
    if plan.can_be_done:
        back_up(records, BackupReason.IMPORT)
    with records.transaction():
        if plan_import([step.row for step in plan.steps], records.trainees.known()) != plan:
            raise Refused(
                tr("The list of people changed during the import. Start the import again.")
            )
        if records.actions.are_a_sample():
            raise Refused(
                tr("This is a sample class. Import real people into another data folder.")
            )
        if session is None and records.actions.exist():
            raise Refused(tr("A supervisor must sign in for this."))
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
            clash = tr(
                "Another row has the staff ID {staff_id} with different details ({row}).",
                staff_id=quoted(row.staff_id),
                row=first.place,
            )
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
        other = tr(
            "{name} already has this staff ID. "
            "If this is the same person, change the name on the People page first.",
            name=old.name,
        )
        return PlannedRow(row, Effect.BAD, other)
    new = old._replace(
        name=old.name if key(old.name) == key(row.name) else row.name,
        staff_id=max(old.staff_id or "", row.staff_id or "", key=len) or None,
        group=old.group if key(group) in ("", key(old.group)) else group,
    )
    changes = {
        tr("Previous name: {name}.", name=old.name): old.name != new.name,
        tr("Previous staff ID: {staff_id}.", staff_id=old.staff_id)
        if old.staff_id
        else tr("The staff ID is new."): old.staff_id != new.staff_id,
        tr("Previous group: {group}.", group=old.group)
        if old.group
        else tr("The group was empty."): old.group != new.group,
    }
    remarks = list(filter(changes.get, changes))
    remark = " ".join([*remarks, tr("The profile stays archived.")] if old.is_archived else remarks)
    return (
        PlannedRow(row, Effect.CHANGED, remark, new)
        if remarks
        else PlannedRow(row, Effect.SAME, remark)
    )
