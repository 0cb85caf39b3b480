"""A site's public keys as a file, so that another PC can check its certificates."""

import json
from pathlib import Path
from typing import NamedTuple

from trainer.base.errors import Malformed
from trainer.base.names import clean_name
from trainer.base.text_files import check_nesting, read_text_file
from trainer.i18n.messages import tr
from trainer.records import Records
from trainer.site.entries import Act
from trainer.site.keys import key_id
from trainer.site.ledger import Ledger
from trainer.site.settings import the_site

_FORMAT = "dealer-trainer-keys-1"
_LARGEST_FILE = 1024 * 1024


class SiteKey(NamedTuple):
    public: bytes
    supervisor: str
    site: str
    only: tuple[str, ...] | None = None
    """For a key that is no longer in office, the certificates that it signed while it was."""


def write_site_keys(records: Records) -> str:
    ledger = Ledger(records)
    keyring, issued = ledger.keyring, ledger.of_kinds(Act.CERTIFICATE_ISSUED)
    keys = [
        {
            "public": key.public.hex(),
            "supervisor": keyring.name_of(id_),
            "only": None if keyring.may_sign(id_) else [e.subject for e in issued if e.key == id_],
        }
        for id_, key in keyring.keys.items()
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
