"""The system's dialogs for choosing a file."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QHeaderView, QTreeView, QWidget

from trainer.i18n.messages import tr

_LAST_FOLDER = "last folder"


def kind(name: str, *suffixes: str) -> str:
    """A kind of file, as a dialog offers it."""
    return f"{name} ({' '.join(f'*.{suffix}' for suffix in suffixes)})"


def backups() -> str:
    return kind(tr("Backups"), "sqlite", "sqlite.gz")


def where_to_save(window: QWidget, name: str) -> Path | None:
    suffix = Path(name).suffix[1:]
    dialog = _dialog(window, tr("Save"), kind(tr("{format} files", format=suffix.upper()), suffix))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(name)
    return _chosen(window, dialog)


def file_to_open(window: QWidget, title: str, kinds: str) -> Path | None:
    every = tr("All files")
    dialog = _dialog(window, title, f"{kinds};;{every} (*)")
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
    dialog.resize(window.size() * 0.85)
    # Only Qt's own dialog has this list, and its columns are too narrow for the app's font.
    if files := dialog.findChild(QTreeView):
        files.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    return dialog


def _chosen(window: QWidget, dialog: QFileDialog) -> Path | None:
    # When a folder's path is typed, Qt puts the folder on show before it.
    file = Path(dialog.selectedFiles()[-1]) if dialog.exec() else None
    dialog.deleteLater()
    if file:
        window.setProperty(_LAST_FOLDER, str(file.parent))
    return file
