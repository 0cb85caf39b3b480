"""A supervisor's changes to the roster. Each change is signed into the log."""

from collections.abc import Sequence

from trainer.backups.schedule import clear_traces
from trainer.base.errors import Malformed, Refused
from trainer.base.names import match_key
from trainer.i18n.messages import tr
from trainer.i18n.prose import quoted
from trainer.records import Records
from trainer.records.edits import DETAILS
from trainer.records.people import LEAVER, Trainee
from trainer.records.store import new_id
from trainer.site.admissions import admission_behind
from trainer.site.entries import EDITS, Act
from trainer.site.identities import apply_joins_and_erasures, dismiss_ignored_edits
from trainer.site.ledger import Ledger, record
from trainer.site.session import Session

_FIELD_OF_CHANGE = {"renamed": "name", "staff-id": "staff_id", "group": "group"}


def add(
    records: Records, session: Session, name: str, staff_id: str = "", group: str = ""
) -> Trainee:
    with records.transaction():
        new = Trainee("", name, staff_id, _as_spelt_before(records, group)).cleaned()
        _check_distinct(records, new)
        new = records.trainees.add(new.name, new.staff_id, new.group)
        signed = records.trainees.edits.take_for_signing(
            records.trainees.edits.standing(DETAILS, [new.id])
        )
        body = {"count": 1, "changed": 0, EDITS: signed}
        record(records, session, Act.TRAINEES_ADDED, new_id(), body)
        return new


def edit(
    records: Records, session: Session, id_: str, name: str, staff_id: str, group: str
) -> None:
    with records.transaction():
        old = _not_erased(records, id_)
        group = _as_spelt_before(records, group)
        new = old._replace(name=name, staff_id=staff_id, group=group).cleaned()
        if new.label != old.label:
            _check_distinct(records, new)
        dismiss_ignored_edits(records, session, old.id)
        _revise(records, session, old, new)


def set_group(records: Records, session: Session, ids: Sequence[str], group: str) -> None:
    """An empty group takes them out of theirs."""
    with records.transaction():
        group = _as_spelt_before(records, group)
        for old in _ticked(records, ids):
            _revise(records, session, old, old._replace(group=group).cleaned())


def set_archived(records: Records, session: Session, ids: Sequence[str], archived: bool) -> None:
    with records.transaction():
        for old in _ticked(records, ids):
            _revise(records, session, old, old._replace(is_archived=archived))


def join(records: Records, session: Session, kept_id: str, other_id: str) -> None:
    """The kept profile takes the other's staff id, group and PIN where it has none."""
    with records.transaction():
        kept, other = _not_erased(records, kept_id), _not_erased(records, other_id)
        _check_one_person(kept, other)
        pin = records.secrets.pin(kept.id) or records.secrets.pin(other.id)
        _sign_implied_joins(records, session, other.id)
        _sign_implied_joins(records, session, kept.id)
        joined = kept._replace(
            staff_id=kept.staff_id or other.staff_id,
            group=kept.group or other.group,
            is_archived=kept.is_archived and other.is_archived,
        )
        edits = [records.trainees.revise(joined)]
        if pin:
            edits.append(records.secrets.set_pin(kept.id, pin | {"follows": None}))
        _sign_join(records, session, kept.id, other.id)
        # An entry of its own, since the server's view of profiles matches a join's whole body.
        body = {EDITS: records.trainees.edits.take_for_signing(edits)}
        record(records, session, Act.DETAILS_JOINED, kept.id, body, trainee=kept.id)
        apply_joins_and_erasures(records)


def erase(records: Records, session: Session, id_: str) -> list[str]:
    """Returns the files of the data folder that may still hold the details."""
    with records.transaction():
        person = _not_erased(records, id_)
        _check_is_ours(records, person)
        profiles = records.trainees.profiles(person.id)
        stand_in = Trainee("", LEAVER + person.id[:6], None, person.group, True, True)
        edits = [records.trainees.revise(stand_in._replace(id=each)) for each in profiles]
        body = {"profiles": profiles, EDITS: records.trainees.edits.take_for_signing(edits)}
        record(records, session, Act.TRAINEE_ERASED, person.id, body, trainee=person.id)
        apply_joins_and_erasures(records)
    return clear_traces(records)


