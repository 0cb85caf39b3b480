import gc
import os
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.pcs import Pcs
from tests.school import PASSWORD, School
from tests.support import SteppedClock
from trainer.records import Records
from trainer.site import keys
from ui.cli import cli

os.environ["QT_QPA_PLATFORM"] = "offscreen"
if sys.platform == "win32":
    # The offscreen platform does not look for Windows's fonts by itself.
    os.environ["QT_QPA_FONTDIR"] = str(Path(os.environ["WINDIR"], "Fonts"))


def pytest_collection_finish():
    """Otherwise every collection of garbage walks through all the modules and tests."""
    gc.freeze()
    gc.set_threshold(50_000)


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


@pytest.fixture(autouse=True)
def cheap_scrypt(monkeypatch):
    monkeypatch.setattr(keys, "SCRYPT_COST", {"n": 16, "r": 1, "p": 1})
    for name in ("DEALER_TRAINER_SUPERVISOR", "DEALER_TRAINER_PASSWORD"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def school(records):
    return School(records)


@pytest.fixture
def run():
    def invoke(*arguments, **options):
        return CliRunner().invoke(
            cli, [str(each) for each in arguments], catch_exceptions=False, **options
        )

    return invoke


@pytest.fixture
def pcs(tmp_path, clock):
    with Pcs(tmp_path, clock) as opened:
        yield opened


@pytest.fixture
def signed_in(school, monkeypatch):
    monkeypatch.setenv("DEALER_TRAINER_SUPERVISOR", "Sam")
    monkeypatch.setenv("DEALER_TRAINER_PASSWORD", PASSWORD)
