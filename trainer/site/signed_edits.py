"""How far each row of trainees' details and PINs is trusted, and supervisors' signing of them."""

import json
from collections.abc import Iterable
from enum import IntEnum

from trainer.records import Records
from trainer.records.edits import DETAILS, Edit, profile_id
from trainer.records.store import new_id
from trainer.site.entries import EDITS, Act, Entry
from trainer.site.ledger import Ledger, record
from trainer.site.session import Session

_INHERITED = "inherited"
_ADOPTING_ACTS = (Act.SITE_FOUNDED, Act.EDITS_SIGNED)
_EDITING_ACTS = (
    Act.TRAINEES_ADDED,
    Act.TRAINEE_CHANGED,
    Act.DETAILS_JOINED,
    Act.TRAINEE_ERASED,
    Act.PIN_CLEARED,
    Act.PINS_ISSUED,
)


class Backing(IntEnum):
    """Why a row counts. A row with stronger backing replaces a row with weaker backing."""

    NONE = 0
    INHERITED = 1
    """A PC received it when it joined a site that had not begun to sign edits."""
    FIRST = 2
    """The profile's id was made from it."""
    LOCAL = 3
    """One of the site's PCs made it, or held it at the upgrade."""
    SUPERVISOR = 4
    """A supervisor made it."""


class Backings:
    """The backing of every row, as the log and this PC's own unsigned rows give it."""

    def __init__(self, records: Records, ledger: Ledger) -> None:
        self._has_site = bool(ledger.site)
        entries, unsigned = _signing_entries(ledger), records.trainees.edits.unsigned
        claims = [(each.digest, Backing.LOCAL, 0) for each in unsigned()]
        if not entries:
            claims += [(each.digest, Backing.INHERITED, 0) for each in unsigned(inherited=True)]
        for position, entry in enumerate(entries, 1):
            if entry.kind in _ADOPTING_ACTS:
                claims += [(each, Backing.INHERITED, 0) for each in entry.body.get(_INHERITED, ())]
                claims += [(each, Backing.LOCAL, 0) for each in entry.body[EDITS]]
            else:
                claims += [(each, Backing.SUPERVISOR, position) for each in entry.body[EDITS]]
        self._found = {digest: (backing, position) for digest, backing, position in sorted(claims)}
        for edit in _logged_by_the_first_release(records, ledger):
            self._found.setdefault(edit.digest, (Backing.LOCAL, 0))

    def of(self, edit: Edit) -> Backing:
        return self.rank(edit)[0]

    def rank(self, edit: Edit) -> tuple[Backing, int, int, str]:
        """Supervisors' own edits go by the order of the log, and the rest by their revision."""
        if not self._has_site:
            return Backing.LOCAL, 0, edit.revision, edit.id
        backing, position = self._found.get(edit.digest, (Backing.NONE, 0))
        if edit.table == DETAILS and profile_id(edit.id, *edit.content[:2]) == edit.trainee:
            backing = max(backing, Backing.FIRST)
        return backing, position, edit.revision, edit.id


def sign_waiting_edits(records: Records, session: Session) -> None:
    """Sign the rows that this PC made or held at the upgrade, and none that arrived since."""
    edits = records.trainees.edits
    if not edits.unsigned() and not edits.unsigned(inherited=True):
        return
    with records.transaction():
        local = edits.take_for_signing(edits.unsigned())
        inherited = edits.take_for_signing(edits.unsigned(inherited=True))
        if inherited and _signing_entries(Ledger(records)):
            inherited = []
        if local or inherited:
            body = {EDITS: local, _INHERITED: inherited}
            record(records, session, Act.EDITS_SIGNED, new_id(), body)


def inherit_edits(records: Records) -> None:
    """For a PC that has just joined: keep the edits of a site that has not begun to sign them."""
    if _signing_entries(Ledger(records)):
        return
    # A row that any site's supervisor signed as they made it is newer than the upgrade.
    bodies = (row.body for row in records.actions.of_kinds(_EDITING_ACTS))
    newer = {digest for body in bodies for digest in _digests_in(body)}
    older = (each for each in records.trainees.edits.all() if each.digest not in newer)
    records.trainees.edits.await_signature(filter(_has_old_form, older), inherited=True)


def _signing_entries(ledger: Ledger) -> list[Entry]:
    entries = ledger.of_kinds(*_ADOPTING_ACTS, *_EDITING_ACTS)
    return [each for each in entries if EDITS in each.body]


def _logged_by_the_first_release(records: Records, ledger: Ledger) -> Iterable[Edit]:
    """Its entries name no row. Each vouches for the row of its moment, if there is only one."""
    for entry in ledger.of_kinds(Act.TRAINEE_CHANGED):
        if EDITS not in entry.body:
            rows = records.trainees.edits.details_changed_at(entry.subject, entry.when)
            if len(rows) == 1:
                yield rows[0]


def _digests_in(body: str) -> Iterable[str]:
    try:
        return list(map(str, json.loads(body)[EDITS]))
    except (ValueError, TypeError, KeyError):
        return ()


def _has_old_form(edit: Edit) -> bool:
    return edit.table == DETAILS or '"follows"' not in (edit.content[0] or "")
