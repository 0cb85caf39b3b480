"""Works out who is who. Only entries that count can join, erase, rename or clear a PIN."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from trainer.records import Records
from trainer.records.edits import DETAILS, HIGHEST_REVISION, PINS, Edit
from trainer.records.people import Trainee
from trainer.records.trainees import trainee_in
from trainer.site.entries import Act
from trainer.site.ledger import Ledger, record
from trainer.site.pins import choose_pin
from trainer.site.session import Session
from trainer.site.signed_edits import Backing, Backings

TWIN_OF_A_LEAVER = "twin of a leaver"
"""A preference of a profile that was one person with another, when another PC erased only that."""
_UNSIGNED = (Backing.NONE, Backing.FIRST)


def apply_joins_and_erasures(records: Records) -> bool:
    """Derive the people, with their details and PINs. Returns whether anything was erased."""
    ledger, trainees, edits = Ledger(records), records.trainees, records.trainees.edits
    erasures = ledger.of_kinds(Act.TRAINEE_ERASED)
    leavers = [(id_, each.subject) for each in erasures for id_ in each.body["profiles"]]
    due = {id_ for id_, _ in leavers} & trainees.erased_somewhere() - trainees.leavers()
    for twin in {each for id_ in due for each in trainees.profiles(id_)} - due:
        records.preferences.set(twin, TWIN_OF_A_LEAVER, True)
    if due:
        trainees.shred(due)

    backings, rows = Backings(records, ledger), edits.all()
    by_profile = _grouped(rows, DETAILS, {})
    naming = {id_: _naming_row(own, backings) for id_, own in by_profile.items()}
    edits.set_standing(DETAILS, (_with_later_group(naming[id_], by_profile[id_]) for id_ in naming))
    joins = [(each.body["joined"], each.subject) for each in ledger.of_kinds(Act.TRAINEES_JOINED)]
    trainees.work_out_people(
        {id_: trainee_in(row) for id_, row in naming.items()},
        [(one, to) for one, to in joins + leavers if one != to],
        {id_ for id_, row in naming.items() if backings.of(row) not in _UNSIGNED},
    )
    by_person = _grouped(rows, PINS, trainees.persons())
    pins = (choose_pin(own, backings)[0] for own in by_person.values())
    edits.set_standing(PINS, filter(None, pins))
    return bool(due)


def ignored_edits(records: Records) -> list[Edit]:
    """The changes of name, staff id or PIN that do not count, until a supervisor dismisses them."""
    ledger, rows = Ledger(records), records.trainees.edits.all()
    backings, ignored = Backings(records, ledger), list[Edit]()
    for own in _grouped(rows, DETAILS, {}).values():
        counting = [_naming_row(own, backings), *filter(backings.of, own)]
        known = set(map(_identity, counting))
        ignored += [row for row in own if _identity(row) not in known and not _is_erased(row)]
    for own in _grouped(rows, PINS, records.trainees.persons()).values():
        ignored += choose_pin(own, backings)[1]
    dismissals = ledger.of_kinds(Act.EDITS_DISMISSED)
    dismissed = {digest for each in dismissals for digest in each.body["dismissed"]}
    return [row for row in ignored if row.digest not in dismissed]


def dismiss_ignored_edits(records: Records, session: Session, person: str) -> None:
    """Take one person's ignored changes off the findings. The rows are kept."""
    profiles = records.trainees.profiles(person)
    if digests := [row.digest for row in ignored_edits(records) if row.trainee in profiles]:
        body = {"dismissed": digests}
        record(records, session, Act.EDITS_DISMISSED, person, body, trainee=person)


def _grouped(rows: Sequence[Edit], table: str, persons: Mapping[str, str]) -> dict[str, list[Edit]]:
    """One table's rows by person, or by profile where `persons` has no entry."""
    groups = defaultdict(list)
    for row in rows:
        if row.table == table:
            groups[persons.get(row.trainee, row.trainee)].append(row)
    return groups


def _naming_row(rows: Sequence[Edit], backings: Backings) -> Edit:
    """The row that gives the name and staff id. An erased row does so once the rest are gone."""
    rows = [row for row in rows if not _is_erased(row)] or rows
    best = max(rows, key=backings.rank)
    return best if backings.of(best) else min(rows, key=lambda row: (row.revision != 1, row.seq))


def _with_later_group(naming: Edit, rows: Sequence[Edit]) -> Edit:
    """A later row that changes only the group, or archives someone, needs no signature."""
    later = (
        row
        for row in rows
        if _identity(row) == _identity(naming) and naming.revision < row.revision < HIGHEST_REVISION
    )
    return max(later, key=lambda row: (row.revision, row.id), default=naming)


def _identity(row: Edit) -> Trainee:
    return trainee_in(row)._replace(group=None, is_archived=False)


def _is_erased(row: Edit) -> bool:
    return trainee_in(row).is_erased
