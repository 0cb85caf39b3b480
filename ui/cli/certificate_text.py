"""A list of certificates, for a terminal and as JSON."""

from collections.abc import Sequence

from trainer.engine.notation import Json
from trainer.exams.certificates import Issued
from ui.cli.columns import columns


def write_listing(found: Sequence[Issued]) -> list[Json]:
    return [
        {
            "id": each.certificate.id,
            "name": each.certificate.name,
            "status": each.status.value,
            "code": each.certificate.code,
            "issued": each.certificate.issued.isoformat(),
            "expires": each.certificate.expires.isoformat(),
        }
        for each in found
    ]


def certificates_text(found: Sequence[Issued]) -> str:
    keys = ("id", "name", "status", "issued", "expires")
    rows = [[each[key] for key in keys] for each in write_listing(found)]
    headings = ["Id", "Name", "Status", "Issued", "Valid until"]
    return columns([headings, *rows], "<<<<<") if rows else "There are no certificates."
