"""The box that checks a certificate. Anyone may use it."""

from trainer.base.errors import Refused
from trainer.exams.site_keys import SiteKey, read_site_keys
from trainer.exams.verification import verify
from trainer.i18n.prose import counted
from ui.app.context import AppContext
from ui.exam.listings import STATUS_COLOURS
from ui.frames.form import FormScreen, show_form
from ui.widgets import colours, fields, file_dialogs
from ui.widgets.buttons import Button


class CertificateCheck:
    def __init__(self, app: AppContext) -> None:
        self._app = app
        self._keys: dict[str, SiteKey] = {}
        self._form = FormScreen(
            "Check a certificate",
            ["Scan the QR code, paste the long code, or type the id. No network is needed."],
            {"code": fields.text("Code or id", hint="DT1-…")},
            "Check",
            cancel="Back",
            extras=[Button("Use another site's keys…", self._add_keys)],
        )
        show_form(app, self._form, self._check)

    def _check(self) -> None:
        form, records = self._form, self._app.records
        if not (code := form.values()["code"].strip()):
            form.refuse("Paste or scan a code first.")
            return
        verdict = verify(code, records, records.clock.today(), self._keys)
        form.say(" ".join([verdict.sentence, *verdict.caveats]), STATUS_COLOURS[verdict.status])
        form.select_text()

    def _add_keys(self) -> None:
        form, window = self._form, self._app.window
        if file := file_dialogs.file_to_open(window, "A site's public keys", "Key files (*.json)"):
            try:
                self._keys.update(read_site_keys(file))
            except Refused as refusal:
                form.refuse(refusal.sentence)
            else:
                form.say(f"Checking with {counted(len(self._keys), 'more key')}.", colours.MUTED)
