"""Saving any document as a PDF, or sending it to a printer."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from trainer.i18n.messages import tr
from trainer.records import Records
from trainer.site.logo import site_logo
from ui.app.context import AppContext
from ui.frames.long_work import save_file
from ui.widgets.buttons import Button
from ui.widgets.dialogs import Dialog

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter

    from ui.pdf.writer import Output

WriteDocument: TypeAlias = Callable[[Records, "Output"], object]
"""Calls a writer of `ui.pdf` with the output. It runs on the worker thread."""


def offer_document(app: AppContext, name: str, write: WriteDocument) -> None:
    """Ask whether to print the document or to save it, and do that."""
    dialog = Dialog(app.window, name)
    chosen: list[Callable[[AppContext, str, WriteDocument], None]] = []

    def choose(action: Callable[[AppContext, str, WriteDocument], None]) -> None:
        chosen.append(action)
        dialog.accept()

    dialog.add_button(Button(tr("Cancel"), dialog.reject, "Esc"))
    dialog.add_button(Button(tr("Print…"), lambda: choose(print_document)))
    dialog.add_button(Button(tr("Save as PDF…"), lambda: choose(save_document)), focused=True)
    if dialog.run():
        chosen[0](app, name, write)


def save_document(app: AppContext, name: str, write: WriteDocument) -> None:
    save_file(app, name, ".pdf", partial(_write_with_logo, write))


def print_document(app: AppContext, name: str, write: WriteDocument) -> None:
    if printer := choose_printer(app):
        app.background.run(
            lambda records: _write_with_logo(write, records, printer),
            app,
            lambda _: app.notify(tr("Sent to the printer: {name}", name=name)),
            app.warn,
        )


def choose_printer(app: AppContext) -> "QPrinter | None":
    from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo

    if not QPrinterInfo.availablePrinterNames():
        app.warn(tr("This PC has no printer. Add one in the system settings, or save a PDF."))
        return None
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    dialog = QPrintDialog(printer, app.window)
    # Qt would write such a file itself, with no guard against replacing the records.
    dialog.setOption(QPrintDialog.PrintDialogOption.PrintToFile, False)
    is_accepted = dialog.exec()
    dialog.deleteLater()
    return printer if is_accepted else None


def _write_with_logo(write: WriteDocument, records: Records, device: "Path | QPrinter") -> None:
    from ui.pdf.writer import Output

    write(records, Output(device, site_logo(records)))
