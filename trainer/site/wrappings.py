"""A supervisor's wrapped key travels as the words of a signed entry, so every PC has it."""

import json

from trainer.engine.notation import Json
from trainer.records import Records
from trainer.records.actions import ActionRow
from trainer.site.entries import Act, entry_from_row
from trainer.site.keys import key_id
from trainer.site.ledger import Ledger

_FIRST = (Act.SITE_FOUNDED, Act.SUPERVISOR_ADDED, Act.KEY_ENDORSED)
_LATER = (Act.PASSWORD_CHANGED, Act.PASSWORD_RECOVERED)


def wrapped_key(records: Records, key: str) -> Json:
    keyring = Ledger(records).keyring
    rows = [
        row
        for row in _wrappings(records).get(key, [])
        if row.kind in _LATER or keyring.vouches_for(row)
    ]
    return entry_from_row(rows[-1]).words if rows else {}


def shred_old_wrappings(records: Records) -> None:
    """An old password opens the same key, so its wrapping must not stay."""
    old = [
        row.id
        for rows in _wrappings(records).values()
        for row in rows[:-1]
        if row.words and rows[-1].kind in _LATER and rows[-1].words
    ]
    if old:
        records.actions.shred_words(old)


def _wrappings(records: Records) -> dict[str, list[ActionRow]]:
    """By key, oldest first. Only a key's holder can sign a later one."""
    keyring, found = Ledger(records).keyring, dict[str, list[ActionRow]]()
    for row in filter(keyring.is_intact, records.actions.of_kinds(_FIRST)):
        found.setdefault(key_id(bytes.fromhex(json.loads(row.body)["public"])), []).append(row)
    for row in filter(keyring.is_intact, records.actions.of_kinds(_LATER)):
        found.setdefault(row.key, []).append(row)
    return found
