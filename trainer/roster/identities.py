"""Joins and erasures take effect only through entries that count, wherever they were made."""

from trainer.records import Records
from trainer.site.entries import Act
from trainer.site.ledger import Ledger

TWIN_OF_A_LEAVER = "twin of a leaver"
"""A preference of a profile that was one person with another, when another PC erased only that."""


def apply_joins_and_erasures(records: Records) -> bool:
    """Returns whether anything was erased."""
    ledger, trainees = Ledger(records), records.trainees
    erasures = ledger.of_kinds(Act.TRAINEE_ERASED)
    leavers = [(id_, each.subject) for each in erasures for id_ in each.body["profiles"]]
    due = {id_ for id_, _ in leavers} & trainees.erased_somewhere() - trainees.leavers()
    for twin in {each for id_ in due for each in trainees.profiles(id_)} - due:
        records.preferences.set(twin, TWIN_OF_A_LEAVER, True)
    if due:
        trainees.shred(due)
    joins = [(each.body["joined"], each.subject) for each in ledger.of_kinds(Act.TRAINEES_JOINED)]
    trainees.work_out_people([(one, to) for one, to in joins + leavers if one != to])
    return bool(due)
