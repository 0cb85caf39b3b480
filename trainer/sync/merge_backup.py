"""Adding another PC's backup to these records."""

from pathlib import Path

from trainer.backups.schedule import back_up
from trainer.base.errors import Malformed
from trainer.i18n.messages import tr
from trainer.records import Records
from trainer.records.backups import BackupReason
from trainer.records.copies import CancelCheck
from trainer.records.merge import spans_between
from trainer.site.ledger import Ledger
from trainer.sync.arrivals import Arrivals, adopt_site, check_is_not_joining, check_may_mix
from trainer.sync.restore import opened_backup


def merge(records: Records, file: Path, check_cancelled: CancelCheck = lambda: None) -> Arrivals:
    """Adds all of the backup's new rows, or none of them."""
    arrivals = Arrivals(records)
    with opened_backup(file, records.folder, records.clock) as other:
        spans, site = spans_between({}, other.merger.marks()), Ledger(other).site
        if spans:
            check_may_mix(records, theirs_is_a_sample=other.actions.are_a_sample())
        if site:
            check_is_not_joining(records)
        back_up(records, BackupReason.MERGE, check_cancelled)
        with records.transaction():
            adopt_site(records, site)
            for batch, _ in other.merger.batches(spans):
                check_cancelled()
                try:
                    arrivals.take(batch)
                except Malformed as fault:
                    raise Malformed(
                        tr("The file {file} cannot be merged. {cause}", cause=fault, file=file)
                    ) from None
    arrivals.finish()
    return arrivals
