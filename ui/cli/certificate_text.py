"""A list of certificates, for a terminal and as JSON."""

from collections.abc import Sequence

from trainer.engine.notation import Json
from trainer.exams.certificates import Issued
from trainer.i18n.messages import tr
from trainer.site.entries import erased_text
from ui.cli.columns import columns

_ERASED = "(erased)"
"""Programs may look for this in place of a name, so it never changes."""


def write_listing(found: Sequence[Issued]) -> list[Json]:
    return [
        {
            "id": each.certificate.id,
            "name": _ERASED if each.certificate.name == erased_text() else each.certificate.name,
            "status": each.status.value,
            "code": each.certificate.code,
            "issued": each.certificate.issued.isoformat(),
            "expires": each.certificate.expires.isoformat(),
        }
        for each in found
    ]


def certificates_text(found: Sequence[Issued]) -> str:
    rows = [
        (
            each.certificate.id,
            each.certificate.name,
            each.status.label,
            each.certificate.issued,
            each.certificate.expires,
        )
        for each in found
    ]
    headings = [tr("Certificate ID"), tr("Name"), tr("Status"), tr("Issued"), tr("Valid until")]
    return columns([headings, *rows], "<<<<<") if rows else tr("There are no certificates.")
