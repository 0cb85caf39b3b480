"""Plans the import of a list against the records, and carries out all of it or none."""

from collections import defaultdict

from trainer.backups.schedule import back_up
from trainer.base.errors import Refused
from trainer.exams import credentials
from trainer.exams.certificates import certificates
from trainer.i18n.messages import tr
from trainer.records import Records
from trainer.records.backups import BackupReason
from trainer.records.edits import DETAILS
from trainer.records.people import Trainee
from trainer.records.store import new_id
from trainer.roster.choices import Choices
from trainer.roster.files import ListFile
from trainer.roster.memory import memory_of, remember
from trainer.roster.plan import Credentials, Effect, ImportPlan, PlannedRow, plan_import
from trainer.roster.reading import Reading, read_list
from trainer.site.entries import EDITS, Act
from trainer.site.ledger import record
from trainer.site.session import Session


def preview(records: Records | None, file: ListFile, choices: Choices) -> ImportPlan:
    """`records` is None for a folder that has none yet."""
    reading = read_list(file, choices, memory_of(records))
    has_credentials = any(
        each.licence or each.licence_until or each.certified_until for each in reading.people
    )
    if has_credentials and not (records and records.actions.exist()):
        note = tr(
            "Licences and certifications are not imported, because a supervisor must sign them. "
            "Set up a supervisor in the app, and then import the list again."
        )
        reading = reading._replace(notes=[*reading.notes, note])
    return _plan(records, reading) if records else plan_import(reading, [])


def carry_out(records: Records, session: Session | None, plan: ImportPlan) -> None:
    """`session` is None only while the folder has no supervisor."""
    plan.check()
    if plan.can_be_done:
        back_up(records, BackupReason.IMPORT)
    with records.transaction():
        if records.actions.are_a_sample():
            raise Refused(
                tr("This is a sample class. Import real people into another data folder.")
            )
        if session is None and records.actions.exist():
            raise Refused(tr("A supervisor must sign in for this."))
        if _plan(records, plan.reading).steps != plan.steps:
            raise Refused(
                tr("The list of people changed during the import. Start the import again.")
            )
        stored = {step: _store(records, step.details) for step in plan.steps if step.details}
        if session and stored:
            _sign(records, session, plan, stored)
    remember(records, plan.reading.to_remember)


def _plan(records: Records, reading: Reading) -> ImportPlan:
    held = _credentials(records) if records.actions.exist() else None
    return plan_import(reading, records.trainees.known(), held)


def _credentials(records: Records) -> dict[str, Credentials]:
    licences, earlier = credentials.licences(records), credentials.earlier_records(records)
    persons, issued = records.trainees.persons(), defaultdict(list)
    for each in certificates(records):
        issued[persons[each.trainee]].append(each)
    return {
        person: Credentials(
            licences.get(person, credentials.Licence()),
            earlier.get(person, credentials.EarlierRecord()),
            frozenset(each.certificate.expires for each in issued[person]),
            is_revoked=any(each.revocation for each in issued[person][-1:]),
        )
        for person in {*licences, *earlier, *issued}
    }


def _store(records: Records, details: Trainee) -> str:
    """Returns the profile's id."""
    if not details.id:
        return records.trainees.add(details.name, details.staff_id, details.group).id
    if records.trainees.get(details.id) == details:
        return details.id
    return records.trainees.revise(details).trainee


def _sign(
    records: Records, session: Session, plan: ImportPlan, stored: dict[PlannedRow, str]
) -> None:
    new, changed = (len(plan.having(each)) for each in (Effect.NEW, Effect.CHANGED))
    edits = records.trainees.edits
    signed = edits.take_for_signing(edits.standing(DETAILS, list(stored.values())))
    body = {"count": new, "changed": changed, EDITS: signed}
    record(records, session, Act.TRAINEES_ADDED, new_id(), body)
    for step, person in stored.items():
        if step.licence:
            credentials.set_licence(records, session, person, step.licence)
        if step.earlier:
            credentials.set_earlier_record(records, session, person, step.earlier)
