"""Who may sign, worked out from the log: trust flows from the first supervisor's own key."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from trainer.records.actions import ActionRow
from trainer.site.entries import Act, Entry, is_intact, read_entry
from trainer.site.keys import key_id

KEYRING_ACTS = (
    Act.SITE_FOUNDED,
    Act.SUPERVISOR_ADDED,
    Act.KEY_ENDORSED,
    Act.SUPERVISOR_DISABLED,
    Act.SUPERVISOR_ENABLED,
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
    def __init__(self, rows: Iterable[ActionRow]) -> None:
        """`rows` are the log's entries of the `KEYRING_ACTS`, in order."""
        self.keys: dict[str, Key] = {}
        """Replaced ones too, so that what they signed can still be checked."""
        self.supervisors: dict[str, Supervisor] = {}
        self._in_office: list[tuple[int, frozenset[str]]] = []
        for row in rows:
            if self.vouches_for(row) or (not self.keys and _is_founding(row)):
                self._apply(read_entry(row))
                self._in_office.append((row.seq, self._active_keys()))

    def may_sign(self, key: str) -> bool:
        return key in self._active_keys()

    def vouches_for(self, row: ActionRow) -> bool:
        """Whether a row is as it was signed, by someone who could sign at the time."""
        if not self._in_office:
            return False
        founded_at, founders = self._in_office[0]
        before = (keys for seq, keys in reversed(self._in_office) if seq < row.seq)
        signers = next(before, founders if row.seq == founded_at else frozenset())
        return row.key in signers and is_intact(row, self.keys[row.key].public)

    def name_of(self, key: str) -> str:
        return self.supervisors[self.keys[key].supervisor].name if key in self.keys else "Unknown"

    def _active_keys(self) -> frozenset[str]:
        return frozenset(each.key for each in self.supervisors.values() if each.is_active)

    def _apply(self, entry: Entry) -> None:
        who = entry.subject
        if "public" in entry.body:
            public = bytes.fromhex(entry.body["public"])
            self.keys[key_id(public)] = Key(public, who)
            known = self.supervisors.get(who, Supervisor(who, entry.said("name"), ""))
            self.supervisors[who] = known._replace(key=key_id(public))
        elif who in self.supervisors:
            is_active = entry.kind == Act.SUPERVISOR_ENABLED
            self.supervisors[who] = self.supervisors[who]._replace(is_active=is_active)


def _is_founding(row: ActionRow) -> bool:
    try:
        public = bytes.fromhex(json.loads(row.body)["public"])
    except (ValueError, KeyError, TypeError):
        return False
    return row.kind == Act.SITE_FOUNDED and row.key == key_id(public) and is_intact(row, public)
