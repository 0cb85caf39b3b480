import json
from datetime import UTC, datetime

import pytest

from tests.released.files import PASSWORD, read_json_lines, unpack
from tests.released.matching import assert_matches
from tests.sync.conftest import server
from tests.ui.conftest import app, user
from trainer.base.clock import Clock
from trainer.records import Records

__all__ = ["app", "server", "user"]

# The release called any text "altered". That is now said only of a code.
CORRECTED = [["verify", "nonsense", "--json"]]


@pytest.fixture(autouse=True)
def released(tmp_path, monkeypatch, clock):
    """A copy of the files as the working folder, on the day that the release printed from them."""
    clock.wall = datetime(2025, 4, 14, 11, tzinfo=UTC)
    monkeypatch.setattr(Clock, "now", lambda _: clock.now())
    monkeypatch.chdir(copy := unpack(tmp_path / "released"))
    return copy


@pytest.fixture
def old_pc(released, folder):
    """Makes the released data folder the one in use."""
    return (released / "data").rename(folder)


@pytest.fixture
def records(old_pc, clock):
    with Records(old_pc, clock) as opened:
        yield opened


@pytest.fixture
def run(run):
    """Runs a command as Sam, and requires its exit status."""

    def as_sam(*arguments, status=0, stream="stdout"):
        sam = {"DEALER_TRAINER_SUPERVISOR": "Sam", "DEALER_TRAINER_PASSWORD": PASSWORD}
        result = run(*arguments, env=sam)
        assert result.exit_code == status, (arguments, result.output)
        return getattr(result, stream)

    return as_sam


@pytest.fixture
def assert_prints(run):
    """Runs the commands of a file in `printed`, which must give what the release gave."""

    def compare(name):
        for then in read_json_lines(f"printed/{name}.jsonl"):
            arguments = then["arguments"]
            printed = run(*arguments, status=then["status"])
            if "json" in then and arguments not in CORRECTED:
                texts = printed.splitlines() if "--json" in arguments else [printed]
                assert_matches([json.loads(text) for text in texts], then["json"], arguments)

    return compare
