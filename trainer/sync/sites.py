"""Several casinos can share one place. Each PC belongs to one of their sites."""

from trainer.base.errors import Refused
from trainer.base.names import match_key
from trainer.i18n.prose import listed, quoted
from trainer.records import Records
from trainer.records.preferences import THIS_PC
from trainer.site.entries import Act, read_entry
from trainer.site.identities import apply_joins_and_erasures
from trainer.site.keyring import KEYRING_ACTS, Keyring
from trainer.site.ledger import OWN_SITE


def sites_here(records: Records) -> dict[str, str]:
    """Each site's name, as its own supervisors give it, by its id."""
    actions, found = records.actions, {}
    for founding in actions.of_kinds([Act.SITE_FOUNDED]):
        keyring = Keyring(actions.of_kinds(KEYRING_ACTS), founding.id)
        for row in filter(keyring.vouches_for, actions.about(founding.id)):
            if row.kind == Act.SITE_NAMED:
                found[founding.id] = read_entry(row).body["name"]
    return found


def belong_to(records: Records, site: str) -> None:
    """`site` is a name or an id."""
    sites = sites_here(records)
    ids = [id_ for id_, name in sites.items() if match_key(site) in (id_, match_key(name))]
    if len(ids) != 1:
        known = listed((f"{name} ({id_})" for id_, name in sites.items()), "or") or "none yet"
        raise Refused(f"There is no single site {quoted(site)} in these records; there is {known}.")
    with records.transaction():
        records.preferences.set(THIS_PC, OWN_SITE, ids[0])
        apply_joins_and_erasures(records)
