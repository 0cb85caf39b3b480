"""Certificates as the records hold them. One that is no longer in force says so on its face."""

from collections.abc import Sequence
from pathlib import Path

from trainer.base.errors import Refused
from trainer.exams.certificates import Issued, Status
from trainer.i18n.prose import listed
from ui.pdf.certificate import write_certificates
from ui.pdf.fonts import missing_characters
from ui.pdf.paper import Paper


def write_issued(file: Path, issued: Sequence[Issued], paper: Paper | None = None) -> None:
    if any(not each.certificate.code for each in issued):
        raise Refused("A certificate whose holder has been erased cannot be printed.")
    stamps = {
        each.certificate.id: each.status.upper()
        for each in issued
        if each.status is not Status.VALID
    }
    write_certificates(file, [each.certificate for each in issued], paper, stamps)


def font_warning(names: Sequence[str]) -> str:
    if not (lacking := [name for name in names if missing_characters(name)]):
        return ""
    return (
        f"This PC has no font for some letters of {listed(lacking)}, which print as boxes. "
        "Install a font for that script."
    )
