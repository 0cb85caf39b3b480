"""Opens the backend at a typed address. It may hold a password, so no message quotes it."""

import os
import re
from pathlib import Path

from trainer.base.errors import Malformed, Refused
from trainer.i18n.messages import tr
from trainer.records import Records
from trainer.records.folder import DATABASE_NAME
from trainer.records.sync_backend import SyncBackend
from trainer.sync.shared_folder import SharedFolder

_SERVER = re.compile(r"(postgres(?:ql)?://)(?:([^:@/]*)(:[^@/]*)?@)?([^?]*)(?:\?(.*))?", re.DOTALL)
LOOKS_LIKE_A_SERVER = re.compile(
    r"[a-z][\w+.-]+:/|.*://|[^/\\]*:[^/\\]*@|.*\b(password|host|dbname) *=", re.I
)
_SECRET_OPTION = re.compile(r"[\w%]*(password|secret|%)[\w%]*=", re.I)


def without_password(typed: str) -> str:
    """Returns the address as it may be stored and shown."""
    address = typed.strip()
    if server := _SERVER.fullmatch(address):
        scheme, user, _, rest, query = server.groups("")
        if "@" in rest:
            raise Malformed(
                tr(
                    "In the address, write @ as %40 and / as %2F. "
                    "Keep the @ that comes before the server name."
                )
            )
        options = [each for each in query.split("&") if each and not _SECRET_OPTION.match(each)]
        login = f"{user}@" if user else ""
        return scheme + login + rest + (f"?{'&'.join(options)}" if options else "")
    if not address.strip('"') or LOOKS_LIKE_A_SERVER.match(address) or "\0" in address:
        raise Malformed(
            tr(
                "Enter a sync folder, or the address of a sync server, such as "
                "postgresql://user@host/name."
            )
        )
    return str(Path(address.strip('"')).expanduser().absolute())


def check_has_no_password(typed: str) -> None:
    if _SERVER.fullmatch(typed.strip()) and without_password(typed) != typed.strip():
        raise Malformed(
            tr(
                "Remove the password, because the address is saved on this PC. "
                "Put the password in the PostgreSQL password file: {unix_file}, or {windows_file} "
                "on Windows.",
                unix_file="~/.pgpass",
                windows_file=r"%APPDATA%\postgresql\pgpass.conf",
            )
        )


def open_backend(typed: str, records: Records) -> SyncBackend:
    shown = without_password(typed)
    if not _SERVER.fullmatch(shown):
        if os.access(Path(shown, DATABASE_NAME), os.F_OK):
            raise Refused(
                tr("This is the data folder of a PC. Choose a folder that all the PCs share.")
            )
        return SharedFolder(Path(shown), records.folder)
    try:
        from trainer.records.postgres import Server
    except ImportError:
        raise Refused(
            tr(
                'A sync server needs the optional package "postgres". '
                "Run {command} in the source folder of Dealer Trainer, and try again.",
                command='.venv/bin/pip install ".[postgres]"',
            )
        ) from None
    return Server(typed.strip(), records.merger.tables.values())
