"""Who may sign, worked out from the log: trust flows from the first supervisor's own key."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from trainer.names import match_key
from trainer.records.actions import ActionRow
from trainer.site.entries import Act
from trainer.site.trust import Link, Trust

KEYRING_ACTS = (
    Act.SITE_FOUNDED,
    Act.SUPERVISOR_ADDED,
    Act.KEY_ENDORSED,
    Act.SUPERVISOR_DISABLED,
    Act.SUPERVISOR_ENABLED,
    Act.ENTRIES_ACCEPTED,
)


class Supervisor(NamedTuple):
    id: str
    name: str
    key: str
    is_active: bool = True


class Key(NamedTuple):
    public: bytes
    supervisor: str


class Keyring:
    def __init__(self, rows: Sequence[ActionRow], site: str | None = None) -> None:
        """`rows` are the log's entries of the `KEYRING_ACTS`, in order."""
        self._trust = trust = Trust(rows, site)
        self.site, self.vouches_for, self.is_intact = trust.site, trust.counts, trust.is_intact
        self.keys: dict[str, Key] = {}
        """Replaced ones too, so that what they signed can still be checked."""
        self.supervisors: dict[str, Supervisor] = {}
        self._namesakes = Counter[str]()
        for link in trust.links:
            if trust.counts(link.row):
                self._apply(link)

    def may_sign(self, key: str) -> bool:
        return any(each.is_active and each.key == key for each in self.supervisors.values())

    def name_of(self, key: str) -> str:
        if key in self.keys:
            return self.supervisors[self.keys[key].supervisor].name
        claims = (link.body.get("name") for link in self._trust.links if link.new_key == key)
        return f"{next(filter(None, claims), 'Unknown')} (not trusted)"

    def _apply(self, link: Link) -> None:
        who = link.row.subject
        if link.public:
            self.keys[link.new_key] = Key(link.public, who)
            known = self.supervisors.get(who) or Supervisor(who, self._own_name(link), "")
            self.supervisors[who] = known._replace(key=link.new_key)
        elif who in self.supervisors:
            is_active = link.row.kind == Act.SUPERVISOR_ENABLED
            self.supervisors[who] = self.supervisors[who]._replace(is_active=is_active)

    def _own_name(self, link: Link) -> str:
        """Two PCs can each add a Sam, and both must be able to sign in."""
        name = str(link.body.get("name", "Unknown"))
        self._namesakes[match_key(name)] += 1
        number = self._namesakes[match_key(name)]
        return name if number == 1 else f"{name} ({number})"


keyring_of = lru_cache(maxsize=4)(Keyring)
"""One report asks a dozen times, and the same rows always give the same keyring."""
