"""A site's public keys as a file, so that another PC can check its certificates."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from trainer.base.errors import Malformed
from trainer.base.names import clean_name
from trainer.base.text_files import check_nesting, read_text_file
from trainer.i18n.messages import tr
from trainer.records import Records
from trainer.site.entries import Act
from trainer.site.keys import key_id
from trainer.site.ledger import Ledger
from trainer.site.roles import Role
from trainer.site.settings import find_site, the_site

_FORMAT = "dealer-trainer-keys-1"
_LARGEST_FILE = 1024 * 1024


class SiteKey(NamedTuple):
    public: bytes
    supervisor: str
    site: str
    only: tuple[str, ...] | None = None
    """For a key that is no longer in office, the certificates that it signed while it was."""
    digests: Mapping[str, str] = MappingProxyType({})
    """The digests of their codes, by id. A certificate whose holder was erased has none."""

    def covers(self, id_: str, code: str) -> bool:
        digest = code_digest(code)
        return self.only is None or (id_ in self.only and self.digests.get(id_, digest) == digest)


def code_digest(code: str) -> str:
    return hashlib.sha256("".join(code.split()).upper().encode()).hexdigest()


def certifying_keys(records: Records) -> dict[str, SiteKey]:
    """By key id. An invigilator's or an auditor's key certifies nothing, and is left out."""
    ledger, site = Ledger(records), find_site(records)
    keyring, issued, found = ledger.keyring, ledger.of_kinds(Act.CERTIFICATE_ISSUED), {}
    for id_, key in keyring.keys.items():
        if key.role is Role.SUPERVISOR:
            found[id_] = SiteKey(key.public, keyring.name_of(id_), site.name if site else "")
            if not keyring.may_sign(id_):
                own = {each.subject: each.words.get("code") for each in issued if each.key == id_}
                digests = {each: code_digest(code) for each, code in own.items() if code}
                found[id_] = found[id_]._replace(only=tuple(own), digests=digests)
    return found


def write_site_keys(records: Records) -> str:
    keys = [
        {"public": key.public.hex(), "supervisor": key.supervisor, "only": key.only}
        | ({"digests": key.digests} if key.digests else {})
        for key in certifying_keys(records).values()
    ]
    return json.dumps({"format": _FORMAT, "site": the_site(records).name, "keys": keys}, indent=2)


def read_site_keys(file: Path) -> dict[str, SiteKey]:
    try:
        text = read_text_file(file, _LARGEST_FILE)
        check_nesting(text)
        keys = _keys_in(text)
    except Malformed as fault:
        raise Malformed(
            tr("The key file {file} cannot be used. {cause}", cause=fault, file=file)
        ) from None
    return {key_id(key.public): key for key in keys}


def _keys_in(text: str) -> list[SiteKey]:
    try:
        value = json.loads(text)
        if value["format"] == _FORMAT:
            return [
                SiteKey(
                    bytes.fromhex(key["public"]),
                    clean_name(key["supervisor"]),
                    clean_name(value["site"]),
                    None if key["only"] is None else tuple(key["only"]),
                    dict(key.get("digests", {})),
                )
                for key in value["keys"]
            ]
    except (ValueError, LookupError, TypeError, RecursionError):
        pass
    raise Malformed(
        tr(
            "The file does not contain the public keys of a site. "
            "Ask the site to export them again."
        )
    )
