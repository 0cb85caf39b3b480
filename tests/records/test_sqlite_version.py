import sqlite3

import pytest

from trainer.base.errors import Refused
from trainer.records import Records
from trainer.records.copies import check_file


@pytest.mark.parametrize("unknown", ["STRICT", "json_each"])
def test_an_old_sqlite_is_named_and_is_not_taken_for_damage(tmp_path, monkeypatch, unknown):
    class Old(sqlite3.Connection):
        def execute(self, sql, *values):
            return super().execute(sql.replace(unknown, "unheard_of"), *values)

    Records(tmp_path).close()
    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda file, **how: connect(file, factory=Old, **how))
    for attempt in (lambda: Records(tmp_path), lambda: check_file(tmp_path / "records.sqlite")):
        with pytest.raises(Refused, match=r"needs SQLite 3\.37 or newer") as refusal:
            attempt()
        assert refusal.type is Refused
