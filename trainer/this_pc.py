"""What a data folder knows about itself. It is kept beside the database, to outlive a restore."""

import json
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple

from trainer.kept_files import THIS_PC_NAME

_changing = Lock()


class ThisPc(NamedTuple):
    second_folder: str = ""
    second_folder_mark: str = ""
    """Made anew after a fresh start, which must never thin the old backups there."""
    last_copied: str = ""
    """The name of the newest backup known to be there."""
    place: str = ""
    """What the app syncs with in the background. It never holds a password."""
    has_joined: bool = False
    owes_a_backup: bool = False
    """Set by an exam or a sign-off, and made good at the next start if the app closes first."""


def this_pc(folder: Path) -> ThisPc:
    try:
        stored = dict(json.loads((folder / THIS_PC_NAME).read_bytes()))
    except (OSError, ValueError, TypeError):
        return ThisPc()
    return ThisPc._make(
        stored[name] if isinstance(stored.get(name), type(usual)) else usual
        for name, usual in ThisPc()._asdict().items()
    )


def remember(folder: Path, **changes: Any) -> None:
    from trainer.output_files import replacing

    with _changing:
        old = this_pc(folder)
        if (new := old._replace(**changes)) != old:
            with replacing(folder / THIS_PC_NAME, is_own=True) as draft:
                draft.write_text(json.dumps(new._asdict(), indent=2), encoding="utf-8")
