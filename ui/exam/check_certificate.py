"""The box that checks a certificate. Anyone may use it."""

from trainer.base.errors import Refused
from trainer.exams.site_keys import SiteKey, read_site_keys
from trainer.exams.verification import verify
from trainer.i18n.messages import tr, tr_plural
from ui.app.context import AppContext
from ui.exam.listings import STATUS_TONES
from ui.frames.form import FormScreen, show_form
from ui.widgets import colours, fields, file_dialogs
from ui.widgets.buttons import Button


class CertificateCheck:
    def __init__(self, app: AppContext) -> None:
        self._app = app
        self._keys: dict[str, SiteKey] = {}
        self._form = FormScreen(
            tr("Check a certificate"),
            [
                tr(
                    "Scan the QR code, paste the long code, or type the certificate ID. "
                    "You do not need a network."
                )
            ],
            {"code": fields.text(tr("Code or certificate ID"), hint="DT1-…")},
            tr("Check"),
            cancel=tr("Back"),
            extras=[Button(tr("Use another site's keys…"), self._add_keys)],
        )
        show_form(app, self._form, self._check)

    def _check(self) -> None:
        form, records = self._form, self._app.records
        if not (code := form.values()["code"].strip()):
            form.refuse(tr("Scan, paste or type a code first."))
            return
        verdict = verify(code, records, records.clock.today(), self._keys)
        form.say(
            " ".join([verdict.sentence, *verdict.caveats]), STATUS_TONES[verdict.status].colour
        )
        form.select_text()

    def _add_keys(self) -> None:
        form, window = self._form, self._app.window
        if file := file_dialogs.file_to_open(
            window, tr("Choose a site's public keys"), file_dialogs.kind(tr("Key files"), "json")
        ):
            try:
                self._keys.update(read_site_keys(file))
            except Refused as refusal:
                form.refuse(str(refusal))
            else:
                form.say(
                    tr_plural(
                        "{count} key from another site is now used too.",
                        "{count} keys from other sites are now used too.",
                        len(self._keys),
                    ),
                    colours.MUTED,
                )
