"""The first things that a supervisor should do at a new site."""

from typing import Literal, NamedTuple

from trainer.base.this_pc import this_pc
from trainer.i18n.messages import tr
from trainer.records import Records
from trainer.site.entries import Act
from trainer.site.ledger import Ledger
from trainer.site.settings import find_site


class Step(NamedTuple):
    id: Literal["rules", "people", "second-folder", "exam"]
    label: str
    is_done: bool


def checklist(records: Records) -> list[Step]:
    """Works out each step from the records, so that nothing is ticked by hand or stored."""
    if records.actions.are_a_sample():
        return []
    site = find_site(records)
    has_second_folder = bool(this_pc(records.folder).second_folder)
    has_held_an_exam = Ledger(records).has_any(Act.SITTING_FINISHED)
    return [
        Step("rules", tr("Confirm the house rules"), bool(site and site.is_confirmed)),
        Step("people", tr("Add people"), bool(records.trainees.known())),
        Step("second-folder", tr("Set a second backup folder"), has_second_folder),
        Step("exam", tr("Hold a first exam"), has_held_an_exam),
    ]
