"""A supervisor vouches for entries that nobody whom this PC trusts has signed."""

from collections.abc import Sequence

from trainer.backups.schedule import clear_traces
from trainer.base.errors import Malformed
from trainer.records import Records
from trainer.records.store import new_id
from trainer.site.entries import Act
from trainer.site.identities import apply_joins_and_erasures
from trainer.site.ledger import record
from trainer.site.session import Session


def accept(records: Records, session: Session, fingerprints: Sequence[str]) -> None:
    """Accepting another site's first entry makes its supervisors, and their work, count here."""
    if not fingerprints:
        raise Malformed("Tick at least one entry.")
    with records.transaction():
        record(records, session, Act.ENTRIES_ACCEPTED, new_id(), {"accepted": list(fingerprints)})
        has_erased = apply_joins_and_erasures(records)
    if has_erased:
        clear_traces(records)
