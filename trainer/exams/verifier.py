"""One web page that checks a site's certificates in the browser. It holds no personal data."""

import json
from html import escape
from importlib.resources import files
from pathlib import Path

from trainer.base.errors import Refused
from trainer.base.output_files import write_text_file
from trainer.blueprints.blueprint import exam_label
from trainer.engine.notation import Json
from trainer.exams.certificates import Status
from trainer.exams.site_keys import certifying_keys
from trainer.i18n.formats import date_text
from trainer.i18n.language import current_language
from trainer.i18n.messages import tr
from trainer.i18n.prose import quoted
from trainer.records import Records
from trainer.records.preferences import THIS_PC
from trainer.records.sittings import digest
from trainer.site.entries import Act
from trainer.site.ledger import Ledger, record
from trainer.site.roles import Right
from trainer.site.session import Session
from trainer.site.settings import the_site

_EXPORTED = "verifier exported"
_ESCAPED = r"\u003c"


def export_verifier(records: Records, file: Path, session: Session | None = None) -> None:
    """With a supervisor's session, the other PCs learn of the export too."""
    if file.suffix.lower() not in (".html", ".htm"):
        raise Refused(tr("The file name {name} must end in .html.", name=quoted(file.name)))
    trusted = _trusted(records)
    data = {
        "language": current_language().region.replace("_", "-"),
        "site": the_site(records).name,
        "texts": _texts(records),
        **trusted,
    }
    page = files("trainer.exams").joinpath("verifier.html").read_text("utf-8")
    page = page.replace(
        "NO_SCRIPT", escape(tr("This page needs JavaScript to check a certificate."))
    )
    # Nothing that a user has typed can then close the script element.
    write_text_file(file, page.replace(">DATA<", f">{json.dumps(data).replace('<', _ESCAPED)}<"))
    records.preferences.set(THIS_PC, _EXPORTED, digest(trusted))
    if session and session.role.has(Right.MANAGE):
        record(
            records,
            session,
            Act.VERIFIER_EXPORTED,
            Ledger(records).site,
            {"digest": digest(trusted)},
        )


def why_out_of_date(records: Records) -> str:
    """Empty unless a page was exported, and a key or a revocation has changed since."""
    logged = Ledger(records).latest(Act.VERIFIER_EXPORTED)
    # The command asks for no password, so its export must not clear a supervisor's warning.
    exported = logged.body["digest"] if logged else records.preferences.get(THIS_PC, _EXPORTED)
    if exported in (None, digest(_trusted(records))):
        return ""
    return tr(
        "The web page that checks certificates is out of date. "
        "Export it again on the Certificates page, and replace it on your website."
    )


def _trusted(records: Records) -> Json:
    keys = {
        id_: {"public": key.public.hex(), "only": key.only, "digests": dict(key.digests)}
        for id_, key in certifying_keys(records).items()
    }
    revocations = Ledger(records).of_kinds(Act.CERTIFICATE_REVOKED)
    return {
        "keys": keys,
        "revoked": {each.subject: each.when.date().isoformat() for each in revocations},
    }


def _texts(records: Records) -> Json:
    return {
        "title": tr("Check a certificate"),
        "paste": tr("Scan the QR code, or paste the long code from the certificate:"),
        "check": tr("Check"),
        "updated": tr(
            "This page knows of revocations until {date}. "
            "The code is checked on your device, and is not sent anywhere.",
            date=date_text(records.clock.today(), "long"),
        ),
        "adaptive": exam_label("", is_adaptive=True),
        "fixed": exam_label("", is_adaptive=False),
        "statuses": {
            "valid": [
                Status.VALID.label,
                tr("This certificate is genuine. It is an in-house assessment, and not a licence."),
            ],
            "sample": [
                tr("Sample"),
                tr("This certificate belongs to a sample class. It certifies nobody."),
            ],
            "expired": [
                Status.EXPIRED.label,
                tr("This certificate is genuine, but it is no longer valid."),
            ],
            "revoked": [
                Status.REVOKED.label,
                tr("The site has revoked this certificate. It is not valid."),
            ],
            "altered": [
                Status.ALTERED.label,
                tr("This code was changed, or it is not complete. Do not accept it."),
            ],
            "foreign": [
                Status.UNKNOWN_SIGNER.label,
                tr("This page does not know who signed this code. Ask the site that issued it."),
            ],
            "unsupported": [
                tr("Not checked"),
                tr(
                    "This browser cannot check signatures here. "
                    "Use a newer browser, and an address that starts with https."
                ),
            ],
        },
        "facts": {
            "name": tr("Name"),
            "revoked": tr("Revoked on"),
            "expires": tr("Valid until"),
            "house": tr("House"),
            "exam": tr("Exam"),
            "score": tr("Score"),
            "issued": tr("Issued"),
            "id": tr("Certificate ID"),
        },
    }
