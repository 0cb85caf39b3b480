"""A site's logo for its PDFs. It is an entry of the log, so every PC of the site has it."""

from base64 import b64decode, b64encode

from trainer.base.errors import Malformed
from trainer.base.text_files import size_words
from trainer.i18n.messages import tr
from trainer.records import Records
from trainer.site.entries import Act
from trainer.site.ledger import Ledger, record
from trainer.site.session import Session

LARGEST_LOGO = 128 << 10
"""In bytes. The log keeps every logo that a site has had, and is read often."""
_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"


def set_logo(records: Records, session: Session, png: bytes | None) -> None:
    """None removes the logo."""
    if png is not None and not png.startswith(_PNG_SIGNATURE):
        raise Malformed(tr("This file is not a PNG picture. Choose another file."))
    if png and len(png) > LARGEST_LOGO:
        raise Malformed(
            tr(
                "The logo is larger than the maximum of {size}. Choose a smaller picture.",
                size=size_words(LARGEST_LOGO),
            )
        )
    with records.transaction():
        if png != site_logo(records):
            body = {"png": b64encode(png).decode() if png else None}
            record(records, session, Act.LOGO_SET, Ledger(records).site, body)


def site_logo(records: Records) -> bytes | None:
    entry = Ledger(records).latest(Act.LOGO_SET)
    return b64decode(entry.body["png"]) if entry and entry.body["png"] else None
