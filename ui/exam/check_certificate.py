"""The box that checks a certificate. Anyone may use it."""

from trainer.base.errors import Refused
from trainer.exams.site_keys import SiteKey, read_site_keys
from trainer.exams.verification import verify
from trainer.i18n.prose import counted
from ui.app.context import AppContext
from ui.exam.listings import STATUS_COLOURS
from ui.screens.form import FormScreen
from ui.widgets import colours, fields, file_dialogs
from ui.widgets.buttons import Button


def check_a_code(app: AppContext) -> None:
    keys: dict[str, SiteKey] = {}

    def check() -> None:
        if not (code := form.values()["code"].strip()):
            form.refuse("Paste or scan a code first.")
            return
        verdict = verify(code, app.records, app.records.clock.today(), keys)
        form.say(" ".join([verdict.sentence, *verdict.caveats]), STATUS_COLOURS[verdict.status])
        form.select_text()

    def add_keys() -> None:
        if file := file_dialogs.file_to_open(
            app.window, "A site's public keys", "Key files (*.json)"
        ):
            try:
                keys.update(read_site_keys(file))
            except Refused as refusal:
                form.refuse(refusal.sentence)
            else:
                form.say(f"Checking with {counted(len(keys), 'more key')}.", colours.MUTED)

    form = FormScreen(
        "Check a certificate",
        ["Scan the QR code, paste the long code, or type the id. No network is needed."],
        {"code": fields.text("Code or id", hint="DT1-…")},
        "Check",
        cancel="Back",
        extras=[Button("Use another site's keys…", add_keys)],
    )
    form.submitted.connect(check)
    form.cancelled.connect(app.navigator.pop)
    app.navigator.push(form)
