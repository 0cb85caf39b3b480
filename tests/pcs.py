"""Several data folders, and ways to compare them."""

import gzip
import shutil
from contextlib import ExitStack

from tests.support import raw_database
from trainer.backups.schedule import back_up_to
from trainer.records import Records
from trainer.sync.exchange import Sync
from trainer.sync.merge_backup import merge

LOCAL_TABLES = {
    "preferences",
    "wrong_tries",
    "conflicts",
    "places",
    "leavers",
    "standing_edits",
    "unsigned_edits",
    "day_totals",
    "totals_state",
    "summaries",
}


def contents(folder):
    """Every shared row, and who is who, read without the code under test."""
    with raw_database(folder) as db:
        names = [
            name for (name,) in db.execute("SELECT name FROM sqlite_schema WHERE type='table'")
        ]
        return {
            name: {
                tuple(value for column, value in dict(row).items() if column != "seq")
                for row in db.execute(f"SELECT * FROM {name}")
            }
            for name in names
            if name not in LOCAL_TABLES and "sqlite_" not in name
        }


def everything_in(folder):
    return b"".join(plain_bytes(file) for file in folder.rglob("*") if file.is_file())


def plain_bytes(file):
    """A compressed backup is unpacked, or a search for a name in it could never fail."""
    content = file.read_bytes()
    return gzip.decompress(content) if file.name.endswith(".sqlite.gz") else content


def sync(place, *pcs):
    """Each in turn. Returns the last exchange."""
    for each in pcs:
        exchange = Sync(each, str(place))
        exchange.run(may_create=True)
    return exchange


class Pcs(ExitStack):
    def __init__(self, home, clock):
        super().__init__()
        self._home, self._clock, self._count = home, clock, 0

    def new(self):
        return self.enter_context(Records(self._next("pc"), self._clock))

    def clone(self, records):
        records.empty_the_log()
        shutil.copytree(records.folder, folder := self._next("clone"))
        return self.enter_context(Records(folder, self._clock))

    def backup_of(self, records):
        back_up_to(records, file := self._next("backup").with_suffix(".sqlite"))
        return file

    def merge(self, into, *others):
        return [merge(into, self.backup_of(each)) for each in others][-1]

    def _next(self, word):
        self._count += 1
        return self._home / f"{word} #{self._count}"
