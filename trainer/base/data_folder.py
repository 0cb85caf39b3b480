"""Finds the data folder, which holds the records."""

import os
import sys
from pathlib import Path

from trainer.base.errors import Malformed
from trainer.i18n.messages import tr

DATA_VARIABLE = "DEALER_TRAINER_DATA"
POINTER_NAME = "data-folder.txt"
_LARGEST_POINTER = 16 << 10


def data_folder(chosen: str | os.PathLike[str] | None = None) -> Path:
    if named := chosen or os.environ.get(DATA_VARIABLE):
        return _expanded(named).absolute()
    # Windows hides endings, so that Notepad's own is easily added to one that was typed.
    for name in (POINTER_NAME, f"{POINTER_NAME}.txt"):
        if os.path.lexists(pointer := _beside_the_program() / name):
            return _named_in(pointer)
    import platformdirs

    return platformdirs.user_data_path("dealer-trainer", appauthor=False)


def _beside_the_program() -> Path:
    folder = Path(sys.executable).parent
    # A file put inside a macOS app would break its signature.
    return folder.parents[2] if folder.match("*.app/Contents/MacOS") else folder


def _named_in(pointer: Path) -> Path:
    """A faulty file is refused: falling back would scatter a class's records over its logins."""
    from trainer.base.text_files import decode, read_file_bytes

    try:
        text, guess = decode(read_file_bytes(pointer, _LARGEST_POINTER))
        lines = [line.strip() for line in text.split("\n")]
        names = [line.strip('"') for line in lines if line and not line.startswith("#")]
        if len(names) != 1 or not names[0] or min(names[0]) < " ":
            raise Malformed(tr("The file must contain only the path of the folder, on one line."))
        folder = pointer.parent / _expanded(os.path.expandvars(names[0]))
        # A wrong guess must not start a second, empty set of records.
        if guess and not names[0].isascii() and not folder.is_dir():
            raise Malformed(
                tr(
                    "The file was read as {encoding}, and the folder {folder} does not exist. "
                    "Save the file as UTF-8.",
                    encoding=guess,
                    folder=folder,
                )
            )
        return folder
    except Malformed as fault:
        raise Malformed(
            tr("The file {file} does not name a data folder. {cause}", file=pointer, cause=fault)
        ) from None


def _expanded(name: str | os.PathLike[str]) -> Path:
    try:
        return Path(name).expanduser()
    except RuntimeError:
        raise Malformed(
            tr("The home folder in {path} is not known. Use the full path.", path=name)
        ) from None
