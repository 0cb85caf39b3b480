from datetime import date

import pytest

from drills.registry import DRILLS
from tests.support import SteppedClock
from trainer.records import Records
from trainer.sample.fill import fill_sample


@pytest.fixture(scope="session")
def class_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    fill_sample(folder, DRILLS, answers=8000, today=date(2026, 3, 2))
    return folder


@pytest.fixture
def sample(class_folder):
    """A class that tests only read."""
    with Records(class_folder, SteppedClock()) as records:
        yield records