def _not_erased(records: Records, id_: str) -> Trainee:
    person = records.trainees.get(id_)
    if person.is_erased:
        raise Refused(
            tr("The personal data of this person was deleted. The profile cannot be changed.")
        )
    return person


def _sign_join(records: Records, session: Session, kept: str, other: str) -> None:
    record(records, session, Act.TRAINEES_JOINED, kept, {"joined": other}, trainee=kept)


def _sign_implied_joins(records: Records, session: Session, person: str) -> None:
    """Sign the joins that rest only on a staff id and a name, so that they outlast an edit."""
    if others := set(records.trainees.profiles(person)) - {person}:
        signed = (
            each for each in Ledger(records).about(person) if each.kind == Act.TRAINEES_JOINED
        )
        for other in sorted(others - {each.body["joined"] for each in signed}):
            _sign_join(records, session, person, other)


def _check_is_ours(records: Records, person: Trainee) -> None:
    keyring, rows = Ledger(records).keyring, records.actions.of_kinds(list(Act), person.id)
    rows = [row for row in rows if row.words and keyring.is_intact(row)]
    if any((admission_behind(row) or row).key not in keyring.keys for row in rows):
        raise Refused(
            tr(
                "Another site has records of {name}. "
                "Delete the personal data at that site, or first accept that site on the Backup "
                "and sync page.",
                name=person.label,
            )
        )


def _ticked(records: Records, ids: Sequence[str]) -> list[Trainee]:
    if not ids:
        raise Malformed(tr("Select at least one trainee."))
    return [_not_erased(records, id_) for id_ in ids]


def _as_spelt_before(records: Records, group: str) -> str:
    spellings = {match_key(each): each for each in records.trainees.groups()}
    return spellings.get(match_key(group), group)


def _check_distinct(records: Records, trainee: Trainee) -> None:
    for other in records.trainees.known():
        if other.id == trainee.id:
            continue
        who = tr("{name} (archived)", name=other.label) if other.is_archived else other.label
        if trainee.staff_id and match_key(trainee.staff_id) == match_key(other.staff_id or ""):
            raise Refused(
                tr(
                    "{name} already has the staff ID {staff_id}.",
                    name=who,
                    staff_id=quoted(trainee.staff_id),
                )
            )
        if not trainee.staff_id and match_key(trainee.name) == match_key(other.name):
            raise Refused(
                tr(
                    "{name} is already in the list. "
                    "If this is a different person, enter a staff ID.",
                    name=who,
                )
            )


def _check_one_person(kept: Trainee, other: Trainee) -> None:
    if kept.id == other.id:
        raise Refused(tr("These profiles are already merged."))
    if kept.staff_id and other.staff_id and match_key(kept.staff_id) != match_key(other.staff_id):
        raise Refused(
            tr(
                "{name} and {other_name} have different staff IDs. "
                "If they are the same person, remove the wrong staff ID first.",
                name=kept.label,
                other_name=other.label,
            )
        )


def _revise(records: Records, session: Session, old: Trainee, new: Trainee) -> None:
    changes = {
        "renamed": new.name != old.name,
        "staff-id": new.staff_id != old.staff_id,
        "group": new.group != old.group,
        "archived" if new.is_archived else "unarchived": new.is_archived != old.is_archived,
    }
    if new == old:
        return
    signed = records.trainees.edits.take_for_signing([records.trainees.revise(new)])
    for change in filter(changes.get, changes):
        body = {"change": change, EDITS: signed}
        field = _FIELD_OF_CHANGE.get(change)
        words = {"old": getattr(old, field), "new": getattr(new, field)} if field else None
        record(records, session, Act.TRAINEE_CHANGED, new.id, body, words=words, trainee=new.id)
    _sign_implied_joins(records, session, new.id)
