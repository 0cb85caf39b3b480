import sys

import pytest

from tests.pcs import contents
from trainer.sync import exchange
from ui import cli


def test_a_fault_in_a_command_is_logged_calmly_with_no_password(ana, folder, monkeypatch):
    def fail(address, records):
        raise ValueError(f"cannot use {address}") from KeyError(address.split(":")[2][:7])

    before = contents(folder)
    monkeypatch.setattr(exchange, "open_backend", fail)
    monkeypatch.setattr(
        sys, "argv", ["", "sync", "postgresql://u:hunter2@127.0.0.1/x", "--data", str(folder)]
    )
    with pytest.raises(SystemExit, match=r"Something went wrong.*faults\.log"):
        cli.main()
    log = (folder / "faults.log").read_text()
    assert ("ValueError" in log, "exchange.py" in log, "hunter2" in log) == (True, True, False)
    assert contents(folder) == before
