"""The crash log, which users send with a fault report. It holds no passwords."""

import os
import platform
import re
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from trainer.base.errors import Refused

LOG_NAME = "faults.log"
_LARGEST = 256 * 1024
_SECRET_VARIABLES = ("DEALER_TRAINER_PASSWORD", "PGPASSWORD")
_ADDRESS = re.compile(r"\w+://\S+")


def log_fault(folder: Path, error: BaseException) -> Path | None:
    """Returns the log, or None if it cannot be written."""
    file = folder / LOG_NAME
    system = f"Python {platform.python_version()} on {platform.platform()}"
    heading = f"{datetime.now().astimezone():%Y-%m-%d %H:%M:%S %z}, version {_version()}, {system}"
    try:
        with suppress(FileNotFoundError):
            if file.stat().st_size > _LARGEST:
                file.replace(file.with_suffix(".old.log"))
        with file.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(f"{heading}\n{describe(error)}\n")
    except OSError:
        return None
    return file


def describe(error: BaseException) -> str:
    """Give the traceback and the error's type, without its message, which may quote input."""
    parts: list[str] = []
    seen: list[BaseException] = []
    cause: BaseException | None = error
    while cause and cause not in seen:
        seen.append(cause)
        parts += [*traceback.format_tb(cause.__traceback__), f"{_kind(cause)}\n"]
        cause = cause.__cause__ or cause.__context__
    text = _ADDRESS.sub("(an address)", "".join(parts))
    for secret in filter(None, map(os.environ.get, _SECRET_VARIABLES)):
        text = text.replace(secret, "***")
    return text


def _kind(error: BaseException) -> str:
    detail = getattr(error, "sqlite_errorname", None)
    if isinstance(error, OSError):
        detail = error.strerror
    elif isinstance(error, AttributeError | ImportError | NameError):
        detail = error.name
    elif isinstance(error, Refused):
        detail = str(error)
    return f"{type(error).__qualname__}{f': {detail}' if detail else ''}"


def _version() -> str:
    from importlib.metadata import PackageNotFoundError, version

    try:
        return version("dealer-trainer")
    except PackageNotFoundError:
        return "unknown"
