"""Several sites can share one backend. Chooses this PC's site, and accepts another's entries."""

from collections.abc import Sequence

from trainer.backups.schedule import clear_traces
from trainer.base.errors import Malformed, Refused
from trainer.base.names import match_key
from trainer.i18n.formats import or_list
from trainer.i18n.messages import tr
from trainer.i18n.prose import quoted
from trainer.records import Records
from trainer.records.preferences import THIS_PC
from trainer.records.store import new_id
from trainer.site.entries import Act, entry_from_row
from trainer.site.identities import apply_joins_and_erasures
from trainer.site.keyring import KEYRING_ACTS, Keyring
from trainer.site.ledger import OWN_SITE, record
from trainer.site.session import Session


def sites_here(records: Records) -> dict[str, str]:
    """Each site's name, as its own supervisors give it, by its id."""
    actions, found = records.actions, {}
    for founding in actions.of_kinds([Act.SITE_FOUNDED]):
        keyring = Keyring(actions.of_kinds(KEYRING_ACTS), founding.id)
        for row in filter(keyring.vouches_for, actions.about(founding.id)):
            if row.kind == Act.SITE_NAMED:
                found[founding.id] = entry_from_row(row).body["name"]
    return found


def belong_to(records: Records, site: str) -> None:
    """`site` is a name or an id."""
    sites = sites_here(records)
    ids = [id_ for id_, name in sites.items() if match_key(site) in (id_, match_key(name))]
    if not sites:
        raise Refused(tr("These records have no site yet."))
    if len(ids) != 1:
        known = or_list(f"{name} ({id_})" for id_, name in sites.items())
        raise Refused(
            tr(
                "{name} does not match exactly one site in these records. "
                "Use the name or the ID of one of these sites: {sites}.",
                name=quoted(site),
                sites=known,
            )
        )
    with records.transaction():
        records.preferences.set(THIS_PC, OWN_SITE, ids[0])
        apply_joins_and_erasures(records)


def accept(records: Records, session: Session, fingerprints: Sequence[str]) -> None:
    """Accepting another site's first entry makes its supervisors, and their work, count here."""
    if not fingerprints:
        raise Malformed(tr("Select at least one entry."))
    with records.transaction():
        record(records, session, Act.ENTRIES_ACCEPTED, new_id(), {"accepted": list(fingerprints)})
        has_erased = apply_joins_and_erasures(records)
    if has_erased:
        clear_traces(records)
