"""Taking in another PC's rows, and what follows from them."""

from collections import Counter
from collections.abc import Mapping

from trainer.backups.schedule import clear_traces
from trainer.base.errors import Refused
from trainer.base.this_pc import this_pc
from trainer.i18n.formats import number_text
from trainer.i18n.messages import tr
from trainer.records import Records
from trainer.records.merge import Batch, Conflict
from trainer.records.preferences import THIS_PC
from trainer.site.identities import apply_joins_and_erasures
from trainer.site.ledger import OWN_SITE
from trainer.site.signed_edits import inherit_edits
from trainer.site.wrappings import shred_old_wrappings


class Arrivals:
    def __init__(self, records: Records) -> None:
        self._records = records
        self.added = Counter[str]()
        self.conflicts: list[Conflict] = []
        self._has_erased = False
        self._had_a_site = records.actions.exist()

    @property
    def concern_people(self) -> bool:
        """Whether names, PINs, exams or the log have changed, and so perhaps the findings."""
        return bool(self.added.keys() & {"trainee_details", "pins", "actions", "disputes"})

    def take(self, batch: Batch) -> None:
        """Call it inside a transaction."""
        added, conflicts = self._records.merger.take_in(batch)
        if added.keys() & {"trainees", "trainee_details", "pins", "words", "actions"}:
            self._has_erased |= apply_joins_and_erasures(self._records)
            shred_old_wrappings(self._records)
        self.added += added
        self.conflicts += conflicts

    def finish(self) -> None:
        """Call it once the rows are committed."""
        if not self._had_a_site and self.added["actions"]:
            with self._records.transaction():
                inherit_edits(self._records)
                apply_joins_and_erasures(self._records)
        if self._has_erased:
            clear_traces(self._records)

    def __str__(self) -> str:
        return added_text(self.added) if self.added else tr("There were no new records.")


def added_text(added: Mapping[str, int]) -> str:
    """`added` counts the new rows of each table."""
    return tr(
        "New answers: {answers}. New trainees: {trainees}. New audit log entries: {entries}.",
        answers=number_text(added["answers"]),
        trainees=number_text(added["trainees"]),
        entries=number_text(added["actions"]),
    )


def check_may_mix(records: Records, *, theirs_is_a_sample: bool) -> None:
    if not records.is_empty() and records.actions.are_a_sample() != theirs_is_a_sample:
        raise Refused(tr("A sample class cannot be mixed with real records."))


def check_is_not_joining(records: Records) -> None:
    """A backup must not bring in other supervisors before a first sync brings the site's own."""
    if this_pc(records.folder).has_joined and not records.actions.exist():
        raise Refused(
            tr("This PC is connected to a site that already exists. Sync to get its supervisors.")
        )


def adopt_site(records: Records, site: str) -> None:
    """A PC with no site of its own takes this one, and its supervisors."""
    if site and not records.actions.exist():
        records.preferences.set(THIS_PC, OWN_SITE, site)
