"""The system's dialogs for choosing a file."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

BACKUPS = "Backups (*.sqlite *.sqlite.gz)"
_LAST_FOLDER = "last folder"


def where_to_save(window: QWidget, name: str) -> Path | None:
    suffix = Path(name).suffix[1:]
    dialog = _dialog(window, "Save", f"{suffix.upper()} files (*.{suffix})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(name)
    return _chosen(window, dialog)


def file_to_open(window: QWidget, title: str, kinds: str) -> Path | None:
    dialog = _dialog(window, title, f"{kinds};;All files (*)")
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return _chosen(window, dialog)


def folder_to_use(window: QWidget, title: str) -> Path | None:
    dialog = _dialog(window, title, "")
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.setOption(QFileDialog.Option.ShowDirsOnly)
    return _chosen(window, dialog)


def _dialog(window: QWidget, title: str, kinds: str) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    usual = documents if Path(documents).is_dir() else str(Path.home())
    dialog = QFileDialog(window, title, window.property(_LAST_FOLDER) or usual, kinds)
    dialog.resize(window.size() * 0.7)
    return dialog


def _chosen(window: QWidget, dialog: QFileDialog) -> Path | None:
    # When a folder's path is typed, Qt puts the folder on show before it.
    file = Path(dialog.selectedFiles()[-1]) if dialog.exec() else None
    dialog.deleteLater()
    if file:
        window.setProperty(_LAST_FOLDER, str(file.parent))
    return file
