import os

import pytest

from tests.support import SteppedClock
from trainer.records import Records

os.environ["QT_QPA_PLATFORM"] = "offscreen"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The data folder, so that no test can touch real records."""
    monkeypatch.setenv("DEALER_TRAINER_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture
def clock():
    return SteppedClock()


@pytest.fixture
def records(folder, clock):
    with Records(folder, clock, wait_ms=10) as opened:
        yield opened


@pytest.fixture
def ana(records):
    return records.trainees.add("Ana")
