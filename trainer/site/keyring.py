"""Who may sign, worked out from the log: trust flows from the first supervisor's own key."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from trainer.base.names import match_key
from trainer.i18n.messages import tr
from trainer.records.actions import ActionRow
from trainer.site.entries import Act
from trainer.site.roles import Role, role_in
from trainer.site.trust import Link, Trust

KEYRING_ACTS = (
    Act.SITE_FOUNDED,
    Act.SUPERVISOR_ADDED,
    Act.KEY_ENDORSED,
    Act.SUPERVISOR_DISABLED,
    Act.SUPERVISOR_ENABLED,
    Act.ENTRIES_ACCEPTED,
)
_VERDICTS_KEPT = 2048
"""One page after another asks about the same entries."""


class Supervisor(NamedTuple):
    id: str
    name: str
    key: str
    is_active: bool = True
    role: Role = Role.SUPERVISOR


class Key(NamedTuple):
    public: bytes
    supervisor: str
    role: Role


class Keyring:
    def __init__(self, rows: Sequence[ActionRow], site: str | None = None) -> None:
        """`rows` are the log's entries of the `KEYRING_ACTS`, in order."""
        self._trust = trust = Trust(rows, site)
        self.site, self.is_intact = trust.site, trust.is_intact
        self.vouches_for = lru_cache(maxsize=_VERDICTS_KEPT)(trust.counts)
        self.vouches_for_copy = trust.copy_counts
        self.keys: dict[str, Key] = {}
        """Replaced ones too, so that what they signed can still be checked."""
        self.supervisors: dict[str, Supervisor] = {}
        counting = [link for link in trust.links if trust.counts(link.row)]
        for link in counting:
            self._apply(link)
        self._tell_namesakes_apart(counting)

    def may_sign(self, key: str) -> bool:
        return any(each.is_active and each.key == key for each in self.supervisors.values())

    def name_of(self, key: str) -> str:
        if key in self.keys:
            return self.supervisors[self.keys[key].supervisor].name
        claims = (link.body.get("name") for link in self._trust.links if link.new_key == key)
        name = next(filter(None, claims), None)
        return tr("{name} (not trusted)", name=name) if name else tr("Unknown (not trusted)")

    def _apply(self, link: Link) -> None:
        who = link.row.subject
        if link.public:
            self.keys[link.new_key] = Key(link.public, who, role_in(link.body))
            name = str(link.body.get("name", "?"))
            known = self.supervisors.get(who) or Supervisor(who, name, "")
            self.supervisors[who] = known._replace(key=link.new_key, role=role_in(link.body))
        elif who in self.supervisors:
            is_active = link.row.kind == Act.SUPERVISOR_ENABLED
            self.supervisors[who] = self.supervisors[who]._replace(is_active=is_active)

    def _tell_namesakes_apart(self, links: Sequence[Link]) -> None:
        """Two PCs or sites can each have a Sam. Both must sign in, and this site's as before."""
        ours = set[str]()
        for link in links:
            signer = self.keys.get(link.row.key)
            if link.row.id == self.site or (
                link.row.kind == Act.SUPERVISOR_ADDED and signer and signer.supervisor in ours
            ):
                ours.add(link.row.subject)
        bearers = Counter[str]()
        for each in sorted(self.supervisors.values(), key=lambda each: each.id not in ours):
            bearers[match_key(each.name)] += 1
            if (number := bearers[match_key(each.name)]) > 1:
                self.supervisors[each.id] = each._replace(name=f"{each.name} ({number})")


keyring_of = lru_cache(maxsize=4)(Keyring)
"""One report asks a dozen times, and the same rows always give the same keyring."""
