import pytest

from tests.postgres import is_installed, postgres


@pytest.fixture(scope="session")
def server():
    if not is_installed():
        pytest.skip("PostgreSQL is not installed")
    with postgres() as started:
        yield started


@pytest.fixture
def share(tmp_path):
    return tmp_path / "share [room]"


@pytest.fixture(params=["folder", "postgres"])
def place(request, share):
    return share if request.param == "folder" else request.getfixturevalue("server").new_database()
